#include "ui/widgets/panels/analysis_panel.h"

#include "ui/model/lesson/session.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/flow_layout.h"
#include "ui/widgets/panels/recording_views.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QProgressBar>

namespace chalkgrid::ui {

QProgressBar* progressBar(const QString& name) {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(name);
    bar->setTextVisible(false);
    QSizePolicy policy = bar->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    bar->setSizePolicy(policy);
    bar->hide();
    return bar;
}

AnalysisPanel::AnalysisPanel(Session& session, std::unique_ptr<Analyst> analyst)
    : session_(session), preferences_(session.preferences()), analyst_(std::move(analyst)),
      controls_(new QWidget), column_(new QVBoxLayout), headline_(wrappingLabel()), detail_(wrappingLabel()),
      progress_(progressBar(tr("Progress of the analysis"))) {
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Analysis"));

    auto* well = new QFrame;
    setRole(well, "well");
    auto* words = new QVBoxLayout(well);
    words->setContentsMargins(2, 0, 2, 0);
    words->setSpacing(3);
    words->addWidget(headline_);
    words->addWidget(detail_);
    detail_->setAlignment(Qt::AlignTop);

    auto* whole = new QVBoxLayout(controls_);
    whole->setContentsMargins(14, 12, 14, 12);
    whole->setSpacing(2);
    whole->addWidget(well);
    whole->addWidget(progress_);
    whole->addLayout(column_);
    whole->addStretch(1);
    column_->setSpacing(6);
    auto* page = new QWidget;
    auto* either = new QVBoxLayout(page);
    either->setContentsMargins({});
    either->addWidget(controls_);
    setWidget(page);

    connect(analyst_.get(), &Analyst::changed, this, &AnalysisPanel::showSummary);
    connect(&preferences_, &Preferences::changed, this, &AnalysisPanel::showSummary);
}

QPushButton* AnalysisPanel::createSteppingButton(const QString& text) {
    QPushButton* button =
        toolButton(text, tr("With its pseudocode, by the bar under the board or Page Down"));
    connect(button, &QPushButton::clicked, this, [this] {
        session_.programPlayer().stepThrough(ProgramPlayer::Stepped::Nothing);
        analyst_->setStepping(true);
    });
    return button;
}

void AnalysisPanel::showAlgorithm(bool shown) {
    if (shown && algorithm_ == nullptr) {
        QPushButton* done = toolButton(tr("Back to the result"));
        setRole(done, "link");
        connect(done, &QPushButton::clicked, this, [this] { analyst_->setStepping(false); });
        algorithm_ = new QWidget;
        auto* column = new QVBoxLayout(algorithm_);
        column->setContentsMargins(0, 10, 0, 6);
        column->addWidget(new AlgorithmPanel(*analyst_), 1);
        column->addWidget(done, 0, Qt::AlignHCenter);
        widget()->layout()->addWidget(algorithm_);
    }
    controls_->setHidden(shown);
    if (algorithm_ != nullptr) {
        algorithm_->setVisible(shown);
    }
}

void AnalysisPanel::add(QWidget* widget) {
    column_->addWidget(widget);
}

void AnalysisPanel::addRow(const QList<QWidget*>& widgets) {
    auto* row = new FlowLayout;
    column_->addLayout(row);
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
}

QLabel* AnalysisPanel::addHeading(const QString& text) {
    QLabel* heading = wrappingLabel(text, "heading");
    heading->setContentsMargins(0, column_->isEmpty() ? 0 : 8, 0, 0);
    add(heading);
    return heading;
}

void AnalysisPanel::bringUp(QWidget& window) {
    window.show();
    window.raise();
    window.activateWindow();
}

void AnalysisPanel::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    analyst_->setActive(true);
}

void AnalysisPanel::hideEvent(QHideEvent* event) {
    // A window that is only minimised, or away during a lecture, keeps what it has found.
    if (!event->spontaneous() && !window()->isHidden()) {
        analyst_->setActive(false);
    }
}

void AnalysisPanel::showSummary() {
    showAlgorithm(analyst_->isStepping());
    if (analyst_->isStepping() || (analyst_->isAboutToAnswer() && !headline_->text().isEmpty())) {
        return;
    }
    const Verdict summary = analyst_->summary();
    const Theme& theme = preferences_.theme();
    const QString look =
        QStringLiteral("color: %1; font-size: %2px; font-weight: 600")
            .arg((summary.tone == Tone::Neutral ? theme.text : theme.colourOf(summary.tone)).name())
            .arg(qRound(preferences_.textPixels() * 1.15));
    if (look != headline_->styleSheet()) {
        headline_->setStyleSheet(look);
    }
    headline_->setText(summary.headline);
    detail_->setText(summary.detail);
    // The controls below stay where they are while the words change.
    detail_->setMinimumHeight(2 * detail_->fontMetrics().lineSpacing() + 2);

    constexpr int steps = 1000;
    const std::optional<double> done = analyst_->progress();
    progress_->setVisible(analyst_->isBusy());
    progress_->setMaximum(analyst_->isBusy() && !done ? 0 : steps);
    progress_->setValue(qRound(std::min(1.0, done.value_or(0)) * steps));
    refresh();
}

} // namespace chalkgrid::ui
