#pragma once

#include "ui/runner/source_file.h"

#include <filesystem>
#include <map>
#include <memory>

namespace chalkgrid::ui {

/// Not a QString, which cannot hold a name that is not UTF-8.
using Path = std::filesystem::path;

[[nodiscard]] Path pathOf(const QString& text);
/// For people to read: bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] QString textOf(const Path& path);
/// Whether the path is the folder or lies in it, once links are followed.
[[nodiscard]] bool liesIn(const Path& path, const Path& folder);

class Workspace;
struct HandInFiles;

/// One student's work.
struct HandIn {
    Path path;    ///< A source file, or a folder or archive of them.
    QString main; ///< The file to run, if the teacher has said which.
    /// Of the files beside a single one, those that it may bring along. Any, if this is not given.
    std::optional<std::vector<Path>> neighbours;
    bool followsLinks = false;                ///< Out of its folder, which only the teacher's own files may.
    std::shared_ptr<const HandInFiles> files; ///< In place of a path, for a program that a lesson carries.
    /// In place of what is in `path`: files and folders that lie among a class's, by their own names.
    std::optional<std::map<QString, Path>> parts;
    std::shared_ptr<const Workspace> unpackedIn; ///< Keeps the path from going.
};

/// What the teacher adds to every hand-in, and takes from it.
struct Extras {
    std::vector<Path> shared; ///< Files, or folders of them. A student's file of the same name comes first.
    QStringList leftOut;      ///< File names in any letter case, with * and ? as wildcards.

    [[nodiscard]] bool leavesOut(const Path& file) const;
};

struct HandInFiles {
    Sources sources;
    bool isOneFile = false;              ///< The first source was handed in, and the others brought along.
    std::map<QString, QByteArray> data;  ///< Small files of a folder that its sources name.
    std::map<QString, QString> unopened; ///< Archives, and files in them, each with why.
};

[[nodiscard]] bool isArchive(const Path& file);
/// By name, without the hidden ones. Throws CheckError.
[[nodiscard]] std::vector<Path> entriesOf(const Path& folder);
/// Throws CheckError.
[[nodiscard]] SourceFile loadSource(const Path& file, const QString& name);

/// The source files in a folder and its archives, or one file with those beside it that it uses. Throws
/// CheckError.
[[nodiscard]] HandInFiles gather(const HandIn& handIn, const Extras& extras);
/// Throws CheckError.
[[nodiscard]] Sources gatherShared(const Extras& extras);

} // namespace chalkgrid::ui
