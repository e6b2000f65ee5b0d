#include "ui/widgets/program/program_line.h"

#include "ui/runner/program/check_wording.h"
#include "ui/widgets/look/controls.h"

#include <QHBoxLayout>

namespace chalkgrid::ui {

ProgramLine::ProgramLine(ProgramPlayer& program, Buttons buttons)
    : program_(program), sentence_(wrappingLabel()) {
    sentence_->setObjectName("programVerdict");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 0, 0);
    row->setSpacing(2);
    row->addWidget(sentence_, 1);
    if (buttons == Buttons::Shown) {
        report_ = toolButton({}, tr("Open the report on all the cases (F7)"));
        QPushButton* close = toolButton(QStringLiteral("✕"), tr("Take the program off the board"));
        close->setAccessibleName(tr("Take the program off the board"));
        report_->setObjectName("liveReport");
        for (QPushButton* button : {report_, close}) {
            setRole(button, "link");
            row->addWidget(button);
        }
        connect(report_, &QPushButton::clicked, this, &ProgramLine::reportWanted);
        connect(&program.program(), &LiveProgram::checkProgressed, this, [this](int percent) {
            percent_ = std::min(percent, 99);
            refresh();
        });
        connect(&program.program(), &LiveProgram::changed, this, [this] { percent_ = 0; });
        connect(close, &QPushButton::clicked, &program.program(), &LiveProgram::close);
    }
    connect(&program, &ProgramPlayer::changed, this, &ProgramLine::refresh);
    hide();
}

void ProgramLine::refresh() {
    const LiveProgram& live = program_.program();
    setVisible(live.isOpen());
    const Verdict verdict = program_.verdict();
    const Theme& theme = program_.player().preferences().theme();
    sentence_->setText((verdict.tone == Tone::Good  ? "✓ "
                        : verdict.tone == Tone::Bad ? "✗ "
                                                    : "") +
                       verdict.headline);
    // Room for two lines, so that the board does not jump under a drag.
    sentence_->setMinimumHeight(sentence_->fontMetrics().lineSpacing() * (report_ != nullptr ? 2 : 1));
    if (const QString look = "font-weight: 600; color: " + theme.colourOf(verdict.tone).name();
        look != sentence_->styleSheet()) {
        sentence_->setStyleSheet(look);
    }
    if (report_ != nullptr) {
        const auto* report = live.report() ? std::get_if<ProgramReport>(&*live.report()) : nullptr;
        report_->setVisible(live.built() != nullptr);
        report_->setEnabled(live.report().has_value());
        report_->setText(!live.report() ? (percent_ > 0 ? tr("Checking… %1%").arg(percent_) : tr("Checking…"))
                         : report == nullptr ? tr("Not checked")
                                             : tr("Report"));
    }
}

} // namespace chalkgrid::ui
