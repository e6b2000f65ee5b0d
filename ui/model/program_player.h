#pragma once

#include "ui/model/live_program.h"
#include "ui/model/player.h"
#include "ui/model/run_words.h"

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
    /// What it prints for the move on show; nothing while that is not known, or is hidden.
    [[nodiscard]] std::optional<QString> output() const;
    [[nodiscard]] QString errors() const;

    /// Whether the rules are a program that can be stepped through.
    [[nodiscard]] bool hasSolution() const;
    [[nodiscard]] Stepped stepped() const { return stepped_; }
    [[nodiscard]] bool isStepping() const { return stepped_ != Stepped::Nothing; }
    /// Whose source is on show: the student's, unless the solution is stepped through.
    [[nodiscard]] LiveProgram& source() const { return stepped_ == Stepped::Solution ? solution_ : program_; }
    void stepThrough(Stepped stepped);
    /// Null until there is one for this board.
    [[nodiscard]] const std::shared_ptr<const record::Recording>& recording() const { return recording_; }
    [[nodiscard]] QString whyNoRecording() const;
    /// What the user should know of how the recording was confined; mostly empty.
    [[nodiscard]] QString caveat() const { return caveat_; }

    /// A run that has ended well has one more than it has lines: its end.
    [[nodiscard]] int step() const override { return step_; }
    [[nodiscard]] int lastStep() const override;
    void stepOver();
    /// Each goes to the next such step, round the end if need be, and returns false if there is none.
    bool runToLine(int file, int line);
    bool runToCell(Cell cell);
    /// The crash or the limit, or else where the output first differs.
    [[nodiscard]] std::optional<int> faultyStep() const;
    void goTo(int step);

    /// Those of the board's shape, in the whole recording.
    [[nodiscard]] const QStringList& boardVariables() const { return boardVariables_; }
    [[nodiscard]] QString variableOnBoard() const { return variableOnBoard_; }
    void showOnBoard(const QString& variable);

signals:
    void changed();
    void steppingChanged();
    /// The solution cannot be stepped through until it is allowed to run.
    void permissionNeeded();

private:
    /// The program's run on the board on show.
    struct Answer {
        CaseRun result;
        QString output;
        Cells differing;
        QString difference; ///< In words.
    };

    [[nodiscard]] static Answer answerOn(const Game& game, RunnableProgram& program, const Scene& scene,
                                         const Frame& frame, const StopToken& stop);

    void setStep(int step) override;
    std::optional<QString> click(Cell cell) override;
    void follow();
    void ask();
    void startAnswering();
    void record();
    void publish();
    [[nodiscard]] bool isHidden() const;
    [[nodiscard]] Verdict verdictOfBuild() const;
    [[nodiscard]] QString placeOfFault() const;

    const Game& game_;
    LiveProgram& program_;
    LiveProgram& solution_;
    Player& player_;
    // What the answer and the recording belong to.
    std::weak_ptr<RunnableProgram> asked_;
    std::weak_ptr<RunnableProgram> recorded_;
    ScenePtr scene_;
    int move_ = 0;

    QString texts_; ///< Its input and the expected output.
    QString beyond_;
    std::optional<Answer> answer_;
    std::optional<CheckError> failure_;
    std::shared_ptr<const record::Recording> recording_;
    std::optional<CheckError> recordingFailure_;
    QString caveat_;
    QStringList boardVariables_;
    QString variableOnBoard_;
    Stepped stepped_ = Stepped::Nothing;
    int step_ = 0;
    BackgroundJob answering_;
    BackgroundJob recorder_;
};

} // namespace chalkgrid::ui
