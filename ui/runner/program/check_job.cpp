#include "ui/runner/program/check_job.h"

namespace chalkgrid::ui {

void CheckJob::checkOne(const ProgrammingTask& task, const Submission& submission,
                        const CheckOptions& options) {
    start([this, &task, submission, options](Run& run) {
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

} // namespace chalkgrid::ui
