#pragma once

#include <QString>

#include <filesystem>

namespace chalkgrid::ui {

/// Not a QString, which cannot hold a name that is not UTF-8.
using Path = std::filesystem::path;

[[nodiscard]] Path pathOf(const QString& text);
/// For people to read: bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] QString textOf(const Path& path);
/// Whether the path is the folder or lies in it, once links are followed.
[[nodiscard]] bool liesIn(const Path& path, const Path& folder);

} // namespace chalkgrid::ui
