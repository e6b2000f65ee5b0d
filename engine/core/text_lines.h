#pragma once

#include "engine/core/input_error.h"

#include <ranges>

namespace chalkgrid {

/// A line that is not blank, one byte a character. A line of tabs alone is kept: it may be a row.
struct TextLine {
    std::string_view text;
    int number = 1;
    bool afterGap = false; ///< A blank line or a code fence stands before it.

    /// Where `part`, a view into `text`, starts.
    [[nodiscard]] TextPosition positionOf(std::string_view part) const {
        return {number, static_cast<int>(part.data() - text.data()) + 1};
    }
    [[nodiscard]] TextPosition start() const;
};

/// Says whether to keep a line, and may shorten it. `afterDropped`: the line before it was not kept.
using LineSieve = bool (*)(TextLine& line, bool afterDropped);

/// Finds each line as it gets there, since a list of short lines would be many times the size of their text.
class LineIterator {
public:
    using iterator_concept = std::forward_iterator_tag;
    using value_type = TextLine;
    using difference_type = std::ptrdiff_t;

    /// The end of any text.
    LineIterator() = default;
    /// Lines end in LF, CRLF or CR.
    explicit LineIterator(std::string_view text);

    /// From here to the end of the text or to `end`, only the lines that the sieve keeps.
    [[nodiscard]] LineIterator sieved(const LineIterator& end, LineSieve sieve) const;

    TextLine operator*() const { return line_; }
    const TextLine* operator->() const { return &line_; }
    LineIterator& operator++();
    LineIterator operator++(int) {
        LineIterator before = *this;
        ++*this;
        return before;
    }
    friend bool operator==(const LineIterator& a, const LineIterator& b) {
        return a.line_.number == b.line_.number;
    }

private:
    void findLine(bool afterGap);
    void skipDropped();

    TextLine line_{.number = 0};
    std::string_view rest_;
    LineSieve sieve_ = nullptr;
};

using TextLines = std::ranges::subrange<LineIterator>;

[[nodiscard]] inline TextLines sieved(TextLines lines, LineSieve sieve) {
    return {lines.begin().sieved(lines.end(), sieve), LineIterator()};
}

[[nodiscard]] inline bool hasSeveralLines(TextLines lines) {
    return !lines.empty() && !lines.next().empty();
}

/// Takes the lines before the next gap off the front. There must be one.
TextLines takeBlock(TextLines& lines);

} // namespace chalkgrid
