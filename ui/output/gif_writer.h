#pragma once

#include "ui/output/palette.h"

#include <QCoreApplication>

#include <memory>

struct GifFileType;

namespace chalkgrid::ui {

/// A GIF that plays for ever. Each frame holds only what has changed. All of it throws FileError.
class GifWriter {
    Q_DECLARE_TR_FUNCTIONS(GifWriter)

public:
    /// The last of the 256 stands for a pixel that has not changed.
    static constexpr int mostColours = 255;

    GifWriter(QSize size, Palette palette);
    ~GifWriter() = default;
    Q_DISABLE_COPY_MOVE(GifWriter)

    void add(const QImage& image, int hundredths);
    [[nodiscard]] QByteArray finish();

private:
    struct Close {
        void operator()(GifFileType* gif) const;
    };

    static void require(bool worked);
    /// Never empty, since every frame needs a pixel.
    [[nodiscard]] QRect changedPart() const;

    QSize size_;
    Palette palette_;
    std::vector<std::uint8_t> before_;
    std::vector<std::uint8_t> now_;
    QByteArray bytes_;
    std::unique_ptr<GifFileType, Close> gif_; ///< Last, since closing it still writes.
};

} // namespace chalkgrid::ui
