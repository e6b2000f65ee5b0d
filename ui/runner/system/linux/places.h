#pragma once

#include <QByteArrayList>

namespace chalkgrid::ui {

/// The programs of this Chalkgrid, and of any other in the system's folders or on the PATH. They know the
/// answers.
[[nodiscard]] QByteArrayList chalkgridsPrograms();

} // namespace chalkgrid::ui
