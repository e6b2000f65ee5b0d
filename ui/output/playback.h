#pragma once

#include "ui/base/progress.h"
#include "ui/output/picture.h"

namespace chalkgrid::ui {

/// A stretch of playback, from the position after `from` moves to the one after `to`. In a picture of an
/// analysis's recording, its steps stand for the moves.
struct MoveRange {
    static constexpr int mostMoves = 200;

    int from = 0;
    int to = 0;

    [[nodiscard]] int moves() const { return to - from; }
};

[[nodiscard]] int lastPositionOf(const Picture& picture);

/// How playback shows the picture's board at a position. The overlay shows at its own position only.
[[nodiscard]] Frame restingFrame(const Picture& picture, int position);

/// The picture's board played through the range, as a GIF that loops. Throws FileError.
[[nodiscard]] QByteArray gifOf(const Picture& picture, MoveRange range,
                               const Progress& progress = ignoreProgress);

/// The file's bytes in any format. Only a GIF has use for the range and the progress.
[[nodiscard]] QByteArray encode(const Picture& picture, PictureFormat format, MoveRange range,
                                const Progress& progress = ignoreProgress);

} // namespace chalkgrid::ui
