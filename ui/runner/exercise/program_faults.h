#pragma once

#include "engine/check/program.h"
#include "ui/runner/system/check_error.h"

// How a teacher is told that one of her programs has gone wrong.
namespace chalkgrid::ui {

/// A board or an output, cut to fit a message.
[[nodiscard]] QString shortened(const std::string& text);
[[nodiscard]] CheckError faultOn(const QString& message, const std::string& input, const QString& more = {});
[[nodiscard]] CheckError faultOfRun(const QString& program, const std::string& input, const check::Run& run);

} // namespace chalkgrid::ui
