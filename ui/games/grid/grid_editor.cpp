#include "ui/games/grid/grid_editor.h"

#include "engine/grid/play.h"
#include "engine/grid/random_board.h"
#include "ui/games/grid/grid_gestures.h"
#include "ui/games/grid/grid_side_panel.h"
#include "ui/games/grid/search_analyst.h"

namespace chalkgrid::ui {

using grid_gestures::isSingle;

namespace {

/// A square board follows the side that has changed more.
Size sizeFrom(const grid::Form& form, Size before, Size wanted) {
    const int side = std::abs(wanted.width - before.width) > std::abs(wanted.height - before.height)
                         ? wanted.width
                         : wanted.height;
    return form.nearest(form.isSquare ? Size{side, side} : wanted);
}

} // namespace

GridEditor::GridEditor(Player& player)
    : Editor(player), drawn_(scene().drawn()), chosen_(std::min(1, drawn_->form().pieceCount() - 1)),
      keptBuilt_(drawn_->exercise->programs().builds()) {}

QString GridEditor::hint() const {
    QStringList sentences{hintOnCells()};
    for (const grid::Parameter& parameter : drawn_->form().parameters) {
        if (parameter.kind == grid::Parameter::Kind::Place) {
            sentences << tr("Drag the frame to move “%1”.").arg(drawn_->definition().worded(parameter.name));
            break;
        }
    }
    if (stretchableAxes() != Cell()) {
        sentences << tr("Drag an edge to resize.");
    }
    return sentences.join(u' ');
}

QString GridEditor::hintOnCells() const {
    if (drawn_->form().numbers) {
        return tr("Point at a cell and type its number, or drag it up and down.");
    }
    if (isGame()) {
        return drawn_->form().falls
                   ? tr("Click in a column to drop the next piece, or on a piece to take it out.")
                   : tr("Click a cell to play the next piece, or a piece to take it out.");
    }
    const grid::Piece& piece = drawn_->form().palette[chosen_];
    const QString name = drawn_->definition().worded(piece.name);
    const bool hasSingles = std::ranges::any_of(drawn_->form().palette,
                                                [](const grid::Piece& one) { return one.count.most == 1; });
    return (isSingle(drawn_->form(), chosen_) ? tr("Click a cell to put “%1” there.").arg(name)
            : chosen_ == 0                    ? tr("Drag to paint “%1”.").arg(name)
                           : tr("Drag to paint “%1”; start on one to rub out.").arg(name)) +
           (hasSingles ? u' ' + tr("Drag a single piece to move it.") : QString());
}

std::vector<TrayItem> GridEditor::tray() const {
    constexpr int mostWithCaptions = 7;
    std::vector<TrayItem> items;
    for (int id = isGame() ? 1 : 0; id < drawn_->form().pieceCount(); ++id) {
        const grid::Piece& piece = drawn_->form().palette[id];
        const QString name = drawn_->definition().worded(piece.name);
        const auto paint = [drawn = drawn_, id](QPainter& painter, const QRectF& area, const Theme& theme) {
            QRectF cell({}, QSizeF(1, 1) * std::min(area.width(), area.height()));
            cell.moveCenter(area.center());
            if (drawn->pieces.isBlank(id)) {
                painter.setPen(QPen(theme.mutedText, 1, Qt::DashLine));
                painter.setBrush(theme.paper[0]);
                painter.drawRoundedRect(cell.adjusted(2.5, 2.5, -2.5, -2.5), 3, 3);
            }
            drawn->pieces.paint(painter, cell, theme, id);
        };
        items.push_back({id, name, drawn_->form().pieceCount() <= mostWithCaptions ? name : QString(), paint,
                         id == chosen_ && !isGame()});
    }
    return items;
}

void GridEditor::chooseInTray(int id) {
    chosen_ = id;
    emit modeChanged();
}

GesturePtr GridEditor::pickUp(Cell cell) const {
    if (const auto place = std::ranges::find(board().values, grid::Value(cell));
        place != board().values.end()) {
        return grid_gestures::movePlace(drawn_, board(), place - board().values.begin());
    }
    return paintFrom(cell);
}

GesturePtr GridEditor::paintFrom(Cell cell) const {
    const int held = board().pieces[cell];
    if (drawn_->form().numbers) {
        return grid_gestures::slideNumber(drawn_, board(), cell);
    }
    if (isGame()) {
        return held == 0 ? nullptr : grid_gestures::carry(drawn_, board(), held, {cell}, cell);
    }
    if (isSingle(drawn_->form(), held)) {
        return grid_gestures::carry(drawn_, board(), held, {cell}, cell);
    }
    if (isSingle(drawn_->form(), chosen_)) {
        return grid_gestures::carry(drawn_, board(), chosen_, board().pieces.find(chosen_), cell);
    }
    return grid_gestures::paint(drawn_, board(), chosen_, cell);
}

GesturePtr GridEditor::takeFromTray(int id) const {
    return grid_gestures::carry(drawn_, board(), id,
                                isSingle(drawn_->form(), id) ? board().pieces.find(id) : Cells(), {-1, -1},
                                true);
}

void GridEditor::change(const QString& name, const grid::Board& after) {
    if (after != board()) {
        emit edited(grid_gestures::editTo(name, drawn_, after));
    }
}

void GridEditor::click(Cell cell) {
    if (!board().pieces.contains(cell)) {
        return;
    }
    typed_.clear();
    if (!isGame()) {
        finish(paintFrom(cell)->preview());
    } else if (board().pieces[cell] == 0) {
        play(grid::nextToPlay(drawn_->form(), board().pieces), cell);
    } else {
        remove(cell);
    }
}

void GridEditor::secondClick(Cell cell) {
    // Two quick moves are two moves, and a number is not lost to a double click.
    if (!isGame() && !drawn_->form().numbers) {
        remove(cell);
    }
}

void GridEditor::play(int piece, Cell cell) {
    grid::Board after = board();
    Cell landing = cell;
    while (drawn_->form().falls && after.pieces.contains(landing + Cell{0, 1}) &&
           after.pieces[landing + Cell{0, 1}] == 0) {
        ++landing.y;
    }
    after.pieces[landing] = piece;
    change(tr("Play a Piece"), after);
    if (landing != cell) {
        emit glided(
            [drawn = drawn_, piece, landing](const Canvas& canvas, QPointF at) {
                canvas.painter.setOpacity(1);
                canvas.painter.fillRect(canvas.geometry.rectOf(landing).adjusted(1, 1, -1, -1),
                                        canvas.theme.paper[(landing.x + landing.y) % 2]);
                drawn->pieces.paint(canvas.painter,
                                    QRectF(canvas.geometry.toPixels(at - QPointF(0.5, 0.5)),
                                           QSizeF(1, 1) * canvas.geometry.cell),
                                    canvas.theme, piece);
            },
            pointOf(cell), pointOf(landing));
    }
}

void GridEditor::turn(Cell /*cell*/) {
    const Size turned = transformed(board().size(), Symmetry::RotateClockwise);
    if (drawn_->form().nearest(turned) == turned && !drawn_->form().falls) {
        change(tr("Rotate"), transformed(board(), Symmetry::RotateClockwise));
    }
}

void GridEditor::remove(Cell cell) {
    if (drawn_->form().numbers) {
        grid::Board after = board();
        after.pieces[cell] = drawn_->form().plainest();
        typed_.clear();
        change(tr("Change Number"), after);
    } else if (const int held = board().pieces[cell]; held != 0) {
        finish(grid_gestures::carry(drawn_, board(), held, {cell}, {-1, -1})->preview());
    }
}

bool GridEditor::typeNumber(QChar key, Cell cell) {
    constexpr int pauseMilliseconds = 1500;
    const grid::Range range = *drawn_->form().numbers;
    if ((key < u'0' || key > u'9') && (key != u'-' || range.least >= 0)) {
        return false;
    }
    // A digit goes on the end while the number can still come into the range, and else begins another.
    const qlonglong longer = (typed_ + key).toLongLong();
    const bool goesOn = cell == typedAt_ && !typed_.isEmpty() && key != u'-' &&
                        !sinceTyped_.hasExpired(pauseMilliseconds) &&
                        (typed_.startsWith(u'-') ? longer >= range.least : longer <= range.most);
    typed_ = goesOn ? typed_ + key : QString(key);
    typedAt_ = cell;
    sinceTyped_.start();
    grid::Board after = board();
    after.pieces[cell] = typed_ == u"-" ? -std::abs(after.pieces[cell]) : typed_.toInt();
    change(tr("Change Number"), after);
    return true;
}

bool GridEditor::type(QChar key, Cell cell) {
    if (drawn_->form().numbers) {
        return typeNumber(key, cell);
    }
    // Pieces that begin alike, such as 2 and 256, take turns.
    const grid::Form& form = drawn_->form();
    for (const Qt::CaseSensitivity letters : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (int ahead = 1; ahead <= form.pieceCount(); ++ahead) {
            const int piece = (board().pieces[cell] + ahead) % form.pieceCount();
            if (QString::fromStdString(form.palette[piece].text).startsWith(key, letters)) {
                const GesturePtr gesture = takeFromTray(piece);
                gesture->moveTo(cell);
                finish(gesture->preview());
                return true;
            }
        }
    }
    return false;
}

void GridEditor::clear() {
    change(tr("Clear"), grid::emptyBoard(drawn_->form(), board().size(), board().values));
}

Editor::Resizer GridEditor::resizer() const {
    return [drawn = drawn_, before = board()](Size size) {
        return Preview{grid_gestures::editTo(
            tr("Resize"), drawn,
            grid::resized(drawn->form(), before, sizeFrom(drawn->form(), before.size(), size)))};
    };
}

Size GridEditor::nearestSize(Size size) const {
    return sizeFrom(drawn_->form(), board().size(), size);
}

void GridEditor::setValue(std::size_t parameter, const grid::Value& value) {
    grid::Board after = board();
    after.values[parameter] = value;
    change(tr("Set %1").arg(drawn_->definition().worded(drawn_->form().parameters[parameter].name)), after);
}

QWidget* GridEditor::createAnalysisPanel(Session& session) {
    return SearchAnalyst::createPanel(session);
}

QWidget* GridEditor::createSidePanel() {
    const grid::Form& form = drawn_->form();
    const bool hasFields = std::ranges::any_of(
        form.parameters, [](const grid::Parameter& one) { return one.kind != grid::Parameter::Kind::Place; });
    return !hasFields && form.answer != grid::AnswerKind::Board ? nullptr : createGridSidePanel(*this);
}

} // namespace chalkgrid::ui
