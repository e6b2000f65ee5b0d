#pragma once

#include "ui/model/lesson/lesson.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace chalkgrid::ui {

/// How the current board is put to a class. Its empty fields show what is asked and answered without them.
class QuestionForm : public QWidget {
    Q_OBJECT

public:
    QuestionForm(Lesson& lesson, const Game& game);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void commit(Lesson::Streak streak);
    void refresh();
    void showUsual(const QString& question, const QString& answer);

    Lesson& lesson_;
    const Game& game_;
    QComboBox* topic_;
    QLineEdit* question_;
    QLineEdit* answer_;
    QComboBox* steps_;
    BackgroundJob analysis_;
};

} // namespace chalkgrid::ui
