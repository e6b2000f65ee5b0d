#include "engine/battleship/printed_board.h"

#include <map>

namespace chalkgrid::battleship {
namespace {

bool areSpaced(PrintedRows rows) {
    return rows.size() > 1 && std::ranges::all_of(rows.subspan(1), &PrintedRow::afterGap);
}

/// The height of the boards, if blank lines part these rows into equal ones; else they are all one board.
std::size_t evenHeightOf(PrintedRows rows) {
    const std::size_t height = std::ranges::find_if(rows.subspan(1), &PrintedRow::afterGap) - rows.begin();
    bool even = height > 1 && rows.size() % height == 0;
    for (std::size_t i = 1; even && i < rows.size(); ++i) {
        even = rows[i].afterGap == (i % height == 0);
    }
    return even ? height : rows.size();
}

} // namespace

std::vector<PrintedRows> splitIntoBoards(PrintedRows rows, Size known, bool startsWithKnown) {
    std::vector<PrintedRows> boards;
    const bool spaced = areSpaced(rows);
    while (!rows.empty()) {
        const int width = rows.front().width();
        const auto otherOcean = std::ranges::find_if(
            rows, [&](const PrintedRow& row) { return row.afterGap && !spaced && row.width() != width; });
        PrintedRows alike(rows.begin(), otherOcean);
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

PrintedBoard::PrintedBoard(PrintedRows rows) : rows_(rows) {
    const int width = rows.front().width();
    if (width > maxSide || std::ssize(rows) > maxSide) {
        throw InputError(rows.front().line->start(),
                         {"An ocean is at most %1 wide and %1 high. Print a smaller one.", maxSide});
    }
    cells_ = Grid<int>({width, static_cast<int>(rows.size())});
    for (int y = 0; y < std::ssize(rows); ++y) {
        const std::vector<std::string_view> row = rows[y].cells();
        if (std::ssize(row) != width) {
            throw InputError(rows[y].line->start(),
                             {"This row is %1 wide, but the first is %2 wide. Give every cell a number.",
                              row.size(), width});
        }
        for (int x = 0; x < width; ++x) {
            cells_[{x, y}] = row[x].empty() ? water : integerOf(row[x]).value();
        }
    }
}

bool PrintedBoard::isSpaced() const {
    return areSpaced(rows_);
}

TextPosition PrintedBoard::positionOf(Cell cell) const {
    return rows_[cell.y].line->positionOf(rows_[cell.y].cells()[cell.x]);
}

std::optional<Cell> PrintedBoard::emptyEdge() const {
    if (rows_.front().dividers.empty()) {
        return std::nullopt;
    }
    const Cell corner{cells_.size().width - 1, cells_.size().height - 1};
    Cell least = corner;
    Cell most;
    bool hasZero = false;
    for (int y = 0; y <= corner.y; ++y) {
        const std::vector<std::string_view> row = rows_[y].cells();
        for (int x = 0; x <= corner.x; ++x) {
            if (!row[x].empty()) {
                least = {std::min(least.x, x), std::min(least.y, y)};
                most = {std::max(most.x, x), y};
                hasZero = hasZero || cells_[{x, y}] == water;
            }
        }
    }
    if (!hasZero || (least == Cell{} && most == corner)) {
        return std::nullopt;
    }
    return least != Cell{} ? Cell{} : most.x < corner.x ? Cell{corner.x, 0} : Cell{0, corner.y};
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
