#pragma once

#include "ui/marking/class_list.h"
#include "ui/model/lesson/entry.h"

namespace chalkgrid::ui {

/// A row of headings, then one for each student: name, result, failed cases, mistakes, the right answers in
/// each group, the file that ran, a note, and then the mark and what bears on it. For programs, all but the
/// sentences is English.
[[nodiscard]] QList<QStringList> classTable(const ClassRun& run, bool isForPrograms = false);

[[nodiscard]] QString classPlainText(const ClassRun& run);
[[nodiscard]] QJsonObject jsonOf(const ClassRun& run);

/// Whichever language the page is in.
[[nodiscard]] bool isIndexOf(const Game& game, const QByteArray& page);

/// `pages` has each student's feedback page, to link to, and `notes` are those on the grades.
[[nodiscard]] QByteArray indexPage(const Game& game, const ClassRun& run, const QStringList& pages,
                                   const QStringList& notes);

/// A board for each of the commonest ways to fail, with nobody's name.
[[nodiscard]] Entries slidesOfMistakes(const Game& game, const std::vector<Student>& students);

} // namespace chalkgrid::ui
