#include "ui/games/battleship/battleship_editor.h"

#include "engine/battleship/random_game.h"
#include "ui/games/battleship/battleship_art.h"
#include "ui/games/battleship/carry_boat.h"
#include "ui/games/battleship/fleet_dialog.h"
#include "ui/games/battleship/heat_panel.h"
#include "ui/games/battleship/shot_log.h"
#include "ui/widgets/look/controls.h"

#include <QMenu>
#include <QRandomGenerator>

#include <map>

namespace chalkgrid::ui {

using namespace battleship;

QString BattleshipEditor::hint() const {
    return mode() == Fire
               ? tr("Click a cell to fire, or the rim to fire outside the ocean. Ctrl and the wheel zoom.")
               : tr("Drag a boat onto the ocean, across it or off it. R or a double click turns one.");
}

std::vector<Boat> BattleshipEditor::boatsOnOffer() const {
    const std::vector<Boat>& placed = scene().placed();
    for (int id = 1; scene().unplaced().empty() && id <= maxBoats; ++id) {
        if (std::ranges::find(placed, id, &Boat::id) == placed.end()) {
            return {{.id = id}};
        }
    }
    return scene().unplaced();
}

std::vector<TrayItem> BattleshipEditor::tray() const {
    std::map<int, std::vector<Boat>, std::greater<>> byLength;
    for (const Boat& boat : mode() == Arrange ? boatsOnOffer() : std::vector<Boat>()) {
        byLength[boat.length].push_back(boat);
    }
    std::vector<TrayItem> items;
    for (const auto& [length, boats] : byLength) {
        const Boat boat{.id = boats.front().id, .length = length};
        const QString caption = scene().unplaced().empty()
                                    ? tr("New")
                                    : tr("%n left|%n left", nullptr, static_cast<int>(boats.size()));
        items.push_back({boat.id, tr("Add boat %1, %2 long").arg(boat.id).arg(length), caption,
                         [boat](QPainter& painter, const QRectF& area, const Theme& theme) {
                             const double cell =
                                 std::min(area.height(), area.width() / std::max(4, boat.length));
                             const Geometry geometry{
                                 .origin = area.center() - QPointF(boat.length, 1) * cell / 2, .cell = cell};
                             const Canvas canvas(painter, geometry, theme);
                             battleship_art::paintHull(canvas, boat, {}, theme.slate);
                             for (const Cell part : boat.cells()) {
                                 canvas.disc(geometry.toPixels(pointOf(part)), 0.14, theme.onPiece);
                             }
                         }});
    }
    return items;
}

const Boat* BattleshipEditor::boatAt(Cell cell) const {
    const Frame frame = player().frame();
    if (mode() != Arrange || (frame.options & BattleshipScene::HideBoats) != 0 ||
        !scene().game().size.contains(cell)) {
        return nullptr;
    }
    const auto boat =
        std::ranges::find(scene().placed(), boatIdOf(scene().oceanAt(frame.at.move).cells[cell]), &Boat::id);
    return boat == scene().placed().end() ? nullptr : &*boat;
}

GesturePtr BattleshipEditor::carry(const Boat& boat, int heldPart) const {
    return std::make_unique<CarryBoat>(std::static_pointer_cast<const BattleshipScene>(player().scene()),
                                       position(), boat, heldPart);
}

GesturePtr BattleshipEditor::pickUp(Cell cell) const {
    const Boat* boat = boatAt(cell);
    return boat == nullptr ? nullptr : carry(*boat, cell.x - boat->position.x + cell.y - boat->position.y);
}

GesturePtr BattleshipEditor::takeFromTray(int id) const {
    const std::vector<Boat> boats = boatsOnOffer();
    return carry({.id = id, .position = {-2, -2}, .length = std::ranges::find(boats, id, &Boat::id)->length},
                 0);
}

void BattleshipEditor::click(Cell cell) {
    if (mode() == Fire) {
        fire(cell);
    }
}

void BattleshipEditor::fire(Cell target) {
    const int kept = std::max(position(), scene().firstShotPosition());
    battleship::Game game = scene().gameUpTo(kept);
    game.commands.push_back({Shot{target}});
    emit edited({tr("Fire"), std::make_shared<BattleshipScene>(std::move(game), scene().fleet()), kept + 1,
                 Arrival::Animate});
}

void BattleshipEditor::turn(Cell cell) {
    const Boat* boat = boatAt(cell);
    if (boat == nullptr) {
        return;
    }
    // It swings about the chosen cell, sliding along itself if that is the only way to fit.
    const int part = cell.x - boat->position.x + cell.y - boat->position.y;
    QString reason;
    for (int tried = 0; tried < boat->length; ++tried) {
        const GesturePtr gesture = carry(*boat, (part + tried) % boat->length);
        gesture->moveTo(cell);
        gesture->turn();
        Preview preview = gesture->preview();
        if (preview.edit) {
            preview.edit->name = tr("Turn Boat");
            emit edited(*preview.edit);
            return;
        }
        reason = reason.isEmpty() ? preview.message : reason;
    }
    emit refused(tr("There is no room to turn it here. %1").arg(reason));
}

void BattleshipEditor::remove(Cell cell) {
    if (const GesturePtr gesture = pickUp(cell)) {
        gesture->moveTo({-1, -1});
        emit edited(*gesture->preview().edit);
    }
}

void BattleshipEditor::clear() {
    if (const battleship::Game& game = scene().game(); !game.commands.empty()) {
        emit edited({tr("Clear"), std::make_shared<BattleshipScene>(
                                      battleship::Game{game.size, game.boatLimit}, scene().fleet())});
    }
}

void BattleshipEditor::removeShots() {
    battleship::Game game = scene().game();
    if (std::erase_if(game.commands, [](const Command& command) { return command.shot() != nullptr; }) > 0) {
        const BattleshipScene unshot(std::move(game));
        emit edited(
            relaidOut(tr("Remove Shots"), unshot, unshot.lastPosition(), scene().placed(), scene().fleet()));
    }
}

Size BattleshipEditor::nearestSize(Size size) const {
    return {std::clamp(size.width, 1, maxSide), std::clamp(size.height, 1, maxSide)};
}

Editor::Resizer BattleshipEditor::resizer() const {
    return [held = player().scene(), laterMoves = scene().lastPosition() - position()](Size size) {
        const auto& scene = held->as<BattleshipScene>();
        std::vector<Boat> fitting = scene.placed();
        const std::size_t stranded =
            std::erase_if(fitting, [&](const Boat& boat) { return !size.contains(boat.last()); });
        // Boats that no longer fit go to the tray, and attempts that now would are dropped like any others.
        battleship::Game game = withBoats(scene.game(), fitting);
        Ocean before(game.size, game.boatLimit);
        std::erase_if(game.commands, [&](const Command& command) {
            const Boat* boat = command.boat();
            return boat != nullptr && place(before, *boat) == Placement::LeavesOcean &&
                   size.contains(boat->position) && size.contains(boat->last());
        });
        game.size = size;
        const auto after = std::make_shared<BattleshipScene>(std::move(game), scene.fleet());
        return Preview{.edit = Edit{tr("Resize"), after,
                                    std::max(after->lastPosition() - laterMoves, after->firstShotPosition())},
                       .message = stranded > 0
                                      ? tr("Boats that no longer fit are back in the tray: %1.").arg(stranded)
                                      : QString()};
    };
}

void BattleshipEditor::setFleet(const std::vector<int>& lengths, Size size) {
    battleship::Game game = scene().game();
    std::erase_if(game.commands, [](const Command& command) { return command.boat() != nullptr; });
    game.size = size;
    game.boatLimit = std::max(1, static_cast<int>(lengths.size()));
    const auto after = std::make_shared<BattleshipScene>(std::move(game), fleetOf(lengths));
    setMode(Arrange);
    emit edited({tr("Choose Fleet"), after, 0});
}

void BattleshipEditor::placeAtRandom() {
    Random random(QRandomGenerator::global()->generate64());
    const std::vector<Boat> fleet = scene().fleet().empty() ? boatsOnOffer() : scene().fleet();
    const std::vector<Boat> placed = scatter(scene().game().size, fleet, random);
    emit edited(relaidOut(tr("Place at Random"), scene(), position(), placed, fleet));
    if (placed.size() < fleet.size()) {
        emit refused(tr("%1 of %n boat found room. It is in the tray.|"
                        "Only %1 of the %n boats found room. The rest are in the tray.",
                        nullptr, static_cast<int>(fleet.size()))
                         .arg(placed.size()));
    }
}

QMenu* BattleshipEditor::createFleetMenu() {
    auto* menu = new QMenu(tr("Fleet"));
    menu->setAccessibleName(tr("Choose or place the boats"));
    menu->addAction(tr("The Course's: &Three Boats of 4"), this,
                    [this] { setFleet(std::vector(3, courseBoatLength), scene().game().size); });
    menu->addAction(tr("&Classic: 5, 4, 3, 3, 2 on 10 × 10"), this, [this] {
        setFleet({classicFleet.begin(), classicFleet.end()}, {10, 10});
    });
    menu->addAction(tr("Your &Own…"), this, [this, menu] {
        if (const auto lengths = askForFleet(scene().fleet(), menu->parentWidget())) {
            setFleet(*lengths, scene().game().size);
        }
    });
    menu->addSeparator();
    menu->addAction(tr("&Place at Random"), this, &BattleshipEditor::placeAtRandom);
    menu->addAction(tr("Remove All &Shots"), this, &BattleshipEditor::removeShots);
    return menu;
}

QMenu* BattleshipEditor::createShowMenu() {
    auto* menu = new QMenu(tr("Show"));
    menu->setAccessibleName(tr("What the ocean shows"));
    const auto add = [&](const QString& text, unsigned option, bool on) {
        QAction* action = menu->addAction(
            text, this, [this, option] { player().setOptions(player().frame().options ^ option); });
        action->setCheckable(true);
        const auto follow = [this, action, option, on] {
            action->setChecked(((player().frame().options & option) != 0) == on);
        };
        follow();
        connect(&player(), &Player::changed, action, follow);
    };
    add(tr("&Boats"), BattleshipScene::HideBoats, false);
    add(tr("The &Number in Each Cell"), BattleshipScene::ShowNumbers, true);
    return menu;
}

QWidget* BattleshipEditor::createAnalysisPanel(Session& session) {
    return new HeatPanel(session);
}

QList<QWidget*> BattleshipEditor::createTools() {
    return {buttonFor(createFleetMenu()), buttonFor(createShowMenu())};
}

QWidget* BattleshipEditor::createLog() {
    return new ShotLog(player());
}

} // namespace chalkgrid::ui
