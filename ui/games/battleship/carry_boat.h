#pragma once

#include "ui/games/battleship/battleship_scene.h"
#include "ui/model/board/gesture.h"

namespace chalkgrid::ui {

/// The scene's shots on another layout. The shot at `position` stays on show.
[[nodiscard]] Edit relaidOut(const QString& name, const BattleshipScene& scene, int position,
                             const std::vector<battleship::Boat>& placed,
                             std::vector<battleship::Boat> fleet);

/// Carries a boat from the ocean or from the tray, held by one of its parts.
class CarryBoat : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(CarryBoat)

public:
    CarryBoat(std::shared_ptr<const BattleshipScene> scene, int position, const battleship::Boat& boat,
              int heldPart);

    void moveTo(Cell cell) override { pointer_ = cell; }
    void turn() override;
    [[nodiscard]] Preview preview() const override;

private:
    std::shared_ptr<const BattleshipScene> scene_;
    int position_;
    battleship::Boat boat_;
    int heldPart_;
    Cell pointer_;
    battleship::Ocean others_; ///< The other boats, before any shot.
    std::vector<battleship::Boat> fleet_;
    std::optional<Edit> lifted_; ///< The scene without this boat; nothing if it came from the tray.
};

} // namespace chalkgrid::ui
