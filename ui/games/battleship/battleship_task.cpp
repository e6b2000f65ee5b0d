#include "ui/games/battleship/battleship_task.h"

#include "engine/battleship/check/problem.h"

#include <QRegularExpression>

namespace chalkgrid::ui {
namespace {

/// The outer namespace changes with the number of the course, and a using-directive may hide it.
QString libraryOf(const SourceFile& source) {
    static const QRegularExpression piece(
        R"(((?:\w+\s*::\s*)*WarBoats)\b|\bnamespace\s+(?!WarBoats\b)(\w+)\s*\{|[{}])");
    QStringList open;
    for (const QRegularExpressionMatch& match : piece.globalMatch(source.code)) {
        if (!match.captured(1).isEmpty()) {
            open.removeAll(QString());
            const QString written = match.captured(1).simplified().remove(u' ');
            return written.contains(u':') ? written : (open << written).join("::");
        }
        if (match.captured() != "}") {
            open << match.captured(2);
        } else if (!open.isEmpty()) {
            open.pop_back();
        }
    }
    return {};
}

std::optional<Driver> libraryDriverFor(const SourceFile& source) {
    const QString parameters = source.captured(R"(\bPlaceBoat\s*\(([^;{}()]+)\)[\w\s:>-]*\{)");
    if (parameters.isEmpty() || !source.has(R"(\bWarBoats\b)")) {
        return std::nullopt;
    }
    Driver driver{"warboats_driver.cpp",
                  readFile(":/drivers/battleship/warboats_driver.cpp"),
                  {"CHALKGRID_LIBRARY=" + libraryOf(source)}};
    if (parameters.contains(',')) {
        driver.defines << "CHALKGRID_FUNCTIONS"; // It takes the ocean as well as the boat.
    }
    return driver;
}

} // namespace

const ProgrammingTask& battleshipTask() {
    static const ProgrammingTask task{
        "battleship",
        ProgrammingTask::always(battleship::problem()),
        std::nullopt,
        libraryDriverFor,
        QCoreApplication::translate("ProgrammingTask", "The WarBoats library, or a whole program in %1.")
            .arg(languageNames()),
        "ocean 5 4 2\nplace 1 0 1 h\nplace 2 2 0 v\nplace 2 4 0 v\nboard\n"
        "shot 0 0\nshot 1 1\nshot 1 1\nshot 5 0\n",
        "DUPLICATE|Boat placement"};
    return task;
}

} // namespace chalkgrid::ui
