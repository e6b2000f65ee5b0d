#include "engine/snake/random_board.h"

#include "engine/snake/rules.h"

namespace chalkgrid::snake {

Board randomBoard(Size size, Random& random, Variant variant) {
    Board board{Drawing(size, empty), {size.cellAt(random.below(size.area()))}, variant};
    for (const int length = random.between(minLength, maxLength); std::ssize(board.body) < length;) {
        Cells free;
        for (const Direction direction : allDirections) {
            const Cell next = board.beside(board.tail(), direction);
            if (size.contains(next) && !contains(board.body, next)) {
                free.push_back(next);
            }
        }
        if (free.empty()) {
            break;
        }
        board.body.push_back(random.pick(free));
    }
    return board;
}

Board interestingBoard(Size size, Random& random, Variant variant) {
    const Fate fate =
        random.pick(std::array{Fate::Survives, Fate::Survives, Fate::LeavesBoard, Fate::HitsBody});
    const bool meetsItself = fate == Fate::HitsBody || (fate == Fate::Survives && random.oneIn(2));
    for (int triesLeft = 3000;; --triesLeft) {
        Board board = randomBoard(size, random, variant);
        Board after = board;
        const Outcome outcome = advance(after);
        // Each kind of move is as interesting where a variant gives it another end.
        const Fate plainly = !size.contains(board.head() + stepOf(outcome.direction)) ? Fate::LeavesBoard
                             : outcome.target == board.tail()                         ? Fate::Survives
                                                                                      : outcome.fate;
        if (triesLeft == 0 || (plainly == fate && outcome.segmentOnTarget.has_value() == meetsItself)) {
            return board;
        }
    }
}

} // namespace chalkgrid::snake
