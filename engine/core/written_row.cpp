#include "engine/core/written_row.h"

#include "engine/core/encoding.h"
#include "engine/core/table_fields.h"

namespace chalkgrid {

void WrittenRow::start(const TextLine& line, int column, bool startsBlock) {
    line_ = line;
    column_ = column;
    startsBlock_ = startsBlock;
    cells_.clear();
    columns_.clear();
}

void WrittenRow::addCell(char cell, int column) {
    constexpr std::size_t widestRow = 200;
    if (cells_.size() >= widestRow) {
        throw InputError(
            position(),
            {"This row has more than %1 cells, which no board has. Give each row a line of its own."_tr,
             widestRow});
    }
    for (int count = cell == ellipsis ? 3 : 1; count > 0; --count) {
        cells_ += cell == ellipsis ? '.' : cell;
        columns_.push_back(column);
    }
}

TextPosition WrittenRow::positionOf(int index) const {
    if (cells_.empty()) {
        return position();
    }
    const int last = std::min(index, static_cast<int>(cells_.size()) - 1);
    const int takenByLast = cells_[last] == blank ? 0 : 1;
    return {line_.number, columns_[last] + (index > last ? takenByLast : 0)};
}

bool startsWithEmptyRow(RowSource rows) {
    WrittenRow first;
    return rows(first, ignoreNote) && isEmptyRow(first.line().text);
}

} // namespace chalkgrid
