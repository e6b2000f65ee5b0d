#pragma once

#include "ui/model/lesson/lesson.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace chalkgrid::ui {

/// The current board's title, notes and question.
class NotesPanel : public QWidget {
    Q_OBJECT

public:
    NotesPanel(Lesson& lesson, const Game& game, const Player& player);

private:
    void refresh();
    void concealNotes();

    Lesson& lesson_;
    const Game& game_;
    const Player& player_;
    QLineEdit* title_;
    QPlainTextEdit* notes_;
    QLabel* hidden_;
    QWidget* question_;
};

} // namespace chalkgrid::ui
