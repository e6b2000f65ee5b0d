#include "engine/core/text_lines.h"

#include "engine/core/text.h"

#include <algorithm>

namespace chalkgrid {
namespace {

/// The first test settles nearly every character.
constexpr auto isLineEnd = [](unsigned char byte) { return byte <= '\r' && (byte == '\n' || byte == '\r'); };

bool isGap(std::string_view line) {
    // Nearly every line shows by its first character that it is none.
    if (!line.empty() && line[0] != ' ' && line[0] != '\t' && line[0] != '`' && line[0] != '~') {
        return false;
    }
    const std::string_view content = trimmed(line);
    return trimmed(line, " ").empty() || content.starts_with("```") || content.starts_with("~~~");
}

} // namespace

TextPosition TextLine::start() const {
    return positionOf(trimmed(text));
}

LineIterator::LineIterator(std::string_view text) : rest_(text) {
    findLine(true);
}

LineIterator LineIterator::sieved(const LineIterator& end, LineSieve sieve) const {
    if (*this == end) {
        return {};
    }
    LineIterator first = *this;
    if (end != LineIterator()) {
        first.rest_ = rest_.substr(0, end->text.data() - rest_.data());
    }
    first.sieve_ = sieve;
    first.skipDropped();
    return first;
}

LineIterator& LineIterator::operator++() {
    findLine(false);
    skipDropped();
    return *this;
}

void LineIterator::findLine(bool afterGap) {
    for (; !rest_.empty(); afterGap = true) {
        const auto length = static_cast<std::size_t>(std::ranges::find_if(rest_, isLineEnd) - rest_.begin());
        line_ = {rest_.substr(0, length), line_.number + 1, afterGap};
        rest_.remove_prefix(length);
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : rest_.empty() ? 0 : 1);
        if (!isGap(line_.text)) {
            return;
        }
    }
    *this = {};
}

void LineIterator::skipDropped() {
    for (bool dropped = false; sieve_ != nullptr && !sieve_(line_, dropped); dropped = true) {
        findLine(false);
    }
}

TextLines takeBlock(TextLines& lines) {
    const TextLines block(lines.begin(), std::ranges::find_if(lines.next(), &TextLine::afterGap));
    lines = {block.end(), lines.end()};
    return block;
}

} // namespace chalkgrid
