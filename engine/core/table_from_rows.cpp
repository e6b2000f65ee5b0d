#include "engine/core/table.h"

#include <algorithm>

namespace chalkgrid {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool has(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != nowhere;
}

template <class Visit>
void forEachField(std::string_view text, std::string_view separators, Visit visit) {
    for (std::size_t end = 0; end != nowhere; text.remove_prefix(end == nowhere ? 0 : end + 1)) {
        end = text.find_first_of(separators);
        visit(text.substr(0, end));
    }
}

/// Without the spaces and quotes that a spreadsheet puts round a field.
std::string_view bare(std::string_view field) {
    field = trimmed(field);
    const bool quoted = field.size() >= 2 && field.front() == '"' && field.back() == '"';
    return quoted ? trimmed(field.substr(1, field.size() - 2)) : field;
}

bool fieldsAreCells(std::string_view text, std::string_view separators) {
    bool cells = true;
    forEachField(text, separators, [&](std::string_view field) { cells = cells && bare(field).size() <= 1; });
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

std::ptrdiff_t separatingTabs(TextLines block) {
    // A count or a size line is no row, so it has no say.
    if (block.size() > 1 && block.front().text.find_first_not_of("0123456789 \t") == nowhere) {
        if (const std::ptrdiff_t tabs = std::ranges::count(block[1].text, '\t');
            tabs != std::ranges::count(block[0].text, '\t') || !fieldsAreCells(block[0].text, "\t")) {
            block = block.subspan(wordsOf(block.front().text, 3).size() < 3 ? 1 : 0);
        }
    }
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

Layout layoutOf(TextLines block) {
    Layout layout{.tabs = separatingTabs(block)};
    bool barsAtBothEnds = true;
    bool threeInside = true;
    std::optional<bool> ruleHasFrame;
    for (const TextLine& line : block) {
        const std::string_view text = trimmed(line.text);
        if (isRuleLine(text)) {
            ruleHasFrame = text.front() == '+' || text.front() == '|';
        } else if (has(text, "|")) {
            layout.drawn = true;
            barsAtBothEnds = barsAtBothEnds && text.size() > 1 && text.front() == '|' && text.back() == '|';
            threeInside = threeInside && std::ranges::count(text, '|') == 4;
        }
    }
    layout.framed = layout.drawn && barsAtBothEnds && ruleHasFrame.value_or(threeInside);
    return layout;
}

void addRow(Table& table, const TextLine& line, std::string_view text, std::string_view separators,
            bool startsBlock) {
    table.startRow(line, line.positionOf(trimmed(text)).column, startsBlock);
    if (!separators.empty() && fieldsAreCells(text, separators)) {
        forEachField(text, separators, [&](std::string_view field) {
            const std::string_view cell = bare(field);
            table.addCell(cell.empty() ? Table::blank : cell.front(), line.positionOf(cell).column);
        });
        return;
    }
    // Separators that part no single cells stay in the row, for the reader to point at.
    text = bare(trimmed(text, " \t,;"));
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
    for (auto first = lines.begin(); first != lines.end();) {
        const auto end =
            std::find_if(first + 1, lines.end(), [](const TextLine& line) { return line.afterGap; });
        addBlock(table, TextLines(first, end));
        first = end;
    }
    return table;
}

} // namespace chalkgrid
