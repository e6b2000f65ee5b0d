#pragma once

#include "ui/base/background_job.h"
#include "ui/model/board/analysis_recording.h"
#include "ui/model/board/player.h"

namespace chalkgrid::ui {

/// Why no analysis of the player's board may be shown now; nothing if it may.
[[nodiscard]] std::optional<Verdict> reasonToWithhold(const Player& player);

/// While it is active, keeps a player's overlay true to the board on show. It does no work for an answer
/// that is hidden. Or it has the player step through its algorithm, which begins with no answer. It must not
/// outlive the player.
class Analyst : public QObject, private Steps {
    Q_OBJECT

public:
    explicit Analyst(Player& player);
    ~Analyst() override;

    void setActive(bool active);

    [[nodiscard]] bool isShowing() const { return scene_ != nullptr; }
    [[nodiscard]] bool isBusy() const { return job_.isRunning(); }
    /// How far the work is, from 0 to 1, if that can be told.
    [[nodiscard]] virtual std::optional<double> progress() const { return std::nullopt; }
    /// Whether the work has only just begun, so that a view does better to keep its picture than to flicker.
    [[nodiscard]] bool isAboutToAnswer() const { return player_.awaitsOverlay(); }
    /// What was found, or why it is withheld.
    [[nodiscard]] Verdict summary() const;

    /// What stepping shows, such as "The search".
    [[nodiscard]] virtual QString algorithm() const = 0;
    [[nodiscard]] virtual QString helpPage() const = 0;
    /// The forms of it, by their names.
    [[nodiscard]] virtual QStringList ways() const = 0;
    [[nodiscard]] int way() const { return way_; }
    void setWay(int way);
    [[nodiscard]] bool isStepping() const { return player_.steps() == this; }
    /// No program may be stepped through then.
    void setStepping(bool stepping);
    [[nodiscard]] Player& player() const { return player_; }

signals:
    void changed();

protected:
    /// Drops what does not hold for this position, and finds the rest or starts the work that will.
    virtual void study(const Scene& scene, int position) = 0;
    virtual void forget() = 0;
    [[nodiscard]] virtual Verdict findings() const = 0;
    [[nodiscard]] virtual OverlayPtr overlay() const = 0;

    /// It must own what it uses. It gives null if it was stopped.
    using Recorder = std::function<AnalysisRecordingPtr(const StopToken&)>;
    [[nodiscard]] virtual Recorder recorder(const Scene& scene, int position) const = 0;
    std::optional<QString> click(Cell /*cell*/) override { return std::nullopt; }

    void startWork(BackgroundJob::Work work);
    void cancelWork() { job_.cancel(); }
    void studyAgain();
    void publish();

private:
    int step() const override { return step_; }
    int lastStep() const override { return recording_->lastStep(); }
    void setStep(int step) override;
    AnalysisRecordingPtr analysis() const override { return recording_; }
    void follow();
    void record();
    void drop();

    Player& player_;
    bool active_ = false;
    ScenePtr scene_; ///< Null while nothing is shown.
    int position_ = 0;
    bool wasStepping_ = false;
    int way_ = 0;
    AnalysisRecordingPtr recording_; ///< That of the board before, until this one's has come.
    bool isRecorded_ = false;
    int step_ = 0;
    BackgroundJob job_;
};

} // namespace chalkgrid::ui
