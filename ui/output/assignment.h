#pragma once

#include "ui/model/lesson/entry.h"

namespace chalkgrid::ui {

/// Whose a problem package is, and on what terms others may use it.
struct Rights {
    /// Those that the package format knows.
    static inline const QStringList licences{"unknown",  "public domain", "cc0",       "cc by",
                                             "cc by-sa", "educational",   "permission"};

    QString licence = licences.front();
    QString author;
};

/// Judges take a package's folder for its short name, which has only lower-case letters and digits.
[[nodiscard]] QString shortNameLike(const QString& name);

/// Writes a problem package in the legacy layout of Kattis and the ICPC into a new or empty folder, with a
/// handout and a zip of it all. Those of the teacher's boards that the exercise defines become the samples,
/// or the task's own if there are none. Returns notes for the teacher. Throws FileError and, where a
/// teacher's program answers, CheckError and Cancelled.
QStringList writeAssignment(const Game& game, const Entries& boards, const QString& folder,
                            const Rights& rights = {}, const StopToken& stop = {});

} // namespace chalkgrid::ui
