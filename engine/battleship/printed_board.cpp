#include "engine/battleship/printed_board.h"

#include <map>

namespace chalkgrid::battleship {
namespace {

using Shapes = std::span<const PrintedRun::Shape>;

constexpr auto isAfterGap = [](const auto& row) -> bool { return row.afterGap; };

template <class Rows>
bool areSpaced(const Rows& rows) {
    return rows.size() > 1 && std::all_of(rows.begin() + 1, rows.end(), isAfterGap);
}

/// The height of the boards, if blank lines part these rows into equal ones; else they are all one board.
std::size_t evenHeightOf(Shapes rows) {
    const std::size_t height = std::ranges::find_if(rows.subspan(1), isAfterGap) - rows.begin();
    bool even = height > 1 && rows.size() % height == 0;
    for (std::size_t i = 1; even && i < rows.size(); ++i) {
        even = rows[i].afterGap == (i % height == 0);
    }
    return even ? height : rows.size();
}

} // namespace

void splitIntoBoards(PrintedRun& run, Size known, bool startsWithKnown,
                     const std::function<void(const PrintedBoard&)>& onBoard) {
    Shapes rows = run.shapes();
    const bool spaced = areSpaced(rows);
    while (!rows.empty()) {
        const int width = rows.front().width;
        const auto otherOcean = std::ranges::find_if(
            rows, [&](PrintedRun::Shape row) { return row.afterGap && !spaced && row.width != width; });
        Shapes alike(rows.begin(), otherOcean);
        rows = rows.subspan(alike.size());
        while (!alike.empty()) {
            const auto count = std::ssize(alike);
            const bool fits = width == known.width && count >= known.height &&
                              (count == known.height || alike[known.height].afterGap) &&
                              (count % known.height == 0 || startsWithKnown);
            known = fits ? known : Size{width, static_cast<int>(evenHeightOf(alike))};
            startsWithKnown = false;
            onBoard(PrintedBoard(run.take(known.height)));
            alike = alike.subspan(known.height);
        }
    }
}

PrintedBoard::PrintedBoard(std::vector<PrintedRow> rows) : rows_(std::move(rows)) {
    const int width = rows_.front().width();
    if (width > maxSide || std::ssize(rows_) > maxSide) {
        throw InputError(rows_.front().line.start(),
                         {"An ocean is at most %1 wide and %1 high. Print a smaller one."_tr, maxSide});
    }
    cells_ = Grid<int>({width, static_cast<int>(rows_.size())});
    for (int y = 0; y < std::ssize(rows_); ++y) {
        const std::vector<std::string_view> row = rows_[y].cells();
        if (std::ssize(row) != width) {
            throw InputError(rows_[y].line.start(),
                             {"This row is %1 wide, but the first is %2 wide. Give every cell a number."_tr,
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
    return rows_[cell.y].line.positionOf(rows_[cell.y].cells()[cell.x]);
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
                             {"No cell can hold %1. Use 0, -1, a boat's ID, or 100 plus the ID."_tr, value});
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
                             {"Boat %1 is not one straight run of at most %2 cells. Correct this cell."_tr,
                              id, maxBoatLength});
        }
        boats.push_back(boat);
    }
    return boats;
}

} // namespace chalkgrid::battleship
