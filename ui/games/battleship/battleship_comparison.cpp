#include "engine/battleship/check/problem.h"
#include "engine/battleship/writer.h"
#include "engine/core/text.h"
#include "ui/games/battleship/battleship_art.h"
#include "ui/games/battleship/battleship_scene.h"
#include "ui/games/battleship/battleship_task.h"
#include "ui/model/paint/board_painter.h"
#include "ui/runner/program/check_wording.h"

namespace chalkgrid::ui {
namespace {

using namespace battleship;

/// What a command printed: its lines of words, and the ocean if one follows.
struct Printout {
    QStringList lines;
    std::optional<Grid<int>> cells;
};

Printout readPrintout(std::string_view output, qsizetype lineCount, Size size) {
    Printout printout;
    for (const std::string_view line : check::splitLines(output.substr(0, 1024))) {
        if (printout.lines.size() == lineCount) {
            break;
        }
        printout.lines << CheckWording::excerpt(line).simplified();
        output.remove_prefix(line.data() + line.size() - output.data());
    }
    Grid<int> cells(size);
    for (const Cell cell : cells.cells()) {
        const std::optional<int> value = integerOf(check::takeWord(output));
        if (!value) {
            return printout;
        }
        cells[cell] = *value;
    }
    printout.cells = std::move(cells);
    return printout;
}

/// A program's cells may hold anything. Those that make up a real boat are drawn as one.
void paintCells(const Canvas& canvas, const Grid<int>& cells, const std::vector<Boat>& boats) {
    paintBlankBoard(canvas);
    Grid<int> onHull(cells.size());
    for (const Boat& boat : boats) {
        const Cells hull = boat.cells();
        if (std::ranges::all_of(hull, [&](Cell cell) { return cells[cell] > 0; })) {
            const bool sunk = std::ranges::all_of(hull, [&](Cell cell) { return cells[cell] > damage; });
            battleship_art::paintHull(canvas, boat, pointOf(boat.position),
                                      sunk ? canvas.theme.deepSlate : canvas.theme.slate);
            std::ranges::for_each(hull, [&](Cell cell) { onHull[cell] = 1; });
        }
    }
    for (const Cell cell : cells.cells()) {
        const int value = cells[cell];
        if (value != water && value != miss && onHull[cell] == 0) {
            battleship_art::paintHull(canvas, {.length = 1}, pointOf(cell), canvas.theme.slate);
        }
        const QString number = QString::number(value);
        if (value == miss || (value > damage && number.size() == 3)) {
            battleship_art::paintShot(canvas, cell, value, canvas.geometry.cell >= 21);
        } else {
            canvas.text(canvas.geometry.centreOf(cell), number,
                        std::min(0.36, 1.1 / static_cast<double>(number.size())),
                        value == water ? withAlpha(canvas.theme.mutedText, 0.7) : canvas.theme.onPiece);
        }
    }
}

} // namespace

Comparison compareBattleship(const check::Case& asked, const check::Answer& answer) {
    battleship::Game game = gameOf(asked);
    const Difference difference = firstDifference(game, answer.text);
    const bool allThere = difference.command == game.commands.size();
    game.commands.resize(std::min(difference.command + 1, game.commands.size()));
    const auto scene = std::make_shared<BattleshipScene>(game);
    const Frame frame{.at = {scene->lastPosition()}, .options = BattleshipScene::ShowNumbers};
    Comparison comparison{scene, std::nullopt, exhibitOf(scene, frame), exhibitOf(scene, frame)};
    if (allThere) {
        // It went wrong after its last command, or only in the form of its words.
        const bool more = !check::splitWords(difference.rest).empty();
        comparison.actual.answer = more || answer.ending != check::Ending::Finished
                                       ? CheckWording::answerOf({answer.ending, std::string(difference.rest)})
                                       : BattleshipScene::tr("other letter case");
        return comparison;
    }

    const Command last = game.commands.back();
    game.commands.pop_back();
    Ocean ocean = finalOcean(game);
    const std::string printed = run(ocean, last);
    const qsizetype lineCount = std::ranges::count_if(check::splitLines(printed), [](std::string_view line) {
        return !isDigit(line[0]) && line[0] != '-';
    });
    const Printout expected = readPrintout(printed, lineCount, game.size);
    const Printout actual = readPrintout(difference.rest, lineCount, game.size);

    // The result, and those counts that differ.
    QStringList right;
    QStringList given;
    for (qsizetype i = 0; i < lineCount; ++i) {
        if (expected.lines[i] != actual.lines.value(i, expected.lines[i]) ||
            (i == 0 && (last.boat() || last.shot() || actual.lines.isEmpty()))) {
            right << expected.lines[i];
            given << actual.lines.value(i);
        }
    }
    comparison.expected.answer = right.join('\n');
    comparison.actual.answer = actual.lines.isEmpty() && !actual.cells
                                   ? CheckWording::answerOf({answer.ending, std::string(difference.rest)})
                                   : given.join('\n');
    if (actual.cells) {
        comparison.actual.paint = [cells = *actual.cells, boats = ocean.boats, last](const Canvas& canvas) {
            paintCells(canvas, cells, boats);
            if (const Shot* shot = last.shot()) {
                paintOutline(canvas, {shot->target, shot->target, Tone::Neutral});
            }
        };
        comparison.actual.differing = comparison.expected.differing =
            differingCells(ocean.cells, *actual.cells);
    } else {
        Frame undecided = frame;
        undecided.concealed = last.boat() != nullptr || last.shot() != nullptr;
        comparison.actual.paint = exhibitOf(scene, undecided).paint;
        comparison.actual.faded = actual.lines.isEmpty();
    }
    return comparison;
}

} // namespace chalkgrid::ui
