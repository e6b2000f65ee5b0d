#include "ui/widgets/look/progress_dialog.h"

#include "ui/base/background_job.h"
#include "ui/widgets/look/controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QEventLoop>
#include <QProgressBar>

namespace chalkgrid::ui {
namespace {

/// Most work is done by then, and a dialog would only flash.
constexpr std::chrono::milliseconds timeWithoutDialog{300};

class ProgressDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ProgressDialog)

public:
    ProgressDialog(QWidget* parent, const QString& doing) : QDialog(parent), bar_(new QProgressBar) {
        setObjectName("progress");
        setWindowModality(Qt::WindowModal);
        setMinimumWidth(24 * fontMetrics().height());
        bar_->setRange(0, 0);
        bar_->setTextVisible(false);
        bar_->setAccessibleName(doing);
        auto* cancel = new QPushButton(tr("Cancel"));
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(18, 16, 18, 14);
        column->setSpacing(12);
        column->addWidget(wrappingLabel(doing));
        column->addWidget(bar_);
        column->addWidget(cancel, 0, Qt::AlignRight);
    }

    void setProgress(qsizetype done, qsizetype all) {
        bar_->setRange(0, static_cast<int>(all));
        bar_->setValue(static_cast<int>(done));
    }

private:
    QProgressBar* bar_;
};

} // namespace

bool runWithProgress(QWidget* parent, const QString& doing, std::function<void(const Progress&)> work) {
    return runWithProgress(
        parent, doing,
        [work = std::move(work)](const Progress& progress, const StopToken& /*stop*/) { work(progress); });
}

bool runWithProgress(QWidget* parent, const QString& doing,
                     std::function<void(const Progress&, const StopToken&)> work) {
    std::optional<ProgressDialog> dialog;
    std::exception_ptr failure;
    bool done = false;
    const Progress show = [&](qsizetype part, qsizetype all) {
        if (dialog) {
            dialog->setProgress(part, all);
        }
    };
    QEventLoop quiet;
    BackgroundJob job;
    QObject::connect(&job, &BackgroundJob::runningChanged, &quiet, [&](bool running) {
        if (!running) {
            dialog ? dialog->accept() : quiet.quit();
        }
    });
    job.start(
        [&failure, &done, show, work = std::move(work)](BackgroundJob::Run& run) -> BackgroundJob::News {
            try {
                work(run.progressTo(show), run.stop());
                return [&done] { done = true; };
            } catch (const Cancelled&) {
                return nullptr;
            } catch (...) {
                return [&failure, thrown = std::current_exception()] { failure = thrown; };
            }
        });
    QTimer::singleShot(timeWithoutDialog, &quiet, &QEventLoop::quit);
    quiet.exec(QEventLoop::ExcludeUserInputEvents);
    if (job.isRunning()) {
        dialog.emplace(parent, doing).exec();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
    return done;
}

} // namespace chalkgrid::ui
