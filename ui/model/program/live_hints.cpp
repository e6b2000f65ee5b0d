#include "ui/model/program/live_hints.h"

namespace chalkgrid::ui {

void LiveHints::offer(std::shared_ptr<RunnableProgram> program, ProgramReport report) {
    job_.cancel();
    program_ = std::move(program);
    report_ = std::move(report);
    found_.reset();
    step_ = HintStep::None;
    place_ = 0;
    if (std::exchange(isAskedEarly_, false) && program_) {
        askForNext();
    }
}

void LiveHints::seek() {
    if (program_ && !found_ && !job_.isRunning()) {
        job_.start([this, program = program_, report = report_](BackgroundJob::Run& run) {
            return [this, found = program->findHints(report, run.stop())] {
                found_ = found;
                emit changed();
            };
        });
    }
}

bool LiveHints::hasNext() const {
    return program_ && step_ < program_->lastHint() &&
           (step_ == HintStep::None || (suspect() != nullptr && (step_ == HintStep::Part || found_->repair)));
}

void LiveHints::askForNext() {
    isAskedEarly_ = !program_;
    if (hasNext()) {
        step_ = static_cast<HintStep>(static_cast<int>(step_) + 1);
        seek();
        emit changed();
    }
}

void LiveHints::askForOther() {
    if (hasOther()) {
        place_ = (place_ + 1) % found_->suspects.size();
        emit changed();
    }
}

void LiveHints::putAway() {
    step_ = HintStep::None;
    place_ = 0;
    emit changed();
}

const LineHints::Suspect* LiveHints::suspect() const {
    return step_ != HintStep::None && found_ && !found_->suspects.empty() ? &found_->suspects[place_]
                                                                          : nullptr;
}

} // namespace chalkgrid::ui
