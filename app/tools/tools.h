#pragma once

#include "app/cli/hand_over.h"

#include <QGuiApplication>

#include <memory>

namespace chalkgrid::cli {

/// Fonts and painting need this alive. It opens no display, and takes long enough to start that a command
/// makes it only when it is about to paint.
[[nodiscard]] std::unique_ptr<QGuiApplication> offscreenApplication();

// One for each of allTools.
[[nodiscard]] Command answerCommand();
[[nodiscard]] Command shareCommand();
[[nodiscard]] Command renderCommand();
[[nodiscard]] Command worksheetCommand();
[[nodiscard]] Command checkCommand();
[[nodiscard]] Command traceCommand();
[[nodiscard]] Command starterCommand();
[[nodiscard]] Command assignmentCommand();

} // namespace chalkgrid::cli
