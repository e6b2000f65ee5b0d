#include "ui/window/game_tabs.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/lazy_page.h"
#include "ui/window/teachers_controls.h"

#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace chalkgrid::ui {

GameTabs::GameTabs(Lesson& lesson, const Preferences& preferences, QMenu* addMenu,
                   std::function<QWidget*(const Game&)> createPage)
    : lesson_(lesson), createPage_(std::move(createPage)),
      add_(toolButton(QStringLiteral("+"), tr("Add an exercise, or vary Snake's rules"))) {
    tabBar()->setProperty("role", "games");
    tabBar()->setAccessibleName(tr("Games"));
    tabBar()->setFocusPolicy(Qt::TabFocus);
    tabBar()->installEventFilter(this);
    add_->setParent(this);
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
    return asMenuText(game.rules().isEmpty()
                          ? title
                          : tr("%1 (%2)").arg(title, game.rules().join(", ").replace(u'-', u' ')));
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
    if (wasHidden) {
        findChild<QStackedWidget*>({}, Qt::FindDirectChildrenOnly)->show();
        emit currentChanged(currentIndex());
    }
}

bool GameTabs::eventFilter(QObject* watched, QEvent* event) {
    if (watched == tabBar() && (event->type() == QEvent::Resize || event->type() == QEvent::Move)) {
        const int side = tabBar()->height() - 10;
        add_->setGeometry(tabBar()->geometry().right() + 10, tabBar()->y() + 6, side, side);
        add_->raise();
    }
    return QTabWidget::eventFilter(watched, event);
}

} // namespace chalkgrid::ui
