#pragma once

#include "ui/model/lesson/score_sheet.h"
#include "ui/model/paint/preferences.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QScrollArea;

namespace chalkgrid::ui {

/// The end of a practice: the score, and each question that was not got right, with its answer.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    /// `lesson` heads a saved result, which is offered in `folder`.
    ReviewPage(const ScoreSheet& sheet, const Preferences& preferences, QString lesson, QString folder);

    void refresh();

signals:
    void retryWanted();
    void restartWanted();

private:
    [[nodiscard]] QWidget* createCard(const ScoreSheet::Row& row) const;
    void save();

    const ScoreSheet& sheet_;
    const Preferences& preferences_;
    QString lesson_;
    QString folder_;
    QLabel* summary_;
    QScrollArea* cards_;
    QLineEdit* name_;
    QLabel* status_;
    QPushButton* retry_;
    QPushButton* again_;
};

} // namespace chalkgrid::ui
