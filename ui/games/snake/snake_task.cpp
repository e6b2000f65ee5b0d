#include "ui/games/snake/snake_task.h"

#include "engine/snake/check/problem.h"

namespace chalkgrid::ui {
namespace {

void adaptPackage(snake::Variant variant, Files& package) {
    // Whole paragraphs, since those are what is translated.
    QStringList statement = QString::fromUtf8(package.at("statement.md")).split("\n\n");
    const auto paragraph = [](Translatable text) { return QString::fromStdString(text); };
    if (variant != snake::Variant()) {
        statement[1] = paragraph(
            !variant.wraps
                ? "In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head leaves the board, or enters a cell that any segment holds before the move, the tail too."_tr
            : variant.solidTail
                ? "In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head enters a cell that any segment holds before the move, the tail too."_tr
                : "In one move the head goes one cell straight away from the neck, and every other segment takes the old cell of the one before it. The game is lost if the head enters a cell that another segment holds after the move."_tr);
    }
    QByteArray& solution = package.at("submissions/accepted/solution.py");
    if (variant.wraps) {
        statement.insert(
            1,
            paragraph(
                "The board wraps: a head that leaves it enters at the opposite edge, and cells at opposite ends of a row or column share a side. Along a side of 2 cells, the snake heads the plain way from its neck to its head."_tr));
        package.at("input_validators/validate.py").replace("WRAPS = False", "WRAPS = True");
        solution.replace("WRAPS = False", "WRAPS = True");
    }
    if (variant.solidTail) {

        solution.replace("SOLID_TAIL = False", "SOLID_TAIL = True");
    }
    package.at("statement.md") = statement.join("\n\n").toUtf8();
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
