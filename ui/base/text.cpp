#include "ui/base/text.h"

#include "engine/core/encoding.h"

namespace chalkgrid::ui {

QString asText(QByteArrayView bytes) {
    return QString::fromStdString(Decoder({bytes.data(), static_cast<std::size_t>(bytes.size())}).text());
}

QStringConverter::Encoding encodingOf(const QByteArray& bytes) {
    return QStringConverter::encodingForData(bytes).value_or(bytes.isValidUtf8() ? QStringConverter::Utf8
                                                                                 : QStringConverter::Latin1);
}

} // namespace chalkgrid::ui
