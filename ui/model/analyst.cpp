#include "ui/model/analyst.h"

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
    if (active_) {
        player_.setOverlay(nullptr);
    }
}

void Analyst::setActive(bool active) {
    active_ = active;
    follow();
}

Verdict Analyst::summary() const {
    return isShowing() ? findings() : reasonToWithhold(player_).value_or(Verdict());
}

void Analyst::follow() {
    if (active_ && !reasonToWithhold(player_)) {
        if (scene_ != player_.scene() || position_ != player_.positionOnShow()) {
            scene_ = player_.scene();
            position_ = player_.positionOnShow();
            studyAgain();
        }
    } else if (isShowing()) {
        scene_ = nullptr;
        cancelWork();
        forget();
        publish();
    } else if (active_) {
        emit changed();
    }
}

void Analyst::studyAgain() {
    if (isShowing()) {
        study(*scene_, position_);
        publish();
    }
}

void Analyst::startWork(BackgroundJob::Work work) {
    job_.start(std::move(work));
    player_.awaitOverlay(true);
}

void Analyst::publish() {
    if (!isBusy()) {
        player_.awaitOverlay(false);
    }
    player_.setOverlay(isShowing() ? overlay() : nullptr);
    emit changed();
}

} // namespace chalkgrid::ui
