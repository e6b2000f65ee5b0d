#pragma once

#include "engine/core/stop.h"
#include "ui/base/files.h"

#include <QStringList>

#include <filesystem>

namespace chalkgrid::ui {

/// How much may still be unpacked.
struct Allowance {
    qint64 entries = 0;
    qint64 bytes = 0;
};

/// libarchive converts names by the locale, which making Qt's application sets. Call this after that, before
/// any thread starts.
void useUnicodeInArchives();

/// The paths in a zip, 7z, rar or tar file, with / between their names, up to `most`. Throws FileError.
[[nodiscard]] QStringList namesInArchive(const std::filesystem::path& archive, qsizetype most);

/// Thrown where the fault is the disk's, not the archive's.
class DiskError : public FileError {
public:
    using FileError::FileError;
};

/// Writes its plain files into the folder, and nothing anywhere else. Hidden files are left out. Returns why,
/// by its path, for each file that is missing: a link, a damaged one, or one of more than `mostFileBytes`.
/// Throws FileError, at once if it says that it holds more than is allowed, and Cancelled.
[[nodiscard]] std::map<QString, QString> unpack(const std::filesystem::path& archive, const QString& folder,
                                                Allowance& allowance, qint64 mostFileBytes,
                                                const StopToken& stop = {});

/// The same bytes for the same files. Shell scripts are marked as executable, and a name that ends in / is a
/// folder.
[[nodiscard]] QByteArray zipOf(const Files& files);

} // namespace chalkgrid::ui
