#pragma once

#include "ui/runner/languages/toolbox.h"

// Reading this header is most of a C++ build, so it is kept compiled among the user's caches.
namespace chalkgrid::ui {

inline const QString wholeLibrary = QStringLiteral("bits/stdc++.h");

/// Takes seconds, unless it has been done for this compiler. If it fails, builds are only slower.
void precompileLibrary(Toolbox& toolbox);

/// For the compiler's -I, which passes over a header that does not suit its options. Empty if there is none.
[[nodiscard]] QString folderOfPrecompiled(const Tool& compiler);

} // namespace chalkgrid::ui
