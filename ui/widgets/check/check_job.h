#pragma once

#include "ui/base/background_job.h"
#include "ui/model/game.h"
#include "ui/runner/marking/class_list.h"

#include <QWidget>

namespace chalkgrid::ui {

/// The background job as it checks programs. Each check takes the place of one that is under way.
class CheckJob : public BackgroundJob {
    Q_OBJECT

public:
    CheckJob(const Game& game, QObject* parent) : BackgroundJob(parent), game_(game) {}

    void checkOne(const Submission& submission, const CheckOptions& options);
    void checkClass(const Path& folder, const CheckOptions& options);
    [[nodiscard]] bool isCheckingClass() const { return isRunning() && ofClass_; }

signals:
    /// `all` is 0 while there is no telling.
    void progressed(const QString& doing, qsizetype done, qsizetype all);
    void checked(const chalkgrid::ui::Submission& submission, const chalkgrid::ui::CheckResult& result);
    void classChecked(const chalkgrid::ui::ClassRun& run);

private:
    const Game& game_;
    bool ofClass_ = false;
};

/// What a job is doing, a bar and Cancel. It shows only while the job runs.
class CheckProgress : public QWidget {
    Q_OBJECT

public:
    explicit CheckProgress(CheckJob& job);
};

} // namespace chalkgrid::ui
