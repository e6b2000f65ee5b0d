#pragma once

#include "ui/model/board/game.h"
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

    /// Null until there is one.
    [[nodiscard]] const std::shared_ptr<const record::Recording>& recording() const { return recording_; }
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
    [[nodiscard]] const QStringList& boardVariables() const { return boardVariables_; }
    /// The cells that the line points at, and the values of this variable.
    void mark(ProgramMarks& marks, const QString& variable) const;

signals:
    void arrived();

private:
    const Game& game_;
    std::weak_ptr<RunnableProgram> program_;
    std::shared_ptr<const record::Recording> recording_;
    std::optional<CheckError> failure_;
    QString caveat_;
    QStringList boardVariables_;
    int step_ = 0;
    BackgroundJob job_;
};

} // namespace chalkgrid::ui
