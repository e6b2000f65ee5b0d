#pragma once

#include "ui/check/course.h"

namespace chalkgrid::ui {

/// Writes a problem package in the legacy layout of Kattis and the ICPC into a new or empty folder.
/// `boards` are the teacher's own, in the game's notation. Those that the exercise defines become the
/// samples, or the course's own if there are none. Returns how many were left out. Throws Obstacle.
int writeAssignment(const Course& course, const std::vector<std::string>& boards, const QString& folder);

} // namespace chalkgrid::ui
