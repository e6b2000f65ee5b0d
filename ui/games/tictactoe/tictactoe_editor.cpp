#include "ui/games/tictactoe/tictactoe_editor.h"

#include "ui/games/tictactoe/minimax_panel.h"
#include "ui/widgets/look/controls.h"

#include <QActionGroup>
#include <QMenu>

namespace chalkgrid::ui {
namespace {

using tictactoe::Board;
using tictactoe::Mark;

Edit editTo(const QString& name, const Board& board, int lineLength) {
    const auto scene = std::make_shared<TicTacToeScene>(board, lineLength);
    return {name, scene, scene->lastPosition()};
}

/// From a cell or, without one, from the tray.
class CarryMark : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(CarryMark)

public:
    CarryMark(const Board& board, int lineLength, Mark mark, std::optional<Cell> from)
        : board_(board), lineLength_(lineLength), mark_(mark), from_(from),
          pointer_(from.value_or(Cell{-1, -1})) {}

    void moveTo(Cell cell) override { pointer_ = cell; }

    [[nodiscard]] Preview preview() const override {
        Board after = board_;
        if (from_) {
            after.set(*from_, Mark::None);
        }
        Preview preview;
        const auto carry = [mark = mark_](const Canvas& canvas, QPointF at) {
            TicTacToeScene::paintMark(canvas, at, mark);
        };
        if (!board_.size().contains(pointer_)) {
            preview.ghost = carry;
            preview.message = from_ ? tr("Let go to remove it.") : QString();
        } else if (after[pointer_] != Mark::None) {
            return {.outlines = {{pointer_, pointer_, Tone::Bad}},
                    .message = tr("This cell already holds %1.").arg(TicTacToeScene::nameOf(after[pointer_])),
                    .refused = true,
                    .ghost = carry};
        } else {
            after.set(pointer_, mark_);
            preview.outlines = {{pointer_, pointer_, Tone::Info}};
        }
        if (after != board_) {
            preview.edit = editTo(!from_          ? tr("Add Mark")
                                  : preview.ghost ? tr("Remove Mark")
                                                  : tr("Move Mark"),
                                  after, lineLength_);
        }
        return preview;
    }

private:
    Board board_;
    int lineLength_;
    Mark mark_;
    std::optional<Cell> from_;
    Cell pointer_;
};

} // namespace

QString TicTacToeEditor::hint() const {
    return mode() == Play
               ? tr("Click an empty cell to make the next move. X and O take turns.")
               : tr("Drag a mark onto the board, between cells or off it. A click cycles X, O and empty.");
}

std::vector<TrayItem> TicTacToeEditor::tray() const {
    if (mode() != Arrange) {
        return {};
    }
    const auto item = [](Mark mark) {
        return TrayItem{static_cast<int>(mark),
                        tr("Add %1").arg(TicTacToeScene::nameOf(mark)),
                        {},
                        [mark](QPainter& painter, const QRectF& area, const Theme& theme) {
                            const Geometry geometry{.origin = area.center(),
                                                    .cell = std::min(area.width(), area.height())};
                            TicTacToeScene::paintMark(Canvas(painter, geometry, theme), {-0.5, -0.5}, mark);
                        }};
    };
    return {item(Mark::X), item(Mark::O)};
}

GesturePtr TicTacToeEditor::pickUp(Cell cell) const {
    if (mode() != Arrange || board()[cell] == Mark::None) {
        return nullptr;
    }
    return std::make_unique<CarryMark>(board(), scene().lineLength(), board()[cell], cell);
}

GesturePtr TicTacToeEditor::takeFromTray(int id) const {
    return std::make_unique<CarryMark>(board(), scene().lineLength(), static_cast<Mark>(id), std::nullopt);
}

void TicTacToeEditor::change(const QString& name, const Board& after) {
    if (after != board()) {
        emit edited(editTo(name, after, scene().lineLength()));
    }
}

void TicTacToeEditor::setMark(Cell cell, Mark mark) {
    Board after = board();
    after.set(cell, mark);
    change(mark == Mark::None ? tr("Remove Mark") : tr("Set Mark"), after);
}

