#pragma once

#include "engine/record/writes.h"
#include "ui/model/program/live_answer.h"
#include "ui/model/program/live_program.h"
#include "ui/model/program/live_recording.h"

namespace chalkgrid::ui {

/// Keeps a live program's answer, and its recording, true to the board that a player shows. It never waits
/// for either, and drops both the moment the board changes. It must not outlive the player.
class ProgramPlayer : public QObject, private Steps {
    Q_OBJECT

public:
    enum class Stepped : std::uint8_t { Nothing, Solution, Program };

    /// `solution` is opened when the exercise's solution is first stepped through.
    ProgramPlayer(const Game& game, LiveProgram& program, LiveProgram& solution, Player& player);

    [[nodiscard]] LiveProgram& program() const { return program_; }
    [[nodiscard]] Player& player() const { return player_; }

    /// Whether the program agrees, or why that is not known, as one sentence in the headline.
    [[nodiscard]] Verdict verdict() const;
    /// How the program stands, here and on all the cases, in a few words; nothing while answers are hidden.
    [[nodiscard]] std::optional<Verdict> standing() const;
    /// Where its run on this board crashed or hangs, if that is known.
    [[nodiscard]] std::optional<SourceLine> lineOfFault() const;
    /// Whether the answer on the board on show is.
    [[nodiscard]] bool isHidden() const;
    [[nodiscard]] bool awaitsAnswer() const {
        return board_.isJudged() && !answers_.answer() && !answers_.failure();
    }
    /// Whether it is known to go wrong on the board on show.
    [[nodiscard]] bool isWrongHere() const;
    /// What it prints for the move on show; nothing while that is not known, or is hidden.
    [[nodiscard]] std::optional<QString> output() const;
    [[nodiscard]] QString errors() const;

    /// Whether the rules are a program that can be stepped through.
    [[nodiscard]] bool hasSolution() const { return game_.abilities().hasSolution; }
    [[nodiscard]] Stepped stepped() const { return stepped_; }
    [[nodiscard]] bool isStepping() const { return stepped_ != Stepped::Nothing; }
    /// Whose source is on show: the student's, unless the solution is stepped through.
    [[nodiscard]] LiveProgram& source() const { return stepped_ == Stepped::Solution ? solution_ : program_; }
    void stepThrough(Stepped stepped);
    /// Null until it has a first step on this board. It grows while it is being made.
    [[nodiscard]] const record::Recording* recording() const { return lines_.recording(); }
    [[nodiscard]] const LiveRecording& lines() const { return lines_; }
    /// Keeps the steps so far.
    void stopRecording();
    /// Has the failure's other boards be in the input whenever its own is on show.
    void keepCompany(const check::Failure& failure);
    [[nodiscard]] QString whyNoRecording() const;

    [[nodiscard]] int step() const override { return lines_.step(); }
    [[nodiscard]] int lastStep() const override { return lines_.lastStep(); }
    void stepOver();
    /// Each goes to the next such step, round the end if need be, and returns false if there is none.
    bool runToLine(int file, int line);
    bool runToCell(Cell cell);
    bool runToLastWrite(const QString& variable);
    /// The crash, the loop or the limit, or else what led to the first difference in the output.
    [[nodiscard]] std::optional<int> faultyStep() const;
    [[nodiscard]] const std::optional<record::Cause>& cause() const { return cause_; }
    /// Steps through the program, and goes there as soon as it is recorded.
    void goToFault();
    /// The same, but to the last time before it that this line runs, if it does.
    void goToFault(const SourceLine& line);
    [[nodiscard]] bool awaitsFault() const { return awaitsFault_; }
    void goTo(int step);

    [[nodiscard]] QString variableOnBoard() const { return variableOnBoard_; }
    void showOnBoard(const QString& variable);

signals:
    void changed();
    void steppingChanged();
    /// The solution cannot be stepped through until it is allowed to run.
    void permissionNeeded();

private:
    void setStep(int step) override { lines_.setStep(step); }
    std::optional<QString> click(Cell cell) override;
    void follow();
    void ask();
    void findCause();
    void goToAwaited();
    bool runTo(const std::function<bool(const record::Step&)>& fits);
    void publish();

    [[nodiscard]] Verdict verdictOfBuild() const;
    /// For a run that ends badly.
    [[nodiscard]] QString sentenceOnFault() const;

    const Game& game_;
    LiveProgram& program_;
    LiveProgram& solution_;
    Player& player_;
    AskedBoard board_;
    LiveAnswer answers_;
    LiveRecording lines_;
    QString variableOnBoard_;
    std::optional<record::Cause> cause_;
    bool awaitsFault_ = false;
    std::optional<SourceLine> awaitedLine_;
    Stepped stepped_ = Stepped::Nothing;
};

} // namespace chalkgrid::ui
