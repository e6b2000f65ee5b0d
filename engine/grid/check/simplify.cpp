#include "engine/grid/check/problem.h"
#include "engine/grid/check/smallest.h"
#include "engine/grid/patterns.h"
#include "engine/grid/play.h"

#include <map>
#include <set>

namespace chalkgrid::grid {
namespace {

class Simplifier {
public:
    Simplifier(const Form& form, const Board& board)
        : form_(form), board_(std::make_shared<const Board>(board)), size_(board.size()),
          mirrors_(mirrorsOf(board.pieces)) {}

    std::vector<std::function<Board()>> take() && {
        for (int length = std::max(size_.width, size_.height) / 2; length > 0; length /= 2) {
            dropLines(length);
        }
        for (std::size_t i = 0; i < form_.parameters.size(); ++i) {
            std::visit([&](const auto& value) { lower(i, value); }, board_->values[i]);
        }
        Cells held;
        for (const Cell cell : board_->pieces.cells()) {
            if (board_->pieces[cell] != form_.plainest()) {
                held.push_back(cell);
            }
        }
        for (std::size_t length = held.size(); length > 0; length /= 2) {
            for (std::size_t from = 0; from < held.size(); from += length) {
                turn({held.begin() + from, held.begin() + std::min(held.size(), from + length)},
                     form_.plainest());
            }
        }
        lowerPieces(held);
        if (!form_.numbers) {
            removePairs(held);
        }
        offerTinyBoards();
        return std::move(boards_);
    }

private:
    /// The change is made to a copy of the board, when its turn comes.
    template <class Change>
    void offer(Change change) {
        boards_.emplace_back([change = std::move(change), board = board_, &form = form_] {
            Board after = *board;
            change(after);
            after.pieces = settled(form, std::move(after.pieces));
            return after;
        });
    }

    /// Leaves out `count.y` rows from `from.y` on, and the same for columns.
    void drop(Cell from, Cell count) {
        const Size smaller{size_.width - count.x, size_.height - count.y};
        if (form_.nearest(smaller) != smaller) {
            return;
        }
        offer([=](Board& board) {
            Grid<int> kept(smaller);
            for (const Cell cell : kept.cells()) {
                kept[cell] =
                    board.pieces[cell + Cell{cell.x < from.x ? 0 : count.x, cell.y < from.y ? 0 : count.y}];
            }
            const auto moved = [=](Cell place) {
                return place - Cell{std::clamp(place.x - from.x, 0, count.x),
                                    std::clamp(place.y - from.y, 0, count.y)};
            };
            board = {kept, withPlacesOn(smaller, withPlaces(board.values, moved))};
        });
    }

    void dropLines(int length) {
        // Both at once, for boards that must be square.
        for (const Cell corner : AllCells({2, 2})) {
            drop({corner.x * (size_.width - length), corner.y * (size_.height - length)}, {length, length});
        }
        for (int i = length; size_.width == size_.height && i + length < size_.width; i += length) {
            drop({i, i}, {length, length});
        }
        for (int y = size_.height - length; y > -length; y -= length) {
            drop({0, std::max(0, y)}, {0, length});
        }
        for (int x = size_.width - length; x > -length; x -= length) {
            drop({std::max(0, x), 0}, {length, 0});
        }
    }

    void set(std::size_t which, Value value) {
        offer([which, value = std::move(value)](Board& board) { board.values[which] = value; });
    }

    void lower(std::size_t which, int number) {
        for (std::int64_t by = std::int64_t{number} - form_.parameters[which].range.least; by > 0; by /= 2) {
            set(which, static_cast<int>(number - by));
        }
    }

    void lower(std::size_t which, Cell place) {
        for (const Cell nearer : std::set{Cell(), place - Cell{1, 0}, place - Cell{0, 1}}) {
            if (nearer != place && size_.contains(nearer)) {
                set(which, nearer);
            }
        }
    }

