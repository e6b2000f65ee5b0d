#include "engine/grid/random_board.h"

#include "engine/grid/notation.h"

#include <numeric>

namespace chalkgrid::grid {
namespace {

Cell anyCell(Size size, Random& random) {
    return size.cellAt(random.below(size.area()));
}

int anyValue(Range range, Random& random) {
    if (random.oneIn(4)) {
        return random.oneIn(2) ? range.least : range.most;
    }
    // Of a wide range, the low numbers are the ones that tell most on a small board.
    const std::int64_t span = std::int64_t{range.most} - range.least + 1;
    const std::int64_t reach = span > 32 && random.oneIn(2) ? 12 : span;
    return static_cast<int>(range.least + static_cast<std::int64_t>(random.next() % reach));
}

/// Takes away what is too much and adds what is missing, at the cells in this order.
void meetCounts(const Form& form, Board& board, const Cells& order) {
    std::vector<int> counts = countsOf(form, board);
    const auto replace = [&](Cell cell, int piece) {
        --counts[board.pieces[cell]];
        ++counts[board.pieces[cell] = piece];
    };
    for (const Cell cell : order) {
        const auto isOver = [&] {
            return counts[board.pieces[cell]] > form.palette[board.pieces[cell]].count.most;
        };
        for (int piece = 0; piece < form.pieceCount() && isOver(); ++piece) {
            if (counts[piece] < form.palette[piece].count.most) {
                replace(cell, piece);
            }
        }
    }
    for (int piece = 0; piece < form.pieceCount(); ++piece) {
        for (const bool emptyOnly : {true, false}) {
            for (auto cell = order.begin();
                 cell != order.end() && counts[piece] < form.palette[piece].count.least; ++cell) {
                const int held = board.pieces[*cell];
                if ((held == 0 || !emptyOnly) && counts[held] > form.palette[held].count.least) {
                    replace(*cell, piece);
                }
            }
        }
    }
}

Cells everyCell(Size size) {
    Cells cells;
    for (const Cell cell : AllCells(size)) {
        cells.push_back(cell);
    }
    return cells;
}

/// Few kinds at a time, so that like pieces meet.
std::vector<int> somePieces(const Form& form, Random& random) {
    std::vector<int> pieces;
    for (int piece = 1; piece < form.pieceCount(); ++piece) {
        if (form.palette[piece].count.most > 1) {
            pieces.push_back(piece);
        }
    }
    if (pieces.size() > 2 && !random.oneIn(3)) {
        const int count = random.between(1, 3);
        const auto first = pieces.begin() + random.below(static_cast<int>(pieces.size()) - count + 1);
        return {first, first + count};
    }
    return pieces.empty() ? std::vector{0} : pieces;
}

void drawLine(Grid<int>& pieces, int piece, Random& random) {
    const Cell step = random.pick(std::array<Cell, 4>{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}});
    const Size size = pieces.size();
    Cell cell = anyCell(size, random);
    while (random.oneIn(2) && size.contains(cell - step)) {
        cell = cell - step;
    }
    for (int left = random.between(2, std::max({2, size.width, size.height}));
         left > 0 && size.contains(cell); --left, cell = cell + step) {
        pieces[cell] = piece;
    }
}

/// A choice that the pieces can spell, such as the word of a word search, would never turn up by chance.
/// It runs any of eight ways, and may run off the board.
void spellChoices(const Form& form, Board& board, Random& random) {
    for (std::size_t i = 0; i < form.parameters.size(); ++i) {
        const std::string word =
            form.parameters[i].choices.empty() ? "" : form.parameters[i].textOf(board.values[i]);
        const std::vector<std::string_view> letters = splitRow(form, word);
        if (letters.size() < 2 || !std::ranges::all_of(letters, [&](std::string_view letter) {
                return form.pieceWritten(letter).has_value();
            })) {
            continue;
        }
        for (int copies = random.pick(std::array{0, 1, 1, 1, 2}); copies > 0; --copies) {
            const int way = random.below(8);
            const Cell step = Size{3, 3}.cellAt(way < 4 ? way : way + 1) - Cell{1, 1};
            const Cell span = step * (static_cast<int>(letters.size()) - 1);
            Cell cell = anyCell(board.size(), random);
            for (int triesLeft = random.oneIn(6) ? 0 : 20;
                 triesLeft > 0 && !board.pieces.contains(cell + span); --triesLeft) {
                cell = anyCell(board.size(), random);
            }
            for (auto letter = letters.begin(); letter != letters.end() && board.pieces.contains(cell);
                 ++letter, cell = cell + step) {
                board.pieces[cell] = *form.pieceWritten(*letter);
            }
        }
    }
}

void swapLines(Grid<int>& pieces, Random& random) {
    const Cell one = anyCell(pieces.size(), random);
    const Cell other = anyCell(pieces.size(), random);
    const bool rows = random.oneIn(2);
    for (int i = 0; i < (rows ? pieces.size().width : pieces.size().height); ++i) {
        std::swap(pieces[rows ? Cell{i, one.y} : Cell{one.x, i}],
                  pieces[rows ? Cell{i, other.y} : Cell{other.x, i}]);
    }
}

/// Any cell, if no piece is found in a few tries.
Cell cellWith(const Grid<int>& pieces, bool isEmpty, Random& random) {
    Cell cell;
    for (int triesLeft = 60; triesLeft > 0; --triesLeft) {
        if (cell = anyCell(pieces.size(), random); (pieces[cell] == 0) == isEmpty) {
            break;
        }
    }
    return cell;
}

} // namespace

