#pragma once

#include "ui/model/board/player.h"
#include "ui/model/lesson/score_sheet.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace chalkgrid::ui {

class AnswerInput;
class BoardView;
class RulesPanel;
class VerdictCard;

/// One problem at a time: a student predicts the outcome, then sees why.
class QuizPage : public QWidget {
    Q_OBJECT

public:
    QuizPage(const Preferences& preferences, const ScenePtr& first);

    [[nodiscard]] Player& player() const { return *player_; }
    /// `onward` is what the button that leads on from it says.
    void ask(const Drill& drill, const QString& onward);
    /// In place of a problem.
    void excuse(const QString& words);

signals:
    void answered(const chalkgrid::ui::Drill& drill, const chalkgrid::ui::Response& response);
    void done();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void take(const Response& response);

    Player* player_;
    BoardView* board_;
    RulesPanel* rules_;
    AnswerInput* input_;
    QLabel* feedback_;
    QPushButton* next_;
    VerdictCard* verdict_ = nullptr;
    Drill drill_;
};

} // namespace chalkgrid::ui
