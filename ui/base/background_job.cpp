#include "ui/base/background_job.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <utility>

namespace chalkgrid::ui {
namespace {

QThreadPool& workers() {
    static QThreadPool& pool = []() -> QThreadPool& {
        static QThreadPool threads;
        // More than there are jobs, so that a class's check never holds up the analysis of a drag.
        threads.setMaxThreadCount(64);
        qAddPostRoutine([] { threads.waitForDone(); });
        return threads;
    }();
    return pool;
}

} // namespace

/// What a job shares with the thread that serves it.
struct BackgroundJob::Lane {
    std::mutex mutex;
    BackgroundJob* job = nullptr; ///< Null once it is destroyed.
    std::shared_ptr<Run> nextRun;
    Work nextWork;
    bool served = false;

    void serve() {
        std::unique_lock lock(mutex);
        while (const std::shared_ptr<Run> run = std::exchange(nextRun, nullptr)) {
            Work work = std::exchange(nextWork, nullptr);
            lock.unlock();
            finish(*run, std::move(work));
            lock.lock();
            if (job != nullptr) {
                QMetaObject::invokeMethod(job, &BackgroundJob::listen, Qt::QueuedConnection);
            }
        }
        served = false;
    }

    static void finish(Run& run, Work work) {
        News last;
        try {
            last = run.stop().stopRequested() ? nullptr : work(run);
        } catch (const Cancelled&) {
            last = nullptr;
        } catch (...) {
            last = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        work = nullptr;
        const std::scoped_lock lock(run.mutex_);
        run.news_ = std::move(last);
        run.ended_ = true;
    }
};

void BackgroundJob::Run::tell(News news) {
    const std::scoped_lock lock(mutex_);
    news_ = std::move(news);
}

Progress BackgroundJob::Run::progressTo(Progress hear) {
    return [this, hear = std::move(hear)](qsizetype done, qsizetype all) {
        if (stop_.stopRequested()) {
            throw Cancelled();
        }
        tell([=] { hear(done, all); });
    };
}

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent), lane_(std::make_shared<Lane>()) {
    lane_->job = this;
    poll_.setInterval(100);
    connect(&poll_, &QTimer::timeout, this, &BackgroundJob::listen);
}

BackgroundJob::~BackgroundJob() {
    if (run_) {
        run_->stop_.requestStop();
    }
    const std::scoped_lock lock(lane_->mutex);
    lane_->job = nullptr;
}

void BackgroundJob::start(Work work) {
    const std::shared_ptr<Run> replaced = std::exchange(run_, std::make_shared<Run>());
    if (replaced) {
        replaced->stop_.requestStop();
    }
    poll_.start();
    {
        const std::scoped_lock lock(lane_->mutex);
        lane_->nextRun = run_;
        std::swap(lane_->nextWork, work);
        if (!std::exchange(lane_->served, true)) {
            workers().start([lane = lane_] { lane->serve(); });
        }
    }
    if (!replaced) {
        emit runningChanged(true);
    }
}

void BackgroundJob::cancel() {
    if (run_) {
        run_->stop_.requestStop();
        detach();
    }
}

void BackgroundJob::detach() {
    if (std::exchange(run_, nullptr)) {
        poll_.stop();
        emit runningChanged(false);
    }
}

void BackgroundJob::listen() {
    const std::shared_ptr<Run> run = run_;
    if (!run) {
        return;
    }
    std::unique_lock lock(run->mutex_);
    const News news = std::exchange(run->news_, nullptr);
    const bool ended = run->ended_;
    lock.unlock();
    if (ended) {
        detach();
    }
    if (news) {
        news();
        emit heard();
    }
}

} // namespace chalkgrid::ui
