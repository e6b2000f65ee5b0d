#include "ui/games/snake/snake_game.h"

#include "engine/snake/notation.h"
#include "engine/snake/random_board.h"
#include "ui/games/snake/route_analyst.h"
#include "ui/games/snake/snake_editor.h"
#include "ui/games/snake/snake_task.h"
#include "ui/model/lesson/lesson_format.h"

namespace chalkgrid::ui {
namespace {

class SnakeGame : public Game {
    Q_DECLARE_TR_FUNCTIONS(SnakeGame)

public:
    explicit SnakeGame(snake::Variant variant) : variant_(variant) {}

    QString id() const override { return QStringLiteral("snake"); }
    QString title() const override { return tr("Snake"); }
    QString worksheetLegend() const override {
        return tr("0 is the head. It moves straight away from 1, unless it is told to turn. Write the "
                  "snake's digits after the move in the empty grid, or tick YOU LOST.") +
               (variant_.wraps ? tr(" The board wraps: a head that leaves it enters at the opposite edge.")
                               : QString()) +
               (variant_.solidTail ? tr(" The tail is solid: entering its cell loses.") : QString());
    }
    Size smallest() const override { return {1, 1}; }
    Size largest() const override { return {snake::maxSide, snake::maxSide}; }

    std::vector<RuleSwitch> ruleSwitches() const override {
        return {{"wrap", tr("The Board &Wraps at Its Edges"), variant_.wraps, tr("wrap")},
                {"solid-tail", tr("The &Tail Is Solid"), variant_.solidTail, tr("solid tail")}};
    }

    const Game& withRules(const QStringList& names) const override {
        return snakeGame(snake::readVariant(names.join(u',').toStdString()));
    }

    ScenePtr adopted(const ScenePtr& scene) const override {
        const auto& before = scene->as<SnakeScene>();
        return std::make_shared<SnakeScene>(before.drawingAt(0), variant_,
                                            before.firstMoves(before.savedMoveCount()));
    }

    Entries examples() const override {
        if (variant_ == snake::Variant()) {
            return builtInLesson(*this);
        }
        // Those that show a variant come first. Any whose notes the rules have made untrue is left out.
        Entries kept;
        for (const QString& name : rules() + QStringList(QString())) {
            for (Entry entry : builtInLesson(*this, name.isEmpty() ? name : "snake-" + name)) {
                const ScenePtr written = std::exchange(entry.scene, adopted(entry.scene));
                if (asksTheSame(*written, *entry.scene) &&
                    written->as<SnakeScene>().drawingAt(0).find(snake::apple).empty()) {
                    kept << entry;
                }
            }
        }
        return kept;
    }

    int openingExample() const override { return variant_ == snake::Variant() ? 6 : 0; }

    ScenePtr blank(const Scene& like) const override {
        return std::make_shared<SnakeScene>(snake::Drawing(like.surface().size, snake::empty), variant_);
    }

    ScenePtr random(const Scene& like, Random& random) const override {
        const Size size = like.surface().size;
        return std::make_shared<SnakeScene>(
            snake::draw(snake::interestingBoard(size.area() > 1 ? size : Size{2, 1}, random, variant_)),
            variant_);
    }

    Reading read(std::string_view bytes, const Scene* /*like*/) const override {
        Reading reading{.convincing = false};
        reading.notes = snake::readBoards(bytes, [&](const snake::Entry& entry) {
            if (reading.admitBoard()) {
                const auto scene = std::make_shared<SnakeScene>(entry.drawing, variant_);
                reading.convincing = reading.convincing || scene->isValid();
                reading.scenes.push_back(scene);
            }
        });
        return reading;
    }

    ScenePtr retyped(const ScenePtr& typed, const Scene& before, const Frame& frame) const override {
        return std::make_shared<SnakeScene>(
            typed->as<SnakeScene>().drawingAt(0), variant_,
            before.as<SnakeScene>().savedMovesFrom(std::max(0, before.askedMove(frame.at) - 1)));
    }

    QString typicalText() const override { return R"([0-9.#@][ ,;\t]?)"; }

    QStringList jsonMembers() const override { return {"board", "moves"}; }

    ScenePtr fromJson(const QJsonObject& board) const override {
        const std::vector<Direction> moves = snake::readMoves(json::text(board, "moves").toStdString());
        std::vector<snake::Drawing> drawings;
        snake::readBoards(json::lines(board, "board"),
                          [&](const snake::Entry& entry) { drawings.push_back(entry.drawing); });
        if (drawings.size() != 1) {
            throw DataError(tr("\"board\" must hold one board."));
        }
        const auto scene = std::make_shared<SnakeScene>(drawings.front(), variant_, moves);
        if (scene->savedMoveCount() != std::ssize(moves)) {
            throw DataError(tr("Move %1 in \"moves\" cannot be made.").arg(scene->savedMoveCount() + 1));
        }
        return scene;
    }

    Editor* createEditor(Player& player) const override { return new SnakeEditor(player); }
    QString analysisTopic() const override { return tr("The route's length"); }
    StandingQuestion askAnalysis(const Scene& scene, const StopToken& stop) const override {
        return RouteAnalyst::ask(scene.as<SnakeScene>(), stop);
    }
    std::unique_ptr<Analyst> createAnalyst(Player& player) const override {
        return std::make_unique<RouteAnalyst>(player);
    }

    const ProgrammingTask& task() const override { return snakeTask(variant_); }
    Comparison compare(const check::Case& asked, const check::Answer& answer) const override {
        return compareSnake(variant_, asked, answer);
    }

private:
    snake::Variant variant_;
};

} // namespace

const Game& snakeGame(snake::Variant variant) {
    static const std::array games{SnakeGame({false, false}), SnakeGame({true, false}),
                                  SnakeGame({false, true}), SnakeGame({true, true})};
    return games.at((variant.wraps ? 1 : 0) + (variant.solidTail ? 2 : 0));
}

} // namespace chalkgrid::ui
