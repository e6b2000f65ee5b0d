#pragma once

#include "ui/base/background_job.h"
#include "ui/runner/program/checker.h"

namespace chalkgrid::ui {

/// The background job as it checks programs. Each check takes the place of one that is under way.
class CheckJob : public BackgroundJob {
    Q_OBJECT

public:
    using BackgroundJob::BackgroundJob;

    void checkOne(const ProgrammingTask& task, const Submission& submission, const CheckOptions& options);

signals:
    /// `all` is 0 while there is no telling.
    void progressed(const QString& doing, qsizetype done, qsizetype all);
    void checked(const chalkgrid::ui::Submission& submission, const chalkgrid::ui::CheckResult& result);
};

} // namespace chalkgrid::ui
