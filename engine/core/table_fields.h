#pragma once

#include "engine/core/text.h"

#include <algorithm>

/// A line as a spreadsheet saves it: fields between dividers, each perhaps in quotes.
namespace chalkgrid {

inline constexpr std::string_view listDividers = ",;";
inline constexpr std::string_view spreadsheetDividers = ",;\t";
inline constexpr std::string_view separatorsAndQuotes = " \t,;\"'";

[[nodiscard]] bool hasAnyOf(std::string_view text, std::string_view characters);

/// The index of the quote that closes the one at the start of the text, or npos. Two in a row stand for one.
[[nodiscard]] std::size_t closingQuoteOf(std::string_view text);

/// The index of the divider after the first field, or npos. A field in double quotes may hold dividers.
[[nodiscard]] std::size_t endOfField(std::string_view text, std::string_view dividers);

template <class Visit>
void forEachField(std::string_view text, std::string_view dividers, Visit visit) {
    for (std::size_t end = 0; end != std::string_view::npos;
         text.remove_prefix(std::min(end + 1, text.size()))) {
        end = endOfField(text, dividers);
        visit(text.substr(0, end));
    }
}

[[nodiscard]] int countFields(std::string_view text, std::string_view dividers);

/// Without the spaces and quotes that a spreadsheet puts round a field.
[[nodiscard]] std::string_view bare(std::string_view field);

/// Whether a bare field is one cell of a board, or empty.
using CellTest = bool (*)(std::string_view);

[[nodiscard]] bool fieldsAreCells(std::string_view text, std::string_view dividers, CellTest isCell);

/// How many tabs each row has, if they set cells apart; else 0.
[[nodiscard]] std::ptrdiff_t tabsInEveryRow(TextLines block, CellTest isCell);

/// Separators alone, perhaps with "" between them.
[[nodiscard]] bool isEmptyRow(std::string_view text);

/// What the cells of a row say, given as typed: unquoted, joined by the divider, and without the empty ones
/// at either end.
[[nodiscard]] std::string textOfFields(std::string row, char divider);

} // namespace chalkgrid
