#pragma once

#include "ui/model/lesson/lecture.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace chalkgrid::ui {

class Ink;
class Segments;

/// The presenter's row of buttons, each of which has a key.
class LectureControls : public QWidget {
    Q_OBJECT

public:
    LectureControls(Lecture& lecture, Ink& ink);

    /// Before Leave.
    void addButton(QPushButton* button);

signals:
    void backWanted();
    void forwardWanted();
    void leaveWanted();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitRows(); }

private:
    void fitRows();
    QPushButton* addButton(const QString& text, const QString& tip, const std::function<void(bool)>& act);
    void followGame();
    void refresh();

    Lecture& lecture_;
    Ink& ink_;
    QHBoxLayout* row_;
    QLabel* counter_;
    QWidget* editing_; ///< What is for changing the board. It gets a row of its own where one is too short.
    const Editor* editor_ = nullptr; ///< Whose modes are on offer.
    Segments* modes_ = nullptr;
    QPushButton* reset_;
    QPushButton* keep_;
    QPushButton* erase_;
    QPushButton* rules_;
    QPushButton* solution_;
    QPushButton* program_;
    QPushButton* analysis_;
    QPushButton* algorithm_ = nullptr;
    QPushButton* skip_ = nullptr;
    QPushButton* pen_;
};

} // namespace chalkgrid::ui
