#pragma once

#include "ui/model/analyst.h"
#include "ui/model/session.h"
#include "ui/widgets/board/board_input.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace chalkgrid::ui {

class OutputPair;
class ProgramPanel;
class RulesPanel;
class VerdictCard;

/// One game's boards, full screen. Two keys go through question, steps, answer and next board.
/// Dragging changes only a scratch copy.
class Presenter : public QDialog {
    Q_OBJECT

public:
    /// Starts on the current board, with the session's view options and its program.
    Presenter(const Session& session, QWidget* parent);

    [[nodiscard]] Player& player() const { return *player_; }

    void next();
    void previous();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Where the lesson's board was left for a scratch copy.
    struct Departure {
        int move = 0;
        bool answered = false;
    };

    [[nodiscard]] QLayout* createControls();
    void showBoard(int index);
    void returnToLesson(int move);
    [[nodiscard]] std::optional<int> questionLeftInLesson() const;
    void answer(int move, bool animated);
    void keepScratch();
    void showRules(bool shown);
    void followProgram();
    void toggleAnalysis(bool shown);
    void restyle();
    void refresh();

    Lesson& lesson_;
    const Game& game_;
    Player* player_;
    Editor* editor_;
    ProgramPlayer* program_;
    QLabel* title_;
    QLabel* counter_;
    BoardInput* board_;
    VerdictCard* verdict_;
    RulesPanel* rules_;
    ProgramPanel* source_;
    OutputPair* outputs_;
    QWidget* side_;
    bool showsRules_ = true;
    QPushButton* reset_ = nullptr;
    QPushButton* keep_ = nullptr;
    std::optional<Departure> scratch_; ///< Set while a scratch copy is on show.
    std::unique_ptr<Analyst> analysis_;
};

} // namespace chalkgrid::ui
