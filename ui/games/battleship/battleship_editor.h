#pragma once

#include "ui/games/battleship/battleship_scene.h"
#include "ui/widgets/board/game_controls.h"

namespace chalkgrid::ui {

class BattleshipEditor : public Editor, public GameControls {
    Q_OBJECT

public:
    enum Mode : std::uint8_t { Arrange, Fire };

    using Editor::Editor;

    [[nodiscard]] const BattleshipScene& scene() const { return player().scene()->as<BattleshipScene>(); }

    /// Takes the next shot, in place of any later ones.
    void fire(Cell target);
    /// Puts boats of these lengths in the tray, in place of all the others.
    void setFleet(const std::vector<int>& lengths, Size size);
    void placeAtRandom();

    QStringList modes() const override { return {tr("Edit"), tr("Fire")}; }
    QString hint() const override;
    std::vector<TrayItem> tray() const override;
    GesturePtr pickUp(Cell cell) const override;
    GesturePtr takeFromTray(int id) const override;
    void click(Cell cell) override;
    void secondClick(Cell cell) override { turn(cell); }
    void turn(Cell cell) override;
    void remove(Cell cell) override;
    void clear() override;
    QList<QWidget*> createTools() override;
    QWidget* createAnalysisPanel(Session& session) override;
    QWidget* createLog() override;
    bool hasLog() const override { return true; }

private:
    Size nearestSize(Size size) const override;
    Resizer resizer() const override;
    [[nodiscard]] int position() const { return player().frame().at.move; }
    /// Null unless one can be seen and edited there.
    [[nodiscard]] const battleship::Boat* boatAt(Cell cell) const;
    /// The unplaced boats or, if there are none, a spare that would join the fleet.
    [[nodiscard]] std::vector<battleship::Boat> boatsOnOffer() const;
    [[nodiscard]] GesturePtr carry(const battleship::Boat& boat, int heldPart) const;
    void removeShots();
    [[nodiscard]] QMenu* createFleetMenu();
    [[nodiscard]] QMenu* createShowMenu();
};

} // namespace chalkgrid::ui
