#pragma once

#include "ui/model/game.h"
#include "ui/runner/class_check.h"

namespace chalkgrid::ui {

/// A row of headings, then one for each student: name, result, failed cases, mistakes, the cases passed in
/// each group, the file that ran, and a note.
[[nodiscard]] QList<QStringList> classTable(const ProgrammingTask& task,
                                            const std::vector<Student>& students);

/// The columns before those of the groups.
inline constexpr int classTableLeadColumns = 4;

/// Names the files of a class's folder that were taken for nobody's program. Empty if none.
[[nodiscard]] QString otherFilesNote(const ClassRun& run);
[[nodiscard]] QString classHeadline(const std::vector<Student>& students);

/// Each mistake's title and how many students made it, the commonest first.
[[nodiscard]] std::vector<std::pair<QString, int>> commonestMistakes(const std::vector<Student>& students);

[[nodiscard]] QString classPlainText(const ProgrammingTask& task, const std::vector<Student>& students);

/// No cell of it is taken for a formula by a spreadsheet.
[[nodiscard]] QByteArray csvOf(const QList<QStringList>& table);

[[nodiscard]] QByteArray feedbackPage(const Game& game, const Student& student);
/// `pages` has each student's feedback page, to link to.
[[nodiscard]] QByteArray indexPage(const Game& game, const ClassRun& run, const QStringList& pages);

} // namespace chalkgrid::ui
