#pragma once

#include "ui/check/course.h"
#include "ui/lesson/entry.h"

namespace chalkgrid::ui {

/// Writes a problem package in the legacy layout of Kattis and the ICPC into a new or empty folder.
/// Those of the teacher's boards that the exercise defines become the samples, or the course's own if there
/// are none. Returns a note on any that were left out. Throws Obstacle.
QString writeAssignment(const Course& course, const Shelf& boards, const QString& folder);

} // namespace chalkgrid::ui
