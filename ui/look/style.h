#pragma once

#include "ui/look/theme.h"

namespace chalkgrid::ui {

/// Sets the application's style, palette, font and style sheet. Widgets pick a look by their "role" property.
void styleApplication(const Theme& theme, int textPixels);

} // namespace chalkgrid::ui
