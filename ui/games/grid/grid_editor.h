#pragma once

#include "ui/games/grid/grid_scene.h"
#include "ui/widgets/board/game_controls.h"

#include <QTimer>

namespace chalkgrid::ui {

/// Paints with the piece that is chosen in the tray, and carries those of which a board has one.
class GridEditor : public Editor, public GameControls {
    Q_OBJECT

public:
    explicit GridEditor(Player& player);

    [[nodiscard]] const GridScene& scene() const { return player().scene()->as<GridScene>(); }
    [[nodiscard]] const grid::Board& board() const { return scene().boardAt(player().positionOnShow()); }
    void setValue(std::size_t parameter, int value);

    QStringList modes() const override { return {tr("Paint")}; }
    QString hint() const override;
    std::vector<TrayItem> tray() const override;
    QString trayHeading() const override { return tr("Paint"); }
    void chooseInTray(int id) override;

    GesturePtr pickUp(Cell cell) const override;
    GesturePtr takeFromTray(int id) const override;

    void click(Cell cell) override;
    void secondClick(Cell cell) override { remove(cell); }
    void turn(Cell cell) override;
    void remove(Cell cell) override;
    bool type(QChar key, Cell cell) override;
    void clear() override;

    QList<QWidget*> createTools() override { return {}; }
    QWidget* createSidePanel() override;

private:
    void change(const QString& name, const grid::Board& after);
    Size nearestSize(Size size) const override { return drawn_->form().nearest(size); }
    Resizer resizer() const override;

    DrawnExercisePtr drawn_;
    int chosen_;
    std::shared_ptr<TeachersPrograms::Builds> keptBuilt_;
};

} // namespace chalkgrid::ui
