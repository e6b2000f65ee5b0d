#pragma once

#include "engine/core/phrase.h"

#include <functional>
#include <stdexcept>
#include <vector>

namespace chalkgrid {

/// Counted from 1; a column is a character, not a byte.
struct TextPosition {
    int line = 1;
    int column = 1;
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
