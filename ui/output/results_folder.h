#pragma once

#include "ui/base/progress.h"
#include "ui/model/game.h"
#include "ui/runner/class_check.h"

#include <QDir>

namespace chalkgrid::ui {

/// Where a class's results go. Nothing in it is replaced or removed unless Chalkgrid wrote it, and nobody has
/// changed it since.
class ResultsFolder {
public:
    explicit ResultsFolder(const QString& path);

    /// Whether this file or folder holds a class's results, and so is no student's.
    [[nodiscard]] static bool holdsResults(const Path& path);

    /// Makes the folder. Throws FileError if the tables could not be written there.
    void prepare() const;
    /// Writes results.csv, index.html and feedback/NAME.html for each student, and removes the pages of
    /// students who are gone. Returns why, for each file that it could not write. Throws FileError as
    /// `prepare` does.
    [[nodiscard]] QStringList write(const Game& game, const ClassRun& run,
                                    const Progress& progress = ignoreProgress) const;

private:
    [[nodiscard]] bool isOurs(const QString& name) const;
    [[nodiscard]] QStringList ourFiles() const;
    void requireFree(const QString& name) const;

    QDir folder_;
    std::optional<QByteArrayList> fingerprints_; ///< Of what was written here. The first release kept none.
};

} // namespace chalkgrid::ui
