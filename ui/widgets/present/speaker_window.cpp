#include "ui/widgets/present/speaker_window.h"

#include "ui/model/paint/board_painter.h"
#include "ui/widgets/board/board_input.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/panels/count_tiles.h"
#include "ui/widgets/panels/recording_views.h"
#include "ui/widgets/panels/rules_panel.h"
#include "ui/widgets/panels/verdict_card.h"
#include "ui/widgets/present/ink.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTime>

namespace chalkgrid::ui {
namespace {

/// So that no length of a teacher's words can push the rest off the screen.
QString cutShort(const QString& words) {
    constexpr qsizetype most = 240;
    return words.size() > most ? words.left(most) + "…" : words;
}

QFrame* cardOf(const QString& heading, QLayout* content) {
    auto* card = new QFrame;
    setRole(card, "card");
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(14, 9, 14, 11);
    column->setSpacing(3);
    column->addWidget(plainLabel(heading, "heading"));
    column->addLayout(content, 1);
    return card;
}

} // namespace

class SpeakerWindow::NextPicture : public QWidget {
public:
    explicit NextPicture(const Lecture& lecture) : lecture_(lecture) { setFixedSize(130, 96); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (lecture_.index() + 1 < std::ssize(lecture_.slides())) {
            QPainter painter(this);
            const Slide& slide = lecture_.slides()[lecture_.index() + 1];
            paintThumbnail(painter, rect(), lecture_.player().preferences().theme(), slide.scene(),
                           !slide.posed, 0);
        }
    }

private:
    const Lecture& lecture_;
};

SpeakerWindow::SpeakerWindow(Lecture& lecture, Ink& ink, QElapsedTimer sinceStart, QWidget* parent)
    : QWidget(parent, Qt::Window), lecture_(lecture), ink_(ink), sinceStart_(sinceStart),
      boards_(new QStackedWidget), algorithms_(new QStackedWidget), title_(wrappingLabel()),
      clock_(plainLabel()), answer_(wrappingLabel()), reason_(wrappingLabel()), notes_(new QPlainTextEdit),
      next_(wrappingLabel()), nextPicture_(new NextPicture(lecture)) {
    setWindowTitle(tr("Your notes"));
    setRole(this, "stage");
    setAttribute(Qt::WA_StyledBackground);
    clock_->setObjectName("clock");
    answer_->setObjectName("answer");
    next_->setObjectName("next");
    notes_->setAccessibleName(tr("Notes"));
    notes_->setPlaceholderText(tr("This board has no notes."));
    notes_->setReadOnly(true);
    notes_->setFocusPolicy(Qt::TabFocus);
    notes_->setStyleSheet("QPlainTextEdit { background: transparent; border: none; padding: 0; }");
    deferToWindow(notes_);

    auto* answer = new QVBoxLayout;
    answer->addWidget(answer_);
    answer->addWidget(reason_);
    auto* notes = new QVBoxLayout;
    notes->addWidget(notes_);
    auto* next = new QHBoxLayout;
    next->addWidget(next_, 1, Qt::AlignTop);
    next->addWidget(nextPicture_);
    auto* side = new QVBoxLayout;
    side->addWidget(cardOf(tr("The answer"), answer));
    side->addWidget(algorithms_, 3);
    side->addWidget(cardOf(tr("Notes"), notes), 1);
    side->addWidget(cardOf(tr("Next"), next));
    auto* top = new QHBoxLayout;
    top->addWidget(title_, 1);
    top->addWidget(clock_);
    auto* middle = new QHBoxLayout;
    middle->setSpacing(16);
    middle->addWidget(boards_, 11);
    middle->addLayout(side, 9);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 14, 20, 10);
    column->setSpacing(10);
    column->addLayout(top);
    column->addLayout(middle, 1);

    auto* tick = new QTimer(this);
    connect(tick, &QTimer::timeout, this, &SpeakerWindow::showTime);
    tick->start(250);
    connect(&lecture, &Lecture::changed, this, &SpeakerWindow::refresh);
    connect(&lecture.player().preferences(), &Preferences::changed, this, &SpeakerWindow::restyle);
    showTime();
    refresh();
}

QWidget& SpeakerWindow::board() const {
    return *boards_->currentWidget();
}

