#include "ui/games/battleship/heat_overlay.h"

#include "ui/model/paint/overlay_art.h"

#include <QLocale>

#include <cmath>

namespace chalkgrid::ui {
namespace {

using namespace overlay_art;

class HeatOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(HeatOverlay)

public:
    HeatOverlay(const battleship::HeatMap& map, const battleship::Knowledge& knowledge)
        : chances_(chancesToShow(map, knowledge)), exact_(map.isExact()),
          open_(knowledge.sightings().find(battleship::Sighting::Unknown)),
          likeliest_(battleship::likeliestCell(map, knowledge)),
          highest_(likeliest_ ? chances_[*likeliest_] : 0) {}

    void paintUnder(const Canvas& canvas) const override {
        const double gap = canvas.geometry.cell >= 12 ? 0.5 : 0;
        canvas.painter.setRenderHint(QPainter::Antialiasing, false);
        for (const Cell cell : cellsInView(canvas)) {
            if (chances_[cell] > 0) {
                canvas.painter.fillRect(canvas.geometry.rectOf(cell).adjusted(gap, gap, -gap, -gap),
                                        colourOf(canvas.theme, cell));
            }
        }
        canvas.painter.setRenderHint(QPainter::Antialiasing);
    }

    void paintOver(const Canvas& canvas) const override {
        for (const Cell cell : canvas.geometry.cell >= 26 ? cellsInView(canvas) : Cells()) {
            paintPercentage(canvas, cell);
        }
        if (highest_ > 0) {
            // Wide enough to find among very small cells.
            const double inset = std::min(0.05, 0.5 - 5 / canvas.geometry.cell);
            paintTile(canvas, *likeliest_, inset, Qt::NoBrush,
                      QPen(canvas.theme.surface, 3 + canvas.pixels(0.05)));
            QPen dashes(canvas.theme.text, 1 + canvas.pixels(0.04));
            dashes.setDashPattern({1.5, 2});
            paintTile(canvas, *likeliest_, inset, Qt::NoBrush, dashes);
        }
        if (canvas.geometry.labelPixels > 0) {
            paintLegend(canvas);
        }
    }

private:
    [[nodiscard]] Cells cellsInView(const Canvas& canvas) const {
        const QRect view = canvas.geometry.cellsIn(
            canvas.painter.hasClipping() ? canvas.painter.clipBoundingRect() : canvas.geometry.window);
        Cells cells = open_;
        std::erase_if(cells, [&](Cell cell) { return !view.contains(cell.x, cell.y); });
        return cells;
    }

    [[nodiscard]] QColor colourOf(const Theme& theme, Cell cell) const {
        return chances_[cell] > 0 ? heatColour(theme, chances_[cell] / highest_)
                                  : theme.water[(cell.x + cell.y) % 2];
    }

    void paintPercentage(const Canvas& canvas, Cell cell) const {
        // A plate in the cell's own colour shows only where a boat lies under it.
        const QColor colour = colourOf(canvas.theme, cell);
        QRectF plate(0, 0, canvas.pixels(0.8), canvas.pixels(0.46));
        plate.moveCenter(canvas.geometry.centreOf(cell));
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(colour);
        canvas.painter.drawRoundedRect(plate, canvas.pixels(0.14), canvas.pixels(0.14));
        // Always with its sign, since a bare number on a boat would be its ID.
        const QString words = tr("%1%").arg(percentOf(chances_[cell]));
        const bool isRoomy = canvas.geometry.cell >= 44;
        canvas.text(plate.center(), words, (words.size() > 3 ? 0.27 : 0.35) * (isRoomy ? 0.88 : 1),
                    chances_[cell] > 0 ? inkOn(colour) : canvas.theme.mutedText);
    }

