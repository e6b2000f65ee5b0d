#pragma once

#include "ui/check/checker.h"

namespace chalkgrid::ui {

/// A row of headings, then one for each student: name, result, failed cases, mistakes, and the cases passed
/// in each group.
[[nodiscard]] QList<QStringList> classTable(const Course& course, const std::vector<Student>& students);

/// The columns before those of the groups.
inline constexpr int classTableLeadColumns = 4;

/// Names the files of a class's folder that could be work, such as archives, but were not checked. Empty if
/// none.
[[nodiscard]] QString passedOverNote(const QString& folder);
[[nodiscard]] QString classHeadline(const std::vector<Student>& students);

/// Each mistake's title and how many students made it, the commonest first.
[[nodiscard]] std::vector<std::pair<QString, int>> commonestMistakes(const std::vector<Student>& students);

[[nodiscard]] QString classPlainText(const Course& course, const std::vector<Student>& students);

/// No cell of it is taken for a formula by a spreadsheet.
[[nodiscard]] QByteArray csvOf(const QList<QStringList>& table);

/// Writes results.csv, index.html and feedback/NAME.html for each student. Throws Obstacle.
void writeClassResults(const Course& course, const std::vector<Student>& students, const QString& folder);

[[nodiscard]] bool holdsClassResults(const QString& folder);

} // namespace chalkgrid::ui
