#pragma once

#include "ui/model/lesson/score_sheet.h"
#include "ui/widgets/board/board_view.h"

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace chalkgrid::ui {

class FlowLayout;

/// A button for a page's main choices.
[[nodiscard]] QPushButton* largeButton(const QString& text, const Preferences& preferences);
/// Sets the words in the colour of this tone.
void showFeedback(QLabel& label, const QString& words, Tone tone, const Preferences& preferences);

/// Takes a student's answer to one problem, by a button, a cell, a line of the rules or in writing, and
/// judges it. This widget is the row of buttons.
class AnswerInput : public QWidget {
    Q_OBJECT

public:
    explicit AnswerInput(BoardView& board);

    /// For the page to place. It shows only while an answer is written.
    [[nodiscard]] QPlainTextEdit& writing() const { return *writing_; }

    /// Puts the problem on the board, and returns how to answer it.
    QString ask(const Drill& drill);
    /// Puts its answer there.
    void reveal(const Drill& drill) const;
    /// With no problem open.
    void clear();
    void chooseLine(int line);

    /// "Right.", or else what is.
    /// For the verdict card, so that a wrong answer is not met by the green of a board that goes well.
    [[nodiscard]] static std::optional<Verdict> leadFor(const Response& response);
    [[nodiscard]] static QString feedbackOn(const Drill& drill, const Response& response);

signals:
    void answered(const chalkgrid::ui::Response& response);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPushButton* addButton(const QString& text, const std::function<void()>& act);
    void chooseCell(Cell cell);
    void judgeWriting();
    void respond(const Response& response);

    BoardView& board_;
    Player& player_;
    FlowLayout* buttons_;
    QPlainTextEdit* writing_;
    std::optional<Drill> open_;
    Question question_;
};

} // namespace chalkgrid::ui
