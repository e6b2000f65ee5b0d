#pragma once

#include "engine/record/search.h"
#include "ui/model/program/asked_board.h"
#include "ui/model/program/program_marks.h"
#include "ui/runner/program/runnable_program.h"

namespace chalkgrid::ui {

/// A program's lines on the board on show, recorded in the background, and the step at which they stand.
class LiveRecording : public QObject {
    Q_OBJECT

public:
    explicit LiveRecording(const Game& game) : game_(game) {}

    /// Drops the recording if it is of another build or board. `program` may be null.
    void follow(const std::shared_ptr<RunnableProgram>& program, bool isOtherBoard);
    /// Unless that is done or under way.
    void record(const AskedBoard& board);
    [[nodiscard]] bool isRecording() const { return job_.isRunning() && !isWhole_; }
    /// Keeps the steps so far.
    void stop();

    /// Null until there is a first step, or the run has ended without one.
    [[nodiscard]] const record::Recording* recording() const { return studied_ ? &studied_->run : nullptr; }
    [[nodiscard]] const std::optional<CheckError>& failure() const { return failure_; }
    /// What the user should know of how it was confined; mostly empty.
    [[nodiscard]] QString caveat() const { return caveat_; }

    [[nodiscard]] int step() const { return step_; }
    /// A run that has ended well has one more than it has lines: its end.
    [[nodiscard]] int lastStep() const;
    void setStep(int step) { step_ = std::clamp(step, 0, lastStep()); }
    /// The next that fits, round the end if need be.
    [[nodiscard]] std::optional<int> nextStep(const std::function<bool(const record::Step&)>& fits) const;

    /// Those of the board's shape, in the whole recording.
    [[nodiscard]] QStringList boardVariables() const {
        return studied_ ? studied_->boardVariables : QStringList();
    }
    /// Those that never ran; none unless the run is whole.
    [[nodiscard]] std::vector<int> idleLines(int file) const { return studied_->idleLines.at(file); }
    /// Where the input has several boards, which of them the step is about, from 1; else 0.
    [[nodiscard]] int boardNumber() const;
    [[nodiscard]] bool isOnOtherBoard() const {
        return place().second >= 0 && studied_->others[place().second];
    }
    [[nodiscard]] record::Search::View search() const;
    /// The cells that the line points at, the search, and the values of this variable.
    void mark(ProgramMarks& marks, const QString& variable) const;

signals:
    void arrived();

private:
    /// With all that takes a look at every step.
    struct Studied {
        Studied(record::Recording made, std::vector<ScenePtr> itsOthers);
        Q_DISABLE_COPY_MOVE(Studied)

        record::Recording run;
        std::vector<ScenePtr> others;         ///< For each part; null for the board on show.
        std::vector<record::Search> searches; ///< Likewise.
        std::vector<std::vector<int>> idleLines;
        QStringList boardVariables;
    };

    /// The line on show, which at the end is the last; and its part, or -1.
    [[nodiscard]] std::pair<int, std::ptrdiff_t> place() const;

    const Game& game_;
    std::weak_ptr<RunnableProgram> program_;
    std::shared_ptr<const Studied> studied_;
    bool isWhole_ = false;
    std::optional<CheckError> failure_;
    QString caveat_;
    int step_ = 0;
    BackgroundJob job_;
};

} // namespace chalkgrid::ui
