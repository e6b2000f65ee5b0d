#include "engine/core/table.h"

#include "engine/core/table_fields.h"

namespace chalkgrid {

Table::Table(RowSource source, const NoteSink& onNote) : fromTop_(source), source_(std::move(source)) {
    int lineNumber = 0;
    bool onEmptyLine = false;
    while (readNext(onNote)) {
        const WrittenRow& row = latest_[rows_.size() % latest_.size()];
        if (std::exchange(lineNumber, row.line().number) != row.line().number) {
            onEmptyLine = isEmptyRow(row.line().text);
        }
        rows_.push_back(
            {static_cast<std::uint8_t>(row.cells().size()), row.startsBlock() || rows_.empty(), onEmptyLine});
        for (const char cell : row.cells()) {
            hasCell_[static_cast<unsigned char>(cell)] = true;
        }
    }
}

bool Table::hasOnly(std::string_view allowedCells) const {
    std::array<bool, 256> odd = hasCell_;
    for (const char cell : allowedCells) {
        odd[static_cast<unsigned char>(cell)] = false;
    }
    return std::ranges::find(odd, true) == odd.end();
}

const WrittenRow& Table::written(const Row& row) {
    const auto index = static_cast<std::size_t>(&row - rows_.data());
    if (index + latest_.size() < readCount_) {
        source_ = fromTop_;
        readCount_ = 0;
    }
    while (readCount_ <= index) {
        readNext(ignoreNote);
    }
    return latest_[index % latest_.size()];
}

bool Table::readNext(const NoteSink& onNote) {
    const bool found = source_(latest_[readCount_ % latest_.size()], onNote);
    readCount_ += found ? 1 : 0;
    return found;
}

Table::Rows takeBlock(Table::Rows& rows) {
    const auto startsBlock = [](Table::Row row) { return row.startsBlock; };
    const Table::Rows block(rows.begin(), std::find_if(rows.begin() + 1, rows.end(), startsBlock));
    rows = rows.subspan(block.size());
    return block;
}

} // namespace chalkgrid
