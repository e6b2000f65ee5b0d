#pragma once

#include "ui/model/board/player.h"

#include <functional>

namespace chalkgrid::ui {

/// One undo step: the board as it is afterwards.
struct Edit {
    QString name;
    ScenePtr scene;
    int position = 0;
    Arrival arrival = Arrival::Rest;
};

/// What letting go now would do.
struct Preview {
    std::optional<Edit> edit;  ///< Nothing where the drop changes nothing or is not allowed.
    std::optional<Edit> shown; ///< What to show meanwhile, if that is not the edit.
    Highlights outlines;
    QString message; ///< Why the drop is not allowed, or a warning of what it does.
    bool refused = false;
    /// Draws what the pointer carries; the point is in cell units.
    std::function<void(const Canvas&, QPointF)> ghost;
};

/// A drag in progress, by pointer or by keys. It changes nothing itself, so dropping it is all that Esc does.
class Gesture {
public:
    virtual ~Gesture() = default;

    /// Called for every cell crossed, outside the board too. Only a piece from the tray may skip cells.
    virtual void moveTo(Cell cell) = 0;
    virtual void turn() {}
    [[nodiscard]] virtual Preview preview() const = 0;
};

using GesturePtr = std::unique_ptr<Gesture>;

} // namespace chalkgrid::ui
