#pragma once

#include "ui/runner/program/check_job.h"

#include <QWidget>

namespace chalkgrid::ui {

/// What a job is doing, a bar and Cancel. It shows only while the job runs.
class CheckProgress : public QWidget {
    Q_OBJECT

public:
    explicit CheckProgress(CheckJob& job);
};

} // namespace chalkgrid::ui
