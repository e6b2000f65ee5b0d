#include "ui/window/game_tab.h"

#include "ui/marking/class_document.h"
#include "ui/widgets/board/game_controls.h"
#include "ui/widgets/check/check_panel.h"
#include "ui/widgets/check/program_page.h"
#include "ui/widgets/check/solve_card.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/flow_layout.h"
#include "ui/widgets/look/lazy_page.h"
#include "ui/widgets/panels/analysis_panel.h"
#include "ui/widgets/panels/board_list.h"
#include "ui/widgets/panels/count_tiles.h"
#include "ui/widgets/panels/notes_panel.h"
#include "ui/widgets/panels/recording_views.h"
#include "ui/widgets/panels/rules_panel.h"
#include "ui/widgets/panels/size_menu.h"
#include "ui/widgets/panels/text_panel.h"
#include "ui/widgets/panels/transport_bar.h"
#include "ui/widgets/panels/verdict_card.h"
#include "ui/widgets/program/permission.h"
#include "ui/widgets/program/program_line.h"

#include <QBoxLayout>
#include <QInputDialog>

#include <QTabBar>
#include <QTabWidget>

namespace chalkgrid::ui {

namespace {

/// They show only for a board large enough to need them.
void addZoomButtons(QLayout& bar, const Player& player, const std::function<void(double)>& zoomBy) {
    constexpr int largestPlainSide = 15;
    for (const bool closer : {false, true}) {
        const QString name = closer ? GameTab::tr("Zoom in") : GameTab::tr("Zoom out");
        QPushButton* button = toolButton(closer ? "+" : "−", name);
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

GameTab::GameTab(Lesson& lesson, const Game& game, const Preferences& preferences, QMenu* exerciseMenu)
    : session_(new Session(lesson, game, preferences)), exerciseMenu_(exerciseMenu) {
    setHandleWidth(1);
    setChildrenCollapsible(false);
    addWidget(createBoardsColumn());
    addWidget(createStage());
    addWidget(createSideColumn());
    // Last, so that it outlives the widgets that show it.
    session_->setParent(this);
    setStretchFactor(1, 1);

    connect(text_, &TextPanel::typed, this,
            [this](const Edit& edit) { session_->commit(edit, Lesson::Streak::Text); });
    connect(session_, &Session::seekingChanged, this, &GameTab::showHint);
    connect(panels_, &QTabWidget::currentChanged, this, &GameTab::fitSide);
    connect(program_, &QStackedWidget::currentChanged, this, &GameTab::fitSide);
    connect(program_, &ProgramPage::sourceOffered, this, &GameTab::sourceOffered);
    connect(&session_->program(), &LiveProgram::changed, this, &GameTab::followProgram);
    connect(&session_->programPlayer(), &ProgramPlayer::steppingChanged, this, &GameTab::followProgram);
    connect(&session_->program(), &LiveProgram::choiceNeeded, this, &GameTab::askWhichProgram,
            Qt::QueuedConnection);
    connect(&session_->player(), &Player::changed, this, [this] {
        if (const bool steps = session_->player().frame().recording != nullptr;
            std::exchange(stepsAnalysis_, steps) != steps) {
            fitSide();
        }
    });
    if (!session_->isAllowed()) {
        askWhenNeeded();
    }
}

void GameTab::askWhenNeeded() {
    ProgramPlayer& program = session_->programPlayer();
    connect(
        &program, &ProgramPlayer::permissionNeeded, this,
        [this, &program] {
            if (askToRunSolution(*session_, this)) {
                program.stepThrough(ProgramPlayer::Stepped::Solution);
            }
        },
        Qt::QueuedConnection);
}

void GameTab::openProgram(const QString& path) {
    if (!languageOf(path) && program_->checkPanel().checkIfClass(path)) {
        showCheck();
    } else if (mayRunSources(*session_, this)) {
        const bool isHers =
            session_->lesson().isForStudents() ||
            (languageOf(path) != nullptr &&
             QFileInfo(path) == QFileInfo(SolveCard::pathFor(session_->game(), *languageOf(path))));
        session_->program().open({pathOf(path)}, isHers ? LiveProgram::Use::Edit : LiveProgram::Use::MayEdit);
        program_->showDesk();
        panels_->setCurrentWidget(program_);
    }
}

void GameTab::checkProgram(const QString& path) {
    if (session_->lesson().isForStudents()) {
        openProgram(path);
    } else {
        showCheck();
        program_->checkPanel().checkOne(HandIn{pathOf(path)});
    }
}

bool GameTab::showsCheck() const {
    return panels_->currentWidget() == program_ && !program_->showsDesk();
}

QString GameTab::helpPage() const {
    if (panels_->currentWidget() == program_) {
        return showsCheck() && session_->lesson().classOf(session_->game()).isOpen() ? "marking.md"
                                                                                     : "solving.md";
    }
    const auto* analysis = panels_->currentWidget()->findChild<AnalysisPanel*>();
    return analysis != nullptr ? analysis->analyst().helpPage() : "lecture.md";
}

void GameTab::showCheck() {
    program_->showCheckPanel();
    panels_->setCurrentWidget(program_);
}

void GameTab::showProgram() {
    program_->showDesk();
    panels_->setCurrentWidget(program_);
    program_->takeFocus();
}

void GameTab::showReport() {
    if (const LiveProgram& live = session_->program(); live.isOpen() && (live.report() || live.error())) {
        program_->checkPanel().showResult(live.handIn(), live.error() ? *live.error() : *live.report());
    }
}

void GameTab::markClass(bool isFolder) {
    showCheck();
    program_->checkPanel().chooseClass(isFolder);
}

void GameTab::askWhichProgram(const QStringList& files) {
    HandIn handIn = session_->program().handIn();
    bool chosen = false;
    handIn.main = QInputDialog::getItem(this, tr("Which File Is the Program?"),
                                        tr("Each of these could be the program:"), files, 0, false, &chosen);
    chosen ? session_->program().open(handIn, session_->program().use()) : session_->program().close();
}

void GameTab::followProgram() {
    const ProgramPlayer& program = session_->programPlayer();
    const bool wasStepping = std::exchange(isStepping_, program.isStepping());
    if (isStepping_ && !wasStepping) {
        program_->showDesk();
        panels_->setCurrentWidget(program_);
    }
    panels_->setTabText(panels_->indexOf(program_), program.stepped() == ProgramPlayer::Stepped::Solution
                                                        ? tr("Solution")
                                                    : program.program().isOpen() ? tr("Program")
                                                                                 : tr("Solve it"));
    fitSide();
}

void GameTab::fitSide() {
    const bool showsSource = panels_->currentWidget() == program_ && program_->showsDesk();
    const bool hasProgram = session_->program().isOpen();
    text_->setVisible(!stepsAnalysis_ && !(showsSource && isStepping_));
    showHint();
    if (showsSource != showsSource_ || hasProgram != hasProgram_) {
        showsSource_ = showsSource;
        hasProgram_ = hasProgram;
        emit needsOtherRoom();
    }
}

void GameTab::showHint() {
    hint_->setText(session_->isSeeking()
                       ? tr("Waiting for the check to find where it goes wrong. Type to stop waiting.")
                   : session_->programPlayer().isStepping()
                       ? tr("Page Down steps. Click a flagged cell or a variable for the line that wrote it, "
                            "and any other cell or a line's number for its next visit.")
                   : stepsAnalysis_ ? tr("Page Down and Page Up step, and Space plays. Dragging still edits.")
                                    : session_->editor().hint());
}

void GameTab::showEvent(QShowEvent* event) {
    QSplitter::showEvent(event);
    session_->setOnShow(true);
}

void GameTab::hideEvent(QHideEvent* event) {
    QSplitter::hideEvent(event);
    session_->setOnShow(isVisible());
}

QWidget* GameTab::createBoardsColumn() {
    QPushButton* add = toolButton(tr("+ New"), tr("Add an empty board to the lesson (Ctrl+B)"));
    setRole(add, "link");
    connect(add, &QPushButton::clicked, session_, &Session::addBlankBoard);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(16, 8, 8, 2);
    heading->addWidget(plainLabel(tr("Boards"), "heading"), 1);
    heading->addWidget(add);

    list_ = new BoardList(*session_);
    connect(list_, &BoardList::clicked, this, [this] { board_->setFocus(); });
    auto* page = new QWidget;
    page->setMinimumWidth(130);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(list_);

    QPushButton* outline =
        toolButton(tr("Whole lesson"), tr("Put the boards of all the tabs in one order (F8)"));
    setRole(outline, "link");
    connect(outline, &QPushButton::clicked, this, &GameTab::outlineWanted);
    column->addWidget(outline);
    const auto offerOutline = [this, outline] {
        outline->setHidden(session_->lesson().contents().boards.size() < 2);
    };
    offerOutline();
    connect(&session_->lesson(), &Lesson::boardsChanged, outline, offerOutline);
    connect(&session_->lesson(), &Lesson::gamesChanged, outline, offerOutline);
    return page;
}

QWidget* GameTab::createStage() {
    auto* stage = new QWidget;
    setRole(stage, "stage");
    auto* column = new QVBoxLayout(stage);
    const int gap = Preferences::usualTextPixels() < 13 ? 4 : 9;
    column->setContentsMargins(12, gap + 3, 12, gap - 1);
    column->setSpacing(gap);
    column->addWidget(createToolBar());
    if (!session_->isAllowed()) {
        column->addWidget(new PermissionBar(*session_));
    }

    auto* middle = new QHBoxLayout;
    column->addLayout(middle, 1);
    board_ = new BoardInput(session_->editor());
    middle->addLayout(withFigure(board_, session_->player()), 1);
    middle->addWidget(new CountTiles(session_->player()));
    if (QWidget* panel = controlsOf(session_->editor()).createSidePanel()) {
        middle->addWidget(panel);
    }
    auto* card = new VerdictCard(session_->player());
    auto* line = new ProgramLine(session_->programPlayer(), ProgramLine::Buttons::Shown);
    card->addLine(line);
    connect(line, &ProgramLine::reportWanted, this, &GameTab::showReport);
    connect(&session_->programPlayer(), &ProgramPlayer::changed, card,
            [this, card] { card->lead(session_->programPlayer().standing()); });
    column->addWidget(card);
    column->addWidget(new TransportBar(session_->player(), &session_->programPlayer()));

    hint_ = wrappingLabel(session_->editor().hint(), "muted");
    auto* foot = new QHBoxLayout;
    column->addLayout(foot);
    foot->addWidget(hint_, 1);
    addZoomButtons(*foot, session_->player(), [this](double factor) { board_->zoomBy(factor); });
    connect(&session_->editor(), &Editor::modeChanged, this, &GameTab::showHint);
    return stage;
}

QWidget* GameTab::createToolBar() {
    auto* holder = new QWidget;
    auto* bar = new FlowLayout(holder);
    auto* modes = new Segments(tr("What the mouse does on the board"), session_->editor().modes());
    connect(modes, &Segments::chosen, this, [this](int mode) {
        session_->editor().setMode(mode);
        board_->setFocus();
    });
    connect(&session_->editor(), &Editor::modeChanged, modes,
            [this, modes] { modes->setCurrent(session_->editor().mode()); });
    bar->addWidget(modes);
    modes->setHidden(session_->editor().modes().size() < 2);

    auto* size = new SizeMenu(session_->game(), session_->player());
    connect(size, &SizeMenu::sizeChosen, session_, &Session::resizeBoard);
    QPushButton* sizeButton = buttonFor(size);
    sizeButton->setEnabled(session_->game().smallest() != session_->game().largest());
    bar->addWidget(sizeButton);
    for (QWidget* tool : controlsOf(session_->editor()).createTools()) {
        bar->addWidget(tool);
    }
    bar->addWidget(buttonFor(createExamplesMenu()));

    const auto addButton = [&](const QString& text, const QString& tip, auto* receiver, auto slot) {
        QPushButton* button = toolButton(text, tip);
        connect(button, &QPushButton::clicked, receiver, slot);
        bar->addWidget(button);
    };
    addButton(tr("Random"), tr("A valid board of this size, often an edge case"), session_,
              &Session::putRandomBoard);
    addButton(tr("Clear"), tr("Empty this board"), &session_->editor(), &Editor::clear);
    if (exerciseMenu_ != nullptr) {
        bar->addWidget(buttonFor(exerciseMenu_));
    }
    return holder;
}

QMenu* GameTab::createExamplesMenu() {
    auto* menu = new QMenu(tr("Examples"));
    menu->setAccessibleName(tr("Boards that show one rule or one trap"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        if (!menu->isEmpty()) {
            return;
        }
        Entries examples = session_->game().examples();
        if (const auto [title, scene] = session_->game().largeExample(); scene) {
            examples.append({scene, title});
        }
        for (const Entry& example : std::as_const(examples)) {
            menu->addAction(
                asMenuText(example.label(static_cast<int>(menu->actions().size()))), this,
                [this, example] { session_->lesson().bringIn(session_->game(), tr("Example"), {example}); });
        }
    });
    return menu;
}

QWidget* GameTab::createSideColumn() {
    panels_ = new QTabWidget;
    panels_->setUsesScrollButtons(false);
    panels_->tabBar()->setAccessibleName(tr("Panels"));
    panels_->tabBar()->setFocusPolicy(Qt::TabFocus);
    panels_->addTab(new RulesPanel(session_->player()),
                    session_->game().abilities().listsRules ? tr("Rules") : tr("Statement"));
    if (controlsOf(session_->editor()).hasLog()) {
        panels_->addTab(new LazyPage([this] { return controlsOf(session_->editor()).createLog(); }),
                        tr("Log"));
    }
    if (session_->game().hasAnalysis()) {
        panels_->addTab(
            new LazyPage([this] { return controlsOf(session_->editor()).createAnalysisPanel(*session_); }),
            tr("Analysis"));
    }
    program_ = new ProgramPage(*session_);
    panels_->addTab(program_, tr("Solve it"));
    panels_->setTabToolTip(panels_->indexOf(program_),
                           session_->lesson().isForStudents()
                               ? tr("Write a program, or open one (F12)")
                               : tr("Write a program, or check one or a whole class's (F12)"));
    if (!session_->lesson().isForStudents()) {
        panels_->addTab(new LazyPage([this] {
                            return new NotesPanel(session_->lesson(), session_->game(), session_->player());
                        }),
                        tr("Notes"));
    }
    text_ = new TextPanel(session_->game(), session_->programPlayer());
    text_->setMinimumWidth(270);

    auto* column = new QSplitter(Qt::Vertical);
    column->setHandleWidth(1);
    column->addWidget(panels_);
    column->addWidget(text_);
    column->setCollapsible(0, false);
    // A script and its transcript are longer than a board.
    column->setSizes({7000, controlsOf(session_->editor()).hasLog() ? 5400 : 2400});
    return column;
}

void GameTab::showPanels(bool boards, bool side) {
    widget(0)->setVisible(boards);
    widget(2)->setVisible(side);
}

} // namespace chalkgrid::ui
