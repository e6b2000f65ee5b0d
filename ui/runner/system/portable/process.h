#pragma once

#include "ui/runner/system/run_meter.h"

#include <QProcess>
#include <QTemporaryFile>

// Running a program with what Qt alone offers, for the systems that build on that.
namespace chalkgrid::ui {

/// The input goes into `file`, which must outlive the process. Throws CheckError.
void start(QProcess& process, const Launch& launch, const std::string& input, QTemporaryFile& file);

/// Waits for its end or a limit. It may be running still. Throws Cancelled.
[[nodiscard]] check::Run follow(QProcess& process, const Launch& launch, check::Limits limits,
                                const std::function<Usage()>& usage, const StopToken& stop);

} // namespace chalkgrid::ui
