#include "engine/core/table_fields.h"

#include "engine/core/encoding.h"

namespace chalkgrid {
namespace {

/// Gives the length of the copy, which may overlap the field if it starts no later.
std::size_t copyUnquoted(std::string_view field, char* copy) {
    const std::string_view quoted = trimmed(field, " ");
    const bool isQuoted = !quoted.empty() && closingQuoteOf(quoted) == quoted.size() - 1;
    const std::string_view content = isQuoted ? quoted.substr(1, quoted.size() - 2) : field;
    std::size_t length = 0;
    for (std::size_t i = 0; i < content.size();) {
        const char character = content[i];
        copy[length++] = character;
        i += isQuoted && character == '"' ? 2 : 1;
    }
    return length;
}

} // namespace

bool hasAnyOf(std::string_view text, std::string_view characters) {
    return std::ranges::any_of(characters,
                               [&](char wanted) { return text.find(wanted) != std::string_view::npos; });
}

std::size_t closingQuoteOf(std::string_view text) {
    std::size_t quote = text.starts_with('"') ? text.find('"', 1) : std::string_view::npos;
    while (quote != std::string_view::npos && text.substr(quote + 1).starts_with('"')) {
        quote = text.find('"', quote + 2);
    }
    return quote;
}

std::size_t endOfField(std::string_view text, std::string_view dividers) {
    const std::size_t start = std::min(text.find_first_not_of(' '), text.size());
    if (const std::size_t quote = closingQuoteOf(text.substr(start)); quote != std::string_view::npos) {
        const std::size_t next = text.find_first_not_of(' ', start + quote + 1);
        if (next == std::string_view::npos || hasAnyOf(text.substr(next, 1), dividers)) {
            return next;
        }
    }
    return text.find_first_of(dividers);
}

int countFields(std::string_view text, std::string_view dividers) {
    int count = 0;
    forEachField(text, dividers, [&](std::string_view) { ++count; });
    return count;
}

std::string_view bare(std::string_view field) {
    field = trimmed(field);
    const bool quoted =
        field.size() >= 2 && field.front() == field.back() && hasAnyOf(field.substr(0, 1), "\"'");
    return quoted ? trimmed(field.substr(1, field.size() - 2)) : field;
}

bool fieldsAreCells(std::string_view text, std::string_view dividers, CellTest isCell) {
    bool cells = true;
    forEachField(text, dividers, [&](std::string_view field) { cells = cells && isCell(bare(field)); });
    return cells;
}

std::ptrdiff_t tabsInEveryRow(TextLines block, CellTest isCell) {
    std::optional<std::ptrdiff_t> tabs;
    for (const TextLine& line : block) {
        if (trimmed(line.text).empty()) {
            continue;
        }
        const std::ptrdiff_t count = std::ranges::count(line.text, '\t');
        if (count == 0 || count != tabs.value_or(count) || !fieldsAreCells(line.text, "\t", isCell)) {
            return 0;
        }
        tabs = count;
    }
    // Tabs alone make an empty board only when there are rows of them; one such line is a blank line.
    return tabs.value_or(hasSeveralLines(block) ? std::ranges::count(block.front().text, '\t') : 0);
}

bool isEmptyRow(std::string_view text) {
    for (text = trimmed(text, separators); text.starts_with("\"\"");) {
        text = trimmed(text.substr(2), separators);
    }
    return text.empty();
}

std::string textOfFields(std::string row, char divider) {
    // The text is never longer than the row so far, so it takes the row's place.
    std::size_t used = 0;
    std::size_t written = 0;
    forEachField(row, {&divider, 1}, [&](std::string_view field) {
        const std::string_view cell(&row[used], copyUnquoted(field, &row[used]));
        if (const std::size_t length = withoutTrailingSpaces(cell).size(); length > 0) {
            written = used + length;
        }
        if (written > 0) {
            used += cell.size();
            if (used < row.size()) {
                row[used++] = divider;
            }
        }
    });
    row.resize(written);
    return row;
}

} // namespace chalkgrid