    void lower(std::size_t which, const Letters& text) {
        const std::ptrdiff_t size = std::ssize(text);
        const auto without = [&](std::ptrdiff_t from, std::ptrdiff_t length) {
            offer([=](Board& board) {
                auto& letters = std::get<Letters>(board.values[which]);
                letters.erase(letters.begin() + from, letters.begin() + from + length);
            });
        };
        for (std::ptrdiff_t length = size - form_.parameters[which].range.least; length > 0; length /= 2) {
            // Two moves that cancel each other out may stand anywhere.
            for (std::ptrdiff_t from = 0; from + length <= size; from += length == 2 ? 1 : length) {
                without(from, length);
            }
        }
        for (std::ptrdiff_t i = 0; i < size; ++i) {
            if (text[i] > 0) {
                offer([=](Board& board) { std::get<Letters>(board.values[which])[i] = 0; });
            }
        }
    }

    void turn(Cells cells, int piece) {
        offer([cells = std::move(cells), piece](Board& board) {
            for (const Cell cell : cells) {
                board.pieces[cell] = piece;
            }
        });
    }

    /// Wherever it is: in the cells, in the texts that they spell, and in the numbers that are one of theirs.
    void rename(int piece, int other) {
        offer([piece, other, &form = form_](Board& board) {
            for (const Cell cell : board.pieces.find(piece)) {
                board.pieces[cell] = other;
            }
            for (std::size_t i = 0; const Parameter& parameter : form.parameters) {
                Value& value = board.values[i++];
                const auto letterOf = [&](int one) {
                    return static_cast<int>(std::ranges::find(parameter.choices, form.textOf(one)) -
                                            parameter.choices.begin());
                };
                if (form.spells(parameter) && letterOf(other) < letterOf(piece)) {
                    std::ranges::replace(std::get<Letters>(value), letterOf(piece), letterOf(other));
                } else if (form.numbers && parameter.choices.empty() && value == Value(piece) &&
                           other < piece) {
                    value = parameter.range.nearest(other);
                }
            }
        });
    }

    /// The plainest first, and then some on the way from there to this one.
    [[nodiscard]] std::vector<int> simplerThan(int piece) const {
        const int plainest = form_.plainest();
        const int step = piece < plainest ? -1 : 1;
        std::vector<int> pieces;
        for (const int other :
             {plainest, plainest + 1, plainest + step, plainest + 2 * step, plainest + 3 * step, -piece,
              plainest + (piece - plainest) / 2, piece - (piece - plainest) / 8, piece - step}) {
            if (form_.pieces().contains(other) && rankOf(form_, other) < rankOf(form_, piece) &&
                std::ranges::count(pieces, other) == 0) {
                pieces.push_back(other);
            }
        }
        return pieces;
    }

    /// All of a kind together, which keeps like pieces alike, and then one by one.
    void lowerPieces(const Cells& held) {
        std::map<int, int> counts;
        for (const Cell cell : held) {
            ++counts[board_->pieces[cell]];
        }
        for (const auto& [piece, count] : counts) {
            for (const int other :
                 count > 1 || !board_->values.empty() ? simplerThan(piece) : std::vector<int>()) {
                rename(piece, other);
            }
        }
        for (const Cell cell : held) {
            const Cells images = withImages(cell, size_, mirrors_);
            for (const int other : simplerThan(board_->pieces[cell])) {
                if (images.size() > 1 && cell == std::ranges::min(images)) {
                    turn(images, other);
                }
                if (other != form_.plainest()) {
                    turn({cell}, other);
                }
            }
        }
    }

    /// Where players take turns, pieces can only go in pairs. Those that stand free are the likeliest.
    void removePairs(Cells held) {
        const std::size_t mostToPair = form_.turns.empty() ? 14 : 24;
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
        for (const Board& tiny : smallestBoards(withFewNumbers(form_), mostTiny, board_->values).first) {
            if (tiny.size().area() < size_.area()) {
                boards_.emplace_back([tiny] { return tiny; });
            }
        }
    }

    const Form& form_;
    std::shared_ptr<const Board> board_;
    Size size_;
    std::vector<Pattern> mirrors_;
    std::vector<std::function<Board()>> boards_;
};

} // namespace

std::vector<std::function<Board()>> simplerBoards(const Form& form, const Board& board) {
    return Simplifier(form, board).take();
}

} // namespace chalkgrid::grid
