#pragma once

#include "ui/model/board/editor.h"
#include "ui/model/lesson/bug_hunt.h"
#include "ui/model/lesson/score_sheet.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace chalkgrid::ui {

class AnswerInput;
class BoardInput;
class BoardView;
class CaseView;
class QuarryList;
class VerdictCard;

/// Catch the bug: a student draws a board, gives its right answer, and sees which wrong programs that
/// catches.
class HuntPage : public QWidget {
    Q_OBJECT

public:
    /// Files are offered in `folder`.
    HuntPage(const Game& game, const Preferences& preferences, QString folder);

    [[nodiscard]] const BugHunt& hunt() const { return *hunt_; }
    [[nodiscard]] QString score() const;
    /// Puts a board up to be drawn on.
    void draw(const ScenePtr& scene);

signals:
    void scoreChanged();

private:
    enum class Phase : std::uint8_t { Drawing, Answering, Outcome };

    [[nodiscard]] QWidget* createDrawing();
    [[nodiscard]] QWidget* createSaveButton();
    void showDrawn(Arrival arrival);
    void setPhase(Phase phase, const QString& words, Tone tone = Tone::Neutral);
    void proceed();
    void beginTest();
    void askNextMove();
    void take(const Response& response);
    void runPrograms();
    void showCatch(int program, const QString& opening = {});
    void saveLesson();
    void saveTestFiles();

    const Game& game_;
    QString folder_;
    Random random_;
    BugHunt* hunt_;
    std::vector<ScenePtr> drawn_; ///< The last is on the board, and the others are for Undo.
    Player* player_;
    Editor* editor_;
    BoardInput* canvas_;
    BoardView* board_;
    CaseView* catch_ = nullptr;
    QStackedWidget* stage_;
    VerdictCard* verdict_;
    AnswerInput* input_;
    QuarryList* quarry_;
    QLabel* feedback_;
    QPushButton* proceed_;
    Phase phase_ = Phase::Drawing;
    Drills drills_; ///< Of the test in hand, from the one on show on.
};

} // namespace chalkgrid::ui
