#include "ui/window/game_tabs.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/lazy_page.h"
#include "ui/window/teachers_controls.h"

#include <QLayout>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace chalkgrid::ui {

GameTabs::GameTabs(Lesson& lesson, const Preferences& preferences, QMenu* addMenu,
                   std::function<QWidget*(const Game&)> createPage)
    : lesson_(lesson), createPage_(std::move(createPage)),
      add_(toolButton(QStringLiteral("+"), tr("Add an exercise"))),
      more_(toolButton({}, tr("The other tabs"))) {
    tabBar()->setProperty("role", "games");
    tabBar()->setAccessibleName(tr("Games"));
    tabBar()->setFocusPolicy(Qt::TabFocus);
    tabBar()->installEventFilter(this);
    add_->setParent(this);
    more_->setParent(this);
    more_->hide();
    setRole(more_, "link");
    auto* others = new QMenu(this);
    connect(more_, &QPushButton::clicked, this, [this, others] {
        others->clear();
        for (int index = 0; index < count(); ++index) {
            if (!isTabVisible(index)) {
                others->addAction(tabText(index), this, [this, index] { setCurrentIndex(index); });
            }
        }
        others->popup(more_->mapToGlobal(more_->rect().bottomLeft()));
    });
    connect(this, &QTabWidget::currentChanged, this, &GameTabs::fitTabs);
    forTeachers(add_, lesson);
    add_->setAccessibleName(tr("Add an exercise"));
    setRole(add_, "link");
    connect(add_, &QPushButton::clicked, this,
            [this, addMenu] { addMenu->popup(add_->mapToGlobal(add_->rect().bottomLeft())); });
    const auto restyle = [this, &preferences] {
        tabBar()->setFont(textFont(preferences.textPixels() * 1.15, QFont::DemiBold));
        add_->setFont(textFont(preferences.textPixels() * 1.4));
    };
    restyle();
    connect(&preferences, &Preferences::changed, this, restyle);

    connect(&lesson, &Lesson::gameLeaving, this, [this](const Game* game) {
        lastShown_ = lastShown_.isEmpty() ? games_.at(currentIndex())->id() : lastShown_;
        const auto place = std::ranges::find(games_, game);
        const QSignalBlocker blocker(this);
        // Hidden first, or the next page would be built though its game may be leaving too.
        findChild<QStackedWidget*>({}, Qt::FindDirectChildrenOnly)->hide();
        delete widget(static_cast<int>(place - games_.begin()));
        games_.erase(place);
    });
    connect(&lesson, &Lesson::gamesChanged, this, &GameTabs::follow);
    follow();
}

QString GameTabs::labelOf(const Game& game) {
    constexpr qsizetype longest = 24;
    const QString title = game.title().size() > longest ? game.title().left(longest - 1) + "…" : game.title();
    QStringList variants;
    for (const RuleSwitch& one : game.ruleSwitches()) {
        if (one.isOn) {
            variants << one.shortText;
        }
    }
    return asMenuText(variants.isEmpty() ? title : QString("%1 (%2)").arg(title, variants.join(", ")));
}

void GameTabs::follow() {
    const bool wasHidden = !lastShown_.isEmpty();
    const QString shown = wasHidden        ? std::exchange(lastShown_, {})
                          : games_.empty() ? QString()
                                           : games_.at(currentIndex())->id();
    {
        const QSignalBlocker blocker(this);
        for (int index = 0; const Game* game : lesson_.games()) {
            if (const auto place = std::ranges::find(games_, game); place == games_.end()) {
                games_.insert(games_.begin() + index, game);
                insertTab(index, new LazyPage([this, game] { return createPage_(*game); }), labelOf(*game));
            } else if (place != games_.begin() + index) {
                std::rotate(games_.begin() + index, place, place + 1);
                tabBar()->moveTab(static_cast<int>(place - games_.begin()), index);
            }
            ++index;
        }
        if (const auto place = std::ranges::find(games_, shown, &Game::id); place != games_.end()) {
            setCurrentIndex(static_cast<int>(place - games_.begin()));
        }
    }
    fitTabs();
    if (wasHidden) {
        findChild<QStackedWidget*>({}, Qt::FindDirectChildrenOnly)->show();
        emit currentChanged(currentIndex());
    }
}

int GameTabs::roomBesideCorner(int wanted) {

    const QList<QWidget*> spare = cornerWidget()->findChildren<QWidget*>(givesWay);
    const auto widthOf = [this](const QWidget* button) {
        return button->sizeHint().width() + cornerWidget()->layout()->spacing();
    };
    int most = width() - cornerWidget()->sizeHint().width();
    int spareWidth = 0;
    for (const QWidget* button : spare) {
        most += button->isHidden() ? 0 : widthOf(button);
        spareWidth += widthOf(button);
    }
    const bool hasRoom = wanted + spareWidth <= most;
    for (QWidget* button : spare) {
        if (button->isHidden() == hasRoom) {
            button->setVisible(hasRoom);
        }
    }
    return most - (hasRoom ? spareWidth : 0);
}

void GameTabs::fitTabs() {
    // Not before the window is put together: measuring would have the start wait for the fonts.
    if (cornerWidget() == nullptr) {
        return;
    }
    constexpr int margins = 30;
    const auto widthOf = [this](int index) {
        return tabBar()->fontMetrics().size(Qt::TextShowMnemonic, tabText(index)).width() + margins;
    };

    int wanted = 0;
    for (int index = 0; index < count(); ++index) {
        wanted += widthOf(index);
    }
    int room = roomBesideCorner(wanted);
    const int moreWidth = wanted > room ? more_->fontMetrics().horizontalAdvance("+00 ▾") + 16 : 0;
    room -= moreWidth + widthOf(currentIndex());
    int hidden = 0;
    for (int index = 0; index < count(); ++index) {
        room -= index == currentIndex() ? 0 : widthOf(index);
        const bool fits = index == currentIndex() || room >= 0;
        hidden += fits ? 0 : 1;
        if (fits != isTabVisible(index)) {
            tabBar()->setTabVisible(index, fits);
        }
    }
    more_->setText(hidden > 0 ? QString("+%1 ▾").arg(hidden) : QString());
    more_->resize(hidden > 0 ? moreWidth : 0, 0);
    more_->setVisible(hidden > 0);
    if (std::exchange(hidden_, hidden) != hidden || hidden > 0) {
        // The bar is not laid out again by itself.
        QEvent again(QEvent::LayoutRequest);
        QTabWidget::event(&again);
        placeButtons();
    }
}

void GameTabs::placeButtons() {
    const int side = tabBar()->height() - 10;
    more_->setGeometry(tabBar()->geometry().right() + 4, tabBar()->y() + 6, more_->width(), side);
    add_->setGeometry(more_->geometry().right() + 7, more_->y(), side, side);
    more_->raise();
    add_->raise();
}

bool GameTabs::event(QEvent* event) {
    const bool isHandled = QTabWidget::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fitTabs();
    }
    return isHandled;
}

bool GameTabs::eventFilter(QObject* watched, QEvent* event) {
    if (watched == tabBar() && (event->type() == QEvent::Resize || event->type() == QEvent::Move)) {
        placeButtons();
    }
    return QTabWidget::eventFilter(watched, event);
}

} // namespace chalkgrid::ui
