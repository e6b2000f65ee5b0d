#pragma once

#include "ui/model/entry.h"
#include "ui/widgets/board/board_view.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace chalkgrid::ui {

class FlowLayout;

/// A student predicts each outcome, then sees why, with a running score.
class PracticeWindow : public QDialog {
    Q_OBJECT

public:
    /// The boards must have their answers. Generated boards take their size and settings from the board in
    /// `like`.
    PracticeWindow(const Entries& boards, const Game& game, const Player& like, QWidget* parent);

    [[nodiscard]] Player& player() const { return *player_; }

private:
    struct Task {
        ScenePtr scene;
        int move = 0;
    };

    void begin(bool endless);
    void ask();
    void judgeWriting();
    /// Nothing where it cannot be told.
    void answer(std::optional<bool> right, const QString& why = {});
    void chooseCell(Cell cell);
    void showScore();

    const Game& game_;
    ScenePtr like_;
    std::vector<Task> lessonTasks_;
    Random random_;
    bool endless_ = false;
    int asked_ = 0; ///< Answered so far.
    int right_ = 0;
    int unjudged_ = 0;
    std::optional<Question> open_;

    Player* player_;
    BoardView* board_;
    FlowLayout* choices_;
    QPlainTextEdit* writing_;
    QLabel* feedback_;
    QLabel* score_;
    QPushButton* next_;
};

} // namespace chalkgrid::ui
