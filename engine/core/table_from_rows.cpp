#include "engine/core/table.h"

#include "engine/core/table_fields.h"

namespace chalkgrid {
namespace {

bool isOneCharacterAtMost(std::string_view field) {
    return field.size() <= 1;
}

/// A line such as ---+---+--- between the rows of a drawn grid.
bool isRuleLine(std::string_view text) {
    return text.find_first_not_of("-+=|: \t") == std::string_view::npos &&
           (hasAnyOf(text, "+=") || text.find("--") != std::string_view::npos);
}

/// How the lines between two blank lines are written.
struct Layout {
    std::ptrdiff_t tabs = 0; ///< In every row, if tabs set cells apart.
    bool drawn = false;
    bool framed = false; ///< Drawn, with bars down both sides.
};

std::ptrdiff_t separatingTabs(TextLines block) {
    const std::ptrdiff_t tabs = tabsInEveryRow(block, isOneCharacterAtMost);
    // A size line is no row, so it has no say.
    return tabs == 0 && block.size() > 1 && twoNumbersOf(block.front())
               ? tabsInEveryRow(block.subspan(1), isOneCharacterAtMost)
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
        } else if (hasAnyOf(text, "|")) {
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
    if (!dividers.empty() && fieldsAreCells(text, dividers, isOneCharacterAtMost)) {
        forEachField(text, dividers, [&](std::string_view field) {
            const std::string_view cell = bare(field);
            table.addCell(cell.empty() ? Table::blank : cell.front(), line.positionOf(cell).column);
        });
        return;
    }
    text = bare(trimmed(text, separators));
    if (hasAnyOf(text, dividers) && !twoNumbersOf(line)) {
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
    return hasAnyOf(text, listDividers) ? listDividers : "";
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
        } else if (hasAnyOf(text, "|")) {
            addRow(table, line, layout.framed ? text.substr(1, text.size() - 2) : text, "|", startsBlock);
        } else if (hasAnyOf(text, "/")) {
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
