// An exercise's statement, in Markdown.
#pragma once

#include <QString>

namespace chalkgrid::ui {

/// With each paragraph that is ours in the spoken language.
[[nodiscard]] QString translatedStatement(const QString& statement);

/// For those who work it out by hand: without what it says of a program's input, output or function.
[[nodiscard]] QString withoutFormats(const QString& statement);

} // namespace chalkgrid::ui
