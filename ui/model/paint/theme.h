#pragma once

#include <QColor>
#include <QFont>

#include <array>
#include <cstdint>

namespace chalkgrid::ui {

enum class ThemeKind : std::uint8_t { Light, Dark, HighContrast, Print };

/// What a colour means. Wherever one is used, a word or a shape says the same.
enum class Tone : std::uint8_t { Neutral, Good, Bad, Info, Attention };

struct Theme {
    QColor window;  ///< Behind the board.
    QColor surface; ///< Panels, cards and buttons.
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor accentWash;
    QColor onAccent;
    QColor attention;
    QColor attentionWash;
    QColor bad;

    std::array<QColor, 2> paper; ///< The two shades of a chequered board.
    std::array<QColor, 2> water;
    QColor gridLine; ///< Invalid where the chequering is enough.
    QColor rim;

    QColor green;
    QColor deepGreen;
    QColor orange;
    QColor slate;
    QColor deepSlate;
    QColor onPiece; ///< Text on any of the colours above.

    [[nodiscard]] QColor colourOf(Tone tone) const;
};

[[nodiscard]] const Theme& themeOf(ThemeKind kind);

[[nodiscard]] QColor withAlpha(QColor colour, double alpha);

/// Sized in pixels: point sizes come out huge in a PDF under a scaled painter.
[[nodiscard]] QFont textFont(double pixels, QFont::Weight weight = QFont::Normal);
[[nodiscard]] QFont codeFont(double pixels, QFont::Weight weight = QFont::Normal);
/// As a share of the code font's size.
inline constexpr double codeCharacterWidth = 0.61;

} // namespace chalkgrid::ui
