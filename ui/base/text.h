#pragma once

#include <QString>
#include <QStringConverter>

namespace chalkgrid::ui {

/// The one way from a file's bytes to its text: that of the engine's readers.
[[nodiscard]] QString asText(QByteArrayView bytes);

/// What to write into such a file, so that its other bytes keep their meaning.
[[nodiscard]] QStringConverter::Encoding encodingOf(const QByteArray& bytes);

} // namespace chalkgrid::ui
