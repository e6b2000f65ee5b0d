#include "ui/widgets/panels/transport_bar.h"

#include "ui/model/program/program_player.h"
#include "ui/widgets/look/controls.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace chalkgrid::ui {
namespace {

using Symbol = TransportButton::Symbol;

/// It is offered only while an analysis is stepped through.
constexpr int analysisChoice = 3;

/// Jumps to where it is pressed, like a video's.
class Scrubber : public QSlider {
public:
    Scrubber() : QSlider(Qt::Horizontal) {}

protected:
    void sliderChange(SliderChange change) override {
        // Of thousands of steps, most leave the handle where it is.
        const int place = QStyle::sliderPositionFromValue(minimum(), maximum(), value(), 2 * width());
        if (std::exchange(place_, place) != place || change != SliderValueChange) {
            QSlider::sliderChange(change);
        }
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        constexpr int handle = 18;
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle / 2,
                                                 width() - handle));
    }

private:
    int place_ = 0;
};

} // namespace

TransportButton::TransportButton(const Preferences& preferences, Symbol symbol, const QString& name,
                                 const QString& key)
    : preferences_(preferences), symbol_(symbol), key_(key) {
    const int side = (symbol == Symbol::Play ? 40 : 34) - (Preferences::usualTextPixels() < 13 ? 8 : 0);
    setFixedSize(side, side);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSymbol(symbol, name);
}

void TransportButton::setSymbol(Symbol symbol, const QString& name) {
    if (name != accessibleName()) {
        symbol_ = symbol;
        setAccessibleName(name);
        setToolTip(tr("%1 (%2)").arg(name, key_));
        update();
    }
}

void TransportButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = preferences_.theme();
    const bool main = (symbol_ == Symbol::Play || symbol_ == Symbol::Pause) && isEnabled();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.text, 2) : QPen(main ? theme.accent : theme.border));
    painter.setBrush(main ? theme.accent : underMouse() && isEnabled() ? theme.accentWash : theme.surface);
    painter.drawEllipse(QRectF(rect()).adjusted(1, 1, -1, -1));

    const QColor ink = main          ? theme.onAccent
                       : isEnabled() ? theme.text
                                     : palette().color(QPalette::Disabled, QPalette::Text);
    const bool step = symbol_ == Symbol::Back || symbol_ == Symbol::Forward;
    painter.translate(QRectF(rect()).center());
    painter.scale(symbol_ == Symbol::Start || symbol_ == Symbol::Back ? -1 : 1, 1);
    painter.setPen(QPen(ink, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(step ? QBrush() : ink);
    if (symbol_ == Symbol::Pause) {
        painter.drawRect(QRectF(-5.5, -6.5, 2.5, 13));
        painter.drawRect(QRectF(3, -6.5, 2.5, 13));
    } else if (symbol_ == Symbol::Play) {
        painter.drawPolygon(QPolygonF({{-4.5, -7.5}, {7.5, 0}, {-4.5, 7.5}}));
    } else {
        painter.drawPolygon(QPolygonF({{-5.5, -5.5}, {3.5, 0}, {-5.5, 5.5}}).translated(step ? 2 : 0, 0));
        if (!step) {
            painter.drawLine(QPointF(6, -6), QPointF(6, 6));
        }
    }
}

TransportBar::TransportBar(Player& player, ProgramPlayer* program)
    : player_(player), program_(program),
      start_(new TransportButton(player.preferences(), Symbol::Start, tr("Start"), tr("Home"))),
      back_(new TransportButton(player.preferences(), Symbol::Back, tr("Step back"), tr("Page Up"))),
      play_(new TransportButton(player.preferences(), Symbol::Play, tr("Play"), tr("Space"))),
      forward_(
          new TransportButton(player.preferences(), Symbol::Forward, tr("Step forward"), tr("Page Down"))),
      end_(new TransportButton(player.preferences(), Symbol::End, tr("End"), tr("End", "the key"))),
      slider_(new Scrubber), label_(plainLabel({}, "muted")),
      stepBy_(new Segments(tr("What a step is"),
                           {tr("Move"), player.scene()->statement().isEmpty() ? tr("Rule") : tr("Solution"),
                            tr("Program"), tr("Analysis")})) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(5);
    for (const auto& [button, action] :
         {std::pair(start_, &Player::toStart), std::pair(back_, &Player::back),
          std::pair(play_, &Player::togglePlaying), std::pair(forward_, &Player::forward),
          std::pair(end_, &Player::toEnd)}) {
        row->addWidget(button);
        connect(button, &QAbstractButton::clicked, &player, action);
    }
    slider_->setAccessibleName(tr("Playback position"));
    slider_->setFocusPolicy(Qt::TabFocus);
    slider_->setMinimumWidth(50);
    label_->setObjectName("positionLabel");
    row->addSpacing(6);
    row->addWidget(slider_, 1);
    row->addSpacing(4);
    row->addWidget(label_);
    row->addWidget(stepBy_);
    row->addWidget(speed_ = createSpeedButton());
    row->setSizeConstraint(QLayout::SetNoConstraint);

    connect(slider_, &QSlider::valueChanged, this, &TransportBar::scrub);
    connect(stepBy_, &Segments::chosen, this, [this](int choice) {
        if (choice == analysisChoice) {
            return;
        }
        if (player_.frame().recording) {
            player_.setSteps(nullptr);
        }
        // In the same order as the choices.
        const auto stepped = static_cast<ProgramPlayer::Stepped>(choice);
        if (program_ != nullptr) {
            program_->stepThrough(stepped);
        }
        player_.setByRule(choice == 1 && player_.scene()->statement().isEmpty());
    });
    if (program != nullptr) {
        connect(&program->program(), &LiveProgram::changed, this, &TransportBar::refresh);
    }
    connect(&player, &Player::changed, this, &TransportBar::refresh);
    refresh();
}

