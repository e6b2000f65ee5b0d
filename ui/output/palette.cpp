#include "ui/output/palette.h"

#include <algorithm>
#include <span>

namespace chalkgrid::ui {
namespace {

/// Squared, and weighted as the eye is: most by green.
int distance(QRgb a, QRgb b) {
    const int red = qRed(a) - qRed(b);
    const int green = qGreen(a) - qGreen(b);
    const int blue = qBlue(a) - qBlue(b);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

template <class Visit>
void forEachRun(const QImage& image, Visit visit) {
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb));
    for (auto start = pixels.begin(); start != pixels.end();) {
        const auto end = std::find_if(start, pixels.end(), [&](QRgb pixel) { return pixel != *start; });
        visit(*start, end - start);
        start = end;
    }
}

} // namespace

void Palette::count(const QImage& image, Counts& counts) {
    forEachRun(image, [&](QRgb colour, std::ptrdiff_t length) { counts[colour] += length; });
}

Palette::Palette(const Counts& counts, int mostColours) {
    struct Candidate {
        QRgb colour;
        qint64 pixels;
        int distance; ///< To the nearest colour taken so far.
    };
    std::vector<Candidate> candidates;
    for (auto each = counts.begin(); each != counts.end(); ++each) {
        candidates.push_back({each.key(), each.value(), distance(0, 0xFFFFFF)});
    }
    // Each turn takes the colour that is worst served. Ties go by value, since a hash has no fixed order.
    const auto need = [](const Candidate& one) { return std::pair(one.pixels * one.distance, one.colour); };
    while (!candidates.empty() && std::ssize(colours_) < mostColours) {
        const QRgb taken = colours_.emplace_back(std::ranges::max_element(candidates, {}, need)->colour);
        for (Candidate& candidate : candidates) {
            candidate.distance = std::min(candidate.distance, distance(candidate.colour, taken));
        }
        std::erase_if(candidates, [](const Candidate& candidate) { return candidate.distance == 0; });
    }
}

void Palette::index(const QImage& image, std::vector<std::uint8_t>& indices) {
    indices.clear();
    forEachRun(image, [&](QRgb colour, std::ptrdiff_t length) {
        indices.insert(indices.end(), length, nearest(colour));
    });
}

std::uint8_t Palette::nearest(QRgb colour) {
    if (const auto found = known_.constFind(colour); found != known_.constEnd()) {
        return *found;
    }
    const auto best = std::ranges::min_element(colours_, {}, [&](QRgb one) { return distance(one, colour); });
    return known_[colour] = static_cast<std::uint8_t>(best - colours_.begin());
}

} // namespace chalkgrid::ui
