#include "ui/widgets/present/presenter.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/present/ink.h"
#include "ui/widgets/present/lecture_controls.h"
#include "ui/widgets/present/slide_view.h"
#include "ui/widgets/present/speaker_window.h"

#include <QAction>
#include <QBoxLayout>
#include <QGuiApplication>
#include <QSettings>
#include <QStackedWidget>

namespace chalkgrid::ui {
namespace {

constexpr auto projectorKey = "present/projector";

void fill(QWidget& window, QScreen& screen) {
    if (window.isVisible() && window.geometry() == screen.geometry()) {
        return;
    }
    // Window managers do not move a window while it fills a screen.
    window.hide();
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(&screen);
    window.setGeometry(screen.geometry());
    window.showFullScreen();
}

} // namespace

Presenter::Presenter(Slides slides, int first, Lecture::SessionOf sessionOf, QWidget* parent)
    : QDialog(parent, Qt::Window),
      lecture_(std::make_unique<Lecture>(std::move(slides), first, std::move(sessionOf))),
      ink_(new Ink(this)), title_(wrappingLabel()), views_(new QStackedWidget),
      controls_(new LectureControls(*lecture_, *ink_)), curtain_(new QWidget(this)),
      blank_(toolButton(tr("Blank"), tr("Show the class a black screen (B)"))),
      swap_(toolButton(tr("Swap"), tr("Exchange the two screens (S)"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowModality(Qt::WindowModal);
    setWindowTitle(tr("Present"));
    setRole(this, "stage");
    sinceStart_.start();
    title_->setObjectName("title");
    curtain_->setObjectName("curtain");
    curtain_->setStyleSheet("background: black");
    curtain_->setCursor(Qt::BlankCursor);
    curtain_->hide();
    blank_->setCheckable(true);
    controls_->addButton(blank_);
    controls_->addButton(swap_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(28, 16, 28, 10);
    column->setSpacing(10);
    column->addWidget(title_);
    column->addWidget(views_, 1);

    addLectureKeys();
    connect(blank_, &QPushButton::clicked, this, &Presenter::setBlank);
    connect(swap_, &QPushButton::clicked, this, &Presenter::swapScreens);
    connect(controls_, &LectureControls::leaveWanted, this, &Presenter::close);
    connect(lecture_.get(), &Lecture::changed, this, &Presenter::refresh);
    connect(lecture_.get(), &Lecture::ended, this, [this] {
        if (isAncestorOf(controls_)) {
            view().board().say(tr("That was the last board. Esc leaves."), Tone::Neutral);
        }
    });
    connect(&player().preferences(), &Preferences::changed, this, &Presenter::restyle);

    const auto followScreens = [this] { useScreens(QGuiApplication::screens()); };
    connect(qGuiApp, &QGuiApplication::screenAdded, this, followScreens, Qt::QueuedConnection);
    // At once, or the system could move the notes onto the projector.
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, followScreens);
    refresh();
}

Presenter::~Presenter() {
    // The widgets refer to the lecture, so they must go before it does.
    lecture_->disconnect();
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void Presenter::addKeys(const QList<QAction*>& actions) {
    addActions(actions);
    if (speaker_ != nullptr) {
        speaker_->addActions(actions);
    }
}

QAction* Presenter::addKey(const QList<QKeySequence>& keys, const std::function<void()>& act) {
    auto* action = new QAction(this);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, act);
    addKeys({action});
    return action;
}

void Presenter::addLectureKeys() {
    const auto addMove = [this](const QKeySequence& keys, const std::function<void()>& move) {
        return addKey({keys}, [this, move] { unlessBlank(move); });
    };
    connect(controls_, &LectureControls::forwardWanted,
            addMove(Qt::Key_PageDown, [this] { lecture_->next(); }), &QAction::trigger);
    connect(controls_, &LectureControls::backWanted,
            addMove(Qt::Key_PageUp, [this] { lecture_->previous(); }), &QAction::trigger);
    addMove(Qt::ALT | Qt::Key_Down, [this] { lecture_->show(lecture_->index() + 1); });
    addMove(Qt::ALT | Qt::Key_Up, [this] { lecture_->show(lecture_->index() - 1); });
    addKey({Qt::CTRL | Qt::Key_E}, [this] { lecture_->playback().editor->nextMode(); });
    addKey({Qt::CTRL | Qt::Key_L}, [this] {
        if (!lecture_->isPosing()) {
            lecture_->setStepsRules(!lecture_->stepsRules());
        }
    });
    // A clicker's third key sends these in turn, to start and end a slide show.
    QAction* skip = addKey({Qt::Key_Escape, Qt::Key_F5, Qt::SHIFT | Qt::Key_F5},
                           [this] { unlessBlank([this] { player().toEnd(); }); });
    const auto offerSkip = [this, skip] {
        skip->setEnabled(lecture_->comingNext() == Lecture::Next::AnalysisStep);
    };
    connect(lecture_.get(), &Lecture::changed, skip, offerSkip);
    offerSkip();
    addKey({Qt::Key_F10}, [this] { lecture_->playback().program->stepOver(); });
    addKey({QKeySequence::Undo}, [this] { lecture_->dropScratch(); });
    // Many clickers send a full stop for it.
    addKey({Qt::Key_B, Qt::Key_Period}, [this] { setBlank(curtain_->isHidden()); });
    addKey({Qt::Key_P}, [this] { ink_->setInHand(!ink_->isInHand()); });
    addKey({Qt::Key_E}, [this] { ink_->erase(); });
    addKey({Qt::Key_S}, [this] { swapScreens(); });
}

void Presenter::unlessBlank(const std::function<void()>& act) {
    curtain_->isHidden() ? act() : setBlank(false);
}

void Presenter::setBlank(bool blank) {
    player().pause();
    curtain_->setVisible(blank);
    curtain_->raise();
    blank_->setChecked(blank);
}

void Presenter::useScreens(const QList<QScreen*>& screens) {
    screens_ = screens;
    if (screens.isEmpty()) {
        return;
    }
    for (const QScreen* screen : screens) {
        disconnect(screen, &QScreen::geometryChanged, this, nullptr);
        connect(screen, &QScreen::geometryChanged, this, [this] { useScreens(screens_); });
    }
    const auto named = std::ranges::find(screens, QSettings().value(projectorKey).toString(), &QScreen::name);
    QScreen* projector = named != screens.end() ? *named : screens.back();
    // Screens that mirror each other are one.
    const auto own = std::ranges::find_if(screens, [&](const QScreen* screen) {
        return !screen->geometry().intersects(projector->geometry());
    });
    ownScreen_ = own != screens.end() ? *own : nullptr;

    if (speaker_ == nullptr && ownScreen_) {
        speaker_ = new SpeakerWindow(*lecture_, *ink_, sinceStart_, this);
        speaker_->addActions(actions());
        connect(speaker_, &SpeakerWindow::closed, this, &Presenter::close, Qt::QueuedConnection);
    }
    if (speaker_ != nullptr && (!ownScreen_ || speaker_->geometry() != ownScreen_->geometry())) {
        speaker_->hide();
    }
    QWidget* holder = ownScreen_ ? static_cast<QWidget*>(speaker_) : this;
    if (controls_->parentWidget() != holder) {
        holder->layout()->addWidget(controls_);
        controls_->show();
        curtain_->raise();
    }
    blank_->setVisible(!ownScreen_.isNull());
    swap_->setVisible(!ownScreen_.isNull());
    refresh();
    fill(*this, *projector);
    view().setFocus();
    if (ownScreen_) {
        fill(*speaker_, *ownScreen_);
        speaker_->board().setFocus();
    }
    holder->activateWindow();
}

void Presenter::swapScreens() {
    if (ownScreen_) {
        QSettings().setValue(projectorKey, ownScreen_->name());
        useScreens(screens_);
    }
}

SlideView& Presenter::view() {
    SlideView*& view = viewsByPlayer_[&player()];
    if (view == nullptr) {
        view = new SlideView(*lecture_, *ink_);
        views_->addWidget(view);
        connect(lecture_->playback().editor, &Editor::modeChanged, this, &Presenter::refresh);
        restyle();
    }
    return *view;
}

void Presenter::refresh() {
    if (SlideView& shown = view(); views_->currentWidget() != &shown) {
        views_->setCurrentWidget(&shown);
        shown.setFocus();
    }
    // With no screen of her own, the teacher gets the tray once she has begun to edit.
    view().board().setTrayOffered(!ownScreen_ &&
                                  (lecture_->isScratch() || lecture_->playback().editor->mode() != 0));
    const QString label = lecture_->slide().label();
    title_->setText(lecture_->isScratch() ? tr("%1 (what if?)").arg(label) : label);
    ink_->turnTo(lecture_->slide().entry.scene);
}

void Presenter::resizeEvent(QResizeEvent* /*event*/) {
    curtain_->setGeometry(rect());
    restyle();
}

void Presenter::restyle() {
    const double scale = std::max(1.0, std::min(height() / 540.0, width() / 860.0));
    title_->setFont(textFont(player().preferences().textPixels() * scale * 1.7, QFont::Bold));
    for (const auto& [player, view] : viewsByPlayer_) {
        view->setScale(scale);
    }
}

} // namespace chalkgrid::ui
