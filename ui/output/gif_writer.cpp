#include "ui/output/gif_writer.h"

#include "ui/base/files.h"

#include <gif_lib.h>

#include <span>

namespace chalkgrid::ui {
namespace {

constexpr std::uint8_t unchangedPixel = GifWriter::mostColours;

int appendToBytes(GifFileType* gif, const GifByteType* data, int count) {
    static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(data), count);
    return count;
}

} // namespace

GifWriter::GifWriter(QSize size, Palette palette)
    : size_(size), palette_(std::move(palette)),
      before_(qsizetype{size.width()} * size.height(), unchangedPixel),
      gif_(EGifOpen(&bytes_, appendToBytes, nullptr)) {
    require(gif_ != nullptr);
    std::array<GifColorType, mostColours + 1> colours{};
    std::ranges::transform(palette_.colours(), colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{mostColours + 1, 8, false, colours.data()};
    EGifSetGifVersion(gif_.get(), true);
    require(EGifPutScreenDesc(gif_.get(), size.width(), size.height(), 8, 0, &map) == GIF_OK);

    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif_.get(), looping.size(), looping.data());
    EGifPutExtensionBlock(gif_.get(), forEver.size(), forEver.data());
    EGifPutExtensionTrailer(gif_.get());
}

QRect GifWriter::changedPart() const {
    QRect part;
    for (int y = 0; y < size_.height(); ++y) {
        const auto row = [&](const std::vector<std::uint8_t>& pixels) {
            return std::span(pixels).subspan(qsizetype{y} * size_.width(), size_.width());
        };
        const std::span now = row(now_);
        const std::span before = row(before_);
        if (const auto first = std::ranges::mismatch(now, before).in1; first != now.end()) {
            const auto last = std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first.base();
            part |= QRect(static_cast<int>(first - now.begin()), y, static_cast<int>(last - first), 1);
        }
    }
    return part.isEmpty() ? QRect(0, 0, 1, 1) : part;
}

void GifWriter::add(const QImage& image, int hundredths) {
    palette_.index(image, now_);
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchangedPixel};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    const QRect part = changedPart();
    require(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) ==
                GIF_OK &&
            EGifPutImageDesc(gif_.get(), part.x(), part.y(), part.width(), part.height(), false, nullptr) ==
                GIF_OK);
    std::vector<GifPixelType> line(part.width());
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const qsizetype start = qsizetype{y} * size_.width() + part.x();
        for (int x = 0; x < part.width(); ++x) {
            line[x] = now_[start + x] == before_[start + x] ? unchangedPixel : now_[start + x];
        }
        require(EGifPutLine(gif_.get(), line.data(), part.width()) == GIF_OK);
    }
    std::swap(before_, now_);
}

QByteArray GifWriter::finish() {
    require(EGifCloseFile(gif_.release(), nullptr) == GIF_OK);
    return bytes_;
}

void GifWriter::Close::operator()(GifFileType* gif) const {
    EGifCloseFile(gif, nullptr);
}

void GifWriter::require(bool worked) {
    if (!worked) {
        throw FileError(tr("The GIF could not be made. Try a smaller size or fewer moves."));
    }
}

} // namespace chalkgrid::ui
