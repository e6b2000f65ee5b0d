#include "ui/widgets/program/variable_list.h"

#include "ui/widgets/look/controls.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPixmapCache>
#include <QScrollBar>
#include <QToolTip>

namespace chalkgrid::ui {
namespace {

constexpr int mostLinesOfValue = 3;
/// Before a name, for the mark of a change.
constexpr qsizetype markColumns = 2;

} // namespace

VariableList::VariableList(const Preferences& preferences) : preferences_(preferences) {
    setAccessibleName(tr("Variables"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setCursor(Qt::PointingHandCursor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void VariableList::setRows(std::vector<Row> rows) {
    if (rows == rows_) {
        return;
    }
    const std::vector<Row> oldRows = std::exchange(rows_, std::move(rows));
    const std::vector<Piece> oldPieces = pieces_;
    layOut();
    // Most stay as they were.
    const auto repaintOwn = [this](const auto& pieces, const auto& itsRows, const auto& others,
                                   const auto& theirRows) {
        for (const Piece& piece : pieces) {
            if (std::ranges::none_of(others, [&](const Piece& other) {
                    return other.line == piece.line && other.column == piece.column &&
                           other.width == piece.width && other.text == piece.text &&
                           theirRows[other.row].name == itsRows[piece.row].name &&
                           theirRows[other.row].hasChanged == itsRows[piece.row].hasChanged;
                })) {
                viewport()->update(boxOf(piece).toRect());
            }
        }
    };
    repaintOwn(pieces_, rows_, oldPieces, oldRows);
    repaintOwn(oldPieces, oldRows, pieces_, rows_);
    QStringList spoken;
    const std::array patterns{tr("%1 is %2"), tr("%1 is now %2")};
    for (const Row& row : rows_) {
        spoken << patterns.at(row.hasChanged ? 1 : 0).arg(row.name, row.value.left(100));
    }
    setAccessibleDescription(spoken.join(u'\n'));
    verticalScrollBar()->setValue(0);
}

void VariableList::layOut() {
    constexpr qsizetype shortWidth = 17;
    cell_ = QSizeF(QFontMetricsF(font()).horizontalAdvance(u'0'), qFloor(fontMetrics().lineSpacing() * 1.2));
    const auto columns = std::max<qsizetype>(
        shortWidth, qFloor((width() - verticalScrollBar()->sizeHint().width()) / cell_.width()));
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
    const int visible = std::max(1, qFloor(viewport()->height() / cell_.height()));
    verticalScrollBar()->setRange(0, std::max(0, line + 1 - visible));
    verticalScrollBar()->setPageStep(visible);
}

QRectF VariableList::boxOf(const Piece& piece) const {
    return {static_cast<double>(piece.column) * cell_.width(),
            (piece.line - verticalScrollBar()->value()) * cell_.height(),
            static_cast<double>(piece.width) * cell_.width(), cell_.height()};
}

QPixmap VariableList::pictureOf(const Piece& piece) const {
    const Theme& theme = preferences_.theme();
    const Row& row = rows_[piece.row];
    const QString name =
        piece.isFirst ? ((row.hasChanged ? "● " : "  ") + row.name).left(piece.indent - 1) : QString();
    const QColor paper = row.hasChanged ? theme.attentionWash : theme.surface;
    const QSize size = boxOf(piece).toRect().size() * devicePixelRatioF();
    const QString key = QString("%1 %2 %3 %4 %5\n")
                            .arg(paper.rgb())
                            .arg(theme.mutedText.rgb())
                            .arg(font().pixelSize())
                            .arg(size.width())
                            .arg(piece.indent) +
                        name + u'\n' + piece.text;
    QPixmap picture;
    if (QPixmapCache::find(key, &picture)) {
        return picture;
    }
    picture = QPixmap(size);
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(paper);
    QPainter painter(&picture);
    QFont letters = font();
    const double baseline = qRound((cell_.height() + fontMetrics().ascent() - fontMetrics().descent()) / 2);
    painter.setFont(letters);
    painter.setPen(row.hasChanged ? theme.text : theme.mutedText);
    painter.drawText(QPointF(0, baseline), name);
    letters.setBold(true);
    painter.setFont(letters);
    painter.setPen(theme.text);
    painter.drawText(QPointF(static_cast<double>(piece.indent) * cell_.width(), baseline), piece.text);
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

void VariableList::paintEvent(QPaintEvent* event) {
    const Theme& theme = preferences_.theme();
    QPainter painter(viewport());
    QRegion bare = event->region();
    for (const Piece& piece : pieces_) {
        if (const QRect box = boxOf(piece).toRect(); event->region().intersects(box)) {
            painter.drawPixmap(box.topLeft(), pictureOf(piece));
            bare -= box;
        }
    }
    for (const QRect& gap : bare) {
        painter.fillRect(gap, theme.surface);
    }
    if (hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.text, 2));
        painter.drawRoundedRect(QRectF(viewport()->rect()).adjusted(1, 1, -1, -1), 5, 5);
    }
}

void VariableList::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

bool VariableList::event(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        layOut();
    }
    // Qt repaints no opaque child by itself.
    if (std::ranges::count(
            std::array{QEvent::FontChange, QEvent::StyleChange, QEvent::FocusIn, QEvent::FocusOut},
            event->type()) > 0) {
        viewport()->update();
    }
    return QAbstractScrollArea::event(event);
}

const VariableList::Row* VariableList::rowAt(QPoint point) const {
    const auto under =
        std::ranges::find_if(pieces_, [&](const Piece& piece) { return boxOf(piece).contains(point); });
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
