#include "engine/battleship/printed_board.h"

#include <map>

namespace chalkgrid::battleship {
namespace {

/// Counts no further than one past the widest ocean.
int widthOf(const TextLine& row) {
    return static_cast<int>(wordsOf(row.text, maxSide + 1).size());
}

bool areSpaced(TextLines rows) {
    return rows.size() > 1 && std::ranges::all_of(rows.subspan(1), &TextLine::afterGap);
}

/// The height of the boards, if blank lines part these rows into equal ones; else they are all one board.
std::size_t evenHeightOf(TextLines rows) {
    const std::size_t height = std::ranges::find_if(rows.subspan(1), &TextLine::afterGap) - rows.begin();
    bool even = height > 1 && rows.size() % height == 0;
    for (std::size_t i = 1; even && i < rows.size(); ++i) {
        even = rows[i].afterGap == (i % height == 0);
    }
    return even ? height : rows.size();
}

} // namespace

bool isPrintedRow(const TextLine& line) {
    std::string_view rest = line.text;
    std::string_view word = takeWord(rest);
    const bool hasWords = !word.empty();
    while (integerOf(word)) {
        word = takeWord(rest);
    }
    return hasWords && word.empty();
}

void requireNoDamagedRow(const Text& text, const TextLine& line, const TextLine& row) {
    const auto isNumber = [](std::string_view word) { return integerOf(word).has_value(); };
    const std::vector<std::string_view> words = wordsOf(line.text, maxSide + 1);
    const auto odd = std::ranges::find_if_not(words, isNumber);
    if (odd != words.end() && 2 * std::ranges::count_if(words, isNumber) > std::ssize(words) &&
        (odd != words.begin() || std::ssize(words) == widthOf(row))) {
        throw InputError(line.positionOf(*odd),
                         {"'%1' is not a cell of an ocean. Use 0, -1, a boat's ID, or 100 plus the ID.",
                          text.excerpt(line.positionOf(*odd), odd->size())});
    }
}

std::vector<TextLines> splitIntoBoards(TextLines rows, Size known, bool startsWithKnown) {
    std::vector<TextLines> boards;
    const bool spaced = areSpaced(rows);
    while (!rows.empty()) {
        const int width = widthOf(rows.front());
        const auto otherOcean = std::ranges::find_if(
            rows, [&](const TextLine& row) { return row.afterGap && !spaced && widthOf(row) != width; });
        TextLines alike(rows.begin(), otherOcean);
        rows = rows.subspan(alike.size());
        while (!alike.empty()) {
            const auto count = std::ssize(alike);
            const bool fits = width == known.width && count >= known.height &&
                              (count == known.height || alike[known.height].afterGap) &&
                              (count % known.height == 0 || (startsWithKnown && boards.empty()));
            known = fits ? known : Size{width, static_cast<int>(evenHeightOf(alike))};
            boards.push_back(alike.first(known.height));
            alike = alike.subspan(known.height);
        }
    }
    return boards;
}

PrintedBoard::PrintedBoard(TextLines rows) : rows_(rows) {
    const int width = widthOf(rows.front());
    if (width > maxSide || std::ssize(rows) > maxSide) {
        throw InputError(rows.front().start(),
                         {"An ocean is at most %1 wide and %1 high. Print a smaller one.", maxSide});
    }
    cells_ = Grid<int>({width, static_cast<int>(rows.size())});
    for (int y = 0; y < std::ssize(rows); ++y) {
        const std::vector<std::string_view> words = wordsOf(rows[y].text, maxSide + 1);
        if (std::ssize(words) != width) {
            throw InputError(rows[y].start(),
                             {"This row is %1 wide, but the first is %2 wide. Give every cell a number.",
                              words.size(), width});
        }
        for (int x = 0; x < width; ++x) {
            cells_[{x, y}] = integerOf(words[x]).value();
        }
    }
}

bool PrintedBoard::isSpaced() const {
    return areSpaced(rows_);
}

TextPosition PrintedBoard::positionOf(Cell cell) const {
    return rows_[cell.y].positionOf(wordsOf(rows_[cell.y].text, maxSide)[cell.x]);
}

std::vector<Boat> PrintedBoard::boats() const {
    std::map<int, Cells> hulls;
    for (const Cell cell : cells_.cells()) {
        const int value = cells_[cell];
        if (value < miss || value == damage || value > damage + maxBoats) {
            throw InputError(positionOf(cell),
                             {"No cell can hold %1. Use 0, -1, a boat's ID, or 100 plus the ID.", value});
        }
        if (const int id = boatIdOf(value); id != 0) {
            hulls[id].push_back(cell);
        }
    }
    std::vector<Boat> boats;
    for (const auto& [id, hull] : hulls) {
        const bool vertical = hull.size() > 1 && hull[1].x == hull[0].x;
        const Boat boat{id, hull[0], vertical ? Orientation::Vertical : Orientation::Horizontal,
                        std::min(static_cast<int>(hull.size()), maxBoatLength)};
        const Cells straight = boat.cells();
        if (const auto stray = std::ranges::mismatch(hull, straight).in1; stray != hull.end()) {
            throw InputError(positionOf(*stray),
                             {"Boat %1 is not one straight run of at most %2 cells. Correct this cell.", id,
                              maxBoatLength});
        }
        boats.push_back(boat);
    }
    return boats;
}

} // namespace chalkgrid::battleship
