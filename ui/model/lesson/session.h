#pragma once

#include "ui/model/board/editor.h"
#include "ui/model/lesson/lesson.h"
#include "ui/model/program/program_player.h"

namespace chalkgrid::ui {

/// One game of a lesson, being worked on: all that a panel may know of the tab that it stands in. The player
/// follows the lesson's current board, and the editor's edits become undo steps.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Lesson& lesson, const Game& game, const Preferences& preferences);

    [[nodiscard]] Lesson& lesson() const { return lesson_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] Player& player() const { return *player_; }
    [[nodiscard]] Editor& editor() const { return *editor_; }
    [[nodiscard]] const Preferences& preferences() const { return player_->preferences(); }

    [[nodiscard]] LiveProgram& program() const { return *program_; }
    /// The exercise's own, once it has been stepped through.
    [[nodiscard]] LiveProgram& solution() const { return *solution_; }
    [[nodiscard]] ProgramPlayer& programPlayer() const { return *programPlayer_; }

    [[nodiscard]] CheckOptions checkOptions() const { return lesson_.checkOptions(game_); }

    /// Whether the user is looking at this game.
    [[nodiscard]] bool isOnShow() const { return onShow_; }
    void setOnShow(bool onShow) { onShow_ = onShow; }

    void commit(const Edit& edit, Lesson::Streak streak);
    /// Several in a row are one undo step.
    void resizeBoard(Size size);
    void addBlankBoard();
    void duplicateBoard();
    void putRandomBoard();

    /// Puts the failure's board on show, and goes to where the open program goes wrong on it.
    void stepThrough(const check::Failure& failure);
    /// On the board on show if the program is wrong there, or else on the smallest that it is wrong on. Both
    /// wait for the build and the check.
    void goToFirstDifference();

    void goToSmallestFailure();
    /// To the line that the hint names, on the smallest failing board.
    void goToSuspect();
    [[nodiscard]] bool isSeeking() const { return sought_ != Sought::Nothing; }
    void stopSeeking() { seek(Sought::Nothing); }
    /// Null while none is known, or answers are hidden.
    [[nodiscard]] const check::Failure* smallestFailure() const;

    /// Whether the exercise's programs may run; true for a game that has none.
    [[nodiscard]] bool isAllowed() const;
    /// Lets them, now and in future.
    void allow();

signals:
    void allowed();
    void seekingChanged();

private:
    enum class Sought : std::uint8_t { Nothing, Difference, Smallest };

    void seek(Sought sought);

    Lesson& lesson_;
    const Game& game_;
    Player* player_;
    Editor* editor_;
    LiveProgram* program_;
    LiveProgram* solution_;
    ProgramPlayer* programPlayer_;
    Lesson::Streak streak_ = Lesson::Streak::None;
    Random random_;
    BackgroundJob drawing_;
    bool onShow_ = false;
    Sought sought_ = Sought::Nothing;
};

} // namespace chalkgrid::ui
