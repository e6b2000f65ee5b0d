#include "ui/games/snake/snake_task.h"

#include "engine/snake/check/problem.h"

namespace chalkgrid::ui {
namespace {

void adaptPackage(snake::Variant variant, Files& package) {
    QByteArray& statement = package.at("statement.md");
    QByteArray& solution = package.at("submissions/accepted/solution.py");
    if (variant.wraps) {
        statement.replace("A dot is an empty cell.",
                          "A dot is an empty cell.\n\nThe board wraps: a head that leaves it enters at the "
                          "opposite edge, and cells at "
                          "opposite ends of a row or column share a side. Along a side of 2 cells, the "
                          "snake heads the plain way "
                          "from its neck to its head.");
        statement.replace("leaves the board, or enters", "enters");
        package.at("input_validators/validate.py").replace("WRAPS = False", "WRAPS = True");
        solution.replace("WRAPS = False", "WRAPS = True");
    }
    if (variant.solidTail) {
        statement.replace("another segment holds after the move.",
                          "any segment holds before the move, the tail too.");
        solution.replace("SOLID_TAIL = False", "SOLID_TAIL = True");
    }
}

ProgrammingTask taskFor(snake::Variant variant) {
    return {.id = "snake",
            .problemUntil = ProgrammingTask::always(snake::problem(variant)),
            .function = Function{.name = "move", .owner = "SnakeMove", .hasMany = true},
            .accepts =
                QCoreApplication::translate("ProgrammingTask", "A SnakeMove class, or a whole program in %1.")
                    .arg(languageNames()),
            .samples = "....\n.01.\n..23\n\n10\n2.\n\n501\n432\n" +
                       std::string(variant.wraps ? "\n0..1\n...2\n" : ""),
            .ownWords = "YOU LOST",
            .adaptPackage = [variant](Files& package) { adaptPackage(variant, package); },
            .fingerprint = QByteArray(variant.wraps ? "wraps " : "") + (variant.solidTail ? "solid" : "")};
}

} // namespace

const ProgrammingTask& snakeTask(snake::Variant variant) {
    static const std::array tasks{taskFor({false, false}), taskFor({true, false}), taskFor({false, true}),
                                  taskFor({true, true})};
    return tasks.at((variant.wraps ? 1 : 0) + (variant.solidTail ? 2 : 0));
}

} // namespace chalkgrid::ui
