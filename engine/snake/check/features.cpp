#include "engine/snake/check/problem.h"
#include "engine/snake/rules.h"

namespace chalkgrid::snake {

std::vector<std::string> featuresOf(Variant variant, const check::Case& asked) {
    const Board board = boardOf(asked, variant);
    const Size size = board.ground.size();
    Board after = board;
    const Outcome outcome = advance(after);
    constexpr std::array ways{"up", "right", "down", "left"};
    const auto counted = [](std::size_t count, const std::string& thing) {
        return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
    };

    std::vector<std::string> clauses{
        "the snake has " + counted(board.body.size(), "segment"),
        std::string("the head moves ") + ways.at(static_cast<std::size_t>(outcome.direction)),
        "the board has " + counted(size.height, "row"),
        "the board has " + counted(size.width, "column"),
        size.width == size.height  ? "the board is square"
        : size.width > size.height ? "the board is wider than it is high"
                                   : "the board is higher than it is wide",
        outcome.fate == Fate::LeavesBoard                  ? "the head leaves the board"
        : outcome.lost() && outcome.target == board.tail() ? "the head runs into the tail"
        : outcome.lost()                                   ? "the head runs into the body"
        : outcome.segmentOnTarget                          ? "the head follows the tail into its cell"
                                                           : "the head moves to an empty cell"};
    const auto addIf = [&](bool holds, const std::string& clause) {
        if (holds) {
            clauses.push_back(clause);
        }
    };
    addIf(size.width != size.height, "the board is not square");
    addIf(std::max(size.width, size.height) > 10, "the board has more than 10 rows or columns");
    const Cell ahead = board.head() + stepOf(outcome.direction);
    addIf(ahead != outcome.target, "the head wraps round an edge");
    addIf(!directionBetween(board.body[1], board.head()), "an edge lies between the head and the neck");
    addIf(ahead.x < 0 || ahead.y < 0, "the head leaves by the top or the left");
    addIf(ahead.x >= size.width || ahead.y >= size.height, "the head leaves by the bottom or the right");
    constexpr std::array lines{"the first row", "the last column", "the last row", "the first column"};
    for (const Direction edge : allDirections) {
        const std::string line = lines.at(static_cast<std::size_t>(edge));
        const auto isOnLine = [&](Cell cell) {
            return size.contains(cell) && !size.contains(cell + stepOf(edge));
        };
        addIf(isOnLine(outcome.target), "the head lands in " + line);
        addIf(std::ranges::any_of(board.body, isOnLine), "the snake touches " + line);
    }
    return clauses;
}

} // namespace chalkgrid::snake
