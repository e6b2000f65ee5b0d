#pragma once

#include "ui/games/grid/grid_scene.h"
#include "ui/widgets/board/game_controls.h"

#include <QElapsedTimer>

namespace chalkgrid::ui {

/// Paints with the piece that is chosen in the tray, and carries those of which a board has one. In a game a
/// click plays the next piece, and numbers are typed or dragged.
class GridEditor : public Editor, public GameControls {
    Q_OBJECT

public:
    explicit GridEditor(Player& player);

    [[nodiscard]] const GridScene& scene() const { return player().scene()->as<GridScene>(); }
    [[nodiscard]] const grid::Board& board() const { return scene().boardAt(player().positionOnShow()); }
    void setValue(std::size_t parameter, const grid::Value& value);

    QStringList modes() const override { return {tr("Paint")}; }
    QString hint() const override;
    std::vector<TrayItem> tray() const override;
    QString trayHeading() const override { return isGame() ? tr("Drag") : tr("Paint"); }
    void chooseInTray(int id) override;

    GesturePtr pickUp(Cell cell) const override;
    GesturePtr takeFromTray(int id) const override;

    void click(Cell cell) override;
    void secondClick(Cell cell) override;
    void turn(Cell cell) override;
    void remove(Cell cell) override;
    bool type(QChar key, Cell cell) override;
    void clear() override;

    QList<QWidget*> createTools() override { return {}; }
    QWidget* createSidePanel() override;
    QWidget* createAnalysisPanel(Session& session) override;

private:
    void change(const QString& name, const grid::Board& after);
    [[nodiscard]] bool isGame() const { return !drawn_->form().turns.empty(); }
    [[nodiscard]] QString hintOnCells() const;
    [[nodiscard]] GesturePtr paintFrom(Cell cell) const;
    /// Where pieces fall, it lands on what its column holds.
    void play(int piece, Cell cell);
    bool typeNumber(QChar key, Cell cell);
    Size nearestSize(Size size) const override;
    Resizer resizer() const override;

    DrawnExercisePtr drawn_;
    int chosen_;
    Cell typedAt_;
    QString typed_; ///< The keys of the number that is being typed there.
    QElapsedTimer sinceTyped_;
    std::shared_ptr<TeachersPrograms::Builds> keptBuilt_;
};

} // namespace chalkgrid::ui
