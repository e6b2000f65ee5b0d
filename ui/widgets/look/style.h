#pragma once

#include "ui/model/paint/preferences.h"

namespace chalkgrid::ui {

/// Preferences that the application's style, palette, font and style sheet follow. Widgets pick a look by
/// their "role" property.
class StyledPreferences : public Preferences {
public:
    StyledPreferences();
};

} // namespace chalkgrid::ui
