#include "engine/grid/random_board.h"

#include "engine/grid/notation.h"
#include "engine/grid/play.h"
#include "engine/grid/random_values.h"

#include <numeric>

namespace chalkgrid::grid {
namespace {

/// Takes away what is too much and adds what is missing, at the cells in this order.
void meetCounts(const Form& form, Board& board, const Cells& order) {
    if (form.numbers) {
        return;
    }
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
    for (int count = form.numbers ? random.between(1, 3) : 0; count > 0; --count) {
        pieces.push_back(anyNumber(*form.numbers, random));
    }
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
        const Parameter& parameter = form.parameters[i];
        const bool isChoice = parameter.kind == Parameter::Kind::Number && !parameter.choices.empty();
        const std::string word = isChoice && !form.numbers ? parameter.textOf(board.values[i]) : "";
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

/// All of the range, the numbers near 0, or those on one side of it.
Range someNumbers(Range range, Random& random) {
    const std::int64_t plainest = range.nearest(0);
    switch (random.below(6)) {
    case 0: return {range.least, range.nearest(range.least < 0 ? -1 : plainest + 2)};
    case 1: return {range.nearest(1), range.most};
    case 2:
    case 3: return {range.nearest(plainest - 9), range.nearest(plainest + 9)};
    default: return range;
    }
}

Grid<int> randomPieces(const Form& form, Size size, int percent, Random& random) {
    if (!form.turns.empty()) {
        return afterMoves(form, size, randomGame(form, size, random), size.area() * percent / 100);
    }
    Grid<int> made(size, form.plainest());
    const std::vector<int> pieces = somePieces(form, random);
    const int pattern = percent == 0 || percent == 100 ? 0 : random.below(8);
    if (percent > 0 && (form.numbers ? pattern < 4 : form.isAlphabet() && pattern < 6)) {
        // With few letters, a word has many false starts.
        const Range range = form.numbers                             ? someNumbers(*form.numbers, random)
                            : pattern < 3 || form.parameters.empty() ? form.pieces()
                                                                     : Range{0, random.between(1, 3)};
        for (const Cell cell : made.cells()) {
            made[cell] = anyOf(range, random);
        }
    } else if (pattern == 7) {
        std::vector<int> columns(size.width);
        std::iota(columns.begin(), columns.end(), 0);
        random.shuffle(columns);
        for (int y = 0; y < size.height; ++y) {
            made[{columns[y % size.width], y}] = random.pick(pieces);
        }
    } else {
        for (const Cell cell : made.cells()) {
            if (random.below(100) < (pattern > 4 ? percent / 3 : percent)) {
                made[cell] = random.pick(pieces);
            }
        }
        for (int lines = pattern > 4 ? random.between(1, 3) : 0; lines > 0; --lines) {
            drawLine(made, random.pick(pieces), random);
        }
    }
    for (int piece = 1; piece < form.pieceCount(); ++piece) {
        if (form.palette[piece].count == Range{0, 1} && percent > 0 && !random.oneIn(3)) {
            made[anyCell(size, random)] = piece;
        }
    }
    return made;
}

} // namespace

Board emptyBoard(const Form& form, Size size, const Values& values) {
    Board board{Grid<int>(size, form.plainest()), withPlacesOn(size, values)};
    // The first two pieces go into opposite corners.
    Cells order = everyCell(size);
    std::rotate(order.begin() + 1, order.end() - (order.size() > 1 ? 1 : 0), order.end());
    meetCounts(form, board, order);
    return {settled(form, board.pieces), board.values};
}

Board firstBoard(const Form& form) {
    const bool isFull = form.numbers || form.isAlphabet();
    Board board = emptyBoard(form, form.nearest(isFull ? Size{4, 4} : Size{7, 6}), form.leastValues());
    Random random(1);
    const int plainest = form.plainest();
    for (const Cell cell : AllCells(isFull ? board.size() : Size())) {
        board.pieces[cell] =
            anyOf({form.pieces().nearest(plainest - 9), form.pieces().nearest(plainest + 9)}, random);
    }
    for (std::size_t i = 0; Parameter parameter : form.parameters) {
        if (parameter.kind == Parameter::Kind::Text) {
            parameter.range.least = parameter.range.most =
                parameter.range.nearest(form.spells(parameter) ? 3 : 6);
            board.values[i] = anyValue(form, parameter, board.pieces, random);
        } else if (parameter.kind == Parameter::Kind::Place) {
            board.values[i] = Cell{board.size().width / 2, board.size().height / 2};
        }
        ++i;
    }
    return board;
}

Board randomBoard(const Form& form, Size size, int percent, Random& random) {
    Board board{randomPieces(form, size, percent, random)};
    Cells order = everyCell(size);
    random.shuffle(order);
    meetCounts(form, board, order);
    board.pieces = settled(form, board.pieces);
    board.values = anyValues(form, board.pieces, random);
    if (percent > 0 && form.turns.empty() && !form.falls) {
        spellChoices(form, board, random);
        meetCounts(form, board, order);
    }
    return board;
}

Size randomSize(const Form& form, Random& random) {
    const int reach = random.oneIn(8) ? 15 : 7;
    const auto sideIn = [&](Range range) {
        return random.oneIn(10) ? range.least
                                : random.between(range.least, range.nearest(range.least + reach));
    };
    const Size size{sideIn(form.columns), sideIn(form.rows)};
    return form.isSquare || random.oneIn(5) ? form.nearest({size.height, size.height}) : size;
}

Board resized(const Form& form, const Board& board, Size size) {
    // Pieces that fall stay on the floor.
    const Cell shift{0, form.falls ? size.height - board.size().height : 0};
    Board after{Grid<int>(size), withPlacesOn(size, board.values)};
    for (const Cell cell : after.pieces.cells()) {
        after.pieces[cell] =
            board.pieces.contains(cell - shift) ? board.pieces[cell - shift] : form.plainest();
    }
    for (const Cell cell : board.pieces.cells()) {
        const int piece = board.pieces[cell];
        if (size.contains(cell + shift) || form.countOf(piece) != Range{1, 1}) {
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
