#include "ui/widgets/check/check_job.h"

#include "ui/model/class_marks.h"
#include "ui/output/marks/results_folder.h"
#include "ui/widgets/look/controls.h"

#include <QGridLayout>
#include <QProgressBar>

namespace chalkgrid::ui {

void CheckJob::checkOne(const Submission& submission, const CheckOptions& options) {
    ofClass_ = false;
    start([this, &task = game_.task(), submission, options](Run& run) {
        CheckOptions reporting = options;
        reporting.settings.onProgress = [this, &run](check::Stage stage, int judged, int all) {
            run.tell([this, stage, judged, all] {
                switch (stage) {
                case check::Stage::Running: emit progressed(tr("Running the cases…"), judged, all); break;
                case check::Stage::Isolating:
                    emit progressed(tr("Finding the cases at fault…"), judged, all);
                    break;
                case check::Stage::Shrinking: emit progressed(tr("Shrinking the failure…"), 0, 0); break;
                }
            });
        };
        return [this, submission, result = checkSubmission(task, submission, reporting, run.stop())] {
            emit checked(submission, result);
        };
    });
    emit progressed(
        std::holds_alternative<HandIn>(submission) ? tr("Building and starting…") : tr("Starting…"), 0, 0);
}

void CheckJob::checkClass(const Path& folder, const CheckOptions& options) {
    ofClass_ = true;
    const Progress show = [this](qsizetype done, qsizetype all) {
        emit progressed(tr("Checked %1 of %2 students…").arg(done).arg(all), done, all);
    };
    start([this, &game = game_, folder, options, show](Run& run) -> News {
        try {
            ClassRun checked =
                listClass(game.task(), folder, options.extras, ResultsFolder::holdsResults, run.stop());
            ui::checkClass(game.task(), checked, ClassMarks::optionsFor(game, checked.platform, options),
                           run.stop(), run.progressTo(show));
            return [this, checked = std::move(checked)] { emit classChecked(checked); };
        } catch (const CheckError& error) {
            return [this, folder, error] { emit checked(HandIn{folder}, error); };
        }
    });
    emit progressed(tr("Starting…"), 0, 0);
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
    connect(&job, &CheckJob::progressed, this,
            [doing, bar](const QString& text, qsizetype done, qsizetype all) {
                doing->setText(text);
                bar->setRange(0, static_cast<int>(all));
                bar->setValue(static_cast<int>(done));
            });
}

} // namespace chalkgrid::ui
