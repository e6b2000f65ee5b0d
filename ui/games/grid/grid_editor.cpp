#include "ui/games/grid/grid_editor.h"

#include "engine/grid/random_board.h"
#include "ui/games/grid/grid_gestures.h"
#include "ui/games/grid/grid_side_panel.h"

namespace chalkgrid::ui {

using grid_gestures::isSingle;

GridEditor::GridEditor(Player& player)
    : Editor(player), drawn_(scene().drawn()), chosen_(std::min(1, drawn_->form().pieceCount() - 1)),
      keptBuilt_(drawn_->exercise->programs().builds()) {}

QString GridEditor::hint() const {
    const grid::Piece& piece = drawn_->form().palette[chosen_];
    const QString name = QString::fromStdString(piece.name);
    const bool hasSingles = std::ranges::any_of(drawn_->form().palette,
                                                [](const grid::Piece& one) { return one.count.most == 1; });
    return (isSingle(drawn_->form(), chosen_) ? tr("Click a cell to put “%1” there.").arg(name)
            : chosen_ == 0                    ? tr("Drag to paint “%1”.").arg(name)
                           : tr("Drag to paint “%1”; start on one to rub out.").arg(name)) +
           (hasSingles ? u' ' + tr("Drag a single piece to move it.") : QString()) +
           (stretchableAxes() != Cell() ? u' ' + tr("Drag an edge to resize.") : QString());
}

std::vector<TrayItem> GridEditor::tray() const {
    constexpr int mostWithCaptions = 7;
    std::vector<TrayItem> items;
    for (int id = 0; const grid::Piece& piece : drawn_->form().palette) {
        const QString name = QString::fromStdString(piece.name);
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
                         id == chosen_});
        ++id;
    }
    return items;
}

void GridEditor::chooseInTray(int id) {
    chosen_ = id;
    emit modeChanged();
}

GesturePtr GridEditor::pickUp(Cell cell) const {
    const int held = board().pieces[cell];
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
    finish(pickUp(cell)->preview());
}

void GridEditor::turn(Cell /*cell*/) {
    const Size turned = transformed(board().size(), Symmetry::RotateClockwise);
    if (drawn_->form().nearest(turned) == turned) {
        change(tr("Rotate"), {transformed(board().pieces, Symmetry::RotateClockwise), board().values});
    }
}

void GridEditor::remove(Cell cell) {
    if (const int held = board().pieces[cell]; held != 0) {
        finish(grid_gestures::carry(drawn_, board(), held, {cell}, {-1, -1})->preview());
    }
}

bool GridEditor::type(QChar key, Cell cell) {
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
        return Preview{
            grid_gestures::editTo(tr("Resize"), drawn, grid::resized(drawn->form(), before, size))};
    };
}

void GridEditor::setValue(std::size_t parameter, int value) {
    grid::Board after = board();
    after.values[parameter] = value;
    change(tr("Set %1").arg(QString::fromStdString(drawn_->form().parameters[parameter].name)), after);
}

QWidget* GridEditor::createSidePanel() {
    const grid::Form& form = drawn_->form();
    return form.parameters.empty() && form.answer != grid::AnswerKind::Board ? nullptr
                                                                             : createGridSidePanel(*this);
}

} // namespace chalkgrid::ui
