#pragma once

#include "ui/base/disk_cache.h"
#include "ui/marking/class_list.h"
#include "ui/model/lesson/entry.h"

namespace chalkgrid::ui {

/// A row of headings, then one for each student: name, result, failed cases, mistakes, the cases passed in
/// each group, the file that ran, a note, and then the mark and what bears on it.
[[nodiscard]] QList<QStringList> classTable(const ProgrammingTask& task, const ClassRun& run);

[[nodiscard]] QString classPlainText(const ClassRun& run);
[[nodiscard]] QJsonObject jsonOf(const ClassRun& run);

/// Pictures are slow to draw, and many students have the same.
[[nodiscard]] QByteArray feedbackPage(const Game& game, const Student& student, const MarkingRule& rule,
                                      const DiskCache& pictures);
/// `pages` has each student's feedback page, to link to.
[[nodiscard]] QByteArray indexPage(const Game& game, const ClassRun& run, const QStringList& pages);

/// A board for each of the commonest ways to fail, with nobody's name.
[[nodiscard]] Entries slidesOfMistakes(const Game& game, const std::vector<Student>& students);

} // namespace chalkgrid::ui
