#include "ui/widgets/panels/size_menu.h"

#include <QFormLayout>
#include <QSpinBox>
#include <QWidgetAction>

namespace chalkgrid::ui {

SizeMenu::SizeMenu(const Game& game, const Player& player)
    : player_(player), rows_(new QSpinBox), columns_(new QSpinBox) {
    setAccessibleName(tr("Board size: rows × columns"));
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    for (const auto& [box, name] : {std::pair(rows_, tr("Rows")), std::pair(columns_, tr("Columns"))}) {
        box->setAccessibleName(name);
        const auto side = box == rows_ ? &Size::height : &Size::width;
        box->setRange(game.smallest().*side, game.largest().*side);
        box->setKeyboardTracking(false);
        box->setMinimumSize(76, 30);
        form->addRow(name, box);
        connect(box, &QSpinBox::valueChanged, this, [this] {
            emit sizeChosen({columns_->value(), rows_->value()});
            // The size may have been refused.
            follow();
        });
    }
    auto* action = new QWidgetAction(this);
    action->setDefaultWidget(page);
    addAction(action);
    connect(&player, &Player::changed, this, &SizeMenu::follow);
    follow();
}

void SizeMenu::follow() {
    const Size size = player_.scene()->surface().size;
    for (const auto& [box, value] : {std::pair(rows_, size.height), std::pair(columns_, size.width)}) {
        if (box->value() != value) {
            const QSignalBlocker blocker(box);
            box->setValue(value);
        }
    }
    setTitle(tr("%1 × %2").arg(size.height).arg(size.width));
}

void SizeMenu::showEvent(QShowEvent* event) {
    QMenu::showEvent(event);
    rows_->setFocus(Qt::TabFocusReason);
}

bool SizeMenu::focusNextPrevChild(bool /*next*/) {
    (rows_->hasFocus() ? columns_ : rows_)->setFocus(Qt::TabFocusReason);
    return true;
}

} // namespace chalkgrid::ui
