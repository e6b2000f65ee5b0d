#include "ui/output/assignment.h"

#include "engine/core/input_error.h"
#include "ui/runner/task.h"

#include <QCoreApplication>
#include <QDir>

namespace chalkgrid::ui {
namespace {

class AssignmentText {
    Q_DECLARE_TR_FUNCTIONS(Assignment)
};

void addData(Files& package, const QString& folder, const check::Exercise& exercise,
             const std::vector<check::Batch>& batches) {
    const int digits = std::max(2, static_cast<int>(QString::number(batches.size()).size()));
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const QString stem = folder + QString("/%1").arg(i + 1, digits, 10, QChar('0'));
        package[stem + ".in"] = QByteArray::fromStdString(exercise.inputOf(batches[i]));
        package[stem + ".ans"] = QByteArray::fromStdString(exercise.outputOf(batches[i]));
    }
}

std::vector<check::Case> casesOf(const check::Exercise& exercise, const Scene& scene) {
    try {
        return exercise.read(scene.inputText({{scene.openingPosition()}}).toStdString());
    } catch (const InputError&) {
        return {};
    }
}

/// For a teacher who gives none: the task's own, or else the first examples.
std::vector<check::Case> usualSamples(const Game& game, const check::Exercise& exercise) {
    if (!game.task().samples.empty()) {
        return exercise.read(game.task().samples);
    }
    std::vector<check::Case> samples;
    for (const Entry& example : game.examples().mid(0, 3)) {
        std::ranges::move(casesOf(exercise, *example.scene), std::back_inserter(samples));
    }
    return samples.empty() ? std::vector{std::ranges::min(game.task().suite().cases, {}, &check::Case::size)}
                           : samples;
}

} // namespace

QString writeAssignment(const Game& game, const Entries& boards, const QString& folder,
                        const std::stop_token& stop) {
    requireEmptyFolder(folder);
    const ProgrammingTask& task = game.task();
    const check::Exercise exercise = task.exerciseForSuite(stop);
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
        samples = usualSamples(game, exercise);
    }

    Files package = readFolder(task.packageFolder());
    package["problem.yaml"] =
        QString("name: %1\nsource: Chalkgrid\nvalidation: default\nvalidator_flags: case_sensitive\n")
            .arg(game.title())
            .toUtf8();
    if (task.adaptPackage) {
        task.adaptPackage(package);
    }
    // A few boards to a sample show how they follow each other, and still fit beside the statement.
    addData(package, "data/sample", exercise,
            check::piecesOf(check::batchOf(samples), std::min<std::size_t>(exercise.batchLimit, 3)));
    addData(package, "data/secret", exercise, exercise.plan(task.suite().cases));
    storeFolder(folder, package);
    for (const auto& [name, bytes] : package) {
        if (QFile file(QDir(folder).filePath(name)); bytes.startsWith("#!/bin/sh")) {
            file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        }
    }
    return leftOut.isEmpty()
               ? QString()
               : AssignmentText::tr("These boards go beyond the exercise, and are not among the samples: %1.")
                     .arg(leftOut.join("; "));
}

} // namespace chalkgrid::ui
