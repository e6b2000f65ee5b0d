#pragma once

#include <QHash>
#include <QImage>

#include <vector>

namespace chalkgrid::ui {

/// The few colours of a GIF. A board's flat colours are kept exactly, and the rest go to the shades along its
/// edges, so nothing needs dithering. Images are Format_RGB32.
class Palette {
public:
    using Counts = QHash<QRgb, qint64>;

    static void count(const QImage& image, Counts& counts);

    Palette(const Counts& counts, int mostColours);

    [[nodiscard]] const std::vector<QRgb>& colours() const { return colours_; }

    /// For each pixel, row by row, the nearest colour.
    void index(const QImage& image, std::vector<std::uint8_t>& indices);

private:
    [[nodiscard]] std::uint8_t nearest(QRgb colour);

    std::vector<QRgb> colours_;
    QHash<QRgb, std::uint8_t> known_;
};

} // namespace chalkgrid::ui
