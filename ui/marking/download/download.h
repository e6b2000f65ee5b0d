#pragma once

#include "ui/marking/download/platforms.h"

namespace chalkgrid::ui {

/// The students of a platform's download, each with the files of their latest attempt under their own names.
[[nodiscard]] std::vector<Student> studentsOfDownload(const Path& folder,
                                                      const std::map<QString, Path>& entries, Labels labels);

} // namespace chalkgrid::ui
