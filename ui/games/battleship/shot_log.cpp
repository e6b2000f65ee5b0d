#include "ui/games/battleship/shot_log.h"

#include "ui/games/battleship/battleship_scene.h"
#include "ui/widgets/look/controls.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTableView>

namespace chalkgrid::ui {
namespace {

constexpr int resultRole = Qt::UserRole;
constexpr int rejectedRole = Qt::UserRole + 1;

class LogDelegate : public QStyledItemDelegate {
public:
    LogDelegate(const Preferences& preferences, QObject* parent)
        : QStyledItemDelegate(parent), preferences_(preferences) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = preferences_.theme();
        const QString result = index.data(resultRole).toString();
        const QRect text = option.rect.adjusted(6, 0, -6, 0);
        painter->save();
        painter->fillRect(option.rect, theme.surface);
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.accent)
                                                                          : QPen(Qt::NoPen));
            painter->setBrush(theme.accentWash);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        }
        painter->setFont(textFont(preferences_.textPixels() * 0.86, QFont::DemiBold));
        painter->setPen(index.data(rejectedRole).toBool() ? theme.bad : theme.text);
        QRect used;
        painter->drawText(text, Qt::AlignRight | Qt::AlignVCenter, result, &used);
        painter->setFont(textFont(preferences_.textPixels() * 0.93));
        painter->setPen(result.isEmpty() ? theme.mutedText : theme.text);
        painter->drawText(text, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight,
                                                            text.width() - used.width() - 2));
        painter->restore();
    }

private:
    const Preferences& preferences_;
};

} // namespace

class ShotLog::Log : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    /// Results are given up to the position on show.
    void show(const ScenePtr& scene, int position) {
        const auto next = std::static_pointer_cast<const BattleshipScene>(scene);
        if (next->lastPosition() != rowCount({})) {
            beginResetModel();
            scene_ = next;
            position_ = position;
            endResetModel();
            return;
        }
        // A drag changes few rows, and those are seldom in view.
        std::vector<int> changed;
        for (int move = 1; move <= next->lastPosition(); ++move) {
            if ((move <= position) != (move <= position_) ||
                (next != scene_ && (next->resultOf(move) != scene_->resultOf(move) ||
                                    next->commandOf(move) != scene_->commandOf(move)))) {
                changed.push_back(move - 1);
            }
        }
        scene_ = next;
        position_ = position;
        constexpr std::size_t few = 40;
        if (changed.size() > few) {
            emit dataChanged(index(changed.front()), index(changed.back()));
            return;
        }
        for (const int row : changed) {
            emit dataChanged(index(row), index(row));
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return scene_ && !parent.isValid() ? scene_->lastPosition() : 0;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const int move = index.row() + 1;
        const battleship::Command& command = scene_->commandOf(move);
        const QString what = command.shot() != nullptr
                                 ? BattleshipScene::coordinatesOf(command.shot()->target)
                                 : ShotLog::tr("Boat %1").arg(command.boat()->id);
        const bool known = move <= position_;
        const BattleshipScene::Result result = scene_->resultOf(move);
        switch (role) {
        case Qt::DisplayRole: return what;
        case resultRole: return known ? wordsOf(result) : QString();
        case rejectedRole:
            return command.boat() != nullptr &&
                   result != BattleshipScene::Result(battleship::Placement::Accepted);
        case Qt::AccessibleTextRole: return known ? what + u' ' + wordsOf(result) : what;
        case Qt::ToolTipRole: return known ? scene_->verdict(move, move).detail : QString();
        default: return {};
        }
    }

private:
    static QString wordsOf(BattleshipScene::Result result) {
        if (const auto* shot = std::get_if<battleship::ShotResult>(&result)) {
            return BattleshipScene::nameOf(*shot);
        }
        return std::array{ShotLog::tr("accepted"), ShotLog::tr("no: bad ID"), ShotLog::tr("no: ID taken"),
                          ShotLog::tr("no: outside"), ShotLog::tr("no: overlap")}
            .at(static_cast<int>(std::get<battleship::Placement>(result)));
    }

    std::shared_ptr<const BattleshipScene> scene_;
    int position_ = 0;
};

ShotLog::ShotLog(Player& player) : player_(player), log_(new Log(this)), list_(new QTableView) {
    // A table, unlike a list, lays out only the rows in view.
    list_->setModel(log_);
    list_->setItemDelegate(new LogDelegate(player.preferences(), list_));
    list_->setAccessibleName(tr("Log of placements and shots"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setShowGrid(false);
    list_->setTabKeyNavigation(false);
    list_->setSelectionMode(QAbstractItemView::SingleSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->horizontalHeader()->hide();
    list_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    list_->verticalHeader()->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 4);
    column->addWidget(list_);

    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                if (!following_ && current.isValid()) {
                    player_.seek(current.row() + 1);
                }
            });
    connect(&player, &Player::changed, this, &ShotLog::refresh);
    connect(&player.preferences(), &Preferences::changed, this, &ShotLog::restyle);
    restyle();
    refresh();
}

void ShotLog::restyle() {
    const int text = player_.preferences().textPixels();
    list_->verticalHeader()->setDefaultSectionSize(text * 2 - 2);
}

void ShotLog::refresh() {
    const QScopedValueRollback following(following_, true);
    const int position = player_.positionOnShow();
    log_->show(player_.scene(), position);
    list_->setCurrentIndex(log_->index(player_.frame().at.move - 1));
    list_->scrollTo(list_->currentIndex());
}

} // namespace chalkgrid::ui
