#include "ui/model/paint/theme.h"

#include <QStringList>

namespace chalkgrid::ui {
namespace {

QColor rgb(QRgb value) {
    return {value};
}

Theme light() {
    return {.window = rgb(0xF3F4F6),
            .surface = rgb(0xFFFFFF),
            .border = rgb(0xD9DEE4),
            .text = rgb(0x1D2430),
            .mutedText = rgb(0x5D6878),
            .accent = rgb(0x0072B2),
            .accentWash = rgb(0xE1EFF9),
            .onAccent = rgb(0xFFFFFF),
            .attention = rgb(0xE69F00),
            .attentionWash = rgb(0xFFF0C9),
            .bad = rgb(0xC62828),
            .paper = {rgb(0xFBFAF6), rgb(0xF0EDE5)},
            .water = {rgb(0xE4F1FB), rgb(0xD5E8F6)},
            .gridLine = {},
            .rim = rgb(0xE5E8EC),
            .green = rgb(0x00855F),
            .deepGreen = rgb(0x006447),
            .orange = rgb(0xC4490C),
            .slate = rgb(0x4A5C70),
            .deepSlate = rgb(0x232C38),
            .onPiece = rgb(0xFFFFFF)};
}

Theme dark() {
    return {.window = rgb(0x14181E),
            .surface = rgb(0x1E242C),
            .border = rgb(0x39424E),
            .text = rgb(0xE9EDF2),
            .mutedText = rgb(0xA0ABB9),
            .accent = rgb(0x56B4E9),
            .accentWash = rgb(0x1F3A4D),
            .onAccent = rgb(0x0C141B),
            .attention = rgb(0xF2B632),
            .attentionWash = rgb(0x4A3D1A),
            .bad = rgb(0xFF7B72),
            .paper = {rgb(0x2B323B), rgb(0x242A32)},
            .water = {rgb(0x1D3649), rgb(0x182E3F)},
            .gridLine = {},
            .rim = rgb(0x232931),
            .green = rgb(0x35C295),
            .deepGreen = rgb(0x6FE0BB),
            .orange = rgb(0xFF9457),
            .slate = rgb(0xA5B6C9),
            .deepSlate = rgb(0x66768A),
            .onPiece = rgb(0x10161C)};
}

Theme highContrast() {
    return {.window = rgb(0x000000),
            .surface = rgb(0x000000),
            .border = rgb(0xFFFFFF),
            .text = rgb(0xFFFFFF),
            .mutedText = rgb(0xE0E0E0),
            .accent = rgb(0x4DDBFF),
            .accentWash = rgb(0x003B4D),
            .onAccent = rgb(0x000000),
            .attention = rgb(0xFFE600),
            .attentionWash = rgb(0x403A00),
            .bad = rgb(0xFF8080),
            .paper = {rgb(0x000000), rgb(0x000000)},
            .water = {rgb(0x000000), rgb(0x000000)},
            .gridLine = rgb(0x9A9A9A),
            .rim = rgb(0x242424),
            .green = rgb(0x3DFF9E),
            .deepGreen = rgb(0xC2FFE0),
            .orange = rgb(0xFFA64D),
            .slate = rgb(0xFFFFFF),
            .deepSlate = rgb(0x909090),
            .onPiece = rgb(0x000000)};
}

Theme print() {
    return {.window = rgb(0xFFFFFF),
            .surface = rgb(0xFFFFFF),
            .border = rgb(0x999999),
            .text = rgb(0x000000),
            .mutedText = rgb(0x444444),
            .accent = rgb(0x000000),
            .accentWash = rgb(0xEEEEEE),
            .onAccent = rgb(0xFFFFFF),
            .attention = rgb(0x555555),
            .attentionWash = rgb(0xE8E8E8),
            .bad = rgb(0x000000),
            .paper = {rgb(0xFFFFFF), rgb(0xFFFFFF)},
            .water = {rgb(0xFFFFFF), rgb(0xFFFFFF)},
            .gridLine = rgb(0x999999),
            .rim = rgb(0xF4F4F4),
            .green = rgb(0xD0D0D0),
            .deepGreen = rgb(0xA8A8A8),
            .orange = rgb(0x000000),
            .slate = rgb(0xCCCCCC),
            .deepSlate = rgb(0x999999),
            .onPiece = rgb(0x000000)};
}

QFont sized(QFont font, double pixels, QFont::Weight weight) {
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

} // namespace

QColor Theme::colourOf(Tone tone) const {
    switch (tone) {
    case Tone::Good: return green;
    case Tone::Bad: return bad;
    case Tone::Info: return accent;
    case Tone::Attention: return orange;
    case Tone::Neutral: break;
    }
    return mutedText;
}

const Theme& themeOf(ThemeKind kind) {
    static const std::array themes{light(), dark(), highContrast(), print()};
    return themes.at(static_cast<std::size_t>(kind));
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QFont textFont(double pixels, QFont::Weight weight) {
    QFont font(QStringLiteral("Inter"));
    // Kerning hardly shows in small text on a screen, and is a tenth of the start. Scripts that need shaping
    // get it.
    constexpr double leastKerned = 17;
    font.setStyleHint(QFont::SansSerif, pixels < leastKerned ? QFont::PreferNoShaping : QFont::PreferDefault);
    return sized(font, pixels, weight);
}

QFont codeFont(double pixels, QFont::Weight weight) {
    QFont font(QStringLiteral("DejaVu Sans Mono"));
    font.setStyleHint(QFont::Monospace, QFont::PreferNoShaping);
    return sized(font, pixels, weight);
}

} // namespace chalkgrid::ui
