#include "ui/window/lesson_files.h"

#include "engine/core/encoding.h"
#include "ui/base/archive.h"
#include "ui/base/files.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/runner/handin/hand_in.h"
#include "ui/runner/languages/languages.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/window/games.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

namespace chalkgrid::ui {
namespace {

constexpr auto recentKey = "files/recent";
constexpr int mostRecent = 8;
constexpr int recoveryDelayMilliseconds = 700;

void remember(const QString& path) {
    QStringList paths = LessonFiles::recentPaths();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

struct Packed {
    QString name; ///< Empty unless the archive holds just one lesson, and little else.
    QByteArray bytes;
    bool hasSources = false;
};

Packed lessonIn(const QString& archive, const StopToken& stop) {
    constexpr qsizetype mostFiles = 100;
    QStringList names = namesInArchive(pathOf(archive), mostFiles);
    const bool isLarge = names.size() >= mostFiles;
    names.removeIf([](const QString& name) { return name.section(u'/', -1).startsWith(u'.'); });
    const QStringList lessons = names.filter(QRegularExpression(R"((?i)\.chalkgrid\z)"));
    if (isLarge || lessons.size() != 1) {
        return {};
    }
    const QTemporaryDir folder;
    Allowance allowance{mostFiles, 4 * qint64{maxTextBytes}};
    const std::map<QString, QString> missing =
        unpack(pathOf(archive), folder.path(), allowance, maxTextBytes, stop);
    if (missing.contains(lessons.front())) {
        throw FileError(missing.at(lessons.front()));
    }
    return {lessons.front(), readFile(folder.filePath(lessons.front())),
            std::ranges::any_of(names, languageOf)};
}

} // namespace

LessonFiles::LessonFiles(Lesson& lesson, QWidget* window) : lesson_(lesson), window_(window) {
    recoveryTimer_.setSingleShot(true);
    recoveryTimer_.setInterval(recoveryDelayMilliseconds);
    connect(&recoveryTimer_, &QTimer::timeout, this, &LessonFiles::writeRecovery);
    connect(&lesson, &Lesson::boardsChanged, this, &LessonFiles::scheduleRecovery);
    connect(&lesson, &Lesson::checkingChanged, this, &LessonFiles::scheduleRecovery);
    connect(&lesson, &Lesson::gamesChanged, this, &LessonFiles::scheduleRecovery);
}

LessonFiles::~LessonFiles() {
    recoveryJob_.detach();
}

std::optional<LessonFiles::Opened> LessonFiles::read(const QString& path,
                                                     const std::optional<QByteArray>& known) {
    return resultWithProgress(window_, tr("Reading the lesson…"), [path, known](const Progress& progress) {
        const QByteArray bytes = known ? *known : readFile(path);
        return Opened{asReadFrom(readLesson(bytes, catalogue(), progress), path),
                      {QFileInfo(path).absoluteFilePath(), fingerprintOf(bytes)}};
    });
}

QString LessonFiles::displayName() const {
    return !path().isEmpty() ? QFileInfo(path()).completeBaseName()
           : name_.isEmpty() ? tr("Untitled lesson")
                             : name_;
}

QString LessonFiles::folder() const {
    const QString last = path().isEmpty() ? recentPaths().value(0) : path();
    return last.isEmpty() ? QDir::homePath() : QFileInfo(last).path();
}

QStringList LessonFiles::recentPaths() {
    return QSettings().value(recentKey).toStringList();
}

bool LessonFiles::start(const LessonContents& contents, const QString& name) {
    if (!mayDiscard()) {
        return false;
    }
    adopt(contents, {}, name);
    return true;
}

bool LessonFiles::open(const QString& path, const QByteArray& bytes) {
    try {
        std::optional<Opened> opened = read(path, bytes);
        const QByteArray savedBefore = origin_.fingerprint;
        if (!opened || !mayDiscard()) {
            return false;
        }
        auto& [contents, origin] = *opened;
        // Answering "Save" may just have rewritten the very file that is being opened.
        if (origin.path == origin_.path && origin_.fingerprint != savedBefore) {
            contents = lesson_.contents();
            origin = origin_;
        }
        adopt(contents, origin);
        remember(origin.path);
        return true;
    } catch (const FileError& error) {
        showError(window_, tr("Cannot open %1.").arg(QDir::toNativeSeparators(path)), error.cause());
        return false;
    }
}

bool LessonFiles::openFromArchive(const QString& path) {
    try {
        const std::optional<Packed> packed = resultUnlessStopped(
            window_, tr("Opening…"), [path](const StopToken& stop) { return lessonIn(path, stop); });
        if (!packed || packed->name.isEmpty()) {
            return !packed;
        }
        const std::optional<int> choice =
            packed->hasSources
                ? ask(window_, tr("%1 has both a lesson and a program.").arg(QFileInfo(path).fileName()), {},
                      {tr("Open the Lesson"), tr("Run the Program")})
                : 0;
        if (const std::optional<Opened> opened = choice == 0 ? read(path, packed->bytes) : std::nullopt) {
            start(opened->contents, QFileInfo(packed->name).completeBaseName());
        }
        return choice != 1;
    } catch (const FileError& error) {
        showError(window_, tr("Cannot open %1.").arg(QDir::toNativeSeparators(path)), error.cause());
        return true;
    }
}

std::optional<bool> LessonFiles::changedOnDisk() const {
    return resultWithProgress(window_, tr("Saving…"), [origin = origin_](const Progress&) {
        try {
            return QFile::exists(origin.path) && fingerprintOf(readFile(origin.path)) != origin.fingerprint;
        } catch (const FileError&) {
            return true;
        }
    });
}

bool LessonFiles::save() {
    if (path().isEmpty()) {
        return saveAs();
    }
    if (const std::optional<bool> changed = changedOnDisk(); changed != true) {
        return changed.has_value() && saveTo(path());
    }
    const std::optional<int> choice =
        ask(window_, tr("\"%1\" has changed on disk since it was opened here.").arg(displayName()),
            tr("Overwriting it loses those changes."), {tr("Save As…"), tr("Overwrite")});
    return choice == 0 ? saveAs() : choice == 1 && saveTo(path());
}

bool LessonFiles::saveAs() {
    const QString chosen =
        askForSavePath(window_, tr("Save Lesson"), QDir(folder()).filePath(displayName() + lessonSuffix),
                       tr("Chalkgrid lessons (*.chalkgrid)"), QStringLiteral("chalkgrid"));
    return !chosen.isEmpty() && saveTo(chosen);
}

bool LessonFiles::saveTo(const QString& path) {
    const int step = lesson_.undoStack().index();
    // A computer's moves may come meanwhile, and join the last step.
    bool hasChanged = false;
    const QObject watch;
    connect(&lesson_, &Lesson::boardsChanged, &watch, [&hasChanged] { hasChanged = true; });
    std::optional<FileOrigin> written;
    try {
        written = resultUnlessStopped(
            window_, tr("Saving…"), [contents = lesson_.contents(), path](const StopToken& stop) {
                const QByteArray bytes = writeLesson(asStoredAt(withAnswers(contents, stop), path));
                if (static_cast<std::size_t>(bytes.size()) > maxTextBytes) {
                    throw FileError(
                        tr("It would pass 64 MiB, and could not be opened again. Delete some boards."));
                }
                if (stop.stopRequested()) {
                    throw Cancelled();
                }
                writeFile(path, bytes);
                return FileOrigin{QFileInfo(path).absoluteFilePath(), fingerprintOf(bytes)};
            });
    } catch (const FileError& error) {
        showError(window_, tr("Cannot save %1.").arg(QDir::toNativeSeparators(path)),
                  tr("%1 Your work is still open, and any earlier file is unchanged. Try Save As in another "
                     "folder.")
                      .arg(error.cause()));
        return false;
    }
    if (!written) {
        return false;
    }
    origin_ = *written;
    if (hasChanged || lesson_.undoStack().index() != step) {
        lesson_.undoStack().resetClean();
    } else {
        lesson_.undoStack().setClean();
        removeRecovery();
    }
    remember(origin_.path);
    emit fileChanged();
    return true;
}

bool LessonFiles::close() {
    if (!mayDiscard()) {
        return false;
    }
    lesson_.undoStack().setClean();
    removeRecovery();
    return true;
}

bool LessonFiles::mayDiscard() {
    if (lesson_.undoStack().isClean()) {
        return true;
    }
    const std::optional<int> choice = ask(window_, tr("Save the changes to \"%1\"?").arg(displayName()),
                                          tr("They are lost if you don't."), {tr("Save"), tr("Discard")});
    return choice == 0 ? save() : choice == 1;
}

void LessonFiles::adopt(const LessonContents& contents, const FileOrigin& origin, const QString& name) {
    origin_ = origin;
    name_ = name;
    lesson_.reset(contents);
    removeRecovery();
    emit fileChanged();
    emit replaced();
}

bool LessonFiles::recover(std::unique_ptr<RecoveryFile> file) {
    try {
        const std::optional<Opened> opened = read(file->path());
        if (!opened) {
            return false;
        }
        adopt(opened->contents, file->origin());
    } catch (const FileError& error) {
        showError(window_, tr("Cannot recover %1.").arg(QDir::toNativeSeparators(file->path())),
                  error.cause());
        return false;
    }
    lesson_.undoStack().resetClean();
    recovery_ = std::move(file);
    return true;
}

void LessonFiles::scheduleRecovery() {
    // Not restarted, or steady editing would put it off for ever.
    if (!recoveryTimer_.isActive()) {
        recoveryTimer_.start();
    }
}

void LessonFiles::writeRecovery() {
    if (lesson_.undoStack().isClean()) {
        removeRecovery();
        return;
    }
    recoveryJob_.start([this, file = recovery_, contents = lesson_.contents(),
                        origin = origin_](BackgroundJob::Run& /*run*/) -> BackgroundJob::News {
        try {
            file->write(writeLesson(contents), origin);
            return [this] { recoveryFailing_ = false; };
        } catch (const FileError& error) {
            return [this, cause = error.cause()] {
                if (!std::exchange(recoveryFailing_, true)) {
                    emit recoveryFailed(cause);
                }
            };
        }
    });
}

void LessonFiles::removeRecovery() {
    recoveryJob_.start([file = recovery_](BackgroundJob::Run& /*run*/) {
        file->remove();
        return nullptr;
    });
}

} // namespace chalkgrid::ui
