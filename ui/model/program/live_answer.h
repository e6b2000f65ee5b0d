#pragma once

#include "ui/model/board/game.h"
#include "ui/model/program/asked_board.h"
#include "ui/runner/program/runnable_program.h"

namespace chalkgrid::ui {

/// A program's run on the board on show, worked out in the background.
class LiveAnswer : public QObject {
    Q_OBJECT

public:
    struct Answer {
        CaseRun result;
        QString output; ///< For the move on show.
        Cells differing;
        QString difference; ///< In words.
        QString subject;    ///< Of a sentence: the program's name, with any other boards in the input.
    };

    explicit LiveAnswer(const Game& game) : game_(game) {}

    /// Drops the answer if it is of another build or board, and has the new one found. `program` may be null.
    void follow(const std::shared_ptr<RunnableProgram>& program, const AskedBoard& board, bool isOtherBoard);

    [[nodiscard]] const std::optional<Answer>& answer() const { return answer_; }
    [[nodiscard]] const std::optional<CheckError>& failure() const { return failure_; }
    /// Whether the run crashed, or was stopped.
    [[nodiscard]] bool endsBadly() const {
        return answer_ && answer_->result.run.ending != check::Ending::Finished;
    }

signals:
    void arrived();

private:
    [[nodiscard]] static Answer answerOn(const Game& game, RunnableProgram& program, const AskedBoard& board,
                                         const StopToken& stop);
    [[nodiscard]] static QString wordsFor(const Comparison& comparison, const check::Run& run);

    const Game& game_;
    std::weak_ptr<RunnableProgram> program_;
    std::optional<Answer> answer_;
    std::optional<CheckError> failure_;
    BackgroundJob job_;
};

} // namespace chalkgrid::ui
