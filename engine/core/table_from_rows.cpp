#include "engine/core/table.h"

#include <algorithm>

namespace chalkgrid {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool has(std::string_view text, std::string_view characters) {
    return std::ranges::find_first_of(text, characters) != text.end();
}

template <class Visit>
void forEachField(std::string_view text, std::string_view dividers, Visit visit) {
    for (std::size_t end = 0; end != nowhere; text.remove_prefix(end == nowhere ? 0 : end + 1)) {
        end = text.find_first_of(dividers);
        visit(text.substr(0, end));
    }
}

/// Without the spaces and quotes that a spreadsheet puts round a field.
std::string_view bare(std::string_view field) {
    field = trimmed(field);
    const bool quoted = field.size() >= 2 && field.front() == field.back() && has(field.substr(0, 1), "\"'");
    return quoted ? trimmed(field.substr(1, field.size() - 2)) : field;
}

bool fieldsAreCells(std::string_view text, std::string_view dividers) {
    bool cells = true;
    forEachField(text, dividers, [&](std::string_view field) { cells = cells && bare(field).size() <= 1; });
    return cells;
}

/// A line such as ---+---+--- between the rows of a drawn grid.
bool isRuleLine(std::string_view text) {
    return text.find_first_not_of("-+=|: \t") == nowhere && (has(text, "+=") || text.find("--") != nowhere);
}

/// How the lines between two blank lines are written.
struct Layout {
    std::ptrdiff_t tabs = 0; ///< In every row, if tabs set cells apart.
    bool drawn = false;
    bool framed = false; ///< Drawn, with bars down both sides.
};

std::ptrdiff_t tabsInEveryRow(TextLines block) {
    std::optional<std::ptrdiff_t> tabs;
    for (const TextLine& line : block) {
        if (trimmed(line.text).empty()) {
            continue;
        }
        const std::ptrdiff_t count = std::ranges::count(line.text, '\t');
        if (count == 0 || count != tabs.value_or(count) || !fieldsAreCells(line.text, "\t")) {
            return 0;
        }
        tabs = count;
    }
    // Tabs alone make an empty board only when there are rows of them; one such line is a blank line.
    return tabs.value_or(block.size() > 1 ? std::ranges::count(block.front().text, '\t') : 0);
}

std::ptrdiff_t separatingTabs(TextLines block) {
    const std::ptrdiff_t tabs = tabsInEveryRow(block);
    // A size line is no row, so it has no say.
    return tabs == 0 && block.size() > 1 && twoNumbersOf(block.front()) ? tabsInEveryRow(block.subspan(1))
                                                                        : tabs;
}

Layout layoutOf(TextLines block) {
    Layout layout{.tabs = separatingTabs(block)};
    std::string_view rule;
    std::string_view row;
    bool barsAtBothEnds = true;
    for (const TextLine& line : block) {
        const std::string_view text = trimmed(line.text);
        if (isRuleLine(text)) {
            rule = text;
        } else if (has(text, "|")) {
            row = text;
            barsAtBothEnds = barsAtBothEnds && text.size() > 1 && text.front() == '|' && text.back() == '|';
        }
    }
    layout.drawn = !row.empty();
    // Empty first and last columns also leave bars at both ends, but then the rule sticks out beyond them.
    const bool ruleHasFrame = rule.starts_with('+') || rule.starts_with('|');
    const bool ruleSticksOut = rule.size() > row.size() + 1;
    layout.framed = barsAtBothEnds && (ruleHasFrame || (!ruleSticksOut && std::ranges::count(row, '|') >= 4));
    return layout;
}

void addRow(Table& table, const TextLine& line, std::string_view text, std::string_view dividers,
            bool startsBlock) {
    table.startRow(line, line.positionOf(trimmed(text)).column, startsBlock);
    if (!dividers.empty() && fieldsAreCells(text, dividers)) {
        forEachField(text, dividers, [&](std::string_view field) {
            const std::string_view cell = bare(field);
            table.addCell(cell.empty() ? Table::blank : cell.front(), line.positionOf(cell).column);
        });
        return;
    }
    text = bare(trimmed(text, separators));
    if (has(text, dividers) && !twoNumbersOf(line)) {
        forEachField(text, dividers, [&](std::string_view field) {
            if (bare(field).size() > 1) {
                throw InputError(
                    line.positionOf(bare(field)),
                    {"This is more than one cell. Put one character between separators, or use none."});
            }
        });
    }
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != ' ' && text[i] != '\t') {
            table.addCell(text[i], line.positionOf(text.substr(i)).column);
        }
    }
}

std::string_view listSeparatorsIn(std::string_view text) {
    return has(text, ",;") ? ",;" : "";
}

void addBlock(Table& table, TextLines block) {
    const Layout layout = layoutOf(block);
    bool startsBlock = true;
    for (const TextLine& line : block) {
        const std::string_view text = trimmed(line.text);
        if (layout.tabs > 0 && std::ranges::count(line.text, '\t') == layout.tabs) {
            addRow(table, line, line.text, "\t", startsBlock);
        } else if (text.empty()) {
            startsBlock = true;
            continue;
        } else if (layout.drawn && isRuleLine(text)) {
            continue;
        } else if (has(text, "|")) {
            addRow(table, line, layout.framed ? text.substr(1, text.size() - 2) : text, "|", startsBlock);
        } else if (has(text, "/")) {
            startsBlock = true;
            forEachField(text.substr(0, text.size() - (text.ends_with('/') ? 1 : 0)), "/",
                         [&](std::string_view row) {
                             addRow(table, line, row, listSeparatorsIn(row), startsBlock);
                             startsBlock = false;
                         });
            startsBlock = true;
            continue;
        } else {
            addRow(table, line, text, listSeparatorsIn(text), startsBlock);
        }
        startsBlock = false;
    }
}

} // namespace

Table tableFromRows(TextLines lines) {
    Table table;
    table.reserveRows(lines.size());
    for (auto first = lines.begin(); first != lines.end();) {
        const auto end =
            std::find_if(first + 1, lines.end(), [](const TextLine& line) { return line.afterGap; });
        addBlock(table, TextLines(first, end));
        first = end;
    }
    return table;
}

} // namespace chalkgrid