QWidget* TransportBar::createSpeedButton() {
    auto* menu = new QMenu;
    menu->setAccessibleName(tr("Speed"));
    auto* speeds = new QActionGroup(menu);
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0}) {
        const QString name = tr("%L1×").arg(speed);
        QAction* action = menu->addAction(name, this, [this, menu, name, speed] {
            menu->setTitle(name);
            player_.setSpeed(speed);
        });
        speeds->addAction(action)->setCheckable(true);
        if (speed == 1) {
            action->trigger();
        }
    }
    return buttonFor(menu);
}

void TransportBar::scrub(int value) {
    player_.cancelPreview();
    const Playhead at = player_.frame().at;
    if (at.onRule()) {
        player_.goTo({at.move, value});
    } else {
        player_.seek(value);
    }
}

void TransportBar::fitLabel(const QString& atEnd) {
    QStringList texts{atEnd, label_->text()};
    for (QString& text : texts) {
        std::ranges::replace_if(
            text, [](QChar character) { return character.isDigit(); }, u'0');
    }
    const auto [textsBefore, fontBefore] = std::exchange(fittedFor_, {texts, label_->font()});
    if (texts != textsBefore || label_->font() != fontBefore) {
        // It does not shrink again, since a new least size repaints the whole window.
        const QFontMetrics metrics = label_->fontMetrics();
        label_->setMinimumWidth(
            std::max({label_->font() == fontBefore ? label_->minimumWidth() : 0,
                      metrics.horizontalAdvance(texts[0]) + 8, metrics.horizontalAdvance(texts[1]) + 8}));
    }
}

QSize TransportBar::minimumSizeHint() const {
    QSize size = layout()->minimumSize();
    for (const QWidget* spare : std::initializer_list<const QWidget*>{label_, speed_}) {
        size.rwidth() -= spare->isHidden() ? 0 : widthOf(*spare);
    }
    return size;
}

int TransportBar::widthOf(const QWidget& spare) const {
    return (&spare == label_ ? spare.minimumWidth() : spare.minimumSizeHint().width()) + layout()->spacing();
}

void TransportBar::fitToWidth() {
    const int room = width() - minimumSizeHint().width() - widthOf(*speed_);
    speed_->setVisible(room >= 0);
    // A program's panel counts its own steps.
    label_->setVisible((player_.steps() == nullptr || player_.frame().recording) && room >= widthOf(*label_));
}

void TransportBar::refresh() {
    const Scene& scene = *player_.scene();
    const Frame frame = player_.frame();
    const Playhead at = frame.at;
    // How many steps there are often tells the answer.
    const bool lengthHidden = player_.steps() == nullptr && frame.concealed && !scene.isDecided(frame) &&
                              (at.onRule() || scene.movesGiveAnswerAway());
    const Steps* steps = player_.steps();
    if (const bool isNeeded = steps != nullptr || scene.mayHaveMoves();
        std::exchange(isNeeded_, isNeeded) != isNeeded) {
        setVisible(isNeeded);
    }
    const int last = steps != nullptr ? steps->lastStep()
                     : at.onRule()    ? scene.ruleCount(at.move) - 1
                                      : scene.lastPosition();
    {
        const QSignalBlocker blocker(slider_);
        slider_->setRange(0, lengthHidden ? 0 : last);
        slider_->setValue(steps != nullptr ? steps->step() : at.onRule() ? at.rule : at.move);
        slider_->setEnabled(slider_->maximum() > 0);
    }
    const auto ruleLabel = [&](int rule) { return tr("Rule %1 of %2").arg(rule + 1).arg(last + 1); };
    const auto stepLabel = [&](int step) { return tr("Step %L1 of %L2").arg(step).arg(last); };
    if (frame.recording) {
        label_->setText(stepLabel(frame.step));
    } else if (at.onRule()) {
        label_->setText(lengthHidden ? tr("Rule %1").arg(at.rule + 1) : ruleLabel(at.rule));
    } else {
        label_->setText(lengthHidden ? tr("Answer hidden") : scene.positionLabel(at.move));
    }
    fitLabel(frame.recording ? stepLabel(last)
             : at.onRule()   ? ruleLabel(last)
                             : scene.positionLabel(scene.lastPosition()));

    stepBy_->setOffered(analysisChoice, frame.recording != nullptr);
    stepBy_->setCurrent(frame.recording    ? analysisChoice
                        : steps != nullptr ? static_cast<int>(program_->stepped())
                        : player_.byRule() ? 1
                                           : 0);
    stepBy_->setOffered(1, !frame.recording && (scene.statement().isEmpty() ||
                                                (program_ != nullptr &&
                                                 program_->stepped() == ProgramPlayer::Stepped::Solution)));
    stepBy_->setOffered(2, program_ != nullptr && program_->stepped() == ProgramPlayer::Stepped::Program);
    fitToWidth();
    const bool mayGoBack = player_.canGoBack() || (lengthHidden && scene.subject() == Subject::Position);
    start_->setEnabled(mayGoBack);
    back_->setEnabled(mayGoBack);
    forward_->setEnabled(player_.canGoForward());
    end_->setEnabled(player_.canGoForward());
    play_->setEnabled(mayGoBack || player_.canGoForward());
    play_->setSymbol(player_.isPlaying() ? Symbol::Pause : Symbol::Play,
                     player_.isPlaying() ? tr("Pause") : tr("Play"));
}

} // namespace chalkgrid::ui
