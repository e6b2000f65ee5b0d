#include "ui/output/results_folder.h"

#include "ui/base/files.h"
#include "ui/output/class_results.h"

#include <QTemporaryFile>

namespace chalkgrid::ui {
namespace {

class ResultsText {
    Q_DECLARE_TR_FUNCTIONS(ResultsFolder)
};

const QString csvName = "results.csv";
const QString indexName = "index.html";
const QString feedbackFolder = "feedback";
const QString recordName = ".chalkgrid-results";

/// By its form alone. A column that the teacher has added makes the table hers.
bool looksLikeFirstReleases(const QByteArray& bytes) {
    static const QRegularExpression headings(
        R"(\A\x{feff}?Student,Result,Failed,Mistakes(?:,[^,\r\n]+ \(of \d+\))+\r\n)");
    return (bytes.startsWith("\xEF\xBB\xBF") && QString::fromUtf8(bytes.left(2048)).contains(headings)) ||
           (bytes.startsWith("<!DOCTYPE html>\n<html>\n<meta charset=\"utf-8\">\n<title>") &&
            bytes.contains("body { font: 16px/1.5 sans-serif; color: #1d2430; max-width: 60em;"));
}

/// Short enough for any file system, and apart even where letter case does not count.
QStringList pageNamesOf(const std::vector<Student>& students) {
    constexpr qsizetype mostBytes = 200;
    QStringList names;
    for (const Student& student : students) {
        QString stem = student.name;
        while (stem.toUtf8().size() > mostBytes || (!stem.isEmpty() && stem.back().isHighSurrogate())) {
            stem.chop(1);
        }
        QString name = feedbackFolder + u'/' + stem + ".html";
        for (int number = 2; names.contains(name, Qt::CaseInsensitive); ++number) {
            name = feedbackFolder + u'/' + stem + QString(" (%1).html").arg(number);
        }
        names << name;
    }
    return names;
}

} // namespace

ResultsFolder::ResultsFolder(const QString& path) : folder_(path) {
    if (QFile record(folder_.filePath(recordName)); record.open(QIODevice::ReadOnly)) {
        fingerprints_ = record.readAll().split('\n');
    }
}

bool ResultsFolder::holdsResults(const Path& path) {
    const ResultsFolder inside(textOf(path));
    const ResultsFolder around(textOf(path.parent_path()));
    const QString name = textOf(path.filename());
    // Work that merely has such files beside it is still a student's.
    const auto hasOnlyResults = [&] {
        return std::ranges::none_of(inside.folder_.entryList(QDir::Files),
                                    [](const QString& file) { return languageOf(file).has_value(); });
    };
    return ((inside.fingerprints_ || inside.isOurs(csvName)) && hasOnlyResults()) ||
           ((name == csvName || name == indexName || name == feedbackFolder) &&
            (around.fingerprints_ || around.isOurs(csvName)));
}

bool ResultsFolder::isOurs(const QString& name) const {
    const QFileInfo file(folder_.filePath(name));
    try {
        if (!file.isFile() || file.isSymLink()) {
            return false;
        }
        const QByteArray bytes = readFile(file.filePath());
        return fingerprints_ ? fingerprints_->contains(fingerprintOf(bytes)) : looksLikeFirstReleases(bytes);
    } catch (const FileError&) {
        return false;
    }
}

QStringList ResultsFolder::ourFiles() const {
    QStringList names{csvName, indexName};
    for (const QString& page : QDir(folder_.filePath(feedbackFolder)).entryList({"*.html"}, QDir::Files)) {
        names << feedbackFolder + u'/' + page;
    }
    names.removeIf([&](const QString& name) { return !isOurs(name); });
    return names;
}

void ResultsFolder::requireFree(const QString& name) const {
    if (const QFileInfo file(folder_.filePath(name)); (file.exists() || file.isSymLink()) && !isOurs(name)) {
        throw FileError(ResultsText::tr("%1: Chalkgrid did not write this, or it has been changed since, so "
                                        "it is not overwritten. Move it away, or choose another folder.")
                            .arg(file.filePath()));
    }
}

void ResultsFolder::prepare() const {
    requireFree(csvName);
    requireFree(indexName);
    for (const QString& place : {folder_.path(), folder_.filePath(feedbackFolder)}) {
        QTemporaryFile trial(place + "/.trial");
        if (!QDir().mkpath(place) || !trial.open()) {
            throw FileError(
                ResultsText::tr("%1: cannot write: this folder cannot be made, or takes no files.")
                    .arg(place));
        }
    }
    if (!fingerprints_ && ourFiles().isEmpty()) {
        storeFile(folder_.filePath(recordName), {});
    }
}

QStringList ResultsFolder::write(const Game& game, const ClassRun& run, const Progress& progress) const {
    prepare();
    const QStringList pages = pageNamesOf(run.students);
    std::vector<std::pair<QString, QByteArray>> files{{csvName, csvOf(classTable(game.task(), run.students))},
                                                      {indexName, indexPage(game, run, pages)}};
    for (qsizetype i = 0; i < pages.size(); ++i) {
        progress(i, pages.size());
        files.emplace_back(pages[i], feedbackPage(game, run.students[i]));
    }

    // The record goes first and keeps the old files too, so that an interruption disowns none.
    const QStringList old = ourFiles();
    QByteArrayList record;
    for (const QString& name : old) {
        record << fingerprintOf(readFile(folder_.filePath(name)));
    }
    for (const auto& [name, bytes] : files) {
        record << fingerprintOf(bytes);
    }
    storeFile(folder_.filePath(recordName), record.join('\n') + '\n');

    for (const QString& name : old) {
        if (name.startsWith(feedbackFolder) && !pages.contains(name)) {
            QFile::remove(folder_.filePath(name));
        }
    }
    QStringList failures;
    for (const auto& [name, bytes] : files) {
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
