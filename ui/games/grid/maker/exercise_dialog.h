#pragma once

#include "ui/games/grid/maker/draft.h"
#include "ui/model/lesson/entry.h"
#include "ui/model/paint/preferences.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace chalkgrid::ui {

class ExerciseForm;
class Player;

/// Makes an exercise or changes one, beside a board on which its solution answers. What is typed here runs,
/// confined.
class ExerciseDialog : public QDialog {
    Q_OBJECT

public:
    /// Without a `game`, a new one. `boards` are the lesson's of that game.
    ExerciseDialog(const Preferences& preferences, const Game* game, Entries boards, QWidget* parent);

    /// Once it is accepted. It has been tried on its cases.
    [[nodiscard]] const DrawnExercisePtr& drawn() const { return drawn_; }

    void accept() override;
    void reject() override;

private:
    [[nodiscard]] QWidget* createStartList();
    [[nodiscard]] Draft finalDraft() const;
    void start(const Draft& draft);
    void refresh();
    void showPreview(const grid::Board& board);
    void showFault(const QString& message);

    const Preferences& preferences_;
    Entries boards_;
    ExerciseForm* form_;
    QVBoxLayout* previewColumn_;
    QWidget* preview_ = nullptr;
    Player* player_ = nullptr;
    QLabel* fault_;
    QCheckBox* takesBoards_;
    QPushButton* done_;
    QTimer settling_;
    DrawnExercisePtr drawn_;
    QByteArray copiedSolution_; ///< Of the bundled exercise that this started from.
    bool isEdited_ = false;
};

} // namespace chalkgrid::ui
