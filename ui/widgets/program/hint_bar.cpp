#include "ui/widgets/program/hint_bar.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/flow_layout.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace chalkgrid::ui {

namespace {

/// As rich text, with the words that differ from the old line underlined.
QString withChangeMarked(const LineHints::Repair& repair) {
    const QString before = repair.before.trimmed();
    const QString after = repair.after.trimmed();
    qsizetype from = std::ranges::mismatch(after, before).in1 - after.begin();
    qsizetype end =
        after.size() -
        (std::mismatch(after.rbegin(), after.rend() - from, before.rbegin(), before.rend() - from).first -
         after.rbegin());
    for (; before != after && from > 0 && !after[from - 1].isSpace(); --from) {
    }
    for (; end < after.size() && (end == from || !after[end].isSpace()); ++end) {
    }
    return "<span style=\"white-space: pre-wrap\">" + after.first(from).toHtmlEscaped() + "<b><u>" +
           after.sliced(from, end - from).toHtmlEscaped() + "</u></b>" + after.sliced(end).toHtmlEscaped() +
           "</span>";
}

} // namespace

HintBar::HintBar(Session& session)
    : session_(session), hints_(session.program().hints()), sentence_(wrappingLabel()),
      change_(wrappingLabel()), waiting_(new QProgressBar), next_(toolButton({}, tr("Shift+F7"))),
      step_(toolButton(tr("Step to it"), tr("On the smallest board that the program gets wrong"))),
      other_(toolButton(tr("Another line"), tr("The next likeliest"))),
      apply_(toolButton(tr("Make the change"), tr("Ctrl+Z in the source takes it back"))) {
    setRole(this, "well");
    sentence_->setObjectName("hint");
    change_->setTextFormat(Qt::RichText);
    change_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    waiting_->setRange(0, 0);
    waiting_->setTextVisible(false);
    waiting_->setAccessibleName(tr("The search for the faulty line"));
    QPushButton* close = toolButton(tr("Hide"), tr("Put the hint away"));
    auto* tools = new QWidget;
    auto* row = new FlowLayout(tools);
    for (QPushButton* button : {next_, step_, other_, apply_, close}) {
        setRole(button, "link");
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 4, 0);
    column->setSpacing(2);
    for (QWidget* part : std::initializer_list<QWidget*>{sentence_, change_, waiting_, tools}) {
        column->addWidget(part);
    }
    connect(next_, &QPushButton::clicked, &hints_, &LiveHints::askForNext);
    connect(other_, &QPushButton::clicked, &hints_, &LiveHints::askForOther);
    connect(close, &QPushButton::clicked, &hints_, &LiveHints::putAway);
    connect(step_, &QPushButton::clicked, &session, &Session::goToSuspect);
    connect(apply_, &QPushButton::clicked, this,
            [this] { emit repairWanted(LineHints::Repair(*hints_.repair())); });
    hide();
}

QString HintBar::sentence() const {
    if (const LineHints::Repair* repair = hints_.repair()) {
        return repair->sentence();
    }
    const LineHints::Suspect* suspect = hints_.suspect();
    return hints_.isAwaited()   ? tr("Trying small changes on a copy of your program…")
           : suspect == nullptr ? tr("No line stands out. Step through the smallest failure, and compare.")
           : hints_.step() == HintStep::Part ? suspect->part
                                             : suspect->why;
}

void HintBar::refresh() {
    setVisible(hints_.step() != HintStep::None && !session_.programPlayer().isHidden() &&
               session_.programPlayer().stepped() != ProgramPlayer::Stepped::Solution);
    const LineHints::Repair* repair = hints_.repair();
    sentence_->setText(sentence());
    sentence_->setFont(textFont(session_.preferences().textPixels()));
    change_->setFont(codeFont(session_.preferences().textPixels()));
    change_->setText(repair != nullptr && !repair->after.trimmed().isEmpty() ? withChangeMarked(*repair)
                                                                             : QString());
    change_->setMinimumHeight(
        change_->text().isEmpty() ? 0 : change_->heightForWidth(std::max(200, parentWidget()->width() - 16)));
    change_->setVisible(!change_->text().isEmpty());
    waiting_->setVisible(hints_.isAwaited());
    next_->setText(hints_.step() == HintStep::Part ? tr("Which line?") : tr("What change?"));
    next_->setVisible(hints_.hasNext());
    step_->setVisible(hints_.step() >= HintStep::Line);
    other_->setVisible(hints_.hasOther());
    apply_->setVisible(repair != nullptr && session_.program().use() == LiveProgram::Use::Edit);
}

} // namespace chalkgrid::ui