    /// On the rim below the ocean, or in the strip under a thin one.
    void paintLegend(const Canvas& canvas) const {
        const Geometry& geometry = canvas.geometry;
        const QString top =
            highest_ < 0.095 ? QLocale().toString(100 * highest_, 'g', 2) : percentOf(highest_);
        const double room = geometry.window.width() / geometry.labelPixels;
        const QString caption =
            room > 22 ? (exact_ ? tr("Exact chance of a boat") : tr("Estimated chance of a boat"))
            : exact_  ? QString()
                      : tr("About");
        const QString before = (caption + QStringLiteral("   ") + tr("%1%").arg(0)).trimmed();
        const double barLength = room > 22 ? 6 : 2;
        const QString after = tr("%1%").arg(top);
        const auto widthOf = [](const QString& words, double height) {
            return QFontMetricsF(textFont(height, QFont::DemiBold)).horizontalAdvance(words);
        };
        const auto totalWidth = [&](double height) {
            return widthOf(before + after, height) + (barLength + 2) * height;
        };
        const bool zoomed = geometry.window != geometry.boardAndRim();
        const double strip = zoomed ? 0 : geometry.labelMargins().bottom();
        const double rim = strip > 0 ? strip : canvas.pixels(geometry.surface.rim);
        const double wanted = std::clamp(rim * 0.55, geometry.labelPixels, geometry.labelPixels * 1.3);
        const double height =
            std::floor(wanted * std::min(1.0, geometry.window.width() / totalWidth(wanted)));

        QRectF plate(0, 0, totalWidth(height), height * 1.4);
        plate.moveCenter({geometry.window.center().x(),
                          geometry.window.bottom() + strip - std::max(rim - 2, plate.height()) / 2});
        QPainter& painter = canvas.painter;
        painter.setPen(Qt::NoPen);
        painter.setBrush(canvas.theme.rim);
        painter.drawRoundedRect(plate, height / 3, height / 3);
        const QRectF bar(plate.left() + widthOf(before, height) + height, plate.center().y() - height * 0.4,
                         barLength * height, height * 0.8);
        QLinearGradient ramp(bar.topLeft(), bar.topRight());
        for (int tenths = 0; tenths <= 10; ++tenths) {
            ramp.setColorAt(tenths / 10.0, heatColour(canvas.theme, tenths / 10.0));
        }
        painter.setPen(QPen(canvas.theme.mutedText, 1));
        painter.setBrush(ramp);
        painter.drawRect(bar);
        const auto label = [&](const QString& words, double edge, double side) {
            canvas.text({edge + side * (widthOf(words, height) + height) / 2, bar.center().y()}, words,
                        height / geometry.cell, canvas.theme.text);
        };
        label(before, bar.left(), -1);
        label(after, bar.right(), 1);
    }

    Grid<double> chances_;
    bool exact_;
    Cells open_; ///< Not yet shot.
    std::optional<Cell> likeliest_;
    double highest_;
};

} // namespace

QColor heatColour(const Theme& theme, double heat) {
    using Ramp = std::array<QRgb, 4>;
    constexpr Ramp onLight{0xFFFBE6, 0xFDD98A, 0xF58B4C, 0xB3222E};
    constexpr Ramp onDark{0x231B3D, 0x7A2A6B, 0xDE5F45, 0xFCDE7A};
    constexpr Ramp onPaper{0xFFFFFF, 0xDDDDDD, 0xAAAAAA, 0x555555};
    const Ramp& ramp = &theme == &themeOf(ThemeKind::Print) ? onPaper
                       : theme.water[0].lightness() > 127   ? onLight
                                                            : onDark;
    // The curve spends the colours on the hotter cells, among which the shooter chooses.
    const double along = std::pow(std::clamp(heat, 0.0, 1.0), 1.6) * 3;
    const int stop = std::min(2, static_cast<int>(along));
    return blend(QColor(ramp[stop]), QColor(ramp[stop + 1]), along - stop);
}

OverlayPtr heatOverlay(const battleship::HeatMap& map, const battleship::Knowledge& knowledge) {
    return std::make_shared<HeatOverlay>(map, knowledge);
}

QString percentOf(double chance) {
    const int percent = qRound(100 * chance);
    return percent == 0 && chance > 0     ? QStringLiteral("<1")
           : percent == 100 && chance < 1 ? QStringLiteral(">99")
                                          : QString::number(percent);
}

int pluralCount(std::uint64_t layouts) {
    return static_cast<int>(std::min<std::uint64_t>(layouts, std::numeric_limits<int>::max()));
}

} // namespace chalkgrid::ui
