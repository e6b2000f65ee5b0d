#include "ui/model/board/player.h"

#include "ui/model/board/analysis_recording.h"

namespace chalkgrid::ui {
namespace {

constexpr double motionMilliseconds = 480;
constexpr double moveMilliseconds = 620;
constexpr double ruleMilliseconds = 1800;
constexpr int frameMilliseconds = 16;

ScenePtr upToDate(const ScenePtr& scene) {
    const ScenePtr newer = scene ? scene->updated() : nullptr;
    return newer ? newer : scene;
}

/// A board that was to open at its start, for want of its answer, opens where that says.
int positionIn(const Scene& newer, const Scene& older, int position) {
    return older.knowsAnswer() ? position : newer.openingPosition();
}

} // namespace

Player::Player(const Preferences& preferences, const ScenePtr& scene, QObject* parent)
    : QObject(parent), preferences_(preferences), scene_(upToDate(scene)), at_{scene_->openingPosition()},
      wasConcealing_(concealing()) {
    animation_.setEasingCurve(QEasingCurve::InOutSine);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        if (motion_) {
            motion_->progress = progress.toDouble();
            emit repaintNeeded();
        }
    });
    connect(&animation_, &QVariantAnimation::finished, this, &Player::finishMotion);
    connect(&beat_, &QTimer::timeout, this, &Player::stepForward);
    connect(&preferences, &Preferences::changed, this, [this] {
        revealed_ = revealed_ && concealing();
        if (!std::exchange(wasConcealing_, concealing())) {
            unreveal();
        }
        emit changed();
    });
    connect(this, &Player::changed, this, &Player::repaintNeeded);
    overlayDue_.setSingleShot(true);
    connect(&overlayDue_, &QTimer::timeout, this, [this] {
        overlayLate_ = true;
        emit repaintNeeded();
        emit overlayOverdue();
        if (awaitsAnswer_) {
            emit changed();
        }
    });
    seekAnswer();
}

Frame Player::frame() const {
    Frame frame{preview_ ? previewAt_ : at_,
                concealing() && !revealed_,
                motion_,
                options_,
                nullptr,
                marks_,
                steps_ != nullptr};
    if (frame.recording = steps_ != nullptr ? steps_->analysis() : nullptr; frame.recording) {
        frame.step = steps_->step();
        frame.options |= frame.recording->options();
        frame.overlay = overlay_;
    } else if (caption_ && !preview_) {
        frame.overlay = caption_->second;
    } else if (overlay_ && !frame.concealed && scene()->isDecided(frame)) {
        frame.overlay = overlay_;
    }
    return frame;
}

Verdict Player::verdict() const {
    const Frame now = frame();
    return caption_ && !preview_ && now.step == 0 ? caption_->first : scene()->verdictOnShow(now);
}

Surface Player::surface() const {
    Surface surface = scene()->surface();
    surface.rim = steps_ != nullptr && !steps_->analysis() ? std::max(surface.rim, 0.45) : surface.rim;
    return surface;
}

int Player::restingPosition() const {
    return scene_->subject() == Subject::NextMove ? scene_->positionOnShow({at_}) : at_.move;
}

Playhead Player::playheadFor(const Scene& scene, int position) const {
    const Playhead rest{std::clamp(position, 0, scene.lastPosition())};
    const int move = scene.askedMove(rest);
    return byRule_ && scene.ruleCount(move) > 0 ? Playhead{move, 0} : rest;
}

void Player::seekAnswer() {
    const ScenePtr shown = scene();
    // An answer is left to come, since that may be building the solution. Later moves can wait for a drop.
    if (asked_ && (asked_ == shown || asked_->pending() == Pending::Answer)) {
        return;
    }
    answering_.cancel();
    const bool isWanted =
        shown->pending() == Pending::Answer || (shown->pending() == Pending::LaterMoves && !preview_);
    asked_ = isWanted ? shown : nullptr;
    if (isWanted) {
        answering_.start([this, shown](BackgroundJob::Run& run) {
            return [this, shown, answered = shown->workedOut(run.stop())] { takeAnswer(shown, answered); };
        });
    }
}

void Player::takeAnswer(const ScenePtr& asked, const ScenePtr& answered) {
    asked_ = nullptr;
    const ScenePtr shown = scene();
    for (const auto& [held, at] : {std::tie(scene_, at_), std::tie(preview_, previewAt_)}) {
        if (!held || held->pending() == Pending::Nothing) {
            continue;
        }
        const bool hadAnswer = held->knowsAnswer();
        held = held == asked ? answered : upToDate(held);
        if (!hadAnswer) {
            revealed_ = revealed_ || (at.onRule() && concealing());
            at = playheadFor(*held, held->openingPosition());
        }
    }
    scene() == shown ? seekAnswer() : announce();
}

