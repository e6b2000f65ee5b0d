#pragma once

#include "ui/model/board/scene.h"
#include "ui/output/box.h"

namespace chalkgrid::ui {

enum class PictureFormat : std::uint8_t { Png, Svg, Pdf, Gif };

/// In lower case and without the dot.
[[nodiscard]] QString suffixOf(PictureFormat format);
[[nodiscard]] std::optional<PictureFormat> formatOfPath(const QString& path);

/// One view of a board, as it goes into a file or onto the clipboard.
struct Picture {
    static constexpr int minSide = 200;
    static constexpr int maxSide = 4000;

    ScenePtr scene;
    Frame frame;
    int side = 960; ///< Of the square that the board is fitted in, in pixels.
    ThemeKind theme = ThemeKind::Light;
    QString title; ///< SVG and PDF keep it as their own title even where it is not shown.
    bool showsTitle = false;
    bool showsVerdict = false; ///< Or the question, while the answer is hidden.
};

/// Large enough for the cells of this board to be read.
[[nodiscard]] int usualSide(const Scene& scene, PictureFormat format);

/// Its size does not depend on the frame.
[[nodiscard]] Box pictureBox(const Picture& picture);

[[nodiscard]] QImage imageOf(const Picture& picture);
[[nodiscard]] QByteArray pngOf(const Picture& picture);
/// A build without Qt Svg does not, and then svgOf throws FileError.
[[nodiscard]] bool writesSvg();
[[nodiscard]] QByteArray svgOf(const Picture& picture);
[[nodiscard]] QByteArray pdfOf(const Picture& picture);

} // namespace chalkgrid::ui
