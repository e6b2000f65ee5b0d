#include "ui/games/battleship/race_window.h"

#include "ui/games/battleship/battleship_scene.h"
#include "ui/games/battleship/race_chart.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/flow_layout.h"
#include "ui/widgets/panels/analysis_panel.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QSpinBox>

namespace chalkgrid::ui {
namespace {

using battleship::Race;

QSpinBox* numberBox(const QString& name, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QWidget* labelled(QSpinBox* box) {
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins(8, 0, 4, 0);
    row->addWidget(plainLabel(box->accessibleName()));
    row->addWidget(box);
    box->setMinimumHeight(box->fontMetrics().height() + 14);
    return pair;
}

} // namespace

RaceWindow::RaceWindow(const Player& player, QWidget* parent)
    : QDialog(parent, Qt::Window), player_(player), games_(numberBox(tr("Games"), 2, 100'000, 200)),
      seed_(numberBox(tr("Seed"), 0, 999'999, 1)), run_(toolButton({})),
      progress_(progressBar(tr("Games played"))), status_(wrappingLabel()),
      chart_(new RaceChart(player.preferences())) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Race of the Strategies"));
    resize(parent->window()->size() * 0.85);
    games_->setSingleStep(100);
    seed_->setToolTip(tr("The same seed gives the same fleets and the same shots"));
    run_->setDefault(true);

    auto* ocean =
        new Segments(tr("The ocean and fleet of the race"), {tr("Classic fleet"), tr("This board's fleet")});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 12);
    auto* bar = new FlowLayout;
    column->addLayout(bar);
    for (QWidget* control : std::initializer_list<QWidget*>{ocean, labelled(games_), labelled(seed_), run_}) {
        bar->addWidget(control);
    }
    column->addWidget(progress_);
    column->addWidget(status_);
    column->addWidget(chart_, 1);
    column->addWidget(
        wrappingLabel(tr("Every strategy meets the same random fleets. The taller a bar, the more games "
                         "ended there. The upright line is the mean, and ± its standard error."),
                      "muted"));

    connect(ocean, &Segments::chosen, this, [this](int index) {
        classic_ = index == 0;
        start();
    });
    connect(run_, &QPushButton::clicked, this, [this] { job_.isRunning() ? cancel() : start(); });
    connect(&job_, &BackgroundJob::heard, this, &RaceWindow::refresh);
    if (player.preferences().hideAnswers()) {
        run_->setText(tr("Race"));
        status_->setText(
            tr("Answers are hidden, so the race waits for you. Which strategy will win, and by how much?"));
        chart_->setRace(race_, setup_.size.area());
    } else {
        start();
    }
}

void RaceWindow::start() {
    // One core is left to the window.
    setup_ = {.games = games_->value(),
              .seed = static_cast<std::uint64_t>(seed_->value()),
              .threads = std::max(1, QThread::idealThreadCount() - 1)};
    if (!classic_) {
        const auto& scene = player_.scene()->as<BattleshipScene>();
        setup_.size = scene.game().size;
        setup_.lengths.clear();
        std::ranges::transform(scene.fleet(), std::back_inserter(setup_.lengths), &battleship::Boat::length);
    }
    race_ = {};
    job_.cancel();
    if (!setup_.lengths.empty()) {
        job_.start([this, setup = setup_](BackgroundJob::Run& run) {
            const auto newsOf = [this](const Race& race) { return [this, race] { race_ = race; }; };
            return newsOf(battleship::runRace(
                setup, [&](const Race& race) { run.tell(newsOf(race)); }, run.stop()));
        });
    }
    refresh();
}

void RaceWindow::cancel() {
    job_.cancel();
    race_.status = Race::Status::Stopped;
    refresh();
}

void RaceWindow::refresh() {
    run_->setText(job_.isRunning() ? tr("Cancel") : tr("Race"));
    progress_->setVisible(job_.isRunning());
    progress_->setMaximum(setup_.games);
    progress_->setValue(race_.games);
    status_->setText(describeRace());
    chart_->setRace(race_, setup_.size.area());
}

QString RaceWindow::describeRace() const {
    if (setup_.lengths.empty()) {
        return tr("This board has no boats. Give it a fleet, or race the classic one.");
    }
    constexpr std::size_t mostListed = 10;
    QStringList lengths;
    for (const int length : setup_.lengths) {
        lengths.append(QString::number(length));
    }
    const QString fleet =
        (setup_.lengths.size() > mostListed ? tr("%1 boats on %2 × %3.").arg(lengths.size())
                                            : tr("A boat of %1 on %2 × %3.|Boats of %1 on %2 × %3.", nullptr,
                                                 static_cast<int>(lengths.size()))
                                                  .arg(lengths.join(", ")))
            .arg(setup_.size.height)
            .arg(setup_.size.width);
    QStringList sentences{fleet};
    switch (race_.status) {
    case Race::Status::Running:
        sentences.append(tr("Game %L1 of %L2…").arg(race_.games + 1).arg(setup_.games));
        break;
    case Race::Status::Finished: sentences.append(tr("%L1 games each.").arg(race_.games)); break;
    case Race::Status::Stopped:
        sentences.append(tr("Cancelled after %L1 of %L2 games.").arg(race_.games).arg(setup_.games));
        break;
    case Race::Status::NoRoomForFleet: sentences.append(tr("No room was found for this fleet.")); break;
    }
    if (!race_.uniformFleets) {
        sentences.append(tr("The ocean is crowded, so the layouts are only roughly equally likely."));
    }
    return sentences.join(u' ');
}

} // namespace chalkgrid::ui
