#include "engine/core/input_error.h"

namespace chalkgrid {

InputError::InputError(TextPosition position, Phrase cause)
    : std::invalid_argument(std::to_string(position.line) + ':' + std::to_string(position.column) + ": " +
                            cause.text()),
      position_(position), cause_(std::move(cause)) {}

} // namespace chalkgrid
