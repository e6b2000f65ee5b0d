#include "ui/games/snake/snake_game.h"

#include "engine/snake/notation.h"
#include "engine/snake/random_board.h"
#include "ui/games/snake/route_analyst.h"
#include "ui/games/snake/route_panel.h"
#include "ui/games/snake/snake_editor.h"
#include "ui/games/snake/snake_task.h"
#include "ui/model/board_json.h"

namespace chalkgrid::ui {
namespace {

class SnakeGame : public Game {
    Q_DECLARE_TR_FUNCTIONS(SnakeGame)

public:
    QString id() const override { return QStringLiteral("snake"); }
    QString title() const override { return tr("Snake"); }
    QString worksheetLegend() const override {
        return tr("0 is the head. It moves straight away from 1, unless it is told to turn. Write the "
                  "snake's digits after the move in the empty grid, or tick YOU LOST.");
    }
    int minSide() const override { return 1; }
    int maxSide() const override { return snake::maxSide; }
    int openingExample() const override { return 6; }

    ScenePtr blank(const Scene& like) const override {
        return std::make_shared<SnakeScene>(snake::Drawing(like.surface().size, snake::empty));
    }

    ScenePtr random(const Scene& like, Random& random) const override {
        const Size size = like.surface().size;
        return std::make_shared<SnakeScene>(
            snake::draw(snake::interestingBoard(size.area() > 1 ? size : Size{2, 1}, random)));
    }

    Reading read(std::string_view bytes, const Scene* /*like*/) const override {
        Reading reading{.convincing = false};
        reading.notes = snake::readBoards(bytes, [&](const snake::Entry& entry) {
            if (reading.admitBoard()) {
                const auto scene = std::make_shared<SnakeScene>(entry.drawing);
                reading.convincing = reading.convincing || scene->isValid();
                reading.scenes.push_back(scene);
            }
        });
        return reading;
    }

    QString typicalText() const override { return R"([0-9.#@][ ,;\t]?)"; }

    QStringList jsonMembers() const override { return {"board", "moves"}; }

    ScenePtr fromJson(const QJsonObject& board) const override {
        const std::vector<Direction> moves = snake::readMoves(json::text(board, "moves").toStdString());
        std::vector<snake::Drawing> drawings;
        snake::readBoards(json::lines(board, "board"),
                          [&](const snake::Entry& entry) { drawings.push_back(entry.drawing); });
        if (drawings.size() != 1) {
            throw BoardDataError(tr("\"board\" must hold one board."));
        }
        const auto scene = std::make_shared<SnakeScene>(drawings.front(), moves);
        if (scene->savedMoveCount() != std::ssize(moves)) {
            throw BoardDataError(tr("Move %1 in \"moves\" cannot be made.").arg(scene->savedMoveCount() + 1));
        }
        return scene;
    }

    Editor* createEditor(Player& player) const override { return new SnakeEditor(player); }
    std::unique_ptr<Analyst> createAnalyst(Player& player) const override {
        return std::make_unique<RouteAnalyst>(player);
    }
    QWidget* createAnalysisPanel(Session& session) const override { return new RoutePanel(session); }
    const ProgrammingTask& task() const override { return snakeTask(); }
    Comparison compare(const check::Case& asked, const check::Answer& answer) const override {
        return compareSnake(asked, answer);
    }
};

} // namespace

const Game& snakeGame() {
    static const SnakeGame game;
    return game;
}

} // namespace chalkgrid::ui
