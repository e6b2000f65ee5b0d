#include "engine/core/written_row.h"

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
    return tabs == 0 && hasSeveralLines(block) && twoNumbersOf(block.front())
               ? tabsInEveryRow(block.next(), isOneCharacterAtMost)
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

void readRow(WrittenRow& row, const TextLine& line, std::string_view text, std::string_view dividers,
             bool startsBlock) {
    row.start(line, line.positionOf(trimmed(text)).column, startsBlock);
    if (!dividers.empty() && fieldsAreCells(text, dividers, isOneCharacterAtMost)) {
        forEachField(text, dividers, [&](std::string_view field) {
            const std::string_view cell = bare(field);
            row.addCell(cell.empty() ? WrittenRow::blank : cell.front(), line.positionOf(cell).column);
        });
        return;
    }
    text = bare(trimmed(text, separators));
    if (hasAnyOf(text, dividers) && !twoNumbersOf(line)) {
        forEachField(text, dividers, [&](std::string_view field) {
            if (bare(field).size() > 1) {
                throw InputError(
                    line.positionOf(bare(field)),
                    {"This is more than one cell. Put one character between separators, or use none."_tr});
            }
        });
    }
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != ' ' && text[i] != '\t') {
            row.addCell(text[i], line.positionOf(text.substr(i)).column);
        }
    }
}

std::string_view listSeparatorsIn(std::string_view text) {
    return hasAnyOf(text, listDividers) ? listDividers : "";
}

class LineRows {
public:
    explicit LineRows(TextLines lines) : later_(lines) {}

    bool operator()(WrittenRow& row, const NoteSink& /*onNote*/) {
        while (!slashed_) {
            if (block_.empty()) {
                if (later_.empty()) {
                    return false;
                }
                block_ = takeBlock(later_);
                layout_ = layoutOf(block_);
                startsBlock_ = true;
            }
            line_ = block_.front();
            block_.advance(1);
            if (readLine(row)) {
                startsBlock_ = false;
                return true;
            }
        }
        const std::size_t slash = endOfField(*slashed_, "/");
        const std::string_view text = slashed_->substr(0, slash);
        readRow(row, line_, text, listSeparatorsIn(text), startsBlock_);
        startsBlock_ = slash == std::string_view::npos;
        slashed_ = startsBlock_ ? std::nullopt : std::optional(slashed_->substr(slash + 1));
        return true;
    }

private:
    /// False unless the line is one row.
    bool readLine(WrittenRow& row) {
        const std::string_view text = trimmed(line_.text);
        if (layout_.tabs > 0 && std::ranges::count(line_.text, '\t') == layout_.tabs) {
            readRow(row, line_, line_.text, "\t", startsBlock_);
        } else if (text.empty()) {
            startsBlock_ = true;
            return false;
        } else if (layout_.drawn && isRuleLine(text)) {
            return false;
        } else if (hasAnyOf(text, "|")) {
            readRow(row, line_, layout_.framed ? text.substr(1, text.size() - 2) : text, "|", startsBlock_);
        } else if (hasAnyOf(text, "/")) {
            startsBlock_ = true;
            slashed_ = text.substr(0, text.size() - (text.ends_with('/') ? 1 : 0));
            return false;
        } else {
            readRow(row, line_, text, listSeparatorsIn(text), startsBlock_);
        }
        return true;
    }

    TextLines later_; ///< The blocks after this one.
    TextLines block_; ///< The lines of this block after this one.
    Layout layout_;
    TextLine line_;
    std::optional<std::string_view> slashed_; ///< The rows still to come on this line.
    bool startsBlock_ = true;
};

} // namespace

RowSource rowsInLines(TextLines lines) {
    return LineRows(lines);
}

} // namespace chalkgrid
