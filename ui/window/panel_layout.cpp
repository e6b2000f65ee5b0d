#include "ui/window/panel_layout.h"

#include <QSettings>

namespace chalkgrid::ui {
namespace {

constexpr auto boardsShownKey = "window/boardsShown";
constexpr auto sideShownKey = "window/sideShown";
// Widths are kept as shares of the window's.
constexpr auto boardsShareKey = "window/boardsShare";
constexpr auto sideShareKey = "window/sideShare";
constexpr auto sourceShareKey = "window/sourceShare";

} // namespace

PanelLayout::PanelLayout(const Preferences& preferences, QObject* parent)
    : QObject(parent), preferences_(preferences), boards_(tr("List of &Boards")),
      outline_(tr("Outli&ne of the Lesson")), side_(tr("&Side Panels")) {
    boards_.setIconText(tr("Boards"));
    boards_.setShortcut(Qt::Key_F9);
    outline_.setShortcut(Qt::Key_F8);
    outline_.setCheckable(true);
    connect(&outline_, &QAction::toggled, this, &PanelLayout::arrange);
    side_.setShortcut(Qt::SHIFT | Qt::Key_F9);
    for (const auto& [action, key] : {std::pair(&boards_, boardsShownKey), std::pair(&side_, sideShownKey)}) {
        action->setCheckable(true);
        action->setChecked(QSettings().value(key, true).toBool());
        connect(action, &QAction::toggled, this, &PanelLayout::arrange);
        connect(action, &QAction::triggered, this, [this, action = action, key = key](bool shown) {
            // A glance at the list in a narrow window says nothing about wide ones.
            if (action != &boards_ || !narrow_) {
                QSettings().setValue(key, shown);
            }
        });
    }
    connect(&preferences, &Preferences::changed, this, &PanelLayout::fold);
}

void PanelLayout::manage(GameTab& tab) {
    tabs_.push_back(&tab);
    connect(&tab, &QObject::destroyed, this, [this, gone = &tab] { std::erase(tabs_, gone); });
    connect(&tab, &QSplitter::splitterMoved, this, [this, &tab] { remember(tab); });
    connect(&tab, &GameTab::needsOtherRoom, this, &PanelLayout::arrange);
    arrange();
}

void PanelLayout::setWindowWidth(int width) {
    windowWidth_ = width;
    fold();
}

void PanelLayout::fold() {
    const bool narrow = windowWidth_ < 500 + 50 * preferences_.textPixels();
    if (std::exchange(narrow_, narrow) != narrow) {
        boards_.setChecked(!narrow && QSettings().value(boardsShownKey, true).toBool());
    }

    arrange();
}

void PanelLayout::arrange() const {
    const QSettings settings;
    const double width = windowWidth_;
    const int text = preferences_.textPixels();
    const int boards =
        qRound(width * settings.value(boardsShareKey, std::min(0.135, 15 * text / width)).toDouble());
    // Larger text widens the side, so that the listing grows too.
    const double sideShare = std::clamp(20 * text / width, std::min(0.28, 34 * text / width), 0.36);
    const int side = qRound(width * settings.value(sideShareKey, sideShare).toDouble());
    for (GameTab* tab : tabs_) {
        // Real code needs more room than the rules do, and gets the list's, unless that was asked for.
        const bool hasList = boards_.isChecked() && !outline_.isChecked() &&
                             (narrow_ || !tab->showsSource() || width >= 130 * text);
        const bool hasSide = side_.isChecked() || tab->showsSource();
        const int wide = tab->showsSource() ? qRound(width * settings.value(sourceShareKey, 0.5).toDouble())
                         : tab->session().program().isOpen()
                             ? std::max(side, std::min(30 * text, windowWidth_ / 3))
                             : side;
        tab->showPanels(hasList, hasSide);
        tab->setSizes({boards,
                       windowWidth_ -
                           (hasList                ? boards + 1
                            : outline_.isChecked() ? outlineWidth()
                                                   : 0) -
                           (hasSide ? wide + 1 : 0),
                       wide});
    }
}

void PanelLayout::remember(const GameTab& tab) {
    QSettings settings;
    for (const auto& [column, key] :
         {std::pair(0, boardsShareKey), std::pair(2, tab.showsSource() ? sourceShareKey : sideShareKey)}) {
        if (tab.widget(column)->isVisible()) {
            settings.setValue(key, tab.sizes()[column] / static_cast<double>(windowWidth_));
        }
    }
    arrange();
}

} // namespace chalkgrid::ui