void Player::announce() {
    seekAnswer();
    const bool awaits = scene()->pending() == Pending::Answer;
    if (std::exchange(awaitsAnswer_, awaits) || awaits) {
        awaitOverlay(awaits);
    }
    if (!awaits || !awaitsOverlay()) {
        emit changed();
    }
}

bool Player::playsItsAnswer() const {
    return scene_->subject() == Subject::Position && scene_->movesGiveAnswerAway();
}

void Player::setScene(const ScenePtr& scene, int position, Arrival arrival) {
    scene_ = upToDate(scene);
    position = positionIn(*scene_, *scene, position);
    preview_ = nullptr;
    if (arrival == Arrival::KeepPlaying) {
        at_.rule = std::min(at_.rule, scene_->ruleCount(at_.move) - 1);
        emit changed();
        return;
    }
    beat_.stop();
    if (concealing() && arrival != Arrival::Animate) {
        // Past the last question there would be nothing left to hide.
        position = std::min(position, scene_->restAsking(scene_->lastPosition()).move);
    }
    arrive(position - 1, playheadFor(*scene_, position), revealed_ && arrival == Arrival::Rest,
           arrival == Arrival::Animate);
}

std::pair<ScenePtr, int> Player::possibleBoard() const {
    return preview_ && previewIsRefused_ ? std::pair(scene_, scene_->positionOnShow({at_, frame().concealed}))
                                         : std::pair(scene(), positionOnShow());
}

void Player::setPreview(const ScenePtr& scene, int position, bool isRefused) {
    if (std::exchange(previewIsRefused_, isRefused) == isRefused && scene == preview_) {
        return;
    }
    finishMotion();
    preview_ = upToDate(scene);
    if (preview_) {
        previewAt_ = playheadFor(*preview_, positionIn(*preview_, *scene, position));
    }
    announce();
}

void Player::cancelPreview() {
    setPreview(nullptr);
    emit interrupted();
}

void Player::setByRule(bool byRule) {
    const int position = restingPosition();
    byRule_ = byRule;
    beat_.stop();
    arrive(0, playheadFor(*scene_, position), false, false);
}

void Player::setSteps(Steps* steps) {
    const Steps* either = steps != nullptr ? steps : steps_;
    const bool staysAsItIs = either != nullptr && either->analysis() && !byRule_ && !at_.onRule();
    steps_ = steps;
    if (staysAsItIs) {
        beat_.stop();
        finishMotion();
        emit changed();
    } else {
        setByRule(false);
    }
}

bool Player::canGoBack() const {
    return steps_ != nullptr ? steps_->step() > 0 : at_.move > 0 || at_.rule > 0;
}

bool Player::canGoForward() const {
    if (steps_ != nullptr) {
        return steps_->step() < steps_->lastStep();
    }
    return at_.move < scene_->lastPosition() || !scene_->isDecided({at_, concealing() && !revealed_});
}

void Player::back() {
    if (steps_ != nullptr) {
        seek(steps_->step() - 1);
    } else if (!canGoBack()) {
        goTo(at_);
    } else if (at_.rule > 0) {
        goTo({at_.move, at_.rule - 1}, false, true);
    } else {
        goTo({at_.move - 1, byRule_ ? scene_->ruleCount(at_.move - 1) - 1 : Playhead::atRest}, false, true);
    }
}

void Player::forward() {
    beat_.stop();
    stepForward();
}

void Player::stepForward() {
    if (steps_ != nullptr) {
        steps_->setStep(steps_->step() + 1);
        if (!canGoForward()) {
            beat_.stop();
        }
        emit changed();
        return;
    }
    preview_ = nullptr;
    const bool last = at_.move == scene_->lastPosition();
    if (last && scene_->pending() == Pending::LaterMoves && !canReveal()) {
        return; // Playback goes on when they come.
    }
    Playhead next = at_;
    bool revealed = revealed_ && playsItsAnswer();
    if (at_.onRule() && at_.rule + 1 < scene_->ruleCount(at_.move)) {
        ++next.rule;
    } else if (last || (canReveal() && scene_->subject() != Subject::Position)) {
        revealed = true;
    } else {
        next = {at_.move + 1, byRule_ ? 0 : Playhead::atRest};
    }
    if (next.move == scene_->lastPosition() && scene_->pending() == Pending::Nothing &&
        scene_->isDecided({next, concealing() && !revealed})) {
        beat_.stop();
    }
    arrive(positionOnShow(), next, revealed, true);
}

