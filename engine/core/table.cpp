#include "engine/core/table.h"

#include "engine/core/encoding.h"
#include "engine/core/table_fields.h"

#include <algorithm>

namespace chalkgrid {

void Table::startRow(const TextLine& line, int column, bool startsBlock) {
    rows_.push_back(
        {&line, static_cast<std::uint32_t>(cells_.size()), 0, column, startsBlock || rows_.empty()});
}

void Table::addCell(char cell, int column) {
    constexpr int widestRow = 200;
    if (rows_.back().width >= widestRow) {
        throw InputError(
            positionOf(rows_.back()),
            {"This row has more than %1 cells, which no board has. Give each row a line of its own.",
             widestRow});
    }
    for (int count = cell == ellipsis ? 3 : 1; count > 0; --count) {
        cells_ += cell == ellipsis ? '.' : cell;
        columns_.push_back(column);
        ++rows_.back().width;
    }
}

TextPosition Table::positionOf(const Row& row, int index) const {
    if (row.width == 0) {
        return positionOf(row);
    }
    const int last = std::min(index, row.width - 1);
    const int takenByLast = cellsOf(row)[last] == blank ? 0 : 1;
    return {row.line->number, columns_[row.firstCell + last] + (index > last ? takenByLast : 0)};
}

std::vector<Table::Rows> Table::blocks() const {
    std::vector<Rows> blocks;
    for (auto first = rows_.begin(); first != rows_.end();) {
        const auto end = std::find_if(first + 1, rows_.end(), [](const Row& row) { return row.startsBlock; });
        blocks.emplace_back(first, end);
        first = end;
    }
    return blocks;
}

bool Table::startsWithEmptyRow() const {
    return !rows_.empty() && isEmptyRow(rows_.front().line->text);
}

} // namespace chalkgrid
