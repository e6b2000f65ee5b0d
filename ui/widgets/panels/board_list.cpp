#include "ui/widgets/panels/board_list.h"

#include "ui/model/paint/board_painter.h"
#include "ui/widgets/look/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace chalkgrid::ui {
namespace {

constexpr int pictureHeight = 84;
constexpr QSize outlinePicture{66, 52};

} // namespace

class BoardList::Thumbnails : public QStyledItemDelegate {
public:
    explicit Thumbnails(BoardList& list)
        : QStyledItemDelegate(&list), list_(list), preferences_(list.onShow_().preferences()) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, isOutline() ? std::max(outlinePicture.height(), titleHeight() + captionHeight()) + 14
                                 : pictureHeight + 14 + titleHeight()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = preferences_.theme();
        const bool current = index == list_.currentIndex();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (current) {
            painter->setPen(QPen(theme.accent, option.state.testFlag(QStyle::State_HasFocus) ? 2.5 : 1.2));
            painter->setBrush(theme.accentWash);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(7, 2, -7, -2), 9, 9);
        }
        const QRect picture(option.rect.topLeft() + QPoint(14, 7),
                            isOutline() ? outlinePicture : QSize(option.rect.width() - 28, pictureHeight));
        paintPicture(*painter, picture, index.row());
        const QRect title = titleRect(option.rect);
        if (isOutline()) {
            painter->setFont(textFont(preferences_.textPixels() * 0.82));
            painter->setPen(theme.mutedText);
            const QString caption =
                list_.entryAt(index.row()).isPlaceholder &&
                        list_.lesson_.boards(*list_.rows_[index.row()].game).size() == 1
                    ? BoardList::tr("Not in the lesson yet")
                    : QString("%L1 · %2").arg(index.row() + 1).arg(list_.rows_[index.row()].game->title());
            painter->drawText(title.translated(0, -captionHeight()), Qt::AlignTop,
                              painter->fontMetrics().elidedText(caption, Qt::ElideRight, title.width()));
        }
        painter->setFont(
            textFont(preferences_.textPixels() * 0.93, current ? QFont::DemiBold : QFont::Normal));
        painter->setPen(theme.text);
        painter->setClipRect(title, Qt::IntersectClip);
        const QString words =
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, title.width() * 8 / 5);
        painter->drawText(title, (isOutline() ? Qt::AlignTop : Qt::AlignCenter) | Qt::TextWordWrap, words);
        painter->restore();
    }

    /// Each key goes into the lesson at once, so that saving, quitting or a crash cannot lose a title.
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* editor = new QLineEdit(parent);
        const auto rename = [&lesson = list_.lesson_,
                             game = list_.rows_[index.row()].game](const QString& title) {
            lesson.setTitle(*game, title, Lesson::Streak::Title);
        };
        connect(editor, &QLineEdit::textEdited, editor, rename);
        connect(this, &Thumbnails::closeEditor, editor,
                [rename, before = list_.entryAt(index.row()).title](QWidget* /*editor*/, EndEditHint hint) {
                    if (hint == RevertModelCache) {
                        rename(before);
                    }
                });
        return editor;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(titleRect(option.rect).adjusted(0, 2, 0, -4));
    }

private:
    [[nodiscard]] bool isOutline() const { return list_.only_ == nullptr; }
    [[nodiscard]] int titleHeight() const { return preferences_.textPixels() * 5 / 2 - 2; }
    [[nodiscard]] int captionHeight() const { return preferences_.textPixels() + 2; }
    [[nodiscard]] QRect titleRect(const QRect& item) const {
        const QPoint corner = isOutline() ? QPoint(22 + outlinePicture.width(), 8 + captionHeight())
                                          : QPoint(12, 8 + pictureHeight);
        return {item.topLeft() + corner, QSize(item.width() - corner.x() - 12, titleHeight())};
    }

    void paintPicture(QPainter& painter, const QRect& area, int row) const {
        const Theme& theme = preferences_.theme();
        const Scene& scene = *list_.entryAt(row).scene;
        const Session& session = list_.onShow_();
        const Frame frame = list_.rows_[row].game == &session.game() ? session.player().frame() : Frame();
        paintThumbnail(painter, area, theme, scene,
                       preferences_.hideAnswers() || !scene.reasonToHideText(frame).isEmpty(), frame.options);
        if (list_.isMarkedWrong(row)) {
            const QRectF badge(area.right() - 19, area.top(), 22, 22);
            painter.setPen(QPen(theme.surface, 2));
            painter.setBrush(theme.bad);
            painter.drawEllipse(badge);
            const QRectF cross = badge.adjusted(7, 7, -7, -7);
            painter.drawLines(QList<QLineF>{{cross.topLeft(), cross.bottomRight()},
                                            {cross.topRight(), cross.bottomLeft()}});
        }
    }

    BoardList& list_;
    const Preferences& preferences_;
};

class BoardList::Model : public QAbstractListModel {
public:
    explicit Model(BoardList& list) : QAbstractListModel(&list), list_(list) {}

    void setRows(Order rows) {
        if (rows.size() == list_.rows_.size()) {
            list_.rows_ = std::move(rows);
            return;
        }
        beginResetModel();
        list_.rows_ = std::move(rows);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(list_.rows_.size());
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) | Qt::ItemIsEditable;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const Entry& entry = list_.entryAt(index.row());
        switch (role) {
        case Qt::DisplayRole: return entry.label(list_.rows_[index.row()].index);
        case Qt::EditRole: return entry.title;
        case Qt::ToolTipRole: return asToolTip(entry.title);
        case Qt::AccessibleDescriptionRole:
            return list_.isMarkedWrong(index.row()) ? BoardList::tr("The program gets this board wrong")
                   : list_.only_ == nullptr         ? list_.rows_[index.row()].game->title()
                                                    : QString();
        default: return {};
        }
    }

