// chalkgrid-cli marking a class, with its feedback pages, beside the same programs' bare builds and runs.
// Usage: class_bench CHALKGRID_CLI [STUDENTS]

#include "engine/check/parallel.h"
#include "tests/bench/bare_runs.h"
#include "ui/base/files.h"
#include "ui/games/tictactoe/tictactoe_task.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>

namespace {

using namespace chalkgrid;

/// One in ten is in Python, and one in three of the others misses a diagonal. No two have the same text.
QString handIn(const QTemporaryDir& folder, int student, int edition = 0) {
    const bool isPython = student % 10 == 0;
    const QString suffix = isPython ? ".py" : ".c";
    QByteArray text = ui::readFile(CHALKGRID_SOURCE_DIR "/tests/programs/tictactoe/judge" + suffix);
    if (!isPython && student % 3 == 0) {
        text.replace("048246", "048");
    }
    const QString path = folder.filePath(QString("class/student%1").arg(student) + suffix);
    const QString remark = QString(isPython ? "# %1 %2\n" : "// %1 %2\n").arg(student).arg(edition);
    ui::storeFile(path, text + remark.toUtf8());
    return path;
}

/// C is built and run once for each fill of memory, as in a check.
void buildAndRun(const QString& source, const QString& scratch, const std::vector<QByteArray>& inputs) {
    const auto run = [&](const QString& program, const QStringList& arguments, const QByteArray& input) {
        QFile file(scratch + ".in");
        if (!file.open(QIODevice::WriteOnly) || file.write(input) < 0 || !file.flush()) {
            throw std::runtime_error("cannot write an input");
        }
        runBare(BareCommand({program, arguments, {}, QProcessEnvironment::systemEnvironment()}),
                file.fileName());
    };
    const bool isPython = source.endsWith(".py");
    const QString tool = QStandardPaths::findExecutable(isPython ? "python3" : "gcc");
    for (const QString& fill : isPython ? QStringList("") : QStringList{"zero", "pattern"}) {
        if (!isPython) {
            run(tool, {"-O1", "-w", "-pipe", "-ftrivial-auto-var-init=" + fill, source, "-o", scratch}, {});
        }
        for (const QByteArray& input : inputs) {
            isPython ? run(tool, {"-S", source}, input) : run(scratch, {}, input);
        }
    }
}

/// Gives the peak of its own memory, in MiB, without the compilers' and the programs'.
double mark(const QString& cli, const QTemporaryDir& folder) {
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(cli, {"check", "tictactoe", "--hints", "none", "--class", folder.filePath("class"), "-o",
                        folder.filePath("out")});
    double peak = 0;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        if (QFile status(QString("/proc/%1/status").arg(process.processId()));
            status.open(QIODevice::ReadOnly)) {
            peak = std::max(
                peak, QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024);
        }
    }
    if (process.exitCode() != 1) {
        throw std::runtime_error("the class was not marked");
    }
    return peak;
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::puts("Usage: class_bench CHALKGRID_CLI [STUDENTS]");
        return 2;
    }
    const int students = argc > 2 ? std::max(4, std::atoi(argv[2])) : 300;
    const QTemporaryDir folder;
    QStringList sources;
    for (int student = 0; student < students; ++student) {
        sources << handIn(folder, student);
    }
    const check::Problem problem = ui::ticTacToeTask().problemForSuite();
    std::vector<QByteArray> inputs;
    for (const check::Batch& batch : problem.plan(ui::ticTacToeTask().suite().cases)) {
        inputs.push_back(QByteArray::fromStdString(problem.inputOf(batch)));
    }
    const double bare = fastest(1, [&] {
        check::forEachInParallel(sources.size(), QThread::idealThreadCount(), [&](std::size_t i) {
            buildAndRun(sources.at(static_cast<qsizetype>(i)), folder.filePath(QString::number(i)), inputs);
        });
    });
    double peak = 0;
    const double first = fastest(1, [&] { peak = mark(argv[1], folder); });
    handIn(folder, 3, 1);
    const double again = fastest(1, [&] { mark(argv[1], folder); });
    std::printf("%d students on %d cores. Bare builds and runs: %.1f s.\n"
                "Marking: %.1f s, %.2f times that, in %.0f MiB.\nAgain after one change: %.2f s, 1/%.0f of "
                "the first.\n",
                students, QThread::idealThreadCount(), bare / 1e3, first / 1e3, first / bare, peak,
                again / 1e3, first / again);
}
