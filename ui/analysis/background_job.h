#pragma once

#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

namespace chalkgrid::ui {

/// Runs one piece of work at a time on another thread. Nothing is ever heard again of work that was cancelled
/// or replaced, and the next piece starts only once it has ended, so the pieces may share a solver.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Made by the work, and called on the job's own thread.
    using News = std::function<void()>;

    /// The work's line back to the job.
    class Run {
    public:
        [[nodiscard]] std::stop_token stop() const { return stop_.get_token(); }
        /// A few times a second the latest news is heard, and any before it dropped.
        void tell(News news);

    private:
        friend BackgroundJob;

        std::stop_source stop_;
        std::mutex mutex_;
        News news_;
        bool ended_ = false;
    };

    /// Returns its last news.
    using Work = std::function<News(Run&)>;

    BackgroundJob();
    ~BackgroundJob() override;

    /// Work that ends within `patience` is heard before this returns.
    void start(Work work, std::chrono::milliseconds patience = {});
    void cancel();
    [[nodiscard]] bool isRunning() const { return run_ != nullptr; }

signals:
    /// After each piece of news.
    void heard();

private:
    void listen();

    std::shared_ptr<Run> run_;
    QTimer poll_;
    QThreadPool thread_;
};

} // namespace chalkgrid::ui