void SpeakerWindow::showBoard() {
    const Lecture::Playback& playback = lecture_.playback();
    QWidget*& page = pages_[playback.player];
    if (page == nullptr) {
        page = new QWidget;
        auto* board = new BoardInput(*playback.editor);
        ink_.cover(*board);
        page->setFocusProxy(board);
        auto* row = new QHBoxLayout;
        row->addLayout(withFigure(board, *playback.player), 1);
        row->addWidget(new CountTiles(*playback.player));
        auto* column = new QVBoxLayout(page);
        column->setContentsMargins({});
        column->addLayout(row, 1);
        column->addWidget(new VerdictCard(*playback.player, VerdictCard::Reveal::Elsewhere));
        boards_->addWidget(page);
    }
    if (boards_->currentWidget() != page) {
        boards_->setCurrentWidget(page);
        page->setFocus();
    }
}

void SpeakerWindow::showAlgorithm() {
    Analyst* analyst = lecture_.playback().analyst.get();
    const bool steps = analyst != nullptr && analyst->isStepping();
    if (steps) {
        AlgorithmPanel*& panel = algorithmPanels_[analyst];
        if (panel == nullptr) {
            algorithms_->addWidget(panel = new AlgorithmPanel(*analyst));
            setRole(&panel->listing(), "card");
        }
        algorithms_->setCurrentWidget(panel);
    }
    algorithms_->setVisible(steps);
    nextPicture_->setHidden(steps);
}

QString SpeakerWindow::nextPress() const {
    switch (lecture_.comingNext()) {
    case Lecture::Next::ProgramStep: return tr("Page Down goes to the program's next line.");
    case Lecture::Next::AnalysisStep:
        return tr("Page Down goes on with the algorithm. Esc, or the clicker's start key, goes to its end.");
    case Lecture::Next::Rule: return tr("Page Down steps through the rules.");
    case Lecture::Next::Answer: return tr("Page Down shows the answer.");
    case Lecture::Next::Question: return tr("Page Down asks about this board's next move.");
    case Lecture::Next::BackToLesson: return tr("Page Down goes back to the lesson's board.");
    case Lecture::Next::Board: return tr("Page Down goes to the next board.");
    case Lecture::Next::Nothing: break;
    }
    return tr("That was all. Esc leaves.");
}

void SpeakerWindow::refresh() {
    showBoard();
    showAlgorithm();
    const Slide& slide = lecture_.slide();
    const AnalysisRecordingPtr recording = lecture_.player().frame().recording;
    const Verdict answer =
        recording && !lecture_.isPosing() ? recording->verdict(recording->lastStep()) : lecture_.answer();
    title_->setText(cutShort(lecture_.isScratch() ? tr("%1 (what if?)").arg(slide.label()) : slide.label()));
    answer_->setText(cutShort(answer.headline));
    reason_->setText(cutShort(answer.detail));
    reason_->setHidden(answer.detail.isEmpty() || answer.isDetailFirst);
    if (notes_->property("shown").toString() != slide.entry.notes) {
        notes_->setProperty("shown", slide.entry.notes);
        notes_->setPlainText(slide.entry.notes);
    }
    const Slide* coming = lecture_.index() + 1 < std::ssize(lecture_.slides())
                              ? &lecture_.slides()[lecture_.index() + 1]
                              : nullptr;
    next_->setText(
        nextPress() + u'\n' +
        (coming == nullptr
             ? tr("This is the last board.")
             : cutShort(tr("The next board: %1 (%2)").arg(coming->label(), coming->game().title()))));
    nextPicture_->update();
}

void SpeakerWindow::showTime() {
    const qint64 seconds = sinceStart_.elapsed() / 1000;
    clock_->setText(tr("%1:%2 in · %3")
                        .arg(seconds / 60)
                        .arg(seconds % 60, 2, 10, QChar('0'))
                        .arg(QTime::currentTime().toString("hh:mm")));
}

void SpeakerWindow::restyle() {
    const double text = lecture_.player().preferences().textPixels() * std::max(1.0, height() / 700.0);
    title_->setFont(textFont(text * 1.5, QFont::Bold));
    clock_->setFont(codeFont(text * 1.4));
    answer_->setFont(textFont(text * 1.35, QFont::Bold));
    reason_->setFont(textFont(text));
    notes_->setFont(textFont(text * 1.25));
    next_->setFont(textFont(text));
}

void SpeakerWindow::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? emit closed() : QWidget::keyPressEvent(event);
}

void SpeakerWindow::closeEvent(QCloseEvent* event) {
    event->accept();
    emit closed();
}

} // namespace chalkgrid::ui
