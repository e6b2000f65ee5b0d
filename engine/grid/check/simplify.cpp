#include "engine/grid/check/problem.h"
#include "engine/grid/check/smallest.h"

namespace chalkgrid::grid {
namespace {

class Simplifier {
public:
    Simplifier(const Form& form, const Board& board)
        : form_(form), board_(std::make_shared<const Board>(board)), size_(board.size()) {}

    std::vector<std::function<Board()>> take() && {
        for (int length = std::max(size_.width, size_.height) / 2; length > 0; length /= 2) {
            dropLines(length);
        }
        for (std::size_t i = 0; i < form_.parameters.size(); ++i) {
            lowerParameter(i);
        }
        Cells held;
        for (const Cell cell : board_->pieces.cells()) {
            if (board_->pieces[cell] != 0) {
                held.push_back(cell);
            }
        }
        for (std::size_t length = held.size(); length > 0; length /= 2) {
            for (std::size_t from = 0; from < held.size(); from += length) {
                turn({held.begin() + from, held.begin() + std::min(held.size(), from + length)}, 0);
            }
        }
        lowerPieces(held);
        removePairs(held);
        offerTinyBoards();
        return std::move(boards_);
    }

private:
    /// Leaves out `count.y` rows from `from.y` on, and the same for columns.
    void drop(Cell from, Cell count) {
        const Size smaller{size_.width - count.x, size_.height - count.y};
        if (form_.nearest(smaller) != smaller) {
            return;
        }
        boards_.emplace_back([=, board = board_] {
            Board after{Grid<int>(smaller), board->values};
            for (const Cell cell : after.pieces.cells()) {
                after.pieces[cell] =
                    board->pieces[cell + Cell{cell.x < from.x ? 0 : count.x, cell.y < from.y ? 0 : count.y}];
            }
            return after;
        });
    }

    void dropLines(int length) {
        // Both at once, for boards that must be square.
        for (const Cell corner : AllCells({2, 2})) {
            drop({corner.x * (size_.width - length), corner.y * (size_.height - length)}, {length, length});
        }
        for (int y = size_.height - length; y > -length; y -= length) {
            drop({0, std::max(0, y)}, {0, length});
        }
        for (int x = size_.width - length; x > -length; x -= length) {
            drop({std::max(0, x), 0}, {length, 0});
        }
    }

    void lowerParameter(std::size_t which) {
        const std::int64_t value = board_->values[which];
        for (std::int64_t by = value - form_.parameters[which].range.least; by > 0; by /= 2) {
            boards_.emplace_back([=, board = board_] {
                Board after = *board;
                after.values[which] = static_cast<int>(value - by);
                return after;
            });
        }
    }

    void turn(Cells cells, int piece) {
        boards_.emplace_back([cells = std::move(cells), piece, board = board_] {
            Board after = *board;
            for (const Cell cell : cells) {
                after.pieces[cell] = piece;
            }
            return after;
        });
    }

    /// All of a kind together, which keeps like pieces alike, and then one by one.
    void lowerPieces(const Cells& held) {
        for (int piece = 2; piece < form_.pieceCount(); ++piece) {
            const Cells alike = board_->pieces.find(piece);
            for (int lower = 1; lower < piece && alike.size() > 1; ++lower) {
                if (lower <= 3 || lower == piece - 1) {
                    turn(alike, lower);
                }
            }
        }
        for (const Cell cell : held) {
            for (int lower = 1; lower < board_->pieces[cell]; ++lower) {
                if (lower <= 2 || lower == board_->pieces[cell] - 1) {
                    turn({cell}, lower);
                }
            }
        }
    }

    /// Where players take turns, pieces can only go in pairs. Those that stand free are the likeliest.
    void removePairs(Cells held) {
        constexpr std::size_t mostToPair = 14;
        const Grid<int>& pieces = board_->pieces;
        std::ranges::stable_sort(held, std::greater(), [&](Cell cell) {
            return std::ranges::count_if(allDirections, [&](Direction side) {
                return pieces.contains(cell + stepOf(side)) && pieces[cell + stepOf(side)] == 0;
            });
        });
        for (std::size_t i = 0; i < std::min(held.size(), mostToPair); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                if (pieces[held[i]] != pieces[held[j]]) {
                    turn({held[i], held[j]}, 0);
                }
            }
        }
    }

    /// A board of another shape may fail with fewer cells, though no small step leads there.
    void offerTinyBoards() {
        constexpr std::size_t mostTiny = 100;
        constexpr int largestArea = 16;
        if (size_.area() > largestArea || size_ == form_.smallest()) {
            return;
        }
        Form fixed = form_;
        for (std::size_t i = 0; i < fixed.parameters.size(); ++i) {
            fixed.parameters[i].range = {board_->values[i], board_->values[i]};
        }
        for (const Board& tiny : smallestBoards(fixed, mostTiny).first) {
            if (tiny.size().area() < size_.area()) {
                boards_.emplace_back([tiny] { return tiny; });
            }
        }
    }

    const Form& form_;
    std::shared_ptr<const Board> board_;
    Size size_;
    std::vector<std::function<Board()>> boards_;
};

} // namespace

std::vector<std::function<Board()>> simplerBoards(const Form& form, const Board& board) {
    return Simplifier(form, board).take();
}

} // namespace chalkgrid::grid
