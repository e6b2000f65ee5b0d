#pragma once

#include "ui/games/tictactoe/tictactoe_scene.h"
#include "ui/widgets/board/game_controls.h"

namespace chalkgrid::ui {

class TicTacToeEditor : public Editor, public GameControls {
    Q_OBJECT

public:
    enum Mode : std::uint8_t { Arrange, Play };

    using Editor::Editor;

    [[nodiscard]] const TicTacToeScene& scene() const { return player().scene()->as<TicTacToeScene>(); }

    /// Makes the next move of the game on show, in place of any later ones.
    void play(Cell cell);

    QStringList modes() const override { return {tr("Edit"), tr("Play")}; }
    QString hint() const override;
    std::vector<TrayItem> tray() const override;
    GesturePtr pickUp(Cell cell) const override;
    GesturePtr takeFromTray(int id) const override;
    void click(Cell cell) override;
    void turn(Cell cell) override;
    void remove(Cell cell) override;
    bool type(QChar key, Cell cell) override;
    void clear() override;
    QList<QWidget*> createTools() override;
    QWidget* createAnalysisPanel(Session& session) override;

    /// Offered each move that the user plays. If it returns true, the move is its to make later.
    std::function<bool(Cell)> deferMove;

private:
    Size nearestSize(Size size) const override;
    Resizer resizer() const override;
    [[nodiscard]] tictactoe::Board board() const { return scene().boardAt(player().positionOnShow()); }
    void change(const QString& name, const tictactoe::Board& after);
    void setMark(Cell cell, tictactoe::Mark mark);
};

} // namespace chalkgrid::ui
