#pragma once

#include "ui/runner/exercise/definition.h"

// A function's cases and results, as a program would write them. The definition must have a function.
namespace chalkgrid::ui {

[[nodiscard]] check::Call callOf(const ExerciseDefinition& definition, const std::string& input,
                                 const std::string& expected, const std::string& got);

/// Whether a driver writes such a result as this text.
[[nodiscard]] bool isResult(Function::Result kind, std::string_view output);

} // namespace chalkgrid::ui
