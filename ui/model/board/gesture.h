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

/// Draws a piece on its way; the point is in cell units.
using Ghost = std::function<void(const Canvas&, QPointF)>;

/// What letting go now would do.
struct Preview {
    std::optional<Edit> edit;  ///< Nothing where the drop changes nothing or is not allowed.
    std::optional<Edit> shown; ///< What to show meanwhile, if that is not the edit.
    Highlights outlines;
    QString message; ///< Why the drop is not allowed, or a warning of what it does.
    bool refused = false;
    Ghost ghost; ///< What the pointer carries.
};

/// A drag in progress, by pointer or by keys. It changes nothing itself, so dropping it is all that Esc does.
class Gesture {
public:
    virtual ~Gesture() = default;

    /// Called for every cell crossed, outside the board too. Only a piece from the tray may skip cells.
    virtual void moveTo(Cell cell) = 0;
    /// The pointer is this far above where it was pressed. True if the gesture goes by that, and not by
    /// cells.
    virtual bool slide(double /*pixels*/) { return false; }
    virtual void turn() {}
    [[nodiscard]] virtual Preview preview() const = 0;
};

using GesturePtr = std::unique_ptr<Gesture>;

} // namespace chalkgrid::ui
