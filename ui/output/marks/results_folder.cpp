#include "ui/output/marks/results_folder.h"

#include "engine/check/parallel.h"
#include "ui/base/archive.h"
#include "ui/output/marks/class_results.h"
#include "ui/output/marks/feedback.h"

#include <QTemporaryFile>

namespace chalkgrid::ui {
namespace {

class ResultsText {
    Q_DECLARE_TR_FUNCTIONS(ResultsFolder)
};

const QString csvName = "results.csv";
const QString indexName = "index.html";
const QString gradesName = "grades.csv";
const QString zipName = "feedback.zip";
const QString feedbackFolder = "feedback";
const QString recordName = ".chalkgrid-results";

/// Fit for any file system, and apart even where letter case does not count.
QStringList pageNamesOf(const std::vector<Student>& students) {
    constexpr qsizetype mostBytes = 200;
    QStringList names;
    QSet<QString> taken;
    for (const Student& student : students) {
        QString stem = student.name.left(mostBytes);
        while (stem.toUtf8().size() > mostBytes || (!stem.isEmpty() && stem.back().isHighSurrogate())) {
            stem.chop(1);
        }
        QString name = portableName(stem + ".html");
        for (int number = 2; taken.contains(name.toCaseFolded()); ++number) {
            name = portableName(stem + QString(" (%1).html").arg(number));
        }
        taken << name.toCaseFolded();
        names << feedbackFolder + u'/' + name;
    }
    return names;
}

Files feedbackToUpload(const ClassRun& run, const Grades& grades, const QStringList& pages,
                       const Files& written) {
    Files files;
    for (qsizetype i = 0; i < pages.size(); ++i) {
        const Student& student = run.students[i];
        const auto* error = std::get_if<CheckError>(&student.result);
        if (student.isHeld() || (error != nullptr && error->isTeachers() && !student.review.share)) {
            continue;
        }
        if (!grades.feedbackNames) {
            const QString name =
                student.feedbackName.isEmpty() ? pages[i].section(u'/', 1) : student.feedbackName;
            files[name] = feedbackNamed(name, written.at(pages[i]), student, run.rule);
            continue;
        }
        for (auto [name, end] = grades.feedbackNames->equal_range(&student); name != end; ++name) {
            files[name->second] = written.at(pages[i]);
        }
    }
    return files;
}

} // namespace

ResultsFolder::ResultsFolder(const QString& path) : folder_(path) {
    if (QFile record(folder_.filePath(recordName)); record.open(QIODevice::ReadOnly)) {
        const QByteArrayList lines = record.readAll().split('\n');
        fingerprints_ = {lines.begin(), lines.end()};
    }
}

bool ResultsFolder::holdsResults(const Path& path) {
    const auto hasResults = [](const Path& folder) {
        return QFile::exists(QDir(textOf(folder)).filePath(recordName));
    };
    // Work that merely has such files beside it is still a student's.
    const auto hasOnlyResults = [&] {
        return std::ranges::none_of(QDir(textOf(path)).entryList(QDir::Files),
                                    [](const QString& file) { return languageOf(file) != nullptr; });
    };
    return (hasResults(path) && hasOnlyResults()) ||
           (QStringList{csvName, indexName, gradesName, zipName, feedbackFolder}.contains(
                textOf(path.filename())) &&
            hasResults(path.parent_path()));
}

DiskCache ResultsFolder::cache() const {
    return DiskCache(folder_.filePath(".chalkgrid-cache"));
}

std::optional<QByteArray> ResultsFolder::fingerprintIfOurs(const QString& name) const {
    const QFileInfo about(folder_.filePath(name));
    QFile file(about.filePath());
    if (!about.isFile() || about.isSymLink() || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const QByteArray bytes = file.readAll();
    const QByteArray fingerprint = fingerprintOf(bytes);
    return fingerprints_.contains(fingerprint) ? std::optional(fingerprint) : std::nullopt;
}

std::map<QString, QByteArray> ResultsFolder::ourFiles() const {
    QStringList names{csvName, indexName, gradesName, zipName};
    for (const QString& page : QDir(folder_.filePath(feedbackFolder)).entryList({"*.html"}, QDir::Files)) {
        names << feedbackFolder + u'/' + page;
    }
    std::map<QString, QByteArray> ours;
    for (const QString& name : std::as_const(names)) {
        if (const std::optional<QByteArray> fingerprint = fingerprintIfOurs(name)) {
            ours[name] = *fingerprint;
        }
    }
    return ours;
}

void ResultsFolder::requireFree(const QString& name) const {
    if (const QFileInfo file(folder_.filePath(name)); (file.exists() || file.isSymLink()) && !isOurs(name)) {
        throw FileError(ResultsText::tr("%1: Chalkgrid did not write this, or it has been changed since, so "
                                        "it is not overwritten. Move it away, or choose another folder.")
                            .arg(file.filePath()));
    }
}

void ResultsFolder::requireSameClass(const Game& game, const ClassRun& run) const {
    if (!isOurs(indexName)) {
        return;
    }
    const QStringList pages = pageNamesOf(run.students);
    qsizetype before = 0;
    qsizetype still = 0;
    for (const auto& [name, fingerprint] : ourFiles()) {
        before += name.startsWith(feedbackFolder + u'/') ? 1 : 0;
        still += pages.contains(name) ? 1 : 0;
    }
    const bool isThisExercise = isIndexOf(game, readFile(folder_.filePath(indexName)));
    if (!isThisExercise || 2 * still < before) {
        throw FileError(
            (isThisExercise
                 ? ResultsText::tr(
                       "%1 holds the results of another class, which would be lost. Choose another folder.")
                 : ResultsText::tr("%1 holds the results of another exercise, which would be lost. Choose "
                                   "another folder."))
                .arg(folder_.path()));
    }
}

void ResultsFolder::prepare(const Game& game, const ClassRun& run) const {
    requireFree(csvName);
    requireFree(indexName);
    requireSameClass(game, run);
    for (const QString& place : {folder_.path(), folder_.filePath(feedbackFolder)}) {
        QTemporaryFile trial(place + "/.trial");
        if (!QDir().mkpath(place) || !trial.open()) {
            throw FileError(
                ResultsText::tr("%1: cannot write: this folder cannot be made, or takes no files.")
                    .arg(place));
        }
    }
    if (!folder_.exists(recordName)) {
        storeFile(folder_.filePath(recordName), {});
    }
}

QStringList ResultsFolder::write(const Game& game, const ClassRun& run, const Grades& grades,
                                 const DiskCache& cache, const Progress& progress) const {
    prepare(game, run);
    const QStringList pages = pageNamesOf(run.students);
    Files files{{csvName, csvOf(classTable(run, true))},
                {indexName, indexPage(game, run, pages, grades.notes)},
                {gradesName, grades.csv}};
    for (const QString& page : pages) {
        files[page];
    }
    std::atomic<qsizetype> done = 0;
    check::forEachInParallel(pages.size(), QThread::idealThreadCount(), [&](std::size_t i) {
        progress(done++, pages.size());
        files.at(pages[static_cast<qsizetype>(i)]) = feedbackPage(game, run.students[i], run.rule, cache);
    });
    files[zipName] = zipOf(feedbackToUpload(run, grades, pages, files));

    // The record goes first and keeps the old files too, so that an interruption disowns none.
    const std::map<QString, QByteArray> old = ourFiles();
    QByteArrayList record;
    for (const auto& [name, fingerprint] : old) {
        record << fingerprint;
    }
    Files changed;
    for (const auto& [name, bytes] : files) {
        if (const QByteArray fingerprint = fingerprintOf(bytes);
            !old.contains(name) || old.at(name) != fingerprint) {
            record << fingerprint;
            changed[name] = bytes;
        }
    }
    storeFile(folder_.filePath(recordName), record.join('\n') + '\n');

    for (const auto& [name, fingerprint] : old) {
        if (!files.contains(name)) {
            QFile::remove(folder_.filePath(name));
        }
    }
    QStringList failures;
    for (const auto& [name, bytes] : changed) {
        try {
            requireFree(name);
            storeFile(folder_.filePath(name), bytes);
        } catch (const FileError& error) {
            failures << error.cause();
        }
    }
    return failures;
}

} // namespace chalkgrid::ui
