#include "ui/model/board/analyst.h"

namespace chalkgrid::ui {

std::optional<Verdict> reasonToWithhold(const Player& player) {
    const Frame frame = player.frame();
    if (frame.concealed) {
        return Verdict{Tone::Neutral, Analyst::tr("Hidden"),
                       Analyst::tr("The analysis is hidden with the answer.")};
    }
    if (!player.scene()->isDecided(frame)) {
        return Verdict{Tone::Neutral, Analyst::tr("Waiting for the rules"),
                       Analyst::tr("The analysis shows once the rules have decided.")};
    }
    return std::nullopt;
}

Analyst::Analyst(Player& player) : player_(player) {
    connect(&player, &Player::changed, this, &Analyst::follow);
    connect(&player, &Player::overlayOverdue, this, &Analyst::changed);
    connect(&job_, &BackgroundJob::heard, this, &Analyst::publish);
}

Analyst::~Analyst() {
    disconnect(&player_, nullptr, this, nullptr);
    if (active_) {
        player_.setOverlay(nullptr);
    }
    if (isStepping()) {
        const QSignalBlocker blocker(player_);
        player_.setSteps(nullptr);
    }
}

void Analyst::setActive(bool active) {
    if (!active) {
        setStepping(false);
    }
    active_ = active;
    follow();
}

void Analyst::setStepping(bool stepping) {
    if (stepping == isStepping()) {
        return;
    }
    if (stepping) {
        recording_ = noRecording({Tone::Neutral, tr("Recording…")});
        step_ = 0;
    }
    player_.setSteps(stepping ? this : nullptr);
}

void Analyst::setWay(int way) {
    way_ = way;
    if (isStepping()) {
        player_.pause();
        step_ = 0;
        studyAgain();
    }
}

void Analyst::setStep(int step) {
    step_ = std::clamp(step, 0, lastStep());
    publish();
}

Verdict Analyst::summary() const {
    return isStepping()  ? recording_->verdict(step_)
           : isShowing() ? findings()
                         : reasonToWithhold(player_).value_or(Verdict());
}

void Analyst::drop() {
    scene_ = nullptr;
    isRecorded_ = false;
    cancelWork();
    forget();
}

void Analyst::follow() {
    const bool switched = std::exchange(wasStepping_, isStepping()) != isStepping();
    if (switched) {
        drop();
    }
    if (active_ && (isStepping() || !reasonToWithhold(player_))) {
        if (const auto board = player_.possibleBoard(); board != std::pair(scene_, position_)) {
            std::tie(scene_, position_) = board;
            studyAgain();
        }
    } else if (isShowing() || switched) {
        drop();
        publish();
    } else if (active_) {
        emit changed();
    }
}

void Analyst::studyAgain() {
    if (isShowing()) {
        isStepping() ? record() : study(*scene_, position_);
        publish();
    }
}

void Analyst::record() {
    isRecorded_ = false;
    startWork([this, make = recorder(*scene_, position_)](BackgroundJob::Run& run) {
        return [this, made = make(run.stop())] {
            // Whoever drags a board at the end of its recording wants to see the new end.
            step_ = step_ > 0 && step_ == lastStep() ? made->lastStep() : 0;
            recording_ = made;
            isRecorded_ = true;
            publish();
            emit player_.changed();
        };
    });
}

void Analyst::startWork(BackgroundJob::Work work) {
    job_.start(std::move(work));
    player_.awaitOverlay(true);
}

void Analyst::publish() {
    if (!isBusy()) {
        player_.awaitOverlay(false);
    }
    player_.setOverlay(isRecorded_                    ? recording_->overlay(step_)
                       : isShowing() && !isStepping() ? overlay()
                                                      : nullptr);
    emit changed();
}

} // namespace chalkgrid::ui
