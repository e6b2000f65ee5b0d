#pragma once

#include "ui/model/lesson/lecture.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QStackedWidget;

namespace chalkgrid::ui {

class AlgorithmPanel;

class Ink;

/// The teacher's own screen: the board to drag and draw on, her notes, the answer, what comes next, and a
/// clock.
class SpeakerWindow : public QWidget {
    Q_OBJECT

public:
    /// `sinceStart` is the lecture's, which may have begun on one screen.
    SpeakerWindow(Lecture& lecture, Ink& ink, QElapsedTimer sinceStart, QWidget* parent);

    [[nodiscard]] QWidget& board() const;

signals:
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { restyle(); }

private:
    class NextPicture;

    [[nodiscard]] QString nextPress() const;
    void showBoard();
    void showAlgorithm();
    void showTime();
    void restyle();
    void refresh();

    Lecture& lecture_;
    Ink& ink_;
    QElapsedTimer sinceStart_;
    QStackedWidget* boards_;
    std::map<const Player*, QWidget*> pages_;
    QStackedWidget* algorithms_;
    std::map<const Analyst*, AlgorithmPanel*> algorithmPanels_;
    QLabel* title_;
    QLabel* clock_;
    QLabel* answer_;
    QLabel* reason_;
    QPlainTextEdit* notes_;
    QLabel* next_;
    QWidget* nextPicture_;
};

} // namespace chalkgrid::ui
