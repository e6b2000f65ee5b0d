#pragma once

#include "ui/base/background_job.h"
#include "ui/model/board/scene.h"
#include "ui/model/paint/preferences.h"

#include <QTimer>
#include <QVariantAnimation>

namespace chalkgrid::ui {

/// How playback meets a new scene.
enum class Arrival : std::uint8_t {
    Open,        ///< It is another board, so its answer is hidden again.
    Rest,        ///< It is the same board, reshaped.
    Animate,     ///< Its last move is new, and is played.
    KeepPlaying, ///< Only moves still to come have changed.
};

/// Something other than the board's moves that playback can go through: a program, or an analysis.
class Steps {
public:
    [[nodiscard]] virtual int step() const = 0;
    [[nodiscard]] virtual int lastStep() const = 0;
    /// To the nearest that there is.
    virtual void setStep(int step) = 0;
    /// Null for a program, which has a panel of its own.
    [[nodiscard]] virtual AnalysisRecordingPtr analysis() const { return nullptr; }
    /// Nothing if a click on the board is not for these steps. Otherwise what to say of it, mostly empty.
    virtual std::optional<QString> click(Cell cell) = 0;

protected:
    ~Steps() = default;
};

/// Holds a scene and where playback stands in it. Every view of a board follows one of these.
/// Where a scene's answer is pending, it has that worked out, and then holds the answered scene instead.
class Player : public QObject {
    Q_OBJECT

public:
    Player(const Preferences& preferences, const ScenePtr& scene, QObject* parent = nullptr);

    [[nodiscard]] const Preferences& preferences() const { return preferences_; }

    /// What is on show, which during a drag is its preview.
    [[nodiscard]] const ScenePtr& scene() const { return preview_ ? preview_ : scene_; }
    [[nodiscard]] Frame frame() const;
    /// The scene's, with room for a program to point off the board.
    [[nodiscard]] Surface surface() const;
    [[nodiscard]] int positionOnShow() const { return scene()->positionOnShow(frame()); }
    /// The position to come back to, were playback to rest now.
    [[nodiscard]] int restingPosition() const;
    /// The verdict, or the question while that must wait.
    [[nodiscard]] Verdict verdict() const;
    [[nodiscard]] bool isPreviewing() const { return preview_ != nullptr; }

    void setScene(const ScenePtr& scene, int position, Arrival arrival = Arrival::Open);
    /// For when an answer that could not be had may now be.
    void askAgain() { setScene(scene_, restingPosition(), Arrival::Rest); }
    /// Shows another scene in passing; null ends that. `isRefused` if no drop would give it.
    void setPreview(const ScenePtr& scene, int position = 0, bool isRefused = false);
    /// The scene and position on show, but never a preview that is refused.
    [[nodiscard]] std::pair<ScenePtr, int> possibleBoard() const;
    /// Voids a drag, so that scene() and frame() speak of the board that playback moves in.
    void cancelPreview();

    [[nodiscard]] bool byRule() const { return byRule_; }
    void setByRule(bool byRule);
    /// Until null is given, the board rests, and playback and `seek` go through these.
    void setSteps(Steps* steps);
    [[nodiscard]] Steps* steps() const { return steps_; }

    [[nodiscard]] bool canGoBack() const;
    [[nodiscard]] bool canGoForward() const;
    void back();
    void forward();
    /// By rule, these go to the ends of the move first.
    void toStart();
    void toEnd();
    void seek(int position);
    void goTo(Playhead at, bool revealed = false, bool animated = false);

    [[nodiscard]] bool isPlaying() const { return beat_.isActive() || isLed_; }
    void togglePlaying();
    void pause();
    /// While something else makes the moves. That counts as playing, and a pause ends it.
    void setLed(bool isLed);
    void setSpeed(double speed);
    [[nodiscard]] int beatMilliseconds() const;
    void finishMotion();

    [[nodiscard]] bool canReveal() const;
    void reveal();
    /// Goes back to the question, if its answer is on show while answers are hidden.
    void unreveal();
    /// Hides answers whatever the preferences say.
    void alwaysConceal();

    /// These words stand for the verdict, and this for any overlay, until the board moves.
    void setCaption(const Verdict& words, OverlayPtr overlay = nullptr);
    /// Rests on the board as it stands, with the question or its answer as the caption.
    void pose(const StandingQuestion& posed, bool answered);

    void setOptions(unsigned options);
    /// Shown only while the answer is.
    void setOverlay(OverlayPtr overlay);
    void setMarks(OverlayPtr marks);
    /// Most overlays come within a frame of their board. For that long, views keep their last picture, so
    /// that both appear together.
    void awaitOverlay(bool awaits);
    [[nodiscard]] bool awaitsOverlay() const { return overlayDue_.isActive(); }

signals:
    /// The scene, the playhead or anything else that panels show.
    void changed();
    /// Only the picture.
    void repaintNeeded();
    /// Something other than a drag moved the board, so any drag is void.
    void interrupted();
    void overlayOverdue();

private:
    [[nodiscard]] Playhead playheadFor(const Scene& scene, int position) const;
    [[nodiscard]] bool concealing() const { return alwaysConceal_ || preferences_.hideAnswers(); }
    void stepForward();
    [[nodiscard]] bool playsItsAnswer() const;
    void seekAnswer();
    void takeAnswer(const ScenePtr& asked, const ScenePtr& answered);
    void announce();
    void arrive(int shownBefore, Playhead at, bool revealed, bool animated);

    const Preferences& preferences_;
    ScenePtr scene_;
    ScenePtr preview_;
    Playhead at_;
    Playhead previewAt_;
    bool previewIsRefused_ = false;
    bool byRule_ = false;
    bool isLed_ = false;
    bool revealed_ = false;
    bool alwaysConceal_ = false;
    bool wasConcealing_;
    double speed_ = 1;
    unsigned options_ = 0;
    OverlayPtr overlay_;
    OverlayPtr marks_;
    std::optional<std::pair<Verdict, OverlayPtr>> caption_;
    Steps* steps_ = nullptr;
    std::optional<Motion> motion_;
    QVariantAnimation animation_;
    QTimer beat_;
    QTimer overlayDue_;
    bool overlayLate_ = false;
    BackgroundJob answering_;
    ScenePtr asked_; ///< While the job runs.
    bool awaitsAnswer_ = false;
};

} // namespace chalkgrid::ui
