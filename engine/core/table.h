#pragma once

#include "engine/core/written_row.h"

#include <array>
#include <span>

namespace chalkgrid {

/// The rows of a text. It keeps only each row's shape, in two bytes, and reads the cells again when they are
/// asked for, so that it stays small beside the text.
class Table {
public:
    struct Row {
        std::uint8_t width = 0;
        bool startsBlock : 1 = false;
        bool onEmptyLine : 1 = false; ///< Its line holds separators alone.
    };

    using Rows = std::span<const Row>;

    /// Reads every row, so it throws any InputError that the source has.
    Table(RowSource source, const NoteSink& onNote);

    [[nodiscard]] Rows rows() const { return rows_; }
    [[nodiscard]] bool hasOnly(std::string_view allowedCells) const;

    /// Quick for rows asked for in about their order: going far back starts from the top again. The result
    /// lasts until the next call.
    [[nodiscard]] const WrittenRow& written(const Row& row);

private:
    bool readNext(const NoteSink& onNote);

    RowSource fromTop_;
    RowSource source_;
    std::vector<Row> rows_;
    std::array<bool, 256> hasCell_{};
    std::array<WrittenRow, 64> latest_; ///< A ring, with room for the tallest board and the rows round it.
    std::size_t readCount_ = 0;
};

/// Takes the first block off rows that are not empty.
Table::Rows takeBlock(Table::Rows& rows);

} // namespace chalkgrid
