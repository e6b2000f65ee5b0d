#pragma once

#include <concepts>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace chalkgrid {

/// Counted from 1; a column is a character, not a byte.
struct TextPosition {
    int line = 1;
    int column = 1;
};

/// An English sentence with %1 to %9 still in it, so that a user interface can translate it first.
class Phrase {
public:
    template <class... Values>
    Phrase(const char* pattern, const Values&... values) : pattern_(pattern), values_{asText(values)...} {}

    [[nodiscard]] const char* pattern() const { return pattern_; }
    [[nodiscard]] std::string text() const { return fill(pattern_); }
    [[nodiscard]] std::string fill(std::string_view pattern) const;

private:
    static std::string asText(std::string_view value) { return std::string(value); }
    static std::string asText(char value) { return {value}; }
    static std::string asText(std::integral auto value) { return std::to_string(value); }

    const char* pattern_;
    std::vector<std::string> values_;
};

/// Something that a reader passed over or doubts, without refusing the text.
struct Note {
    TextPosition position;
    Phrase phrase;
};

using Notes = std::vector<Note>;

/// Takes notes one by one, since a text can have more than would fit in memory. An InputError may follow
/// them.
using NoteSink = std::function<void(Note)>;

inline void ignoreNote(const Note& /*note*/) {}

[[nodiscard]] inline NoteSink appendingTo(Notes& notes) {
    return [&notes](Note note) { notes.push_back(std::move(note)); };
}

/// Text that cannot be read. The cause also says how to mend it.
class InputError : public std::invalid_argument {
public:
    InputError(TextPosition position, Phrase cause);

    [[nodiscard]] TextPosition position() const { return position_; }
    [[nodiscard]] const Phrase& cause() const { return cause_; }

private:
    TextPosition position_;
    Phrase cause_;
};

} // namespace chalkgrid