private:
    BoardList& list_;
};

BoardList::BoardList(Lesson& lesson, const Game* only, std::function<Session&()> onShow)
    : lesson_(lesson), only_(only), onShow_(std::move(onShow)), model_(new Model(*this)) {
    setAccessibleName(only != nullptr ? tr("Boards of the lesson") : tr("Outline of the lesson"));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(DoubleClicked);
    setItemDelegate(new Thumbnails(*this));
    setModel(model_);
    const auto followIfListed = [this](const Game* game) {
        if (only_ == nullptr || game == only_) {
            follow();
        }
    };
    connect(&lesson_, &Lesson::boardsChanged, this, followIfListed);
    connect(&lesson_, &Lesson::showBoard, this, followIfListed);
    connect(&onShow_().preferences(), &Preferences::changed, this, &BoardList::doItemsLayout);
    follow();
}

BoardList::BoardList(Session& session)
    : BoardList(session.lesson(), &session.game(), [&session]() -> Session& { return session; }) {
    const Player& player = session.player();
    connect(&player, &Player::changed, this, [this, &player, options = 0U]() mutable {
        if (std::exchange(options, player.frame().options) != player.frame().options) {
            viewport()->update();
        }
    });
    connect(&session.program(), &LiveProgram::boardsJudged, viewport(), qOverload<>(&QWidget::update));
}

BoardList::BoardList(Lesson& lesson, std::function<Session&()> onShow)
    : BoardList(lesson, nullptr, std::move(onShow)) {
    connect(&lesson, &Lesson::gameLeaving, this, [this] { model_->setRows({}); });
    connect(&lesson, &Lesson::gamesChanged, this, &BoardList::follow);
}

const Entry& BoardList::entryAt(int row) const {
    // The lesson tells of a change a game at a time, so a row may be out of date for a moment.
    const Entries& list = lesson_.boards(*rows_[row].game);
    return list[std::min<qsizetype>(rows_[row].index, list.size() - 1)];
}

bool BoardList::isMarkedWrong(int row) const {
    const Session& session = onShow_();
    return only_ != nullptr && !session.preferences().hideAnswers() &&
           session.program().isWrongOn(entryAt(row).scene);
}

void BoardList::follow() {
    const QScopedValueRollback following(following_, true);
    if (only_ == nullptr) {
        model_->setRows(lesson_.outline(onShow_().game()));
    } else if (lesson_.boards(*only_).size() != std::ssize(rows_)) {
        model_->setRows(orderOf({{{only_->id(), lesson_.boards(*only_)}}, {only_}}));
    }
    const Game& game = onShow_().game();
    const auto row = std::ranges::find(rows_, BoardRef{&game, lesson_.currentIndex(game)});
    setCurrentIndex(model_->index(static_cast<int>(row - rows_.begin())));
    viewport()->update();
}

void BoardList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (!following_ && current.isValid()) {
        const BoardRef board = rows_[current.row()];
        lesson_.select(*board.game, board.index);
        emit gameWanted(board.game);
    }
}

void BoardList::rename() {
    if (state() != EditingState && currentIndex().isValid()) {
        edit(currentIndex());
    }
}

void BoardList::moveTo(int row) {
    only_ != nullptr ? lesson_.moveTo(*only_, row) : lesson_.moveInOrder(rows_, currentIndex().row(), row);
}

void BoardList::moveBy(int rows) {
    moveTo(currentIndex().row() + rows);
}

void BoardList::stepBy(int rows) {
    if (const QModelIndex other = model_->index(currentIndex().row() + rows); other.isValid()) {
        setCurrentIndex(other);
    }
}

void BoardList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && dropGap_) {
        pressedAt_.reset();
        dropGap_.reset();
        viewport()->update();
    } else if ((event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) && !dropGap_ &&
               currentIndex().isValid()) {
        lesson_.remove(*rows_[currentIndex().row()].game);
    } else {
        QListView::keyPressEvent(event);
    }
}

int BoardList::gapAt(QPoint point) const {
    const QRect first = visualRect(model_->index(0));
    return std::clamp((point.y() - first.top() + first.height() / 2) / first.height(), 0,
                      model_->rowCount({}));
}

void BoardList::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && indexAt(event->pos()).isValid()) {
        pressedAt_ = event->pos();
    }
    QListView::mousePressEvent(event);
}

void BoardList::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt_ ||
        (!dropGap_ && (event->pos() - *pressedAt_).manhattanLength() < QApplication::startDragDistance())) {
        return;
    }
    const int beyond =
        event->pos().y() - std::clamp(event->pos().y(), 20, std::max(20, viewport()->height() - 20));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond);
    dropGap_ = gapAt(event->pos());
    viewport()->update();
}

void BoardList::mouseReleaseEvent(QMouseEvent* event) {
    pressedAt_.reset();
    if (const std::optional<int> gap = std::exchange(dropGap_, std::nullopt)) {
        moveTo(*gap - (*gap > currentIndex().row() ? 1 : 0));
        viewport()->update();
    } else {
        QListView::mouseReleaseEvent(event);
    }
}

void BoardList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (dropGap_) {
        const QRect first = visualRect(model_->index(0));
        const int y = std::max(2, first.top() + *dropGap_ * first.height());
        QPainter painter(viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().color(QPalette::Highlight), 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(10, y, viewport()->width() - 10, y);
    }
}

} // namespace chalkgrid::ui
