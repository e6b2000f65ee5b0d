#pragma once

#include "ui/runner/program/task.h"

namespace chalkgrid::ui {

/// A program that reads and prints, or the function, with the rules left out. It is in English, since
/// an unchanged one must be known again on the teacher's computer.
[[nodiscard]] Starter starterOf(const ProgrammingTask& task, const Language& language);

/// Of a task whose package has both. In Markdown.
[[nodiscard]] QString statementWithSample(const ProgrammingTask& task);

} // namespace chalkgrid::ui
