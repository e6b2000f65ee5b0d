#pragma once

#include "ui/games/grid/grid_scene.h"
#include "ui/model/paint/preferences.h"

#include <QWidget>

namespace chalkgrid::ui {

class Player;

/// A board to edit, on which a draft's solution answers.
class DraftPreview : public QWidget {
    Q_OBJECT

public:
    explicit DraftPreview(const Preferences& preferences);

    /// It keeps a board that she has edited, as far as that fits.
    void setExercise(const DrawnExercisePtr& drawn);
    void forgetBoard() { isEdited_ = false; }
    [[nodiscard]] bool isEdited() const { return isEdited_; }
    /// Once it has an exercise.
    [[nodiscard]] const GridScene& scene() const;

signals:
    void answered();

private:
    [[nodiscard]] grid::Board boardFor(const DrawnExercise& drawn) const;

    const Preferences& preferences_;
    QWidget* page_ = nullptr;
    Player* player_ = nullptr;
    bool isEdited_ = false;
};

} // namespace chalkgrid::ui
