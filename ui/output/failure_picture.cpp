#include "ui/output/failure_picture.h"

#include "ui/model/paint/board_painter.h"
#include "ui/runner/program/check_wording.h"

#include <QBuffer>
#include <QImage>

#include <cmath>

namespace chalkgrid::ui {
namespace {

constexpr int mostAnswerLines = 4;

void paintBoardOf(const Exhibit& exhibit, QPainter& painter, const QRectF& area, const Theme& theme) {
    const Geometry geometry = fitBoard(exhibit.surface, area);
    painter.save();
    const Canvas canvas(painter, geometry, theme);
    exhibit.paint(canvas);
    if (exhibit.faded) {
        painter.fillRect(geometry.bounds(), withAlpha(theme.surface, 0.6));
    }
    for (const Cell cell : exhibit.differing) {
        paintDiffering(canvas, cell);
    }
    painter.restore();
}

} // namespace

FailurePicture::FailurePicture(const Game& game, const check::Failure& failure) {
    const auto add = [this](Exhibit exhibit, const QString& heading, Tone tone) {
        exhibit.heading = heading;
        exhibit.tone = tone;
        exhibits_.push_back(std::move(exhibit));
    };
    const auto addOther = [&](const QString& heading) {
        const check::Case& other = failure.cases[1 - failure.culprit];
        const Comparison beside = game.compare(other, {check::Ending::Finished, other.expected});
        Exhibit exhibit = beside.asked.value_or(beside.actual);
        exhibit.answer.clear();
        add(exhibit, heading, Tone::Neutral);
    };
    if (failure.cases.size() == 2 && failure.culprit == 1) {
        addOther(tr("The board before"));
    }
    Comparison comparison = game.compare(failure.cases[failure.culprit], failure.answer);
    scene_ = comparison.scene;
    if (comparison.asked) {
        add(*comparison.asked, tr("The board"), Tone::Neutral);
    }
    // The board on show may be right, and the crash have come afterwards.
    if (comparison.actual.answer.isEmpty() && comparison.actual.differing.empty()) {
        comparison.actual.answer = CheckWording::answerOf({failure.answer.ending});
    }
    add(comparison.expected, tr("Expected"), Tone::Good);
    add(comparison.actual, tr("The program"), Tone::Bad);
    differing_ = comparison.actual.differing;
    if (failure.cases.size() == 2 && failure.culprit == 0) {
        addOther(tr("The board after"));
    }
}

QString FailurePicture::description() const {
    QStringList parts;
    for (const Exhibit& exhibit : exhibits_) {
        if (!exhibit.answer.isEmpty()) {
            parts << tr("%1: %2").arg(exhibit.heading, exhibit.answer.simplified());
        }
    }
    if (!differing_.empty()) {
        parts << tr("The boards first differ at %1").arg(Scene::nameOf(differing_.front()));
    }
    return parts.join(". ");
}

void FailurePicture::paint(QPainter& painter, const QRectF& area, const Theme& theme,
                           double textPixels) const {
    const double gap = textPixels;
    const double count = static_cast<double>(exhibits_.size());
    const double width = (area.width() - gap * (count - 1)) / count;
    // As large as the longest answer allows. Only what would still be too long is cut.
    double answerPixels = textPixels * 1.4;
    for (const Exhibit& exhibit : exhibits_) {
        const double needed = QFontMetricsF(codeFont(100, QFont::Bold)).size(0, exhibit.answer).width() / 100;
        answerPixels = std::min(answerPixels, std::floor((width - gap) / std::max(needed, 1.0)));
    }
    const QFont answerFont = codeFont(std::max(answerPixels, 11.0), QFont::Bold);
    const QFontMetricsF metrics(answerFont);
    const auto linesOf = [&](const Exhibit& exhibit) {
        QStringList lines = exhibit.answer.split('\n').mid(0, mostAnswerLines);
        for (QString& line : lines) {
            line = metrics.elidedText(line, Qt::ElideRight, width - gap);
        }
        return lines;
    };
    qsizetype mostLines = 1;
    for (const Exhibit& exhibit : exhibits_) {
        mostLines = std::max(mostLines, linesOf(exhibit).size());
    }
    const double headingHeight = textPixels * 2.6;
    const double answerHeight = metrics.lineSpacing() * static_cast<double>(mostLines) + gap * 1.4;

    // The answers stand right under the boards, however much height is to spare.
    const QRectF room(0, 0, width - gap * 1.5, area.height() - headingHeight - answerHeight);
    double boardHeight = 0;
    for (const Exhibit& exhibit : exhibits_) {
        boardHeight = std::max(boardHeight, fitBoard(exhibit.surface, room).bounds().height() + gap);
    }
    const double spare = std::max(0.0, room.height() - boardHeight) / 2;

    painter.setRenderHint(QPainter::Antialiasing);
    QRectF card(area.topLeft(), QSizeF(width, area.height()));
    for (const Exhibit& exhibit : exhibits_) {
        const QColor colour = exhibit.tone == Tone::Neutral ? theme.mutedText : theme.colourOf(exhibit.tone);
        painter.setPen(theme.border);
        painter.setBrush(theme.surface);
        painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
        paintBoardOf(exhibit, painter, room.translated(card.left() + gap / 2, card.top() + headingHeight),
                     theme);
        painter.setPen(colour);
        painter.setFont(textFont(textPixels * 1.1, QFont::DemiBold));
        painter.drawText(QRectF(card.topLeft(), QSizeF(width, headingHeight)), Qt::AlignCenter,
                         exhibit.heading);
        painter.setFont(answerFont);
        painter.drawText(card.adjusted(0, card.height() - answerHeight - spare, 0, -spare), Qt::AlignCenter,
                         linesOf(exhibit).join('\n'));
        card.translate(width + gap, 0);
    }
}

QByteArray FailurePicture::png() const {
    const Theme& theme = themeOf(ThemeKind::Light);
    const QSize size(static_cast<int>(std::max<std::size_t>(exhibits_.size(), 3)) * 600, 720);
    QImage image(size, QImage::Format_RGB32);
    image.fill(theme.surface);
    QPainter painter(&image);
    painter.scale(2, 2);
    paint(painter, QRectF(QPointF(), size / 2), theme, 14);
    painter.end();
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return bytes.data();
}

} // namespace chalkgrid::ui
