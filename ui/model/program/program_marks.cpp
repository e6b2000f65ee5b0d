#include "ui/model/program/program_marks.h"

#include "ui/model/paint/board_painter.h"

namespace chalkgrid::ui {
namespace {

void paintValue(const Canvas& canvas, Cell cell, const std::string& value) {
    const QString text = value == "True" || value == "true"     ? QStringLiteral("✓")
                         : value == "False" || value == "false" ? QString()
                                                                : QString::fromStdString(value).left(6);
    const double height =
        std::min(canvas.geometry.cell < 40 ? 0.5 : 0.26, 1.2 / static_cast<double>(text.size() + 1));
    if (text.trimmed().isEmpty() || canvas.pixels(height) < 7) {
        return;
    }
    // In a corner, so that the piece under it can still be read.
    const QRectF whole = canvas.geometry.rectOf(cell);
    QRectF plate(0, 0, canvas.pixels(height * (0.62 * static_cast<double>(text.size()) + 0.7)),
                 canvas.pixels(height * 1.35));
    plate.moveBottomRight(whole.bottomRight() - QPointF(2, 2));
    canvas.painter.setPen(QPen(canvas.theme.accent, 1));
    canvas.painter.setBrush(canvas.theme.surface);
    canvas.painter.drawRoundedRect(plate, plate.height() / 4, plate.height() / 4);
    canvas.text(plate.center(), text, height, canvas.theme.accent);
}

void paintVisited(const Canvas& canvas, Cell cell) {
    canvas.painter.fillRect(canvas.geometry.rectOf(cell), withAlpha(canvas.theme.accent, 0.22));
    // With a rim, to show on a piece of any colour.
    const QPointF corner = canvas.geometry.centreOf(cell) - QPointF(0.3, -0.3) * canvas.pixels(1);
    canvas.disc(corner, 0.12, canvas.theme.surface);
    canvas.disc(corner, 0.08, canvas.theme.accent);
}

void paintWaiting(const Canvas& canvas, Cell cell, int place) {
    const QPointF centre = canvas.geometry.centreOf(cell) - QPointF(0.24, 0.24) * canvas.pixels(1);
    canvas.disc(centre, 0.2, canvas.theme.orange);
    canvas.text(centre, QString::number(place), place < 100 ? 0.24 : 0.17, canvas.theme.onPiece);
}

void paintTouched(const Canvas& canvas, Cell cell, bool isOff) {
    const QColor colour = isOff ? canvas.theme.bad : canvas.theme.attention;
    const double width = std::clamp(canvas.pixels(0.05), 2.0, 6.0);
    const QRectF box = canvas.geometry.rectOf(cell).adjusted(width / 2, width / 2, -width / 2, -width / 2);
    canvas.painter.setPen(QPen(
        colour, width, isOff || canvas.geometry.surface.size.contains(cell) ? Qt::SolidLine : Qt::DotLine));
    canvas.painter.setBrush(withAlpha(colour, 0.25));
    canvas.painter.drawRoundedRect(box, canvas.pixels(0.08), canvas.pixels(0.08));
    if (isOff) {
        canvas.cross(box.center(), 0.25 * std::min(box.width(), box.height()) / canvas.geometry.cell, colour,
                     0.05);
    }
}

} // namespace

void ProgramMarks::paintOver(const Canvas& canvas) const {
    if (!otherBoard) {
        paintMarks(canvas);
        return;
    }
    const QRectF area = canvas.geometry.bounds();
    canvas.painter.fillRect(area.adjusted(-2, -2, 2, 2), canvas.theme.window);
    const Geometry geometry = fitBoard(otherBoard->surface(), area);
    const Canvas own(canvas.painter, geometry, canvas.theme);
    paintBoard(own, *otherBoard, {.at = {otherBoard->openingPosition()}, .concealed = true});
    paintMarks(own);
}

std::optional<Cells> ProgramMarks::changedSince(const Overlay& before) const {
    const auto* old = dynamic_cast<const ProgramMarks*>(&before);
    if (old == nullptr || otherBoard || old->otherBoard || values != old->values) {
        return std::nullopt;
    }
    Cells changed;
    for (const Cells ProgramMarks::*list :
         {&ProgramMarks::touched, &ProgramMarks::strays, &ProgramMarks::visited, &ProgramMarks::waiting,
          &ProgramMarks::differing}) {
        const auto [own, theirs] = std::ranges::mismatch(this->*list, old->*list);
        changed.insert(changed.end(), own, (this->*list).end());
        changed.insert(changed.end(), theirs, (old->*list).end());
    }
    return changed;
}

void ProgramMarks::paintMarks(const Canvas& canvas) const {
    const QRegion clip = canvas.painter.clipRegion();
    const bool isClipped = canvas.painter.hasClipping();
    const auto isInClip = [&](Cell cell) {
        return !isClipped || clip.intersects(canvas.geometry.rectOf(cell).toRect());
    };
    for (const Cell cell : visited) {
        if (isInClip(cell)) {
            paintVisited(canvas, cell);
        }
    }
    for (int place = static_cast<int>(waiting.size()); place > 0; --place) {
        if (isInClip(waiting[place - 1])) {
            paintWaiting(canvas, waiting[place - 1], place);
        }
    }
    if (values && values->size() == canvas.geometry.surface.size) {
        for (const Cell cell : values->cells()) {
            if (isInClip(cell)) {
                paintValue(canvas, cell, (*values)[cell]);
            }
        }
    }
    for (const Cell cell : differing) {
        if (isInClip(cell)) {
            paintDiffering(canvas, cell);
        }
    }
    for (const Cell cell : touched) {
        paintTouched(canvas, cell, contains(strays, cell));
    }
}

} // namespace chalkgrid::ui
