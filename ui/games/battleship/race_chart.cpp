#include "ui/games/battleship/race_chart.h"

#include "ui/games/battleship/strategy_run.h"
#include "ui/model/paint/overlay_art.h"

#include <QLocale>

namespace chalkgrid::ui {
namespace {

using battleship::Score;

QString meanOf(const Score& score) {
    return RaceChart::tr("%L1 ± %L2").arg(score.mean(), 0, 'f', 2).arg(score.standardError(), 0, 'f', 2);
}

/// 1, 2 or 5 times a power of ten, for at most ten steps.
int tickStepFor(int range) {
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (range <= 10 * step) {
                return step;
            }
        }
    }
}

} // namespace

RaceChart::RaceChart(const Preferences& preferences) : preferences_(preferences) {
    setAccessibleName(tr("Chart of the shots needed"));
    setMinimumSize(560, 320);
}

void RaceChart::setRace(battleship::Race race, int mostShots) {
    race_ = std::move(race);
    mostShots_ = mostShots;
    tallestBar_ = 1;
    QStringList lines;
    for (const Score& score : race_.scores) {
        lines.append(tr("%1: %2 shots").arg(titleOf(score.strategy), meanOf(score)));
        for (const auto& [bar, games] : barsOf(score)) {
            tallestBar_ = std::max(tallestBar_, games);
        }
    }
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

std::map<int, int> RaceChart::barsOf(const Score& score) const {
    std::map<int, int> bars;
    for (const auto& [shots, games] : score.histogram) {
        bars[(shots - 1) / shotsPerBar()] += games;
    }
    return bars;
}

double RaceChart::xOf(double shots, const QRectF& plot) const {
    return plot.left() + plot.width() * shots / (mostShots_ + shotsPerBar() - 0.5);
}

void RaceChart::paintEvent(QPaintEvent* /*event*/) {
    if (race_.games == 0) {
        return;
    }
    QPainter painter(this);
    const double text =
        std::min(std::max<double>(preferences_.textPixels(), height() / 32.0), height() / 22.0);
    const QRectF plot = QRectF(rect()).adjusted(text * 11.5, 0, -text * 1.6, -text * 3.2);
    paintAxis(painter, plot, text);
    QRectF row = plot;
    row.setHeight(plot.height() / static_cast<double>(race_.scores.size()));
    for (const Score& score : race_.scores) {
        paintScore(painter, score, row, text);
        row.translate(0, row.height());
    }
}

void RaceChart::paintAxis(QPainter& painter, const QRectF& plot, double text) const {
    const Theme& theme = preferences_.theme();
    painter.setFont(textFont(text));
    for (int shots = 0; shots <= mostShots_; shots += tickStepFor(mostShots_)) {
        const double x = xOf(shots, plot);
        painter.setPen(overlay_art::blend(theme.surface, theme.mutedText, 0.2));
        painter.drawLine(QLineF(x, plot.top() + text / 2, x, plot.bottom()));
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(x - 100, plot.bottom(), 200, text * 1.7), Qt::AlignCenter,
                         locale().toString(shots));
    }
    painter.drawText(plot.adjusted(0, 0, 0, text * 3.1), Qt::AlignHCenter | Qt::AlignBottom,
                     tr("Shots needed to sink the fleet"));
}

void RaceChart::paintScore(QPainter& painter, const Score& score, const QRectF& row, double text) const {
    const Theme& theme = preferences_.theme();
    const double top = row.top() + text * 0.8;
    const double heightOfGame = (row.bottom() - top) / tallestBar_;
    for (const auto& [bar, games] : barsOf(score)) {
        const double first = bar * shotsPerBar() + 0.5;
        painter.fillRect(QRectF(QPointF(xOf(first, row), row.bottom() - std::max(2.0, games * heightOfGame)),
                                QPointF(xOf(first + shotsPerBar(), row) - 1, row.bottom())),
                         theme.accent);
    }
    painter.setPen(theme.mutedText);
    painter.drawLine(row.bottomLeft(), row.bottomRight());

    const double mean = xOf(score.mean(), row);
    const double error = xOf(score.standardError(), row) - row.left();
    const double cap = text * 0.3;
    const std::array marks{QLineF(mean, top + cap, mean, row.bottom()),
                           QLineF(mean - error, top + cap, mean + error, top + cap),
                           QLineF(mean - error, top, mean - error, top + 2 * cap),
                           QLineF(mean + error, top, mean + error, top + 2 * cap)};
    painter.setPen(QPen(theme.text, 2));
    painter.drawLines(marks.data(), static_cast<int>(marks.size()));

    const auto write = [&](double linesUp, const QString& words, const QFont& font, const QColor& colour) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(QPointF(0, row.bottom() - linesUp * text), words);
    };
    write(3.05, titleOf(score.strategy), textFont(text, QFont::DemiBold), theme.text);
    write(1.55, meanOf(score), textFont(text * 1.25, QFont::DemiBold), theme.accent);
    write(0.25,
          tr("from %L1 to %L2").arg(score.histogram.begin()->first).arg(score.histogram.rbegin()->first),
          textFont(text * 0.85), theme.mutedText);
}

} // namespace chalkgrid::ui
