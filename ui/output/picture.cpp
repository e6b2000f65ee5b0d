#include "ui/output/picture.h"

#include "ui/base/files.h"
#include "ui/output/board_box.h"
#include "ui/output/recording_box.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#ifdef QT_SVG_LIB
#include <QSvgGenerator>
#endif

#include <cmath>

namespace chalkgrid::ui {
namespace {

constexpr std::array suffixes{"png", "svg", "pdf", "gif"};

Box captioned(const Picture& picture, Box board) {
    const Theme& theme = themeOf(picture.theme);
    const double pixels = std::round(picture.side / 28.0);
    const double margin = std::round(pixels / 2);
    const double width = std::max(board.size.width(), picture.side * 0.75);
    const auto caption = [&](const QString& text, const QColor& colour, int mostLines) {
        return textOf(text, {pixels, QFont::DemiBold, colour}, width - 2 * margin, mostLines);
    };
    const auto centred = [&](Box box) {
        const double indent = std::floor((width - box.size.width()) / 2);
        return widened(rowOf({Box{{indent, 0}}, std::move(box)}), width);
    };
    Boxes parts;
    if (picture.showsTitle && !picture.title.isEmpty()) {
        parts = {Box{{0, margin / 2}}, centred(caption(picture.title, theme.text, 3))};
    }
    parts.push_back(centred(std::move(board)));
    if (picture.showsVerdict) {
        // A move under way has no verdict yet, so the one before it stays.
        Frame rest = picture.frame;
        rest.at = rest.motion ? Playhead{rest.motion->move - 1} : rest.at;
        const Verdict verdict = picture.scene->verdictOnShow(rest);
        parts.push_back(centred(caption(verdict.headline, theme.colourOf(verdict.tone), 1)));
        parts.push_back({{0, margin / 2}});
    }
    return columnOf(std::move(parts));
}

void paintOn(QPaintDevice& device, const Box& box) {
    QPainter painter(&device);
    box.paintAt(painter, {});
}

} // namespace

QString suffixOf(PictureFormat format) {
    return QLatin1String(suffixes.at(static_cast<std::size_t>(format)));
}

std::optional<PictureFormat> formatOfPath(const QString& path) {
    const auto found = std::ranges::find(suffixes, QFileInfo(path).suffix().toLower().toStdString());
    return found == suffixes.end() ? std::nullopt
                                   : std::optional(static_cast<PictureFormat>(found - suffixes.begin()));
}

int usualSide(const Scene& scene, PictureFormat format) {
    const double span = spanOf(scene.surface());
    return format == PictureFormat::Gif ? std::clamp(qRound(24 * span) + 40, 480, 900)
                                        : std::max(960, qRound(26 * span) + 60);
}

Box pictureBox(const Picture& picture) {
    const Geometry geometry = fitBoard(picture.scene->surface(), QRectF(0, 0, picture.side, picture.side));
    Box box = picture.frame.recording
                  ? recordingBox(picture.scene, picture.frame, picture.theme, picture.side)
                  : boardBox(geometry, picture.theme, picture.scene, picture.frame);
    if (picture.showsVerdict || (picture.showsTitle && !picture.title.isEmpty())) {
        box = captioned(picture, std::move(box));
    }
    const QSize size = box.size.toSize();
    // As on screen, but white for the light theme, to merge with a page or a slide.
    const QColor background =
        picture.theme == ThemeKind::Light ? QColor(Qt::white) : themeOf(picture.theme).window;
    return {size, [size, box, background](QPainter& painter) {
                painter.fillRect(QRect({}, size), background);
                box.paintAt(painter, {});
            }};
}

QImage imageOf(const Picture& picture) {
    const Box box = pictureBox(picture);
    // With an alpha channel, text is never smoothed with the coloured fringes that suit only one screen.
    QImage image(box.size.toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    paintOn(image, box);
    return std::move(image).convertToFormat(QImage::Format_RGB32);
}

QByteArray pngOf(const Picture& picture) {
    QBuffer buffer;
    imageOf(picture).save(&buffer, "PNG");
    return buffer.data();
}

#ifdef QT_SVG_LIB
bool writesSvg() {
    return true;
}

QByteArray svgOf(const Picture& picture) {
    const Box box = pictureBox(picture);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(box.size.toSize());
    generator.setViewBox(QRectF({}, box.size));
    // Only some versions of Qt escape the title, so it goes in afterwards.
    generator.setTitle(QStringLiteral("Chalkgrid"));
    generator.setDescription({});
    paintOn(generator, box);

    QByteArray svg = buffer.data();
    const QByteArray family = "font-family=\"" + textFont(1).family().toUtf8();
    svg.replace(family + '"', family + ", sans-serif\"");
    if (!picture.title.isEmpty()) {
        svg.replace("<title>Chalkgrid</title>",
                    "<title>" + printable(picture.title).toHtmlEscaped().toUtf8() + "</title>");
    }
    return svg;
}
#else
bool writesSvg() {
    return false;
}

QByteArray svgOf(const Picture& /*picture*/) {
    throw FileError(QCoreApplication::translate(
        "Picture", "This build of Chalkgrid cannot write SVG. A PDF scales as well."));
}
#endif

QByteArray pdfOf(const Picture& picture) {
    const Box box = pictureBox(picture);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(QStringLiteral("Chalkgrid"));
    writer.setTitle(printable(picture.title));
    // A page is measured in whole points, so at a point a pixel the crop is exact.
    writer.setResolution(72);
    writer.setPageSize(QPageSize(box.size.toSize(), {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    paintOn(writer, box);
    return buffer.data();
}

} // namespace chalkgrid::ui
