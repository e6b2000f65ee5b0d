#pragma once

#include "ui/base/background_job.h"
#include "ui/runner/program/runnable_program.h"

namespace chalkgrid::ui {

/// The hints on one build's fault, and how many of their steps the user has asked for.
class LiveHints : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Begins anew. With no program, there are none.
    void offer(std::shared_ptr<RunnableProgram> program, ProgramReport report);
    /// Before they are asked for, so that they are there when they are.
    void seek();
    void askForNext();
    /// The same step, of the next likeliest place, and round again.
    void askForOther();
    void putAway();

    [[nodiscard]] HintStep step() const { return step_; }
    [[nodiscard]] bool hasNext() const;
    [[nodiscard]] bool hasOther() const {
        return step_ == HintStep::Line && found_ && found_->suspects.size() > 1;
    }
    [[nodiscard]] bool isAwaited() const { return step_ != HintStep::None && !found_; }
    /// Null until one has been asked for and found.
    [[nodiscard]] const LineHints::Suspect* suspect() const;
    /// Null before the last step.
    [[nodiscard]] const LineHints::Repair* repair() const {
        return step_ == HintStep::Repair ? &*found_->repair : nullptr;
    }

signals:
    void changed();

private:
    std::shared_ptr<RunnableProgram> program_;
    ProgramReport report_;
    std::optional<LineHints> found_;
    HintStep step_ = HintStep::None;
    std::size_t place_ = 0;
    bool isAskedEarly_ = false; ///< While the check was still under way.
    BackgroundJob job_;
};

} // namespace chalkgrid::ui
