#pragma once

#include "ui/runner/system.h"

#include <QProcess>

// Running a program with what Qt alone offers, for the systems that build on that.
namespace chalkgrid::ui {

/// Throws CheckError.
void start(QProcess& process, const Launch& launch);

/// Gives it its input, and waits for its end or a limit. It may be running still. Throws Cancelled.
[[nodiscard]] check::Run follow(QProcess& process, const Launch& launch, const std::string& input,
                                check::Limits limits, const StopToken& stop);

} // namespace chalkgrid::ui
