#pragma once

#include "ui/games/snake/snake_gestures.h"
#include "ui/widgets/board/game_controls.h"

namespace chalkgrid::ui {

class SnakeEditor : public Editor, public GameControls {
    Q_OBJECT

public:
    enum Mode : std::uint8_t { Shape, Walls, Apple, Steer };

    using Editor::Editor;

    [[nodiscard]] const SnakeScene& scene() const { return player().scene()->as<SnakeScene>(); }

    QStringList modes() const override { return {tr("Edit"), tr("Walls"), tr("Apple"), tr("Steer")}; }
    QString hint() const override;
    GesturePtr pickUp(Cell cell) const override;
    void click(Cell cell) override;
    QMenu* createMenuFor(Cell cell) override;
    void turn(Cell cell) override;
    void remove(Cell cell) override;
    bool steer(Direction direction) override;
    void clear() override;
    QList<QWidget*> createTools() override;
    QWidget* createAnalysisPanel(Session& session) override;

private:
    Size nearestSize(Size size) const override;
    Resizer resizer() const override;
    [[nodiscard]] snake_gestures::Shown shown() const {
        return {player().scene(), player().positionOnShow()};
    }
    [[nodiscard]] snake::Drawing drawing() const { return shown().drawing(); }
    void change(const QString& name, const snake::Drawing& after);
    void transform(const QString& name, Symmetry symmetry);
    void addTransforms(QMenu& menu);
    void reverse();

    /// The scene that the last queued turn made: its saved moves are still to be played.
    std::weak_ptr<const Scene> queued_;
};

} // namespace chalkgrid::ui
