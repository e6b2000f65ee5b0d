#include "engine/grid/changed_board.h"

#include "engine/grid/patterns.h"
#include "engine/grid/play.h"
#include "engine/grid/random_values.h"

namespace chalkgrid::grid {
namespace {

/// Any cell, if none that is wanted is found in a few tries.
Cell cellWith(const Form& form, const Grid<int>& pieces, bool isEmpty, Random& random) {
    Cell cell;
    for (int triesLeft = 60; triesLeft > 0; --triesLeft) {
        if (cell = anyCell(pieces.size(), random); (pieces[cell] == form.plainest()) == isEmpty) {
            break;
        }
    }
    return cell;
}

/// Of numbers, often one that is there already or is next to one that is.
int anyPiece(const Form& form, const Grid<int>& pieces, Random& random) {
    if (!form.numbers) {
        return random.below(form.pieceCount());
    }
    const std::int64_t held = pieces[anyCell(pieces.size(), random)];
    return random.oneIn(2) ? form.numbers->nearest(held + random.between(-1, 1))
                           : anyNumber(*form.numbers, random);
}

/// Mostly in one place. On a board that is its own mirror image, often in the mirror too.
void put(Grid<int>& pieces, Cell cell, int piece, Random& random) {
    std::vector<Pattern> mirrors = mirrorsOf(pieces);
    if (!mirrors.empty()) {
        mirrors = random.oneIn(3)   ? std::vector<Pattern>()
                  : random.oneIn(3) ? mirrors
                                    : std::vector{random.pick(mirrors)};
    }
    for (const Cell each : withImages(cell, pieces.size(), mirrors)) {
        pieces[each] = piece;
    }
}

/// Two rows, two columns or, on a square board, the same two of each.
void swapLines(Grid<int>& pieces, Random& random) {
    const Size size = pieces.size();
    Cell one = anyCell(size, random);
    Cell other = anyCell(size, random);
    const int which = random.below(size.width == size.height ? 3 : 2);
    if (which == 2) {
        one.x = one.y;
        other.x = other.y;
    }
    for (int x = 0; which != 0 && x < size.width; ++x) {
        std::swap(pieces[{x, one.y}], pieces[{x, other.y}]);
    }
    for (int y = 0; which != 1 && y < size.height; ++y) {
        std::swap(pieces[{one.x, y}], pieces[{other.x, y}]);
    }
}

/// Two kinds of piece change places, or every number goes up or down alike.
void relabel(const Form& form, Grid<int>& pieces, int one, Random& random) {
    const int other = anyPiece(form, pieces, random);
    const bool shifts = form.numbers && random.oneIn(2);
    for (const Cell cell : pieces.cells()) {
        int& piece = pieces[cell];
        piece = shifts           ? form.numbers->nearest(std::int64_t{piece} + (other < one ? -1 : 1))
                : piece == one   ? other
                : piece == other ? one
                                 : piece;
    }
}

/// Takes some moves back, and makes others.
Board replayed(const Form& form, Board board, int back, int forward, Random& random) {
    for (Cells last; back-- > 0 && !(last = lastMoves(form, board.pieces)).empty();) {
        board.pieces[random.pick(last)] = 0;
    }
    for (Cells open; forward-- > 0 && !(open = openCells(form, board.pieces)).empty();) {
        const int piece = nextToPlay(form, board.pieces);
        board.pieces[random.pick(open)] = piece;
    }
    return board;
}

/// Of the rows, the columns, and each diagonal of a square.
std::array<std::vector<std::int64_t>, 4> sumsOf(const Grid<int>& pieces) {
    const int side = pieces.size().width;
    std::array<std::vector<std::int64_t>, 4> sums;
    sums.fill(std::vector<std::int64_t>(side));
    for (const Cell cell : pieces.cells()) {
        sums[0][cell.y] += pieces[cell];
        sums[1][cell.x] += pieces[cell];
        sums[2][0] += cell.x == cell.y ? pieces[cell] : 0;
        sums[3][0] += cell.x + cell.y == side - 1 ? pieces[cell] : 0;
    }
    return sums;
}

void addWithOtherSums(const Board& board, Random& random, std::vector<Board>& boards) {
    const auto sums = sumsOf(board.pieces);
    std::array<bool, 4> isFound{};
    Grid<int> further = board.pieces; // With the same sums of rows and columns, and ever less else in common.
    for (int tries = 0; tries < 4000 && std::ranges::count(isFound, false) > 0; ++tries) {
        Grid<int> pieces = further;
        for (int swaps = random.between(1, 4); swaps > 0; --swaps) {
            const Cell one = anyCell(pieces.size(), random);
            const Cell other = anyCell(pieces.size(), random);
            tries % 3 == 0 ? swapLines(pieces, random)
                           : std::swap(pieces[one],
                                       pieces[tries % 3 == 1 ? Cell{one.x, other.y} : Cell{other.x, one.y}]);
        }
        const auto now = sumsOf(pieces);
        const auto first = std::ranges::mismatch(sums, now).in1 - sums.begin();
        if (first >= 2) {
            further = pieces;
        }
        if (first < 4 && std::equal(sums.begin() + first + 1, sums.end(), now.begin() + first + 1) &&
            !std::exchange(isFound.at(first), true)) {
            boards.push_back({pieces, board.values});
        }
    }
}

} // namespace

std::vector<Board> nearMissesOf(const Form& form, const Board& board, Random& random) {
    std::vector<Board> boards;
    const auto [right, bottom] = Cell{board.size().width - 1, board.size().height - 1};
    for (const Cell cell :
         {Cell{1, 0}, Cell{right, 0}, Cell{0, bottom}, Cell{right - 1, bottom}, Cell{right, bottom}}) {
        if (board.pieces.contains(cell)) {
            int& piece = boards.emplace_back(board).pieces[cell];
            piece = form.pieces().nearest(piece == form.pieces().most ? piece - 1 : piece + 1);
        }
    }
    if (form.numbers && right == bottom && right < 12) {
        addWithOtherSums(board, random, boards);
    }
    return boards;
}

Board grown(const Form& form, Board board, Random& random) {
    const int count = random.oneIn(5) ? 2 : 1;
    if (!form.turns.empty()) {
        return replayed(form, std::move(board), 0, count, random);
    }
    for (int i = 0; i < count && form.pieces().count() > 1; ++i) {
        const int piece =
            form.numbers ? anyPiece(form, board.pieces, random) : random.between(1, form.pieceCount() - 1);
        put(board.pieces, cellWith(form, board.pieces, true, random), piece, random);
    }
    return {settled(form, std::move(board.pieces)), std::move(board.values)};
}

Board changed(const Form& form, Board board, Random& random) {
    if (!form.turns.empty()) {
        const int back = random.between(1, 6);
        const int forward = back + random.between(-1, 1);
        return random.oneIn(5) ? transformed(board, Symmetry::MirrorLeftRight)
                               : replayed(form, std::move(board), back, forward, random);
    }
    Grid<int>& pieces = board.pieces;
    const Cell held = cellWith(form, pieces, false, random);
    const Cell any = anyCell(pieces.size(), random);
    switch (random.below(board.values.empty() ? 9 : 11)) {
    case 0: put(pieces, held, form.plainest(), random); break;
    case 1: std::swap(pieces[held], pieces[any]); break;
    case 2:
        if (const Cell beside = held + stepOf(random.pick(allDirections)); pieces.contains(beside)) {
            std::swap(pieces[held], pieces[beside]);
        }
        break;
    case 3: swapLines(pieces, random); break;
    case 4:
        board = transformed(board, random.oneIn(2) ? Symmetry::RotateClockwise : Symmetry::MirrorLeftRight);
        break;
    case 5: relabel(form, pieces, pieces[held], random); break;
    case 6: return grown(form, std::move(board), random);
    case 7:
    case 8: put(pieces, any, anyPiece(form, pieces, random), random); break;
    default:
        const int which = random.below(static_cast<int>(board.values.size()));
        board.values[which] = anyValue(form, form.parameters[which], pieces, random);
    }
    return {settled(form, std::move(pieces)), std::move(board.values)};
}

} // namespace chalkgrid::grid
