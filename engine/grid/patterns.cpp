#include "engine/grid/patterns.h"

#include "engine/grid/random_board.h"
#include "engine/grid/random_values.h"

#include <numeric>
#include <set>

namespace chalkgrid::grid {
namespace {

constexpr std::array allMirrors{Pattern::Transposed, Pattern::LeftToRight, Pattern::TopToBottom,
                                Pattern::HalfTurned};

Cell imageOf(Cell cell, Size size, Pattern mirror) {
    const Cell far = Cell{size.width - 1, size.height - 1} - cell;
    return mirror == Pattern::Transposed    ? Cell{cell.y, cell.x}
           : mirror == Pattern::LeftToRight ? Cell{far.x, cell.y}
           : mirror == Pattern::TopToBottom ? Cell{cell.x, far.y}
                                            : far;
}

std::vector<int> countingFrom(int first, int count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

/// The lowest of `count` pieces in a row: 1 if that will do.
std::optional<int> firstOfRun(const Form& form, int count) {
    const Range pieces = form.pieces();
    return pieces.count() < count ? std::nullopt
                                  : std::optional(std::clamp(1, pieces.least, pieces.most - count + 1));
}

/// The side of a square board that `suits`.
template <class Test>
std::optional<int> anySide(const Form& form, Random& random, const Test& suits) {
    constexpr int longest = 16;
    std::vector<int> sides = countingFrom(3, longest - 2);
    std::erase_if(sides, [&](int side) {
        return form.nearest({side, side}) != Size{side, side} || !suits(side);
    });
    return sides.empty() ? std::nullopt : std::optional(std::min(random.pick(sides), random.pick(sides)));
}

/// 1 where the side is a prime.
int heightOfBox(int side) {
    int height = 1;
    for (int divisor = 2; divisor * divisor <= side; ++divisor) {
        height = side % divisor == 0 ? divisor : height;
    }
    return height;
}

/// Shuffled within stretches of this length, which are shuffled too.
std::vector<int> shuffledLines(int count, int stretch, Random& random) {
    std::vector<int> stretches = countingFrom(0, count / stretch);
    random.shuffle(stretches);
    std::vector<int> lines;
    for (const int which : stretches) {
        std::vector<int> within = countingFrom(which * stretch, stretch);
        random.shuffle(within);
        lines.insert(lines.end(), within.begin(), within.end());
    }
    return lines;
}

std::optional<Grid<int>> latinSquare(const Form& form, bool hasBoxes, Random& random) {
    const std::optional<int> side = anySide(
        form, random, [&](int one) { return firstOfRun(form, one) && (!hasBoxes || heightOfBox(one) > 1); });
    if (!side) {
        return std::nullopt;
    }
    const int high = hasBoxes ? heightOfBox(*side) : 1;
    const int wide = *side / high;
    std::vector<int> symbols = countingFrom(*firstOfRun(form, *side), *side);
    random.shuffle(symbols);
    const std::vector<int> rows = shuffledLines(*side, high, random);
    const std::vector<int> columns = shuffledLines(*side, wide, random);
    const bool hasEmpty = std::ranges::count(symbols, form.plainest()) == 0;
    const int emptyPercent = hasEmpty ? random.pick(std::array{0, 0, 0, 5, 40, 65, 85}) : 0;
    Grid<int> pieces({*side, *side});
    for (const Cell cell : pieces.cells()) {
        const int row = rows[cell.y];
        pieces[cell] = random.below(100) < emptyPercent
                           ? form.plainest()
                           : symbols[(row % high * wide + row / high + columns[cell.x]) % *side];
    }
    return pieces;
}

/// From 0, in a square whose side is odd or a multiple of 4.
int magicNumber(Cell cell, int side) {
    if (side % 2 == 1) {
        return side * ((cell.y + cell.x + 1 + side / 2) % side) + (cell.y + 2 * cell.x + 1) % side;
    }
    const int index = cell.y * side + cell.x;
    return cell.x % 4 == cell.y % 4 || cell.x % 4 + cell.y % 4 == 3 ? side * side - 1 - index : index;
}

std::optional<Grid<int>> magicSquare(const Form& form, Random& random) {
    const std::optional<int> side =
        anySide(form, random, [&](int one) { return one % 4 != 2 && firstOfRun(form, one * one); });
    if (!side) {
        return std::nullopt;
    }
    // Lines may change places as long as their opposites do too.
    std::vector<int> lines = shuffledLines(*side / 2, 1, random);
    lines.resize(*side, *side / 2);
    for (int i = 0; i < *side / 2; ++i) {
        lines[i] = random.oneIn(2) ? lines[i] : *side - 1 - lines[i];
        lines[*side - 1 - i] = *side - 1 - lines[i];
    }
    const int first = *firstOfRun(form, *side * *side);
    Grid<int> pieces({*side, *side});
    for (const Cell cell : pieces.cells()) {
        pieces[cell] = first + magicNumber({lines[cell.x], lines[cell.y]}, *side);
    }
    return random.oneIn(2) ? pieces : transformed(pieces, Symmetry::RotateClockwise);
}

/// In rising order, and different as far as there are that many.
std::vector<int> spreadPieces(const Form& form, int count, Random& random) {
    const std::optional<int> first = firstOfRun(form, count);
    if (first && random.oneIn(2)) {
        return countingFrom(*first, count);
    }
    std::multiset<int> pieces;
    while (std::ssize(pieces) < count) {
        if (const int piece = anyOf(form.pieces(), random); !first || !pieces.contains(piece)) {
            pieces.insert(piece);
        }
    }
    return {pieces.begin(), pieces.end()};
}

std::optional<Grid<int>> orderedPieces(const Form& form, Pattern pattern, Random& random) {
    constexpr int leastToOrder = 5;
    Size size = randomSize(form, random);
    for (int triesLeft = 8;
         triesLeft > 0 && pattern == Pattern::AllDifferent && !firstOfRun(form, size.area()); --triesLeft) {
        size = randomSize(form, random);
    }
    if (!form.numbers && (form.pieceCount() < leastToOrder || pattern == Pattern::Staircase)) {
        return std::nullopt;
    }
    std::vector<int> spread = spreadPieces(form, size.area(), random);
    if (pattern == Pattern::AllDifferent) {
        random.shuffle(spread);
    } else if (random.oneIn(4)) {
        std::ranges::reverse(spread);
    }
    Grid<int> pieces(size);
    std::vector<int> filled(size.height);
    for (const int piece : spread) {
        std::vector<int> rows = countingFrom(0, size.height);
        std::erase_if(rows, [&](int y) { return filled[y] == (y == 0 ? size.width : filled[y - 1]); });
        const int y = pattern == Pattern::Staircase ? random.pick(rows) : rows.front();
        pieces[{filled[y]++, y}] = piece;
    }
    return pieces;
}

std::optional<Grid<int>> repeatingPieces(const Form& form, Pattern pattern, Random& random) {
    Size size = randomSize(form, random);
    if (pattern == Pattern::Transposed) {
        size = form.nearest({size.height, size.height});
        if (size.width != size.height) {
            return std::nullopt;
        }
    }
    Grid<int> pieces = randomBoard(form, size, random.between(20, 90), random).pieces;
    for (const Cell cell : pieces.cells()) {
        const Cell model =
            pattern == Pattern::EvenDiagonals ? cell - Cell{1, 1} : imageOf(cell, size, pattern);
        pieces[cell] = pieces[size.contains(model) ? model : cell];
    }
    // As a table of distances or of friends has.
    for (int i = pattern == Pattern::Transposed && random.oneIn(2) ? 0 : size.width, own = random.below(2);
         i < size.width; ++i) {
        pieces[{i, i}] = form.pieces().nearest(own);
    }
    return pieces;
}

} // namespace

std::optional<Board> patternedBoard(const Form& form, Pattern pattern, Random& random) {
    const std::optional<Grid<int>> pieces =
        pattern <= Pattern::EvenDiagonals ? repeatingPieces(form, pattern, random)
        : pattern <= Pattern::Sudoku      ? latinSquare(form, pattern == Pattern::Sudoku, random)
        : pattern == Pattern::MagicSquare ? magicSquare(form, random)
                                          : orderedPieces(form, pattern, random);
    return pieces ? std::optional(Board{*pieces, anyValues(form, *pieces, random)}) : std::nullopt;
}

std::vector<Pattern> mirrorsOf(const Grid<int>& pieces) {
    std::vector<Pattern> mirrors;
    for (const Pattern mirror : allMirrors) {
        bool holds = true;
        for (int i = 0; holds && i < pieces.size().area(); ++i) {
            const Cell image = imageOf(pieces.size().cellAt(i), pieces.size(), mirror);
            holds = pieces.contains(image) && pieces[image] == pieces.values()[i];
        }
        if (holds) {
            mirrors.push_back(mirror);
        }
    }
    return mirrors;
}

Cells withImages(Cell cell, Size size, const std::vector<Pattern>& mirrors) {
    Cells cells{cell};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        for (const Pattern mirror : mirrors) {
            if (const Cell image = imageOf(cells[i], size, mirror); !contains(cells, image)) {
                cells.push_back(image);
            }
        }
    }
    return cells;
}

} // namespace chalkgrid::grid
