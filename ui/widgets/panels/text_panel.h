#pragma once

#include "ui/model/board/game.h"
#include "ui/model/board/gesture.h"
#include "ui/model/program/program_player.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace chalkgrid::ui {

/// The exercise's own input, which can be typed in, and the output that it expects. With a program, that
/// one's output too.
class TextPanel : public QWidget {
    Q_OBJECT

public:
    TextPanel(const Game& game, ProgramPlayer& program);

    /// Takes text that was pasted over the whole input. If it declines, the text goes in as though typed.
    std::function<bool(const QString&)> pasteBoards;

signals:
    void typed(const chalkgrid::ui::Edit& edit);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { restyle(); }

private:
    void arrange(bool stacks);
    void restyle();
    void follow();
    void refresh();
    void showExpected(const QString& expected);
    void showProgramsOutput();
    void readTyping();
    void report(const QString& message, std::optional<TextPosition> errorAt = std::nullopt);

    const Game& game_;
    ProgramPlayer& program_;
    Player& player_;
    QPlainTextEdit* input_;
    QPlainTextEdit* expected_;
    QPlainTextEdit* programs_;
    bool stacks_ = false;
    QLabel* inputHeading_ = nullptr;
    QLabel* programsHeading_ = nullptr;
    QLabel* expectedHeading_ = nullptr;
    QLabel* message_;
    /// What the two boxes stand for. The input may be spelt otherwise, as the user typed it.
    QString inputShown_;
    QString expectedShown_;
    ScenePtr sceneShown_;
    qsizetype columns_ = 8; ///< How many characters of a line should show, where a smaller font can do it.
    bool busy_ = false;
    bool unreadable_ = false;
    QTimer catchUp_;
};

} // namespace chalkgrid::ui
