#include "ui/base/paths.h"

namespace chalkgrid::ui {

Path pathOf(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    return std::u8string(bytes.begin(), bytes.end());
}

QString textOf(const Path& path) {
    const std::u8string bytes = path.generic_u8string();
    return QString::fromUtf8(bytes.data(), std::ssize(bytes));
}

bool liesIn(const Path& path, const Path& folder) {
    std::error_code error;
    const Path inner = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    const Path way = inner.lexically_relative(
        std::filesystem::weakly_canonical(std::filesystem::absolute(folder, error), error));
    return !way.empty() && *way.begin() != "..";
}

} // namespace chalkgrid::ui
