#include "ui/games/battleship/carry_boat.h"

#include "ui/games/battleship/battleship_art.h"

namespace chalkgrid::ui {

using namespace battleship;

Edit relaidOut(const QString& name, const BattleshipScene& scene, int position,
               const std::vector<Boat>& placed, std::vector<Boat> fleet) {
    const auto after = std::make_shared<BattleshipScene>(withBoats(scene.game(), placed), std::move(fleet));
    const int laterMoves = scene.lastPosition() - position;
    return {name, after, std::max(after->lastPosition() - laterMoves, after->firstShotPosition())};
}

CarryBoat::CarryBoat(std::shared_ptr<const BattleshipScene> scene, int position, const Boat& boat,
                     int heldPart)
    : scene_(std::move(scene)), position_(position), boat_(boat), heldPart_(heldPart),
      pointer_(boat.position + boat.step() * heldPart), others_(scene_->game().size),
      fleet_(scene_->fleet()) {
    for (const Boat& other : scene_->placed()) {
        if (other.id != boat.id) {
            place(others_, other);
        }
    }
    if (others_.boats.size() < scene_->placed().size()) {
        lifted_ = relaidOut(tr("Remove Boat"), *scene_, position_, others_.boats, fleet_);
    }
}

void CarryBoat::turn() {
    boat_.orientation =
        boat_.orientation == Orientation::Horizontal ? Orientation::Vertical : Orientation::Horizontal;
}

Preview CarryBoat::preview() const {
    Boat boat = boat_;
    boat.position = pointer_ - boat.step() * heldPart_;
    const auto carry = [boat, grip = pointOf(boat.step() * heldPart_)](const Canvas& canvas, QPointF at) {
        battleship_art::paintBoat(canvas, boat, at - grip, canvas.theme.slate);
    };
    if (!others_.cells.contains(pointer_)) {
        return {.edit = lifted_, .message = lifted_ ? tr("Let go to remove it.") : QString(), .ghost = carry};
    }
    Ocean ocean = others_;
    if (const Placement placement = place(ocean, boat); placement != Placement::Accepted) {
        return {.shown = lifted_,
                .outlines = {{boat.position, boat.last(), Tone::Bad}},
                .message = BattleshipScene::reasonFor(placement, boat, ocean),
                .refused = true,
                .ghost = carry};
    }
    Preview preview{.outlines = {{boat.position, boat.last(), Tone::Info}}};
    if (std::ranges::find(scene_->placed(), boat) == scene_->placed().end()) {
        preview.edit =
            relaidOut(lifted_ ? tr("Move Boat") : tr("Add Boat"), *scene_, position_, ocean.boats, fleet_);
    }
    return preview;
}

} // namespace chalkgrid::ui
