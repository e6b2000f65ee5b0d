#include "engine/core/input_error.h"

namespace chalkgrid {

std::string Phrase::fill(std::string_view pattern) const {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool placeholder = pattern[i] == '%' && i + 1 < pattern.size();
        const auto index = placeholder ? static_cast<std::size_t>(pattern[i + 1] - '1') : values_.size();
        if (index < values_.size()) {
            text += values_[index];
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

InputError::InputError(TextPosition position, Phrase cause)
    : std::invalid_argument(std::to_string(position.line) + ':' + std::to_string(position.column) + ": " +
                            cause.text()),
      position_(position), cause_(std::move(cause)) {}

} // namespace chalkgrid
