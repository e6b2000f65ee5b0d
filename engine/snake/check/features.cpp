#include "engine/check/common.h"
#include "engine/snake/check/problem.h"
#include "engine/snake/rules.h"

namespace chalkgrid::snake {

std::vector<Phrase> featuresOf(Variant variant, const check::Case& asked) {
    const Board board = boardOf(asked, variant);
    const Size size = board.ground.size();
    Board after = board;
    const Outcome outcome = advance(after);
    constexpr std::array ways{"the head moves up"_tr, "the head moves right"_tr, "the head moves down"_tr,
                              "the head moves left"_tr};

    std::vector<Phrase> clauses = check::featuresOfSize(size);
    clauses.push_back(
        Phrase::counted("the snake has %n segment|the snake has %n segments"_tr, board.body.size()));
    clauses.emplace_back(ways.at(static_cast<std::size_t>(outcome.direction)));
    clauses.emplace_back(outcome.fate == Fate::LeavesBoard                  ? "the head leaves the board"_tr
                         : outcome.lost() && outcome.target == board.tail() ? "the head runs into the tail"_tr
                         : outcome.lost()                                   ? "the head runs into the body"_tr
                         : outcome.segmentOnTarget ? "the head follows the tail into its cell"_tr
                                                   : "the head moves to an empty cell"_tr);
    const auto addIf = [&](bool holds, Translatable clause) {
        if (holds) {
            clauses.emplace_back(clause);
        }
    };

    addIf(std::max(size.width, size.height) > 10, "the board has more than 10 rows or columns"_tr);
    const Cell ahead = board.head() + stepOf(outcome.direction);
    addIf(ahead != outcome.target, "the head wraps round an edge"_tr);
    addIf(!directionBetween(board.body[1], board.head()), "an edge lies between the head and the neck"_tr);
    addIf(ahead.x < 0 || ahead.y < 0, "the head leaves by the top or the left"_tr);
    addIf(ahead.x >= size.width || ahead.y >= size.height, "the head leaves by the bottom or the right"_tr);
    constexpr std::array lands{"the head lands in the first row"_tr, "the head lands in the last column"_tr,
                               "the head lands in the last row"_tr, "the head lands in the first column"_tr};
    constexpr std::array touches{"the snake touches the first row"_tr, "the snake touches the last column"_tr,
                                 "the snake touches the last row"_tr,
                                 "the snake touches the first column"_tr};
    for (const Direction edge : allDirections) {

        const auto isOnLine = [&](Cell cell) {
            return size.contains(cell) && !size.contains(cell + stepOf(edge));
        };
        addIf(isOnLine(outcome.target), lands.at(static_cast<std::size_t>(edge)));
        addIf(std::ranges::any_of(board.body, isOnLine), touches.at(static_cast<std::size_t>(edge)));
    }
    return clauses;
}

} // namespace chalkgrid::snake