void Player::toStart() {
    steps_ != nullptr ? seek(0) : goTo(at_.rule > 0 ? Playhead{at_.move, 0} : playheadFor(*scene_, 0));
}

void Player::toEnd() {
    if (steps_ != nullptr) {
        seek(steps_->lastStep());
        return;
    }
    const bool midRule = at_.onRule() && at_.rule + 1 < scene_->ruleCount(at_.move);
    const int move = midRule ? at_.move : scene_->lastPosition();
    goTo({move, byRule_ ? scene_->ruleCount(move) - 1 : Playhead::atRest}, revealed_ && move == at_.move);
}

void Player::seek(int position) {
    if (steps_ == nullptr) {
        goTo(playheadFor(*scene_, position));
        return;
    }
    beat_.stop();
    steps_->setStep(position);
    emit changed();
}

void Player::goTo(Playhead at, bool revealed, bool animated) {
    beat_.stop();
    preview_ = nullptr;
    at.move = std::clamp(at.move, 0, scene_->lastPosition());
    at.rule = std::min(at.rule, scene_->ruleCount(at.move) - 1);
    arrive(positionOnShow(), at, revealed, animated);
}

void Player::arrive(int shownBefore, Playhead at, bool revealed, bool animated) {
    finishMotion();
    preview_ = nullptr;
    caption_.reset();
    at_ = at;
    revealed_ = revealed && concealing();
    const int shown = positionOnShow();
    if (animated && std::abs(shown - shownBefore) == 1 && !preferences_.reducedMotion()) {
        const double start = shown > shownBefore ? 0 : 1;
        animation_.setStartValue(start);
        animation_.setEndValue(1 - start);
        animation_.setDuration(qRound(motionMilliseconds / speed_));
        motion_ = Motion{std::max(shown, shownBefore), start};
        animation_.start();
    }
    emit interrupted();
    announce();
}

int Player::beatMilliseconds() const {
    return qRound((byRule_ ? ruleMilliseconds : moveMilliseconds) / speed_);
}

void Player::togglePlaying() {
    if (isPlaying()) {
        pause();
    } else if (canGoForward()) {
        beat_.start(beatMilliseconds());
        stepForward();
    } else if (canGoBack()) {
        toStart();
        revealed_ = concealing() && playsItsAnswer();
        beat_.start(beatMilliseconds());
        emit changed();
    }
}

void Player::pause() {
    finishMotion();
    if (isPlaying()) {
        beat_.stop();
        isLed_ = false;
        emit changed();
    }
}

void Player::setLed(bool isLed) {
    if (std::exchange(isLed_, isLed) != isLed) {
        emit changed();
    }
}

void Player::setSpeed(double speed) {
    speed_ = speed;
    beat_.setInterval(beatMilliseconds());
}

void Player::finishMotion() {
    if (motion_) {
        animation_.stop();
        motion_.reset();
        emit repaintNeeded();
    }
}

bool Player::canReveal() const {
    const Frame now = frame();
    return !now.at.onRule() && !now.recording && !scene()->isDecided(now);
}

void Player::reveal() {
    goTo(at_, true, true);
}

void Player::unreveal() {
    if (concealing() && scene_->isDecided({at_, !revealed_})) {
        goTo(playheadFor(*scene_, scene_->restAsking(scene_->askedMove(at_)).move));
    }
}

void Player::alwaysConceal() {
    alwaysConceal_ = true;
    wasConcealing_ = true;
    emit changed();
}

void Player::setCaption(const Verdict& words, OverlayPtr overlay) {
    caption_.emplace(words, std::move(overlay));
    emit changed();
}

void Player::pose(const StandingQuestion& posed, bool answered) {
    const Frame frame = posed.frameOf(*scene_, answered);
    goTo(frame.at, !frame.concealed);
    setCaption(answered ? posed.answer : posed.question.asCaption(), frame.overlay);
}

void Player::setOptions(unsigned options) {
    options_ = options;
    emit changed();
}

void Player::setMarks(OverlayPtr marks) {
    marks_ = std::move(marks);
    emit repaintNeeded();
}

void Player::awaitOverlay(bool awaits) {
    if (!awaits) {
        overlayDue_.stop();
        overlayLate_ = false;
    } else if (!overlayDue_.isActive() && !overlayLate_) {
        // Never begun again before an overlay has come, so the board of a slow analysis follows the mouse at
        // once.
        overlayDue_.start(frameMilliseconds);
    }
}

void Player::setOverlay(OverlayPtr overlay) {
    overlay_ = std::move(overlay);
    emit repaintNeeded();
}

} // namespace chalkgrid::ui
