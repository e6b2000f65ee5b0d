#include "ui/analysis/background_job.h"

#include <future>
#include <utility>

namespace chalkgrid::ui {

void BackgroundJob::Run::tell(News news) {
    const std::scoped_lock lock(mutex_);
    news_ = std::move(news);
}

BackgroundJob::BackgroundJob() {
    thread_.setMaxThreadCount(1);
    poll_.setInterval(100);
    connect(&poll_, &QTimer::timeout, this, &BackgroundJob::listen);
}

BackgroundJob::~BackgroundJob() {
    cancel();
    thread_.waitForDone();
}

void BackgroundJob::start(Work work, std::chrono::milliseconds patience) {
    cancel();
    run_ = std::make_shared<Run>();
    poll_.start();
    const auto end = std::make_shared<std::promise<void>>();
    const std::future<void> ended = end->get_future();
    thread_.start([this, run = run_, end, task = std::move(work)] {
        News last = task(*run);
        {
            const std::scoped_lock lock(run->mutex_);
            run->news_ = std::move(last);
            run->ended_ = true;
        }
        end->set_value();
        QMetaObject::invokeMethod(this, &BackgroundJob::listen, Qt::QueuedConnection);
    });
    if (patience.count() > 0) {
        ended.wait_for(patience);
        listen();
    }
}

void BackgroundJob::cancel() {
    if (run_) {
        std::exchange(run_, nullptr)->stop_.request_stop();
        thread_.clear();
        poll_.stop();
    }
}

void BackgroundJob::listen() {
    const std::shared_ptr<Run> run = run_;
    if (!run) {
        return;
    }
    std::unique_lock lock(run->mutex_);
    const News news = std::exchange(run->news_, nullptr);
    if (run->ended_) {
        run_ = nullptr;
        poll_.stop();
    }
    lock.unlock();
    if (news) {
        news();
        emit heard();
    }
}

} // namespace chalkgrid::ui
