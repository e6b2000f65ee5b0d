// From a file to its verdict, and on to its faulty line, each beside a baseline from the same run.

#include "engine/check/parallel.h"
#include "tests/bench/bare_runs.h"
#include "tests/programs/rooms/faults.h"
#include "ui/base/files.h"
#include "ui/runner/program/runnable_program.h"
#include "ui/window/games.h"

#include <QTemporaryDir>

#include <cstdio>

namespace {

using namespace chalkgrid;

const QString programs = CHALKGRID_SOURCE_DIR "/tests/programs/rooms/";

void printRow(const QString& name, double ours, double baseline, const QString& note) {
    std::printf("%-30s %8.0f %9.0f %6.2f   %s\n", qPrintable(name), ours, baseline, ours / baseline,
                qPrintable(note));
    std::fflush(stdout);
}

void measureFirstCheck(const ui::ProgrammingTask& task, const QString& name) {
    const QTemporaryDir folder;
    const ui::HandIn handIn{ui::pathOf(programs + name)};
    const double checking = fastest(3, [&] {
        if (!ui::hasPassed(ui::checkSubmission(task, handIn, {}, {}))) {
            throw std::runtime_error("a right program was accused");
        }
    });
    ui::Checker checker(task, {}, handIn.path, {});
    const ui::FoundProgram found = checker.build(handIn);
    const BareCommand command(found.built->launches().front());
    const std::vector<check::Case>& cases = task.suite().cases;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        ui::storeFile(folder.filePath(QString::number(i)), QByteArray::fromStdString(cases[i].text));
    }
    const double bare = fastest(1, [&] {
        check::forEachInParallel(cases.size(), QThread::idealThreadCount(), [&](std::size_t i) {
            runBare(command, folder.filePath(QString::number(i)));
        });
    });
    printRow("check with its build, " + name, checking, bare, "a process for each case, on all cores");
}

void measureSave(const ui::ProgrammingTask& task) {
    const QTemporaryDir folder;
    const QString source = programs + "rooms.cpp";
    const ui::HandIn handIn{ui::pathOf(source)};
    const check::Case asked = task.suite().cases.front();
    ui::RunnableProgram(task, handIn, {}, {}).prepareNextBuild();
    const double answering =
        fastest(3, [&] { std::ignore = ui::RunnableProgram(task, handIn, {}, {}).run({asked}, {}); });
    const BareCommand build({"/usr/bin/env",
                             {"g++", "-O1", source, "-o", folder.filePath("a")},
                             {},
                             QProcessEnvironment::systemEnvironment()});
    ui::storeFile(folder.filePath("nothing"), {});
    printRow("save to answer, rooms.cpp", answering,
             fastest(3, [&] { runBare(build, folder.filePath("nothing")); }), "g++ -O1");
}

void measureHint(const ui::ProgrammingTask& task, const SeededFault& fault) {
    const QTemporaryDir folder;
    const QString path = folder.filePath(fault.file);
    ui::storeFile(path, ui::readFile(programs + fault.file).replace(fault.right, fault.wrong));
    std::optional<ui::RunnableProgram> program;
    ui::ProgramReport report;
    const double checking = fastest(1, [&] {
        report =
            program.emplace(task, ui::HandIn{ui::pathOf(path)}, ui::CheckOptions(), StopToken()).check({});
    });
    const double hinting = fastest(1, [&] { report.hints = program->findHints(report, {}); });
    const int line = report.hints.suspects.empty() ? 0 : report.hints.suspects.front().line;
    printRow(QString("%1, %2").arg(fault.kind, fault.file), hinting, checking,
             line >= fault.firstLine && line <= fault.lastLine ? "its check; named" : "its check; MISSED");
}

} // namespace

int main() {
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
    const ui::ProgrammingTask& task = ui::findGame("rooms")->task();
    std::printf(
        "Milliseconds of wall-clock time on %d cores, for the %zu cases of rooms.\n%-30s %8s %9s %6s\n",
        QThread::idealThreadCount(), task.suite().cases.size(), "", "ours", "baseline", "ratio");
    measureFirstCheck(task, "rooms.py");
    measureFirstCheck(task, "Rooms.java");
    measureSave(task);
    for (const SeededFault& fault : seededFaults) {
        measureHint(task, fault);
    }
}
