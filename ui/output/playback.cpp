#include "ui/output/playback.h"

#include "ui/model/board/analysis_recording.h"
#include "ui/output/gif_writer.h"

#include <QEasingCurve>

namespace chalkgrid::ui {
namespace {

struct Still {
    Frame frame;
    int hundredths = 0; ///< Of a second.
};

std::vector<Still> stillsOf(const Picture& picture, MoveRange range) {
    // A long game is played faster, to keep the file small and worth watching.
    const bool brisk = range.moves() > 40;
    const int steps = picture.frame.recording ? 1 : brisk ? 5 : 14;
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
        if (i % stride == 0 || i + 1 == stills.size() ||
            (stills[i].frame.overlay && !picture.frame.recording)) {
            Palette::count(imageAt(picture, stills[i]), counts);
        }
    }
    return {counts, GifWriter::mostColours};
}

} // namespace

int lastPositionOf(const Picture& picture) {
    return picture.frame.recording ? picture.frame.recording->lastStep() : picture.scene->lastPosition();
}

Frame restingFrame(const Picture& picture, int position) {
    if (Frame frame = picture.frame; frame.recording) {
        frame.step = position;
        frame.overlay = frame.recording->overlay(position);
        return frame;
    }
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
