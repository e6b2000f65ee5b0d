#include "ui/games/snake/snake_editor.h"

#include "ui/games/snake/route_panel.h"
#include "ui/widgets/look/controls.h"

#include <QMenu>

namespace chalkgrid::ui {
namespace {

class RefusedGesture : public Gesture {
public:
    explicit RefusedGesture(QString reason) : reason_(std::move(reason)) {}
    void moveTo(Cell /*cell*/) override {}
    [[nodiscard]] Preview preview() const override { return {.message = reason_, .refused = true}; }

private:
    QString reason_;
};

} // namespace

QString SnakeEditor::hint() const {
    switch (mode()) {
    case Walls: return tr("Drag across empty cells to build walls. Start on a wall to clear them.");
    case Apple: return tr("Click a cell to put the apple there. Drag it off the board to remove it.");
    case Steer: return tr("The arrow keys, or a click beside the head, steer. Space sets the snake running.");
    default:
        return tr("Drag the head or tail to reshape, the body to move, or across empty cells to draw anew.");
    }
}

GesturePtr SnakeEditor::pickUp(Cell cell) const {
    // A drag of the search's snake would be one across empty cells, which draws a new snake over the real
    // one.
    if (const snake::Drawing now = drawing();
        mode() == Shape && player().frame().step > 0 && now.contains(cell) && now[cell] == snake::empty) {
        return std::make_unique<RefusedGesture>(
            tr("The search is under way. Drag the pale snake, which is the board's own."));
    }
    switch (mode()) {
    case Shape: return snake_gestures::reshape(shown(), cell);
    case Walls: return snake_gestures::paintWalls(shown(), cell);
    case Apple: return snake_gestures::carryApple(shown(), cell);
    default: return nullptr;
    }
}

void SnakeEditor::click(Cell cell) {
    if (mode() == Walls || mode() == Apple) {
        finish(pickUp(cell)->preview());
    } else if (mode() == Steer && scene().isValid()) {
        const Cell head = scene().boardAt(player().positionOnShow()).head();
        if (const Cells way = pathBetween(head, cell); !way.empty()) {
            steer(*directionBetween(head, way.front()));
        }
    }
}

void SnakeEditor::change(const QString& name, const snake::Drawing& after) {
    if (after != drawing()) {
        emit edited(shown().editTo(name, after));
    }
}

void SnakeEditor::transform(const QString& name, Symmetry symmetry) {
    const int position = player().positionOnShow();
    const bool isSaved = position <= scene().savedMoveCount();
    if (const ScenePtr after = scene().transformedFrom(isSaved ? 0 : position, symmetry);
        after->toJson() != scene().toJson()) {
        emit edited({name, after, isSaved ? position : 0});
    }
}

void SnakeEditor::turn(Cell /*cell*/) {
    transform(tr("Rotate"), Symmetry::RotateClockwise);
}

void SnakeEditor::reverse() {
    std::optional<snake::Board> board = snake::boardOf(drawing(), scene().variant());
    if (!board) {
        emit refused(tr("Only a valid snake can be reversed."));
        return;
    }
    std::ranges::reverse(board->body);
    // The saved moves were the other end's.
    emit edited({tr("Reverse"), std::make_shared<SnakeScene>(snake::draw(*board), scene().variant())});
}

void SnakeEditor::remove(Cell cell) {
    snake::Drawing after = drawing();
    std::optional<snake::Board> board = snake::boardOf(after, scene().variant());
    if (board && snake::isSegment(after[cell])) {
        const int kept = after[cell] - '0';
        board->body.resize(kept < snake::minLength ? 0 : kept);
        after = snake::draw(*board);
    }
    after[cell] = snake::empty;
    change(tr("Remove"), after);
}

bool SnakeEditor::steer(Direction direction) {
    if (mode() != Steer) {
        return false;
    }
    if (!scene().isValid()) {
        emit refused(tr("Draw a valid snake first, in Edit."));
        return true;
    }
    const bool running = player().isPlaying();
    const bool behindOthers = running && queued_.lock() == player().scene();
    int made = running ? player().frame().at.move : player().positionOnShow();
    made = std::max(made, behindOthers ? scene().savedMoveCount() : 0);
    if (running && scene().hasLostAt(made)) {
        return true;
    }
    // After a loss, a key tries that move again another way.
    made -= scene().hasLostAt(made) ? 1 : 0;
    if (!snake::canSteer(scene().boardAt(made), direction)) {
        player().finishMotion();
        return true;
    }
    std::vector<Direction> moves = scene().firstMoves(made);
    moves.push_back(direction);
    const auto steered = std::make_shared<SnakeScene>(scene().drawingAt(0), scene().variant(), moves);
    queued_ = running ? steered : nullptr;
    player().finishMotion();
    emit edited({tr("Steer"), steered, made + 1, running ? Arrival::KeepPlaying : Arrival::Animate});
    return true;
}

void SnakeEditor::clear() {
    change(tr("Clear"), snake::Drawing(drawing().size(), snake::empty));
}

Size SnakeEditor::nearestSize(Size size) const {
    return {std::clamp(size.width, 1, snake::maxSide), std::clamp(size.height, 1, snake::maxSide)};
}

Editor::Resizer SnakeEditor::resizer() const {
    return [from = shown()](Size size) -> Preview {
        const snake::Drawing before = from.drawing();
        // Everything shifts up and left as far as is needed to keep the snake whole.
        Cell shift;
        for (const Cell cell : before.cells()) {
            if (snake::isSegment(before[cell])) {
                shift = {std::max(shift.x, cell.x + 1 - size.width),
                         std::max(shift.y, cell.y + 1 - size.height)};
            }
        }
        snake::Drawing after(size, snake::empty);
        for (const Cell cell : before.cells()) {
            if (size.contains(cell - shift)) {
                after[cell - shift] = before[cell];
            } else if (snake::isSegment(before[cell])) {
                return {.message = tr("The snake would not fit. Shorten it or clear the board first."),
                        .refused = true};
            }
        }
        if (from.scene().isValid() && !snake::boardOf(after, from.scene().variant())) {
            return {.message = tr("The snake lies across an edge, and would come apart. Move it first."),
                    .refused = true};
        }
        return {from.editTo(tr("Resize"), after)};
    };
}

void SnakeEditor::addTransforms(QMenu& menu) {
    menu.addAction(tr("Re&verse the Snake"), this, &SnakeEditor::reverse);
    menu.addAction(tr("&Rotate the Board") + "\tR", this, [this] { turn({}); });
    menu.addAction(tr("&Mirror the Board"), this,
                   [this] { transform(tr("Mirror"), Symmetry::MirrorLeftRight); });
}

QMenu* SnakeEditor::createMenuFor(Cell cell) {
    auto* menu = new QMenu;
    const char tile = drawing()[cell];
    if (tile == snake::empty) {
        menu->addAction(tr("Put the &Apple Here"), this,
                        [this, cell] { finish(snake_gestures::carryApple(shown(), cell)->preview()); });
        menu->addAction(tr("Build a &Wall"), this,
                        [this, cell] { finish(snake_gestures::paintWalls(shown(), cell)->preview()); });
    } else {
        const bool cuts = scene().isValid() && snake::isSegment(tile) && tile - '0' >= snake::minLength;
        menu->addAction((cuts                                          ? tr("&Cut the Snake Here")
                         : scene().isValid() && snake::isSegment(tile) ? tr("R&emove the Snake")
                                                                       : tr("R&emove")) +
                            u'\t' + tr("Del"),
                        this, [this, cell] { remove(cell); });
    }
    menu->addSeparator();
    addTransforms(*menu);
    menu->addAction(tr("&Forget the Saved Moves"), this,
                    [this] {
                        emit edited({tr("Forget Moves"),
                                     std::make_shared<SnakeScene>(scene().drawingAt(0), scene().variant())});
                    })
        ->setEnabled(scene().savedMoveCount() > 0);
    return menu;
}

QWidget* SnakeEditor::createAnalysisPanel(Session& session) {
    return new RoutePanel(session);
}

QList<QWidget*> SnakeEditor::createTools() {
    auto* menu = new QMenu(tr("Flip"));
    menu->setAccessibleName(tr("Reverse, rotate or mirror"));
    addTransforms(*menu);
    return {buttonFor(menu)};
}

} // namespace chalkgrid::ui
