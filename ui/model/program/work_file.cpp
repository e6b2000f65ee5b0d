#include "ui/model/program/work_file.h"

#include "ui/base/files.h"
#include "ui/base/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStringEncoder>

namespace chalkgrid::ui {
namespace {

QString typedText(const QByteArray& bytes) {
    return asText(bytes).replace("\r\n", "\n");
}

/// In the way of the old bytes or, where that cannot hold the text, in UTF-8.
QByteArray bytesLike(const QByteArray& old, const QString& text) {
    const QString lines = asText(old).contains(u"\r\n") ? QString(text).replace("\n", "\r\n") : text;
    const QByteArray bytes = QStringEncoder(encodingOf(old), QStringConverter::encodingForData(old)
                                                                 ? QStringConverter::Flag::WriteBom
                                                                 : QStringConverter::Flag::Default)(lines);
    return typedText(bytes) == text ? bytes : lines.toUtf8();
}

} // namespace

/// The file, for any thread.
class WorkFile::Disk {
public:
    struct State {
        std::optional<QByteArray> theirs;
        QString trouble;
    };

    Disk(QString itsPath, QByteArray bytes) : path(std::move(itsPath)), known_(std::move(bytes)) {}

    State sync(const QString& text, int version) {
        const std::scoped_lock lock(mutex_);
        State state;
        try {
            // One that is gone is written anew, if there is something to write.
            if (const QByteArray found = QFile::exists(path) ? readFile(path) : known_; found != known_) {
                state.theirs = found;
            }
            if (version > stored_ && (!state.theirs || typedText(*state.theirs) == text)) {
                const QByteArray bytes = bytesLike(state.theirs.value_or(known_), text);
                storeFile(path, bytes);
                know(bytes, version);
                return {};
            }
        } catch (const FileError& error) {
            state.trouble = error.cause();
        }
        if (version <= stored_) {
            return {state.theirs};
        }
        state.trouble = (state.trouble + u' ' + keepCopy(text)).trimmed();
        return state;
    }

    /// Keeps these bytes beside it, and lets them be overwritten. Throws FileError.
    void overrule(const QByteArray& theirs) {
        storeFile(QFileInfo(path).dir().filePath(nameOfCopy("replaced")), theirs);
        accept(theirs, 0);
    }

    /// Of typing that could not be saved when the file was open before; empty if there is none.
    [[nodiscard]] QString earlierCopy() const {
        const QFileInfo file(path);
        return file.dir().entryList({file.fileName() + " typed *.txt"}, QDir::Files, QDir::Time).value(0);
    }

    /// These bytes may be overwritten, and the changes up to this one need no saving.
    void accept(const QByteArray& bytes, int version) {
        const std::scoped_lock lock(mutex_);
        know(bytes, version);
    }

    const QString path;

private:
    void know(const QByteArray& bytes, int version) {
        known_ = bytes;
        if (version > stored_ && !copy_.isEmpty()) {
            QFile::remove(std::exchange(copy_, {}));
        }
        stored_ = std::max(stored_, version);
    }

    [[nodiscard]] QString nameOfCopy(const QString& kind) const {
        return QFileInfo(path).fileName() + u' ' + kind +
               QDateTime::currentDateTime().toString(" yyyy-MM-dd hh.mm.ss") + ".txt";
    }

    QString keepCopy(const QString& text) {
        const QDir folder = QFileInfo(path).dir();
        const QDir own(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
        QStringList places{copy_, folder.filePath(nameOfCopy("typed")),
                           own.filePath("unsaved/" + nameOfCopy("typed"))};
        places.removeAll(QString());
        for (const QString& place : std::as_const(places)) {
            try {
                storeFile(place, text.toUtf8());
                copy_ = place;
                return QFileInfo(place).dir() == folder
                           ? WorkFile::tr("What you typed is kept beside it, as “%1”.")
                                 .arg(QFileInfo(place).fileName())
                           : WorkFile::tr("What you typed is kept in %1.")
                                 .arg(QDir::toNativeSeparators(place));
            } catch (const FileError&) {
                continue;
            }
        }
        return WorkFile::tr("No copy could be kept either, so copy your text elsewhere now.");
    }

    std::mutex mutex_;
    QByteArray known_;
    int stored_ = 0;
    QString copy_;
};

WorkFile::WorkFile(const QString& path, const QByteArray& bytes)
    : disk_(std::make_shared<Disk>(path, bytes)), text_(typedText(bytes)) {
    pause_.setSingleShot(true);
    pause_.setInterval(350);
    connect(&pause_, &QTimer::timeout, this, &WorkFile::sync);
}

WorkFile::~WorkFile() {
    if (version_ > savedVersion_) {
        disk_->sync(text_, version_);
    }
}

bool WorkFile::canEdit(const QByteArray& bytes) {
    const QString text = typedText(bytes);
    return typedText(bytesLike(bytes, text)) == text &&
           !text.contains(QRegularExpression(R"([\r\x{2029}\x{FFFD}])")) &&
           encodingOf(bytesLike(bytes, text)) == encodingOf(bytes);
}

QString WorkFile::path() const {
    return disk_->path;
}

void WorkFile::type(const QString& text) {
    if (text == text_) {
        return;
    }
    text_ = text;
    // Typing without a pause is saved too, now and then.
    constexpr int mostUnsaved = 40;
    if (++version_ % mostUnsaved == 0) {
        sync();
    }
    pause_.start();
}

void WorkFile::sync() {
    job_.start([this, disk = disk_, text = text_, version = version_](BackgroundJob::Run& /*run*/) {
        return [this, version, state = disk->sync(text, version), earlier = disk->earlierCopy()] {
            earlierCopy_ = earlier;
            const bool wasUnsaved = savedVersion_ < version;
            theirs_ = state.theirs;
            trouble_ = state.trouble;
            savedVersion_ = trouble_.isEmpty() ? version : savedVersion_;
            if (theirs_ && savedVersion_ == version_) {
                takeTheirs();
            } else if (wasUnsaved && trouble_.isEmpty()) {
                emit saved();
            }
            emit troubleChanged();
        };
    });
}

void WorkFile::keepMine() {
    if (theirs_) {
        job_.start([this, disk = disk_, theirs = *theirs_](BackgroundJob::Run& /*run*/) {
            try {
                disk->overrule(theirs);
            } catch (const FileError&) {
                // Then the conflict stands, and is found again.
            }
            return [this] { sync(); };
        });
    }
}

void WorkFile::takeTheirs() {
    if (theirs_) {
        job_.cancel();
        text_ = typedText(*theirs_);
        savedVersion_ = version_;
        disk_->accept(*std::exchange(theirs_, std::nullopt), version_);
        trouble_.clear();
        earlierCopy_.clear();
        emit takenIn();
        emit troubleChanged();
    }
}

} // namespace chalkgrid::ui