void TicTacToeEditor::click(Cell cell) {
    if (mode() == Play) {
        play(cell);
    } else {
        const Mark now = board()[cell];
        setMark(cell, now == Mark::None ? Mark::X : now == Mark::X ? Mark::O : Mark::None);
    }
}

void TicTacToeEditor::play(Cell cell) {
    if (deferMove && deferMove(cell)) {
        return;
    }
    const int position = player().positionOnShow();
    const tictactoe::Judgement judgement = scene().judgedAt(position).judgement;
    if (!judgement.playGoesOn() && player().frame().concealed) {
        emit refused(tr("No move can be played here. The answer says why."));
    } else if (judgement.verdict == tictactoe::Verdict::Invalid) {
        emit refused(tr("No game reaches this board. Mend it in Edit, or clear it."));
    } else if (!judgement.playGoesOn()) {
        emit refused(tr("This game is over. Step back to try another move, or clear the board."));
    } else if (board()[cell] != Mark::None) {
        emit refused(tr("This cell is taken."));
    } else {
        Cells moves(scene().moves().begin(), scene().moves().begin() + position);
        moves.push_back(cell);
        emit edited({tr("Play Move"),
                     std::make_shared<TicTacToeScene>(board().size(), scene().lineLength(), moves),
                     position + 1, Arrival::Animate});
    }
}

void TicTacToeEditor::turn(Cell /*cell*/) {
    const Board before = board();
    Board after(transformed(before.size(), Symmetry::RotateClockwise));
    for (const Cell cell : before.cells()) {
        after.set(transformed(cell, before.size(), Symmetry::RotateClockwise), before[cell]);
    }
    change(tr("Rotate"), after);
}

void TicTacToeEditor::remove(Cell cell) {
    setMark(cell, Mark::None);
}

bool TicTacToeEditor::type(QChar key, Cell cell) {
    const bool used = mode() == Arrange && (key.toUpper() == u'X' || key.toUpper() == u'O');
    if (used) {
        setMark(cell, key.toUpper() == u'X' ? Mark::X : Mark::O);
    }
    return used;
}

void TicTacToeEditor::clear() {
    if (const Board empty(board().size()); scene().boardAt(scene().lastPosition()) != empty) {
        emit edited(editTo(tr("Clear"), empty, scene().lineLength()));
    }
}

Size TicTacToeEditor::nearestSize(Size size) const {
    return {std::clamp(size.width, tictactoe::minSide, tictactoe::maxSide),
            std::clamp(size.height, tictactoe::minSide, tictactoe::maxSide)};
}

Editor::Resizer TicTacToeEditor::resizer() const {
    return [before = board(), lineLength = scene().lineLength()](Size size) {
        Board after(size);
        for (const Cell cell : after.cells()) {
            after.set(cell, before.size().contains(cell) ? before[cell] : Mark::None);
        }
        return Preview{editTo(tr("Resize"), after, lineLength)};
    };
}

QWidget* TicTacToeEditor::createAnalysisPanel(Session& session) {
    return new MinimaxPanel(session);
}

QList<QWidget*> TicTacToeEditor::createTools() {
    auto* menu = new QMenu;
    menu->setAccessibleName(tr("How many marks in a line win"));
    auto* lengths = new QActionGroup(menu);
    for (int length = tictactoe::minSide; length <= tictactoe::maxSide; ++length) {
        QAction* action = menu->addAction(tr("Line of %1").arg(length), this, [this, length] {
            if (length != scene().lineLength()) {
                emit edited(editTo(tr("Change Line Length"), board(), length));
            }
        });
        lengths->addAction(action)->setCheckable(true);
    }
    const auto follow = [this, menu] {
        QAction* current = menu->actions().at(scene().lineLength() - tictactoe::minSide);
        current->setChecked(true);
        menu->setTitle(current->text());
    };
    follow();
    connect(&player(), &Player::changed, menu, follow);
    return {buttonFor(menu)};
}

} // namespace chalkgrid::ui
