#include "ui/snake/course.h"

#include "engine/snake/exercise.h"
#include "ui/check/comparison.h"
#include "ui/snake/snake_game.h"

namespace chalkgrid::ui {
namespace {

std::optional<Driver> driverFor(const SourceFile& source) {
    const QString folder = ":/drivers/snake/";
    const bool hasClass =
        source.has(R"(\b(?:class|struct)\s+SnakeMove\b\s*[^;\s])") && source.has(R"(\bmove\s*\()");
    switch (source.language) {
    case Language::Java:
        return hasClass ? std::optional(Driver{folder + "SnakeMoveDriver.java"}) : std::nullopt;
    case Language::Python:
        return hasClass ? std::optional(Driver{folder + "snake_move_driver.py"}) : std::nullopt;
    default:
        return hasClass || source.has(R"(\bSnakeMove\s*::\s*move\s*\([^;]*\{)")
                   ? std::optional(Driver{folder + "snake_move_driver.cpp"})
                   : std::nullopt;
    }
}

} // namespace

const Course& snakeCourse() {
    static const Course course{
        snakeGame(),
        snake::exercise(),
        driverFor,
        compareSnake,
        QCoreApplication::translate(
            "Course", "A SnakeMove class in C++, Java or Python, or a whole program in those or C."),
        "....\n.01.\n..23\n\n10\n2.\n\n501\n432\n"};
    return course;
}

} // namespace chalkgrid::ui
