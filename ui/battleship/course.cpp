#include "ui/battleship/course.h"

#include "engine/battleship/exercise.h"
#include "ui/battleship/battleship_game.h"
#include "ui/check/comparison.h"

namespace chalkgrid::ui {
namespace {

std::optional<Driver> driverFor(const SourceFile& source) {
    const QString parameters = source.captured(R"(\bPlaceBoat\s*\(([^;{}()]+)\)[\w\s]*\{)");
    if (parameters.isEmpty() || !source.has(R"(\bWarBoats\b)")) {
        return std::nullopt;
    }
    // The outer namespace changes with the number of the course, and a using-directive may hide it.
    const QString outer = source.captured(R"(\b(\w+)\s*(?:::|\{[^{}]*\bnamespace)\s*WarBoats\b)");
    Driver driver{":/drivers/battleship/warboats_driver.cpp",
                  {"CHALKGRID_LIBRARY=" + (outer.isEmpty() ? outer : outer + "::") + "WarBoats"}};
    if (parameters.contains(',')) {
        driver.defines << "CHALKGRID_FUNCTIONS"; // It takes the ocean as well as the boat.
    }
    return driver;
}

} // namespace

const Course& battleshipCourse() {
    static const Course course{
        battleshipGame(),
        battleship::exercise(),
        driverFor,
        compareBattleship,
        QCoreApplication::translate("Course",
                                    "The WarBoats library, or a whole program in C, C++, Java or Python."),
        "ocean 5 4 2\nplace 1 0 1 h\nplace 2 2 0 v\nplace 2 4 0 v\nboard\n"
        "shot 0 0\nshot 1 1\nshot 1 1\nshot 5 0\n"};
    return course;
}

} // namespace chalkgrid::ui
