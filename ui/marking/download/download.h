#pragma once

#include "ui/marking/download/platforms.h"

namespace chalkgrid::ui {

/// An archive, another language or judge.py.txt: a student's program, perhaps, though it is no source file.
[[nodiscard]] bool looksLikeWork(const Path& file);

/// The students of a platform's download, each with the files of their latest attempt at a program under
/// their own names.
[[nodiscard]] std::vector<Student> studentsOfDownload(const Path& folder,
                                                      const std::map<QString, Path>& entries, Labels labels);

} // namespace chalkgrid::ui
