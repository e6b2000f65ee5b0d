#include "ui/window/game_tab.h"

#include "ui/check/check_panel.h"
#include "ui/lesson/board_list.h"
#include "ui/lesson/lesson_format.h"
#include "ui/lesson/notes_panel.h"
#include "ui/look/controls.h"
#include "ui/look/flow_layout.h"
#include "ui/look/lazy_page.h"
#include "ui/panels/rules_panel.h"
#include "ui/panels/size_menu.h"
#include "ui/panels/text_panel.h"
#include "ui/panels/transport_bar.h"
#include "ui/panels/verdict_card.h"

#include <QBoxLayout>
#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QTabBar>
#include <QTabWidget>

namespace chalkgrid::ui {

namespace {

/// They show only for a board large enough to need them.
void addZoomButtons(QLayout& bar, const Player& player, const std::function<void(double)>& zoomBy) {
    constexpr int largestPlainSide = 15;
    for (const bool closer : {false, true}) {
        const QString name = closer ? GameTab::tr("Zoom in") : GameTab::tr("Zoom out");
        QPushButton* button = toolButton(closer ? GameTab::tr("+") : GameTab::tr("−"), name);
        button->setAccessibleName(name);
        setRole(button, "small");
        bar.addWidget(button);
        QObject::connect(button, &QPushButton::clicked,
                         [=] { zoomBy(closer ? BoardView::zoomStep : 1 / BoardView::zoomStep); });
        const auto follow = [button, &player] {
            const Size size = player.scene()->surface().size;
            button->setHidden(std::max(size.width, size.height) <= largestPlainSide);
        };
        follow();
        QObject::connect(&player, &Player::changed, button, follow);
    }
}

} // namespace

GameTab::GameTab(Lesson& lesson, const Game& game, const Preferences& preferences)
    : lesson_(lesson), game_(game), player_(new Player(preferences, lesson.current(game).scene)),
      editor_(game.createEditor(*player_)), random_(QRandomGenerator::global()->generate64()) {
    setHandleWidth(1);
    setChildrenCollapsible(false);
    addWidget(createBoardsColumn());
    addWidget(createStage());
    addWidget(createSideColumn());
    // Last, so that it outlives the widgets that show it.
    player_->setParent(this);
    setStretchFactor(1, 1);

    connect(editor_, &Editor::edited, this, [this](const Edit& edit) { commit(edit, streak_); });
    connect(text_, &TextPanel::typed, this, [this](const Edit& edit) { commit(edit, Lesson::Streak::Text); });
    connect(&lesson, &Lesson::showBoard, this, [this](const Game* changed, int position, Arrival arrival) {
        if (changed == &game_) {
            player_->setScene(lesson_.current(game_).scene, position, arrival);
        }
    });
}

void GameTab::commit(const Edit& edit, Lesson::Streak streak) {
    lesson_.edit(game_, edit, player_->restingPosition(), streak);
}

QWidget* GameTab::createBoardsColumn() {
    QPushButton* add = toolButton(tr("+ Add"), tr("Add an empty board to the lesson"));
    setRole(add, "link");
    connect(add, &QPushButton::clicked, this, &GameTab::addBlankBoard);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(16, 8, 8, 2);
    heading->addWidget(plainLabel(tr("Boards"), "heading"), 1);
    heading->addWidget(add);

    list_ = new BoardList(lesson_, game_, *player_);
    connect(list_, &BoardList::clicked, this, [this] { board_->setFocus(); });
    auto* page = new QWidget;
    page->setMinimumWidth(130);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(list_);
    return page;
}

QWidget* GameTab::createStage() {
    auto* stage = new QWidget;
    setRole(stage, "stage");
    auto* column = new QVBoxLayout(stage);
    column->setContentsMargins(12, 12, 12, 8);
    column->setSpacing(9);
    column->addWidget(createToolBar());

    auto* middle = new QHBoxLayout;
    column->addLayout(middle, 1);
    board_ = new BoardInput(*editor_);
    middle->addWidget(board_, 1);
    if (QWidget* panel = editor_->createSidePanel()) {
        middle->addWidget(panel);
    }
    column->addWidget(new VerdictCard(*player_));
    column->addWidget(new TransportBar(*player_));

    QLabel* hint = wrappingLabel(editor_->hint(), "muted");
    auto* foot = new QHBoxLayout;
    column->addLayout(foot);
    foot->addWidget(hint, 1);
    addZoomButtons(*foot, *player_, [this](double factor) { board_->zoomBy(factor); });
    connect(editor_, &Editor::modeChanged, hint, [this, hint] { hint->setText(editor_->hint()); });
    return stage;
}

QWidget* GameTab::createToolBar() {
    auto* holder = new QWidget;
    auto* bar = new FlowLayout(holder);
    auto* modes = new Segments(tr("What the mouse does on the board"), editor_->modes());
    connect(modes, &Segments::chosen, this, [this](int mode) {
        editor_->setMode(mode);
        board_->setFocus();
    });
    connect(editor_, &Editor::modeChanged, modes, [this, modes] { modes->setCurrent(editor_->mode()); });
    bar->addWidget(modes);

    auto* size = new SizeMenu(game_, *player_);
    connect(size, &SizeMenu::sizeChosen, this, [this](Size chosen) {
        const QScopedValueRollback streak(streak_, Lesson::Streak::Size);
        editor_->resize(chosen);
    });
    bar->addWidget(buttonFor(size));
    for (QWidget* tool : editor_->createTools()) {
        bar->addWidget(tool);
    }
    bar->addWidget(buttonFor(createExamplesMenu()));

    const auto addButton = [&](const QString& text, const QString& tip, auto* receiver, auto slot) {
        QPushButton* button = toolButton(text, tip);
        connect(button, &QPushButton::clicked, receiver, slot);
        bar->addWidget(button);
    };
    addButton(tr("Random"), tr("A valid board of this size, often an edge case"), this,
              &GameTab::putRandomBoard);
    addButton(tr("Clear"), tr("Empty this board"), editor_, &Editor::clear);
    addButton(tr("New"), tr("Add an empty board to the lesson"), this, &GameTab::addBlankBoard);
    return holder;
}

QMenu* GameTab::createExamplesMenu() {
    auto* menu = new QMenu(tr("Examples"));
    menu->setAccessibleName(tr("Boards that show one rule or one trap"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        if (!menu->isEmpty()) {
            return;
        }
        Shelf examples = builtInLesson(game_);
        if (const auto [title, scene] = game_.largeExample(); scene) {
            examples.append({scene, title});
        }
        for (Entry& example : examples) {
            example.origin = Entry::Origin::Example;
            menu->addAction(asMenuText(example.title), this,
                            [this, example] { lesson_.put(game_, tr("Example"), example); });
        }
    });
    return menu;
}

QWidget* GameTab::createSideColumn() {
    panels_ = new QTabWidget;
    panels_->setUsesScrollButtons(false);
    panels_->tabBar()->setAccessibleName(tr("Panels"));
    panels_->tabBar()->setFocusPolicy(Qt::TabFocus);
    panels_->addTab(new RulesPanel(*player_), tr("Rules"));
    panels_->addTab(new LazyPage([this] { return game_.createAnalysisPanel(*this); }), tr("Analysis"));
    panels_->addTab(new LazyPage([this] { return new CheckPanel(*this); }), tr("Check"));
    panels_->addTab(new LazyPage([this] { return new NotesPanel(lesson_, game_, *player_); }), tr("Notes"));
    text_ = new TextPanel(game_, *player_);
    text_->setMinimumWidth(270);

    auto* column = new QSplitter(Qt::Vertical);
    column->setHandleWidth(1);
    column->addWidget(panels_);
    column->addWidget(text_);
    column->setCollapsible(0, false);
    column->setSizes({7000, 2800});
    return column;
}

void GameTab::showPanels(bool boards, bool side) {
    widget(0)->setVisible(boards);
    widget(2)->setVisible(side);
}

void GameTab::addBlankBoard() {
    editor_->setMode(0);
    lesson_.add(game_, tr("New Board"), {{game_.blank(*player_->scene())}});
}

void GameTab::duplicateBoard() {
    const Entry& entry = lesson_.current(game_);
    lesson_.add(
        game_, tr("Duplicate Board"),
        {{entry.scene, entry.title.isEmpty() ? QString() : tr("%1 (copy)").arg(entry.title), entry.notes}});
}

void GameTab::putRandomBoard() {
    lesson_.put(game_, tr("Random Board"), {game_.random(*player_->scene(), random_)});
}

} // namespace chalkgrid::ui
