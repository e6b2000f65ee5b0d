#pragma once

#include "ui/base/paths.h"
#include "ui/runner/languages/languages.h"

#include <map>
#include <memory>

namespace chalkgrid::ui {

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
    QStringList others;                  ///< The names of all that is neither a source nor an archive.

    /// What those are, in sentences, for when there is no program. Empty if there are none.
    [[nodiscard]] QString aboutOthers() const;
};

/// A file of a hand-in, for the teacher to read.
struct HandedFile {
    QString name;
    QByteArray bytes;                   ///< Of a large one, its start.
    QString text;                       ///< Or a sentence that says why there is none.
    const Language* language = nullptr; ///< To colour it by.
    bool isSource = false;
};

[[nodiscard]] bool isArchive(const Path& file);
/// By name, without the hidden ones. Throws CheckError.
[[nodiscard]] std::vector<Path> entriesOf(const Path& folder);
/// Throws CheckError.
[[nodiscard]] SourceFile loadSource(const Path& file, const QString& name);

/// The source files in a folder and its archives, or one file with those beside it that it uses. Throws
/// CheckError.
[[nodiscard]] HandInFiles gather(const HandIn& handIn, const Extras& extras);
/// Its sources, then its other files, whether or not it holds a program. None if it cannot be read.
[[nodiscard]] std::vector<HandedFile> filesToRead(const HandIn& handIn, const Extras& extras);
/// Throws CheckError.
[[nodiscard]] Sources gatherShared(const Extras& extras);

} // namespace chalkgrid::ui
