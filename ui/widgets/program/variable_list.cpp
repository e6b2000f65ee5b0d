#include "ui/widgets/program/variable_list.h"

#include "ui/widgets/look/controls.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace chalkgrid::ui {
namespace {

constexpr int mostLinesOfValue = 3;
/// Before a name, for the mark of a change.
constexpr qsizetype markColumns = 2;

int rowHeightOf(const QWidget& widget) {
    return widget.fontMetrics().lineSpacing() * 6 / 5;
}

double characterWidthOf(const QWidget& widget) {
    return QFontMetricsF(widget.font()).horizontalAdvance(u'0');
}

} // namespace

VariableList::VariableList(const Preferences& preferences) : preferences_(preferences) {
    setAccessibleName(tr("Variables"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setCursor(Qt::PointingHandCursor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void VariableList::setRows(std::vector<Row> rows) {
    if (rows == rows_) {
        return;
    }
    rows_ = std::move(rows);
    layOut();
    QStringList spoken;
    for (const Row& row : rows_) {
        spoken << (row.hasChanged ? tr("%1 is now %2") : tr("%1 is %2")).arg(row.name, row.value.left(100));
    }
    setAccessibleDescription(spoken.join(u'\n'));
    verticalScrollBar()->setValue(0);
}

void VariableList::layOut() {
    constexpr qsizetype shortWidth = 17;
    const auto columns = std::max<qsizetype>(
        shortWidth, qFloor((width() - verticalScrollBar()->sizeHint().width()) / characterWidthOf(*this)));
    const qsizetype slot = columns / (columns / shortWidth);
    pieces_.clear();
    int line = 0;
    qsizetype column = 0;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const qsizetype indent = std::min(markColumns + rows_[row].name.size() + 1, columns - 4);
        const qsizetype width =
            std::min(columns, (indent + rows_[row].value.size() + slot - 1) / slot * slot);
        if (column + width > columns) {
            column = 0;
            ++line;
        }
        QStringView rest = rows_[row].value;
        for (int part = 1;; ++part, ++line) {
            const qsizetype room = (width + slot > columns ? columns - column : width) - indent;
            const qsizetype comma = rest.left(room).lastIndexOf(u',');
            const bool isLast = rest.size() <= room || part == mostLinesOfValue;
            const qsizetype taken = rest.size() <= room ? rest.size()
                                    : isLast            ? room - 1
                                    : comma > room / 2  ? comma + 1
                                                        : room;
            pieces_.push_back({row, line, column, indent + room, indent,
                               rest.left(taken).toString() + (isLast && taken < rest.size() ? "…" : ""),
                               part == 1});
            rest = rest.sliced(taken).trimmed();
            if (isLast) {
                break;
            }
        }
        column += width;
    }
    const int visible = std::max(1, viewport()->height() / rowHeightOf(*this));
    verticalScrollBar()->setRange(0, std::max(0, line + 1 - visible));
    verticalScrollBar()->setPageStep(visible);
    viewport()->update();
}

void VariableList::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = preferences_.theme();
    const int height = rowHeightOf(*this);
    const double unit = characterWidthOf(*this);
    QFont bold = font();
    bold.setBold(true);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Piece& piece : pieces_) {
        const Row& row = rows_[piece.row];
        const QRectF box(static_cast<double>(piece.column) * unit,
                         (piece.line - verticalScrollBar()->value()) * height,
                         static_cast<double>(piece.width) * unit, height);
        if (!box.intersects(viewport()->rect())) {
            continue;
        }
        if (row.hasChanged) {
            painter.fillRect(box, theme.attentionWash);
        }
        if (piece.isFirst) {
            painter.setFont(font());
            painter.setPen(row.hasChanged ? theme.text : theme.mutedText);
            painter.drawText(box, Qt::AlignVCenter,
                             ((row.hasChanged ? "● " : "  ") + row.name).left(piece.indent - 1));
        }
        painter.setFont(bold);
        painter.setPen(theme.text);
        painter.drawText(box.adjusted(static_cast<double>(piece.indent) * unit, 0, unit, 0), Qt::AlignVCenter,
                         piece.text);
    }
    if (hasFocus()) {
        painter.setPen(QPen(theme.text, 2));
        painter.drawRoundedRect(QRectF(viewport()->rect()).adjusted(1, 1, -1, -1), 5, 5);
    }
}

void VariableList::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void VariableList::changeEvent(QEvent* event) {
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        layOut();
    }
}

const VariableList::Row* VariableList::rowAt(QPoint point) const {
    const auto under = std::ranges::find_if(pieces_, [&](const Piece& piece) {
        return piece.line == point.y() / rowHeightOf(*this) + verticalScrollBar()->value() &&
               point.x() < static_cast<double>(piece.column + piece.width) * characterWidthOf(*this);
    });
    return under == pieces_.end() ? nullptr : &rows_[under->row];
}

void VariableList::mouseReleaseEvent(QMouseEvent* event) {
    if (const Row* row = rowAt(event->pos()); row != nullptr && event->button() == Qt::LeftButton) {
        emit chosen(QString(row->name));
    }
}

bool VariableList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto& help = static_cast<QHelpEvent&>(*event);
        const Row* under = rowAt(help.pos());
        QToolTip::showText(
            help.globalPos(),
            under == nullptr ? QString()
                             : asToolTip(under->value + u'\n' + tr("Click for the line that last wrote it.")),
            this);
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace chalkgrid::ui
