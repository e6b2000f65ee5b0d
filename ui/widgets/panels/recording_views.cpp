#include "ui/widgets/panels/recording_views.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/panels/analysis_panel.h"
#include "ui/widgets/panels/rules_panel.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace chalkgrid::ui {

namespace {

class FigureView : public QWidget {
public:
    explicit FigureView(const Player& player) : player_(player) {
        setAccessibleName(AlgorithmPanel::tr("Figure of the algorithm"));
        setAttribute(Qt::WA_OpaquePaintEvent);
        setMinimumHeight(6 * fontMetrics().height());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Frame frame = player_.frame();
        const Theme& theme = player_.preferences().theme();
        QPainter painter(this);
        painter.fillRect(rect(), theme.window);
        if (frame.recording) {
            frame.recording->paintFigure(painter, rect(), theme, frame.step);
        }
    }

private:
    const Player& player_;
};

} // namespace

QBoxLayout* withFigure(QWidget* board, const Player& player) {
    auto* figure = new FigureView(player);
    auto* both = new QBoxLayout(QBoxLayout::TopToBottom);
    both->addWidget(board, 100);
    both->addWidget(figure);
    figure->hide();
    QObject::connect(&player, &Player::changed, figure, [both, figure, &player] {
        const AnalysisRecordingPtr recording = player.frame().recording;
        const AnalysisRecording::FigurePlace place =
            recording ? recording->figurePlace() : AnalysisRecording::FigurePlace();
        if (place.size != both->stretch(1)) {
            both->setDirection(place.isBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
            both->setStretch(1, place.size);
            figure->setVisible(place.size > 0);
        }
        figure->update();
    });
    return both;
}

AlgorithmPanel::AlgorithmPanel(Analyst& analyst) : listing_(new RulesPanel(analyst.player())) {
    auto* ways = new Segments(tr("The form of the algorithm"), analyst.ways());
    connect(ways, &Segments::chosen, &analyst, &Analyst::setWay);
    QProgressBar* busy = progressBar(tr("Recording"));
    busy->setMaximum(0);
    const auto follow = [ways, busy, &analyst] {
        ways->setCurrent(analyst.way());
        busy->setVisible(analyst.isBusy() && !analyst.isAboutToAnswer());
    };
    connect(&analyst, &Analyst::changed, this, follow);
    listing_->setAccessibleName(tr("Algorithm"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(ways, 0, Qt::AlignHCenter);
    column->addWidget(busy);
    column->addWidget(listing_, 1);
    column->setSpacing(3);
    follow();
}

} // namespace chalkgrid::ui
