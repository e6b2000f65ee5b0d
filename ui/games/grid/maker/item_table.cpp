#include "ui/games/grid/maker/item_table.h"

#include "ui/widgets/look/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace chalkgrid::ui {

ItemTable::ItemTable(const QString& name, std::vector<Column> columns, QWidget* add)
    : columns_(std::move(columns)), table_(new QTableWidget(0, static_cast<int>(columns_.size()) + 1)) {
    table_->setAccessibleName(name);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setFocusPolicy(Qt::NoFocus);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 14);
    table_->setMinimumHeight(90);
    QHeaderView* header = table_->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft);
    QStringList headings;
    for (const Column& column : columns_) {
        const int index = static_cast<int>(headings.size());
        header->setSectionResizeMode(index, column.width == 0 ? QHeaderView::Stretch : QHeaderView::Fixed);
        int least = column.width * fontMetrics().height() / 17;
        for (const QString& text : column.choices + QStringList(column.heading)) {
            const int margin = fontMetrics().height() * (column.choices.isEmpty() ? 1 : 2);
            least = std::max(least, fontMetrics().horizontalAdvance(text) + margin);
        }
        header->resizeSection(index, least);
        table_->setColumnHidden(index, column.use == Column::Use::Hidden);
        headings << column.heading;
    }
    header->resizeSection(static_cast<int>(headings.size()), 30);
    table_->setHorizontalHeaderLabels(headings << QString());

    auto* top = new QHBoxLayout;
    top->addWidget(plainLabel(name, "heading"), 1);
    top->addWidget(add);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(table_, 1);
}

QWidget* ItemTable::createField(int row, int column, const QString& text) {
    const Column& kind = columns_[column];
    QWidget* field = nullptr;
    if (kind.use != Column::Use::Field) {
        QPushButton* button = toolButton(asMenuText(text), asToolTip(text));
        button->setStyleSheet("QPushButton { text-align: left; border-radius: 2px; padding: 0 4px; }");
        connect(
            button, &QPushButton::clicked, this, [this, row] { emit pressed(row); }, Qt::QueuedConnection);
        field = button;
    } else if (kind.choices.isEmpty()) {
        auto* line = new QLineEdit(text);
        line->setPlaceholderText(kind.placeholder);

        line->setCursorPosition(0);
        connect(line, &QLineEdit::textChanged, this, &ItemTable::changed);
        field = line;
    } else {
        auto* list = new QComboBox;
        for (const QString& choice : kind.choices) {
            list->addItem(choice, kind.values.value(list->count() - 1));
        }
        if (!text.isEmpty() && !kind.values.contains(text)) {
            list->addItem(text, text);
        }
        list->setCurrentIndex(text.isEmpty() ? 0 : list->findData(text));
        connect(list, &QComboBox::currentIndexChanged, this, &ItemTable::changed);
        field = list;
    }
    field->setAccessibleName(tr("%1 %2").arg(kind.heading).arg(row + 1));
    return field;
}

QList<QStringList> ItemTable::rows() const {
    QList<QStringList> all(table_->rowCount());
    for (int row = 0; row < all.size(); ++row) {
        for (int column = 0; column < std::ssize(columns_); ++column) {
            const QWidget* field = table_->cellWidget(row, column);
            const auto* list = qobject_cast<const QComboBox*>(field);
            all[row] << (columns_[column].use != Column::Use::Field ? given_[row].value(column)
                         : list == nullptr ? static_cast<const QLineEdit*>(field)->text()
                                           : list->currentData().toString());
        }
    }
    return all;
}

void ItemTable::setRows(const QList<QStringList>& rows) {
    given_ = rows;
    table_->setRowCount(0);
    table_->setRowCount(static_cast<int>(rows.size()));
    QWidget* previous = table_;
    for (int row = 0; row < rows.size(); ++row) {
        QPushButton* remove = toolButton(QStringLiteral("✕"), tr("Remove this row"));
        remove->setAccessibleName(tr("Remove row %1").arg(row + 1));
        remove->setAutoDefault(false);
        setRole(remove, "link");
        connect(remove, &QPushButton::clicked, this, [this, row] {
            QList<QStringList> rest = this->rows();
            rest.removeAt(row);
            setRows(rest);
        });
        for (int column = 0; column < table_->columnCount(); ++column) {
            QWidget* field =
                column < std::ssize(columns_) ? createField(row, column, rows[row].value(column)) : remove;
            table_->setCellWidget(row, column, field);
            setTabOrder(previous, field);
            previous = field;
        }
    }
    emit changed();
}

void ItemTable::offer(const QList<QStringList>& wanted) {
    for (int row = 0; row < wanted.size() && wanted.size() == table_->rowCount(); ++row) {
        for (int column = 0; column < std::ssize(columns_); ++column) {
            if (auto* line = qobject_cast<QLineEdit*>(table_->cellWidget(row, column));
                line != nullptr && line->text() != wanted[row][column]) {
                line->setText(wanted[row][column]);
            }
        }
    }
    if (rows() != wanted) {
        setRows(wanted);
    }
}

void ItemTable::append(const QList<QStringList>& more) {
    const int first = table_->rowCount();
    setRows(rows() + more);
    table_->scrollToBottom();
    if (QWidget* field = table_->cellWidget(first, columns_.front().use == Column::Use::Field ? 0 : 1)) {
        field->setFocus();
        if (auto* line = qobject_cast<QLineEdit*>(field)) {
            line->selectAll();
        }
    }
}

} // namespace chalkgrid::ui
