#include "ui/output/assignment.h"

#include "engine/core/input_error.h"
#include "ui/base/files.h"
#include "ui/runner/task.h"

#include <QCoreApplication>
#include <QDir>

namespace chalkgrid::ui {
namespace {

class AssignmentText {
    Q_DECLARE_TR_FUNCTIONS(Assignment)
};

void writeData(const check::Exercise& exercise, const std::vector<check::Batch>& batches,
               const QDir& folder) {
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const QString stem = folder.filePath(QString("%1").arg(i + 1, 2, 10, QChar('0')));
        storeFile(stem + ".in", QByteArray::fromStdString(exercise.inputOf(batches[i])));
        storeFile(stem + ".ans", QByteArray::fromStdString(exercise.outputOf(batches[i])));
    }
}

std::vector<check::Case> casesOf(const check::Exercise& exercise, const Scene& scene) {
    try {
        return exercise.read(scene.inputText({{scene.openingPosition()}}).toStdString());
    } catch (const InputError&) {
        return {};
    }
}

void copyFolder(const QDir& from, const QDir& to) {
    for (const QFileInfo& entry : from.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (entry.isDir()) {
            copyFolder(entry.filePath(), to.filePath(entry.fileName()));
        } else {
            storeFile(to.filePath(entry.fileName()), readFile(entry.filePath()));
        }
    }
}

} // namespace

QString writeAssignment(const Game& game, const Entries& boards, const QString& folder) {
    const QDir package(folder);
    if (folder.isEmpty() || !package.isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        throw FileError(
            AssignmentText::tr("%1: the folder is not empty. Choose a new one, so that nothing is "
                               "overwritten.")
                .arg(folder));
    }
    const ProgrammingTask& task = game.task();
    const check::Exercise& exercise = task.exercise;
    std::vector<check::Case> samples;
    QStringList leftOut;
    for (int i = 0; i < boards.size(); ++i) {
        const std::vector<check::Case> defined = casesOf(exercise, *boards[i].scene);
        samples.insert(samples.end(), defined.begin(), defined.end());
        if (defined.empty()) {
            leftOut << boards[i].label(i);
        }
    }
    if (samples.empty()) {
        samples = exercise.read(task.samples);
    }
    // A few boards to a sample show how they follow each other, and still fit beside the statement.
    writeData(exercise,
              check::piecesOf(check::batchOf(samples), std::min<std::size_t>(exercise.batchLimit, 3)),
              package.filePath("data/sample"));
    writeData(exercise, exercise.plan(task.cases()), package.filePath("data/secret"));
    storeFile(package.filePath("problem.yaml"),
              QString("name: %1\nsource: Chalkgrid\nvalidation: default\nvalidator_flags: case_sensitive\n")
                  .arg(game.title())
                  .toUtf8());
    copyFolder(task.packageFolder(), package);
    return leftOut.isEmpty()
               ? QString()
               : AssignmentText::tr("These boards go beyond the exercise, and are not among the samples: %1.")
                     .arg(leftOut.join("; "));
}

} // namespace chalkgrid::ui
