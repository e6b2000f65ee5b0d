#pragma once

#include "ui/runner/system/check_error.h"
#include "ui/runner/system/system.h"

namespace chalkgrid::ui {

/// The folders in which the user has said to look first, with the PATH's separator between. They are kept
/// for the window and the command line alike.
[[nodiscard]] QString chosenToolFolders();
void setChosenToolFolders(const QString& folders);

/// Its path; empty if there is none.
[[nodiscard]] QString searchFor(const ToolKind& tool);

/// Says what to install.
[[nodiscard]] CheckError missingTool(const ToolKind& tool);

} // namespace chalkgrid::ui
