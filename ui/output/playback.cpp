#include "ui/output/playback.h"

#include "ui/base/files.h"
#include "ui/output/palette.h"

#include <QEasingCurve>

#include <cgif.h>

namespace chalkgrid::ui {
namespace {

struct Still {
    Frame frame;
    int hundredths = 0; ///< Of a second.
};

std::vector<Still> stillsOf(const Picture& picture, MoveRange range) {
    // A long game is played faster, to keep the file small and worth watching.
    const bool brisk = range.moves() > 40;
    const int steps = brisk ? 5 : 14;
    constexpr int stepHundredths = 3;
    const QEasingCurve easing(QEasingCurve::InOutSine);

    std::vector<Still> stills;
    for (int position = range.from; position <= range.to; ++position) {
        const Frame frame = restingFrame(picture, position);
        for (int step = 1; step < steps && position > range.from; ++step) {
            const Motion motion{position, easing.valueForProgress(1.0 * step / steps)};
            stills.push_back({{frame.at, frame.concealed, motion, frame.options}, stepHundredths});
        }
        const int rest = picture.showsVerdict ? 90 : 35;
        stills.push_back({frame, position == range.to                      ? 220
                                 : position == range.from || frame.overlay ? 120
                                 : brisk                                   ? rest / 3
                                                                           : rest});
    }
    return stills;
}

QImage imageAt(Picture picture, const Still& still) {
    picture.frame = still.frame;
    return imageOf(picture);
}

Palette paletteOf(const Picture& picture, const std::vector<Still>& stills) {
    // Prime, so that the samples do not all fall on the same moment of their moves.
    const std::size_t stride = stills.size() < 100 ? 3 : stills.size() < 300 ? 11 : 23;
    Palette::Counts counts;
    for (std::size_t i = 0; i < stills.size(); ++i) {
        if (i % stride == 0 || i + 1 == stills.size() || stills[i].frame.overlay) {
            Palette::count(imageAt(picture, stills[i]), counts);
        }
    }
    // The last of the 256 stands for a pixel that has not changed.
    return {counts, 255};
}

class GifWriter {
    Q_DECLARE_TR_FUNCTIONS(GifWriter)

public:
    GifWriter(QSize size, Palette palette) : palette_(std::move(palette)) {
        for (const QRgb colour : palette_.colours()) {
            for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)}) {
                table_.push_back(static_cast<std::uint8_t>(channel));
            }
        }
        CGIF_Config config{};
        config.pGlobalPalette = table_.data();
        config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette_.colours().size());
        config.attrFlags = CGIF_ATTR_IS_ANIMATED;
        config.width = static_cast<std::uint16_t>(size.width());
        config.height = static_cast<std::uint16_t>(size.height());
        config.pContext = &bytes_;
        config.pWriteFn = [](void* bytes, const std::uint8_t* data, std::size_t count) {
            static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data),
                                                    static_cast<qsizetype>(count));
            return 0;
        };
        gif_.reset(cgif_newgif(&config));
        require(gif_ != nullptr);
    }
    Q_DISABLE_COPY_MOVE(GifWriter)
    ~GifWriter() = default;

    void add(const QImage& image, int hundredths) {
        palette_.index(image, indices_);
        CGIF_FrameConfig config{};
        config.pImageData = indices_.data();
        config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        config.delay = static_cast<std::uint16_t>(hundredths);
        require(cgif_addframe(gif_.get(), &config) == CGIF_OK);
    }

    [[nodiscard]] QByteArray finish() {
        require(cgif_close(gif_.release()) == CGIF_OK);
        return bytes_;
    }

private:
    struct Close {
        void operator()(CGIF* gif) const { cgif_close(gif); }
    };

    static void require(bool worked) {
        if (!worked) {
            throw FileError(tr("The GIF could not be made. Try a smaller size or fewer moves."));
        }
    }

    Palette palette_;
    std::vector<std::uint8_t> table_;
    std::vector<std::uint8_t> indices_;
    QByteArray bytes_;
    std::unique_ptr<CGIF, Close> gif_; ///< Last, since closing it still writes.
};

} // namespace

Frame restingFrame(const Picture& picture, int position) {
    const Scene& scene = *picture.scene;
    // Where hiding the answer means not making the move, there would be nothing to play.
    const bool concealed = picture.frame.concealed && scene.subject() != Subject::LastMove;
    return {{position},
            concealed,
            std::nullopt,
            picture.frame.options,
            position == scene.positionOnShow(picture.frame) ? picture.frame.overlay : nullptr};
}

QByteArray gifOf(const Picture& picture, MoveRange range, const Progress& progress) {
    const std::vector<Still> stills = stillsOf(picture, range);
    GifWriter writer(pictureBox(picture).size.toSize(), paletteOf(picture, stills));
    int done = 0;
    for (const Still& still : stills) {
        progress(done++, std::ssize(stills));
        writer.add(imageAt(picture, still), still.hundredths);
    }
    return writer.finish();
}

QByteArray encode(const Picture& picture, PictureFormat format, MoveRange range, const Progress& progress) {
    switch (format) {
    case PictureFormat::Png: return pngOf(picture);
    case PictureFormat::Svg: return svgOf(picture);
    case PictureFormat::Pdf: return pdfOf(picture);
    case PictureFormat::Gif: break;
    }
    return gifOf(picture, range, progress);
}

} // namespace chalkgrid::ui