Board emptyBoard(const Form& form, Size size, const std::vector<int>& values) {
    Board board{Grid<int>(size), values};
    // The first two pieces go into opposite corners.
    Cells order = everyCell(size);
    std::rotate(order.begin() + 1, order.end() - (order.size() > 1 ? 1 : 0), order.end());
    meetCounts(form, board, order);
    return board;
}

Board randomBoard(const Form& form, Size size, int percent, Random& random) {
    Board board{Grid<int>(size)};
    for (const Parameter& parameter : form.parameters) {
        board.values.push_back(anyValue(parameter.range, random));
    }
    const std::vector<int> pieces = somePieces(form, random);
    const int pattern = percent == 0 || percent == 100 ? 0 : random.below(8);
    if (form.isAlphabet() && percent > 0 && pattern < 6) {
        for (const Cell cell : board.pieces.cells()) {
            board.pieces[cell] = random.below(form.pieceCount());
        }
    } else if (pattern == 7) {
        std::vector<int> columns(size.width);
        std::iota(columns.begin(), columns.end(), 0);
        random.shuffle(columns);
        for (int y = 0; y < size.height; ++y) {
            board.pieces[{columns[y % size.width], y}] = random.pick(pieces);
        }
    } else {
        for (const Cell cell : board.pieces.cells()) {
            board.pieces[cell] =
                random.below(100) < (pattern > 4 ? percent / 3 : percent) ? random.pick(pieces) : 0;
        }
        for (int lines = pattern > 4 ? random.between(1, 3) : 0; lines > 0; --lines) {
            drawLine(board.pieces, random.pick(pieces), random);
        }
    }
    if (percent > 0) {
        spellChoices(form, board, random);
    }
    for (int piece = 1; piece < form.pieceCount(); ++piece) {
        if (form.palette[piece].count == Range{0, 1} && percent > 0 && !random.oneIn(3)) {
            board.pieces[anyCell(size, random)] = piece;
        }
    }
    Cells order = everyCell(size);
    random.shuffle(order);
    meetCounts(form, board, order);
    return board;
}

Size randomSize(const Form& form, Random& random) {
    const int reach = random.oneIn(8) ? 15 : 7;
    const auto sideIn = [&](Range range) {
        return random.oneIn(10) ? range.least
                                : random.between(range.least, range.nearest(range.least + reach));
    };
    const Size size{sideIn(form.columns), sideIn(form.rows)};
    return random.oneIn(5) ? form.nearest({size.height, size.height}) : size;
}

Board grown(const Form& form, Board board, Random& random) {
    for (int count = random.oneIn(5) ? 2 : 1; count > 0 && form.pieceCount() > 1; --count) {
        const int piece = random.between(1, form.pieceCount() - 1);
        board.pieces[cellWith(board.pieces, true, random)] = piece;
    }
    return board;
}

Board changed(const Form& form, Board board, Random& random) {
    Grid<int>& pieces = board.pieces;
    const Cell held = cellWith(pieces, false, random);
    const Cell any = anyCell(pieces.size(), random);
    switch (random.below(board.values.empty() ? 9 : 11)) {
    case 0: pieces[held] = 0; break;
    case 1: std::swap(pieces[held], pieces[any]); break;
    case 2:
        if (const Cell beside = held + stepOf(random.pick(allDirections)); pieces.contains(beside)) {
            std::swap(pieces[held], pieces[beside]);
        }
        break;
    case 3: swapLines(pieces, random); break;
    case 4:
        pieces = transformed(pieces, random.oneIn(2) ? Symmetry::RotateClockwise : Symmetry::MirrorLeftRight);
        break;
    case 5: {
        const int one = pieces[held];
        const int other = random.below(form.pieceCount());
        for (const Cell cell : pieces.cells()) {
            pieces[cell] = pieces[cell] == one ? other : pieces[cell] == other ? one : pieces[cell];
        }
        break;
    }
    case 6: return grown(form, std::move(board), random);
    case 7:
    case 8: pieces[any] = random.below(form.pieceCount()); break;
    default:
        const int which = random.below(static_cast<int>(board.values.size()));
        board.values[which] = anyValue(form.parameters[which].range, random);
    }
    return board;
}

Board resized(const Form& form, const Board& board, Size size) {
    Board after{Grid<int>(size), board.values};
    for (const Cell cell : after.pieces.cells()) {
        after.pieces[cell] = board.pieces.contains(cell) ? board.pieces[cell] : 0;
    }
    for (const Cell cell : board.pieces.cells()) {
        const int piece = board.pieces[cell];
        if (size.contains(cell) || form.palette[piece].count != Range{1, 1}) {
            continue;
        }
        const Cells order = everyCell(size);
        after.pieces[std::ranges::min(order, {}, [&](Cell place) {
            return std::pair(form.palette[after.pieces[place]].count.most == 1,
                             std::abs(place.x - cell.x) + std::abs(place.y - cell.y));
        })] = piece;
    }
    return after;
}

} // namespace chalkgrid::grid
