#include "ui/widgets/board/accessible_board.h"

#include "ui/widgets/board/board_view.h"

#include <QAccessibleWidget>
#include <QPointer>

#include <map>

namespace chalkgrid::ui {
namespace {

/// The cells that the cursor can reach: the board's, and the rim's where that is in play.
struct Reach {
    explicit Reach(const BoardView& view) {
        const Surface surface = view.player().scene()->surface();
        rim = surface.rimInPlay ? Cell{1, 1} : Cell{};
        size = {surface.size.width + 2 * rim.x, surface.size.height + 2 * rim.y};
    }

    [[nodiscard]] int indexOf(Cell cell) const {
        return size.contains(cell + rim) ? size.indexOf(cell + rim) : -1;
    }
    [[nodiscard]] Cell cellAt(int index) const { return size.cellAt(index) - rim; }

    Cell rim;
    Size size;
};

class AccessibleCell : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessibleCell(BoardView* view, Cell cell) : view_(view), cell_(cell) {}

    [[nodiscard]] Cell cell() const { return cell_; }

    bool isValid() const override { return view_ && Reach(*view_).indexOf(cell_) >= 0; }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(view_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && isValid()
                   ? view_->player().scene()->describeCell(cell_, view_->player().frame())
                   : QString();
    }

    QRect rect() const override {
        return isValid()
                   ? view_->boardGeometry().rectOf(cell_).toRect().translated(view_->mapToGlobal(QPoint()))
                   : QRect();
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = 1;
        state.focused = isValid() && view_->hasFocus() && view_->cellCursor() == cell_;
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableCellInterface ? static_cast<QAccessibleTableCellInterface*>(this)
                                                       : nullptr;
    }

    bool isSelected() const override { return false; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    int columnIndex() const override { return isValid() ? cell_.x + Reach(*view_).rim.x : -1; }
    int rowIndex() const override { return isValid() ? cell_.y + Reach(*view_).rim.y : -1; }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QAccessibleInterface* table() const override { return parent(); }

private:
    QPointer<BoardView> view_;
    Cell cell_;
};

/// Its children are the cells in reading order, then the widgets on it.
class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardView* view) : QAccessibleWidget(view, QAccessible::Table) {}

    ~AccessibleBoard() override {
        for (const auto& [cell, id] : cells_) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    int childCount() const override { return reach().size.area() + QAccessibleWidget::childCount(); }

    QAccessibleInterface* child(int index) const override {
        const int area = reach().size.area();
        if (index < 0 || index >= area) {
            return QAccessibleWidget::child(index - area);
        }
        const Cell cell = reach().cellAt(index);
        if (!cells_.contains(cell)) {
            cells_[cell] = QAccessible::registerAccessibleInterface(new AccessibleCell(view(), cell));
        }
        return QAccessible::accessibleInterface(cells_[cell]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        if (const auto* cell = dynamic_cast<const AccessibleCell*>(child)) {
            return reach().indexOf(cell->cell());
        }
        const int index = QAccessibleWidget::indexOfChild(child);
        return index < 0 ? index : index + reach().size.area();
    }

    QAccessibleInterface* childAt(int x, int y) const override {
        return child(reach().indexOf(view()->boardGeometry().cellAt(view()->mapFromGlobal(QPoint(x, y)))));
    }

    QAccessibleInterface* focusChild() const override {
        return view()->hasFocus() ? child(reach().indexOf(view()->cellCursor()))
                                  : QAccessibleWidget::focusChild();
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    QAccessibleInterface* cellAt(int row, int column) const override {
        return reach().size.contains({column, row}) ? child(reach().size.indexOf({column, row})) : nullptr;
    }
    int columnCount() const override { return reach().size.width; }
    int rowCount() const override { return reach().size.height; }
    QString columnDescription(int column) const override { return QString::number(column - reach().rim.x); }
    QString rowDescription(int row) const override { return QString::number(row - reach().rim.y); }
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }

    // Cells have a cursor, but no selection.
    int selectedCellCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    [[nodiscard]] BoardView* view() const { return static_cast<BoardView*>(widget()); }
    [[nodiscard]] Reach reach() const { return Reach(*view()); }

    mutable std::map<Cell, QAccessible::Id> cells_;
};

QAccessibleInterface* createInterface(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<BoardView*>(object);
    return view != nullptr ? new AccessibleBoard(view) : nullptr;
}

} // namespace

void installBoardAccessibility() {
    QAccessible::installFactory(createInterface);
}

void announceCursor(BoardView& view) {
    QAccessibleEvent event(&view, QAccessible::Focus);
    event.setChild(Reach(view).indexOf(view.cellCursor()));
    QAccessible::updateAccessibility(&event);
}

} // namespace chalkgrid::ui
