#include "ui/games/snake/snake_task.h"

#include "engine/snake/check/exercise.h"

namespace chalkgrid::ui {
namespace {

std::optional<Driver> driverFor(const SourceFile& source) {
    const bool hasClass = source.has(R"(\b(?:class|struct)\s+SnakeMove\b\s*[^;\s])");
    const auto driverIf = [](bool fits, const char* name) {
        return fits ? std::optional(Driver{QString(":/drivers/snake/") + name}) : std::nullopt;
    };
    // A whole program may have a SnakeMove of another shape. In C++ the compiler finds that out.
    switch (source.language) {
    case Language::Java:
        return driverIf(hasClass &&
                            source.has(R"(String\s*\[\s*\]\s*move\s*\(\s*(?:final\s+)?String\b[^,)]*\))"),
                        "ChalkgridSnakeDriver.java");
    case Language::Python:
        return driverIf(hasClass && source.has(R"(\bdef\s+move\s*\(\s*(?!self\s*\))\w)"),
                        "snake_move_driver.py");
    default:
        return driverIf((hasClass && source.has(R"(\bmove\s*\()")) ||
                            source.has(R"(\bSnakeMove\s*::\s*move\s*\([^;]*\{)"),
                        "snake_move_driver.cpp");
    }
}

} // namespace

const ProgrammingTask& snakeTask() {
    static const ProgrammingTask task{
        "snake",
        snake::exercise(),
        driverFor,
        QCoreApplication::translate(
            "ProgrammingTask", "A SnakeMove class in C++, Java or Python, or a whole program in those or C."),
        "....\n.01.\n..23\n\n10\n2.\n\n501\n432\n",
        "YOU LOST"};
    return task;
}

} // namespace chalkgrid::ui
