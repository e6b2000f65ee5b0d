#include "ui/widgets/present/slide_view.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/panels/count_tiles.h"
#include "ui/widgets/panels/recording_views.h"
#include "ui/widgets/panels/rules_panel.h"
#include "ui/widgets/panels/verdict_card.h"
#include "ui/widgets/present/ink.h"
#include "ui/widgets/program/output_pair.h"
#include "ui/widgets/program/program_line.h"
#include "ui/widgets/program/program_panel.h"

#include <QBoxLayout>

namespace chalkgrid::ui {

SlideView::SlideView(Lecture& lecture, Ink& ink)
    : lecture_(lecture), playback_(lecture.playback()), board_(new BoardInput(*playback_.editor)),
      counts_(new CountTiles(*playback_.player)),
      verdict_(new VerdictCard(*playback_.player, VerdictCard::Reveal::Elsewhere)),
      rules_(new RulesPanel(*playback_.player)), source_(new ProgramPanel(*playback_.program)),
      outputs_(new OutputPair(tr("Program"))), side_(new QWidget) {
    setRole(rules_, "card");
    setRole(source_, "card");
    verdict_->addLine(new ProgramLine(*playback_.program, ProgramLine::Buttons::None));
    ink.cover(*board_);
    setFocusProxy(board_);

    auto* beside = new QVBoxLayout(side_);
    beside->setContentsMargins({});
    beside->addWidget(rules_, 3);
    beside->addWidget(outputs_, 2);
    if (playback_.analyst) {
        beside->addWidget(algorithm_ = new AlgorithmPanel(*playback_.analyst));
        setRole(&algorithm_->listing(), "card");
    }
    auto* middle = new QHBoxLayout;
    middle->setSpacing(20);
    middle->addLayout(withFigure(board_, *playback_.player), 3);
    middle->addWidget(counts_);
    middle->addWidget(side_, 2);
    middle->addWidget(source_, 5);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(middle, 1);
    column->addWidget(verdict_);

    connect(&lecture, &Lecture::changed, this, &SlideView::refresh);
    connect(playback_.program, &ProgramPlayer::changed, this, &SlideView::refresh);
    refresh();
}

void SlideView::refresh() {
    if (&lecture_.player() != playback_.player) {
        return;
    }
    const ProgramPlayer& program = *playback_.program;
    const bool stepsAnalysis = playback_.player->frame().recording != nullptr;
    const bool hasProgram = program.program().isOpen() && !stepsAnalysis;
    source_->setVisible(program.isStepping());
    side_->setVisible(!program.isStepping() && (lecture_.stepsRules() || hasProgram || stepsAnalysis));
    rules_->setVisible(lecture_.stepsRules() && !stepsAnalysis);
    if (algorithm_ != nullptr) {
        algorithm_->setVisible(stepsAnalysis);
    }
    outputs_->setVisible(hasProgram);
    if (hasProgram) {
        const Scene& scene = *playback_.player->scene();
        const Frame frame = playback_.player->frame();
        const bool mayTell = scene.isDecided(frame) && scene.reasonToHideText(frame).isEmpty();
        outputs_->setTexts(mayTell ? scene.expectedText(scene.askedMove(frame.at)) : QStringLiteral("?"),
                           mayTell ? withErrors(program.output().value_or(QString()), {})
                                   : QStringLiteral("?"));
    }
}

void SlideView::setScale(double scale) {
    verdict_->setScale(scale);
    counts_->setScale(scale);
    rules_->setScale(scale * 0.9);
    if (algorithm_ != nullptr) {
        algorithm_->listing().setScale(scale * 0.9);
    }
    source_->setScale(scale * 0.9);
    const double text = playback_.player->preferences().textPixels() * scale * 0.9;
    outputs_->setTextFonts(textFont(text * 0.85, QFont::DemiBold), codeFont(text));
}

} // namespace chalkgrid::ui
