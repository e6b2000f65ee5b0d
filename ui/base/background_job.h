#pragma once

#include "engine/core/stop.h"
#include "ui/base/progress.h"

#include <QTimer>

#include <memory>
#include <mutex>

namespace chalkgrid::ui {

/// Runs one piece of work at a time on another thread, and never waits for it. Nothing is heard again of work
/// that was cancelled or replaced. The next piece starts only once it has ended, so pieces may share a
/// solver.
///
/// Work may outlive the job, so it must own all that it uses. Only its news may touch the job's owner. The
/// application waits for what is left as it ends.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Made by the work, and called on the job's own thread.
    using News = std::function<void()>;

    /// The work's line back to the job.
    class Run {
    public:
        [[nodiscard]] StopToken stop() const { return stop_.token(); }
        /// A few times a second the latest news is heard, and any before it dropped.
        void tell(News news);
        /// Passes progress on to `hear` as news, and throws Cancelled once the work is to stop.
        [[nodiscard]] Progress progressTo(Progress hear);

    private:
        friend BackgroundJob;

        StopSource stop_;
        std::mutex mutex_;
        News news_;
        bool ended_ = false;
    };

    /// Returns its last news, and may throw Cancelled. The job throws any other exception again on its own
    /// thread.
    using Work = std::function<News(Run&)>;

    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override;

    void start(Work work);
    void cancel();
    /// Lets the work run to its end unheard, even if the job is destroyed first.
    void detach();
    [[nodiscard]] bool isRunning() const { return run_ != nullptr; }

signals:
    /// After each piece of news.
    void heard();
    void runningChanged(bool running);

private:
    struct Lane;

    void listen();

    std::shared_ptr<Lane> lane_;
    std::shared_ptr<Run> run_;
    QTimer poll_;
};

} // namespace chalkgrid::ui
