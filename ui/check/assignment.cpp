#include "ui/check/assignment.h"

#include "engine/core/input_error.h"
#include "ui/check/process.h"

#include <QCoreApplication>
#include <QDir>

namespace chalkgrid::ui {
namespace {

class Text {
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
            storeFile(to.filePath(entry.fileName()), loadFile(entry.filePath()));
        }
    }
}

} // namespace

QString writeAssignment(const Course& course, const Shelf& boards, const QString& folder) {
    const QDir package(folder);
    if (folder.isEmpty() || !package.isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        throw Obstacle{.message =
                           Text::tr("%1: the folder is not empty. Choose a new one, so that nothing is "
                                    "overwritten.")
                               .arg(folder)};
    }
    const check::Exercise& exercise = course.exercise;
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
        samples = exercise.read(course.samples);
    }
    check::Batch all;
    for (const check::Case& sample : samples) {
        all.push_back(&sample);
    }
    // A few boards to a sample show how they follow each other, and still fit beside the statement.
    writeData(exercise, check::piecesOf(all, std::min<std::size_t>(exercise.batchLimit, 3)),
              package.filePath("data/sample"));
    writeData(exercise, exercise.plan(course.cases()), package.filePath("data/secret"));
    storeFile(package.filePath("problem.yaml"),
              QString("name: %1\nsource: Chalkgrid\nvalidation: default\nvalidator_flags: case_sensitive\n")
                  .arg(course.game.title())
                  .toUtf8());
    copyFolder(":/drivers/" + course.game.id() + "/package", package);
    return leftOut.isEmpty()
               ? QString()
               : Text::tr("These boards go beyond the exercise, and are not among the samples: %1.")
                     .arg(leftOut.join("; "));
}

} // namespace chalkgrid::ui
