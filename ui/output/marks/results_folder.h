#pragma once

#include "ui/base/disk_cache.h"
#include "ui/base/progress.h"
#include "ui/marking/sheet/grade_sheet.h"
#include "ui/model/board/game.h"

#include <QDir>

namespace chalkgrid::ui {

/// Where a class's results go. Nothing in it is replaced or removed unless Chalkgrid wrote it, and nobody has
/// changed it since.
class ResultsFolder {
public:
    explicit ResultsFolder(const QString& path);

    /// Whether this file or folder holds a class's results, and so is no student's.
    [[nodiscard]] static bool holdsResults(const Path& path);

    /// Makes the folder. Throws FileError if the tables could not be written there, or it holds another
    /// class's.
    void prepare(const Game& game, const ClassRun& run) const;
    /// Writes results.csv, index.html, grades.csv, feedback.zip and feedback/NAME.html for each student, and
    /// removes the pages of students who are gone. Returns why, for each file that it could not write. Throws
    /// FileError as `prepare` does.
    [[nodiscard]] QStringList write(const Game& game, const ClassRun& run, const Grades& grades,
                                    const DiskCache& cache, const Progress& progress = ignoreProgress) const;
    [[nodiscard]] DiskCache cache() const;

private:
    /// Nothing unless the file is ours.
    [[nodiscard]] std::optional<QByteArray> fingerprintIfOurs(const QString& name) const;
    [[nodiscard]] bool isOurs(const QString& name) const { return fingerprintIfOurs(name).has_value(); }
    /// With their fingerprints.
    [[nodiscard]] std::map<QString, QByteArray> ourFiles() const;
    void requireFree(const QString& name) const;
    void requireSameClass(const Game& game, const ClassRun& run) const;

    QDir folder_;
    QSet<QByteArray> fingerprints_; ///< Of what was written here.
};

} // namespace chalkgrid::ui
