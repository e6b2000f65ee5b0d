#include "engine/battleship/say_text.h"

#include "engine/core/table_fields.h"

namespace chalkgrid::battleship {
namespace {

std::string_view restAfter(const TextLine& line, std::string_view word) {
    return line.text.substr(word.data() + word.size() - line.text.data());
}

std::string_view withoutSeparator(std::string_view rest) {
    return rest.substr(rest.empty() || rest.front() == '#' ? 0 : 1);
}

/// The text where `say` itself stands in a quoted cell, alone or with the text.
std::string textAfterQuotedSay(const Text& text, const TextLine& line, std::string_view rest) {
    const bool alone = rest.starts_with('"');
    // Quotes and dividers are looked for in what was typed, where curly or full-width ones are just text.
    std::string row = text.originalRest(line, alone ? rest : withoutSeparator(rest), "\"");
    const std::size_t quote = closingQuoteOf(row);
    const std::size_t end = endOfField(row, spreadsheetDividers);
    if (quote == std::string::npos ||
        trimmed(std::string_view(row).substr(0, end), " ").size() != quote + 1) {
        throw InputError(line.positionOf(rest),
                         {"This cell does not end with its closing quote. Keep its text on one line, between "
                          "straight quotes, and double each quote inside it."_tr});
    }
    const char divider = end == std::string::npos ? ',' : row[end];
    return textOfFields(std::move(row), divider);
}

} // namespace

std::optional<Sheet> sheetOf(const TextLine& line, std::string_view ocean) {
    const std::string_view rest = restAfter(line, ocean);
    const std::string_view arguments = trimmed(rest.substr(0, rest.find('#')), " \"");
    if (arguments.find_first_of(spreadsheetDividers) == 0) {
        return Sheet{arguments.front()};
    }
    if (arguments.ends_with(',') || arguments.ends_with(';')) {
        return Sheet{arguments.back(), countFields(line.text, arguments.substr(arguments.size() - 1))};
    }
    return std::nullopt;
}

std::string sayText(const Text& text, const TextLine& line, std::string_view say,
                    std::optional<Sheet> sheet) {
    const std::string_view rest = restAfter(line, say);
    if (std::count(line.text.data(), say.data(), '"') % 2 != 0) {
        return textAfterQuotedSay(text, line, rest);
    }
    const bool inCells = sheet && (rest.starts_with(sheet->divider) ||
                                   countFields(text.originalRest(line, line.text), {&sheet->divider, 1}) ==
                                       sheet->paddedWidth);
    std::string typed = text.originalRest(line, withoutSeparator(rest));
    return inCells ? textOfFields(std::move(typed), sheet->divider) : std::move(typed);
}

} // namespace chalkgrid::battleship
