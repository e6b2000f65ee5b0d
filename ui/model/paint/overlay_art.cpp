#include "ui/model/paint/overlay_art.h"

#include <cmath>

namespace chalkgrid::ui::overlay_art {
namespace {

double luminanceOf(const QColor& colour) {
    const auto linear = [](double channel) { return std::pow(channel, 2.2); };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

double contrastOf(const QColor& a, const QColor& b) {
    const double ratio = (luminanceOf(a) + 0.05) / (luminanceOf(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor inkOn(const QColor& colour) {
    return contrastOf(colour, Qt::black) > contrastOf(colour, Qt::white) ? Qt::black : Qt::white;
}

QColor strongColour(const Theme& theme, Tone tone) {
    const QColor colour = theme.colourOf(tone);
    return contrastOf(colour, theme.surface) >= 3 ? colour : theme.text;
}

void paintTile(const Canvas& canvas, Cell cell, double inset, const QBrush& fill, const QPen& outline) {
    const double margin = canvas.pixels(inset);
    canvas.painter.setPen(outline);
    canvas.painter.setBrush(fill);
    canvas.painter.drawRoundedRect(canvas.geometry.rectOf(cell).adjusted(margin, margin, -margin, -margin),
                                   canvas.pixels(0.1), canvas.pixels(0.1));
}

} // namespace chalkgrid::ui::overlay_art
