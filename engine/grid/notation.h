#pragma once

#include "engine/grid/form.h"

namespace chalkgrid::grid {

/// A stretch of Form::input.
struct Part {
    enum class Kind : std::uint8_t { Literal, Rows, Columns, Board, Parameter, Unknown };

    Kind kind = Kind::Literal;
    std::string_view text;
    int parameter = 0;
};

[[nodiscard]] std::vector<Part> partsOf(const Form& form);

[[nodiscard]] std::vector<std::string> rowsOf(const Form& form, const Grid<int>& pieces);
/// What a program reads.
[[nodiscard]] std::string inputOf(const Form& form, const Board& board);

/// The cells of a row as they are written, pieces or not. It stops soon after maxSide of them.
[[nodiscard]] std::vector<std::string_view> splitRow(const Form& form, std::string_view row);

/// Rows alone, a line each. Throws InputError.
[[nodiscard]] Grid<int> readRows(const Form& form, std::string_view text);

/// A board in the form's input or, where there are `values` for its parameters, as bare rows. It may have a
/// fault. Throws InputError.
[[nodiscard]] Board readBoard(const Form& form, std::string_view bytes,
                              const std::optional<Values>& values = std::nullopt);

} // namespace chalkgrid::grid
