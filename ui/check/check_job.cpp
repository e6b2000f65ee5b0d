#include "ui/check/check_job.h"

#include "ui/look/controls.h"

#include <QGridLayout>
#include <QProgressBar>

namespace chalkgrid::ui {

CheckJob::~CheckJob() {
    stop();
}

void CheckJob::stop() {
    cancelled_ = true;
    if (thread_.joinable()) {
        thread_.join();
    }
    cancelled_ = false;
    ++generation_;
}

void CheckJob::cancel() {
    stop();
    emit runningChanged(false);
}

void CheckJob::post(std::function<void()> action) {
    const auto unlessStopped = [this, generation = generation_, action = std::move(action)] {
        if (generation == generation_) {
            action();
        }
    };
    QMetaObject::invokeMethod(this, unlessStopped, Qt::QueuedConnection);
}

void CheckJob::start(const QString& doing, std::function<std::function<void()>()> work) {
    stop();
    thread_ = std::thread([this, work = std::move(work)] {
        try {
            post([this, deliver = work()] {
                cancel();
                deliver();
            });
        } catch (const Cancelled&) {
            // Whoever cancelled is waiting for this thread, and wants no result.
        }
    });
    emit runningChanged(true);
    emit progressed(doing, 0, 0);
}

void CheckJob::checkOne(const Submission& submission, CheckOptions options) {
    options.settings.onProgress = [this](check::Stage stage, int judged, int all) {
        post([this, stage, judged, all] {
            switch (stage) {
            case check::Stage::Running: emit progressed(tr("Running the cases…"), judged, all); break;
            case check::Stage::Isolating:
                emit progressed(tr("Finding the cases at fault…"), judged, all);
                break;
            case check::Stage::Shrinking: emit progressed(tr("Shrinking the failure…"), 0, 0); break;
            }
        });
    };
    const bool builds = std::holds_alternative<QString>(submission);
    start(builds ? tr("Building and starting…") : tr("Starting…"), [this, submission, options] {
        return [this, submission, result = checkSubmission(course_, submission, options, cancelled_)] {
            emit checked(submission, result);
        };
    });
}

void CheckJob::checkClass(const QString& folder, const CheckOptions& options) {
    start(tr("Starting…"), [this, folder, options]() -> std::function<void()> {
        const auto onProgress = [this](int done, int all) {
            post([this, done, all] {
                emit progressed(tr("Checked %1 of %2 students…").arg(done).arg(all), done, all);
            });
        };
        try {
            return
                [this, folder, students = ui::checkClass(course_, folder, options, cancelled_, onProgress)] {
                    emit classChecked(folder, students);
                };
        } catch (const Obstacle& obstacle) {
            return [this, folder, obstacle] { emit checked(folder, obstacle); };
        }
    });
}

CheckProgress::CheckProgress(CheckJob& job) {
    QLabel* doing = wrappingLabel();
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(tr("Progress of the check"));
    QPushButton* cancel = toolButton(tr("Cancel"), tr("Stop the check and end the program"));
    cancel->setObjectName("cancelCheck");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(doing, 0, 0);
    grid->addWidget(bar, 1, 0);
    grid->addWidget(cancel, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    if (!job.isRunning()) {
        hide();
    }
    connect(cancel, &QPushButton::clicked, &job, &CheckJob::cancel);
    connect(&job, &CheckJob::runningChanged, this, &QWidget::setVisible);
    connect(&job, &CheckJob::progressed, this, [doing, bar](const QString& text, int done, int all) {
        doing->setText(text);
        bar->setRange(0, all);
        bar->setValue(done);
    });
}

} // namespace chalkgrid::ui
