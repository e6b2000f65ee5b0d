#pragma once

#include "engine/check/problem.h"

// Which part of a run's output answers which case.
namespace chalkgrid::check {

/// Whether the line is the wanted one, in any letter case, perhaps after a prompt that did not end its own
/// line.
[[nodiscard]] bool endsWithLine(std::string_view line, std::string_view wanted);

/// Whether anything in the output looks like an answer to the case, right or wrong.
[[nodiscard]] bool hasFormOfAnswer(const Problem& problem, const Case& asked, std::string_view output);

/// One answer for each case, or nothing where the output has gone out of step with the input.
[[nodiscard]] std::optional<std::vector<std::string_view>>
splitAnswers(const Problem& problem, const Batch& batch, std::string_view output);

/// The whole answers at the start of an output that was cut short.
[[nodiscard]] std::vector<std::string_view> leadingAnswers(const Problem& problem, const Batch& batch,
                                                           std::string_view output);

/// Whether the output is the right answer with another answer before or after it, and nothing else.
[[nodiscard]] bool isRightBesideAnother(const Problem& problem, const Case& asked, std::string_view output);

/// Whether every expected line is there, in order and in any letter case, among prompts or other lines.
[[nodiscard]] bool isRightAmongOtherText(std::string_view expected, std::string_view output);

} // namespace chalkgrid::check
