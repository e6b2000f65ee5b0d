#include "ui/widgets/panels/board_list.h"

#include "ui/model/board_painter.h"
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

bool isMarkedWrong(LiveProgram& program, const Player& player, const ScenePtr& scene) {
    return scene && !player.preferences().hideAnswers() && program.isWrongOn(scene);
}

class Thumbnails : public QStyledItemDelegate {
public:
    Thumbnails(const Session& session, QObject* parent)
        : QStyledItemDelegate(parent), lesson_(session.lesson()), game_(session.game()),
          player_(session.player()), program_(session.program()) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, pictureHeight + 14 + titleHeight()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Preferences& preferences = player_.preferences();
        const Theme& theme = preferences.theme();
        const bool current = index.row() == lesson_.currentIndex(game_);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (current) {
            painter->setPen(QPen(theme.accent, option.state.testFlag(QStyle::State_HasFocus) ? 2.5 : 1.2));
            painter->setBrush(theme.accentWash);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(7, 2, -7, -2), 9, 9);
        }
        const QRect picture(option.rect.left() + 14, option.rect.top() + 7, option.rect.width() - 28,
                            pictureHeight);
        paintPicture(*painter, picture, *lesson_.boards(game_)[index.row()].scene);
        if (isMarkedWrong(program_, player_, lesson_.boards(game_)[index.row()].scene)) {
            const QRectF badge(picture.right() - 19, picture.top(), 22, 22);
            painter->setPen(QPen(theme.surface, 2));
            painter->setBrush(theme.bad);
            painter->drawEllipse(badge);
            const QRectF cross = badge.adjusted(7, 7, -7, -7);
            painter->drawLines(QList<QLineF>{{cross.topLeft(), cross.bottomRight()},
                                             {cross.topRight(), cross.bottomLeft()}});
        }

        painter->setFont(
            textFont(preferences.textPixels() * 0.93, current ? QFont::DemiBold : QFont::Normal));
        painter->setPen(theme.text);
        const QRect title = titleRect(option.rect);
        painter->setClipRect(title, Qt::IntersectClip);
        const QString words =
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, title.width() * 8 / 5);
        painter->drawText(title, Qt::AlignCenter | Qt::TextWordWrap, words);
        painter->restore();
    }

    /// Each key goes into the lesson at once, so that saving, quitting or a crash cannot lose a title.
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        auto* editor = new QLineEdit(parent);
        connect(editor, &QLineEdit::textEdited, &lesson_,
                [this](const QString& title) { lesson_.setTitle(game_, title, Lesson::Streak::Title); });
        const QString before = lesson_.current(game_).title;
        connect(this, &Thumbnails::closeEditor, editor,
                [this, before](QWidget* /*editor*/, EndEditHint hint) {
                    if (hint == RevertModelCache) {
                        lesson_.setTitle(game_, before, Lesson::Streak::Title);
                    }
                });
        return editor;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(titleRect(option.rect).adjusted(0, 2, 0, -4));
    }

private:
    [[nodiscard]] int titleHeight() const { return player_.preferences().textPixels() * 5 / 2 - 2; }
    [[nodiscard]] QRect titleRect(const QRect& item) const {
        return {item.left() + 12, item.top() + 8 + pictureHeight, item.width() - 24, titleHeight()};
    }

    void paintPicture(QPainter& painter, const QRect& area, const Scene& scene) const {
        // Never the answer, so that the list can stay in view while the class thinks.
        const bool hiding =
            player_.preferences().hideAnswers() || !scene.reasonToHideText(player_.frame()).isEmpty();
        const bool spoilsLaterMoves = hiding && scene.subject() == Subject::LastMove;
        const std::vector<int> questions = spoilsLaterMoves ? scene.questionMoves() : std::vector<int>();
        const Frame frame{
            questions.empty() ? Playhead{scene.openingPosition()} : scene.restAsking(questions.front()),
            hiding || scene.subject() != Subject::LastMove, std::nullopt, player_.frame().options};
        const Geometry geometry = fitBoard(scene.surface(), area, false);
        paintBoard(Canvas(painter, geometry, player_.preferences().theme()), scene, frame);
    }

    Lesson& lesson_;
    const Game& game_;
    const Player& player_;
    LiveProgram& program_;
};

} // namespace

class BoardList::Model : public QAbstractListModel {
public:
    Model(const Session& session, QObject* parent)
        : QAbstractListModel(parent), session_(session), lesson_(session.lesson()), game_(session.game()) {}

    void refresh() {
        if (const auto rows = static_cast<int>(lesson_.boards(game_).size()); rows != rows_) {
            beginResetModel();
            rows_ = rows;
            endResetModel();
        }
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) | Qt::ItemIsEditable;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Entry entry = lesson_.boards(game_).value(index.row());
        switch (role) {
        case Qt::DisplayRole: return entry.label(index.row());
        case Qt::EditRole: return entry.title;
        case Qt::ToolTipRole: return asToolTip(entry.title);
        case Qt::AccessibleDescriptionRole:
            return isMarkedWrong(session_.program(), session_.player(), entry.scene)
                       ? BoardList::tr("The program gets this board wrong")
                       : QString();
        default: return {};
        }
    }

private:
    const Session& session_;
    Lesson& lesson_;
    const Game& game_;
    int rows_ = 0;
};

BoardList::BoardList(Session& session)
    : lesson_(session.lesson()), game_(session.game()), model_(new Model(session, this)) {
    const Player& player = session.player();
    setAccessibleName(tr("Boards of the lesson"));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(DoubleClicked);
    setItemDelegate(new Thumbnails(session, this));
    setModel(model_);
    connect(&lesson_, &Lesson::boardsChanged, this, &BoardList::follow);
    connect(&lesson_, &Lesson::showBoard, this, &BoardList::follow);
    connect(&player.preferences(), &Preferences::changed, this, &BoardList::doItemsLayout);
    connect(&player, &Player::changed, this, [this, &player, options = 0U]() mutable {
        if (std::exchange(options, player.frame().options) != player.frame().options) {
            viewport()->update();
        }
    });
    connect(&session.program(), &LiveProgram::boardsJudged, viewport(), qOverload<>(&QWidget::update));
    follow(&game_);
}

void BoardList::follow(const Game* game) {
    if (game == &game_) {
        const QScopedValueRollback following(following_, true);
        model_->refresh();
        setCurrentIndex(model_->index(lesson_.currentIndex(game_)));
        viewport()->update();
    }
}

void BoardList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (!following_ && current.isValid()) {
        lesson_.select(game_, current.row());
    }
}

void BoardList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && dropGap_) {
        pressedAt_.reset();
        dropGap_.reset();
        viewport()->update();
    } else if (event->key() == Qt::Key_Delete && !dropGap_) {
        lesson_.remove(game_);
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
        lesson_.moveTo(game_, *gap - (*gap > lesson_.currentIndex(game_) ? 1 : 0));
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
