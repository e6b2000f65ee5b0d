#pragma once

#include "ui/check/checker.h"

#include <QWidget>

#include <thread>

namespace chalkgrid::ui {

/// Runs one check at a time off the UI thread.
class CheckJob : public QObject {
    Q_OBJECT

public:
    CheckJob(const Course& course, QObject* parent) : QObject(parent), course_(course) {}
    ~CheckJob() override;

    [[nodiscard]] bool isRunning() const { return thread_.joinable(); }

    // Each takes the place of a check that is under way.
    void checkOne(const Submission& submission, CheckOptions options);
    void checkClass(const QString& folder, const CheckOptions& options);
    /// Returns once the programs are ended. No result follows.
    void cancel();

signals:
    void runningChanged(bool running);
    /// `all` is 0 while there is no telling.
    void progressed(const QString& doing, int done, int all);
    void checked(const chalkgrid::ui::Submission& submission, const chalkgrid::ui::CheckResult& result);
    void classChecked(const QString& folder, const std::vector<chalkgrid::ui::Student>& students);

private:
    /// The work gives back what is then to be done on the UI thread.
    void start(const QString& doing, std::function<std::function<void()>()> work);
    void stop();
    /// From the worker to the UI thread, unless that check has been stopped by then.
    void post(std::function<void()> action);

    const Course& course_;
    std::thread thread_;
    CancelFlag cancelled_ = false;
    int generation_ = 0; ///< Changes only while no worker runs.
};

/// What a job is doing, a bar and Cancel. It shows only while the job runs.
class CheckProgress : public QWidget {
    Q_OBJECT

public:
    explicit CheckProgress(CheckJob& job);
};

} // namespace chalkgrid::ui
