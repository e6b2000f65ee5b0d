#include "ui/widgets/export/picture_dialog.h"

#include "ui/widgets/look/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace chalkgrid::ui {

PictureDialog::PictureDialog(Picture picture, QString name, const QString& folder, QWidget* parent)
    : ExportDialog(tr("Export Picture"), folder, parent), picture_(std::move(picture)),
      name_(std::move(name)), side_(new QSpinBox), from_(new QSpinBox), to_(new QSpinBox) {
    auto* format = new Segments(tr("Format"), {tr("PNG"), tr("SVG"), tr("PDF"), tr("Animated GIF")});
    format->setOffered(static_cast<int>(PictureFormat::Svg), writesSvg());
    format->setCurrent(0);
    connect(format, &Segments::chosen, this,
            [this](int index) { setFormat(static_cast<PictureFormat>(index)); });
    addChoice(tr("Format"), format);

    auto* colours = new QComboBox;
    colours->addItems({tr("Light"), tr("Dark"), tr("High contrast"), tr("Black and white")});
    colours->setCurrentIndex(static_cast<int>(picture_.theme));
    connect(colours, &QComboBox::currentIndexChanged, this, [this](int index) {
        picture_.theme = static_cast<ThemeKind>(index);
        refresh();
    });
    addChoice(tr("Colours"), colours);

    side_->setRange(Picture::minSide, Picture::maxSide);
    side_->setSingleStep(100);
    side_->setSuffix(tr(" pixels"));
    side_->setKeyboardTracking(false);
    side_->setValue(picture_.side);
    connect(side_, &QSpinBox::valueChanged, this, [this](int side) {
        picture_.side = side;
        refresh();
    });
    addChoice(tr("Size"), side_);

    const auto addCaption = [this](const QString& label, const QString& text, bool Picture::*shows) {
        auto* box = new QCheckBox(text);
        connect(box, &QCheckBox::toggled, this, [this, shows](bool on) {
            picture_.*shows = on;
            refresh();
        });
        addChoice(label, box);
        return box;
    };
    addCaption(tr("Words"), tr("The title above"), &Picture::showsTitle)
        ->setEnabled(!picture_.title.isEmpty());
    addCaption({}, tr("The verdict or question below"), &Picture::showsVerdict);
    addRange();

    addButton(tr("Cancel"), [this] { reject(); });
    addButton(tr("Save…"), [this] { saveFile(); })->setDefault(true);
    setFormat(PictureFormat::Png);
}

void PictureDialog::addRange() {
    const int last = lastPositionOf(picture_);
    const int to =
        std::min(last, std::max(MoveRange::mostMoves,
                                picture_.frame.recording ? picture_.frame.step : picture_.frame.at.move));
    for (QSpinBox* box : {from_, to_}) {
        box->setRange(std::min(1, last), last);
        box->setKeyboardTracking(false);
    }
    from_->setValue(to - MoveRange::mostMoves + 1);
    to_->setValue(to);
    // Whichever end is moved takes the other along.
    connect(from_, &QSpinBox::valueChanged, this, [this](int first) {
        to_->setValue(std::clamp(to_->value(), first, first + MoveRange::mostMoves - 1));
        refresh();
    });
    connect(to_, &QSpinBox::valueChanged, this, [this](int final) {
        from_->setValue(std::clamp(from_->value(), final - MoveRange::mostMoves + 1, final));
        refresh();
    });
    addChoice(picture_.frame.recording ? tr("First step") : tr("First move"), from_);
    addChoice(picture_.frame.recording ? tr("Last step") : tr("Last move"), to_);
}

void PictureDialog::setFormat(PictureFormat format) {
    const bool untouched = picture_.side == usualSide(*picture_.scene, format_);
    format_ = format;
    if (untouched) {
        side_->setValue(usualSide(*picture_.scene, format));
    }
    for (QSpinBox* box : {from_, to_}) {
        setChoiceVisible(box, format == PictureFormat::Gif && lastPositionOf(picture_) > 0);
    }
    refresh();
}

MoveRange PictureDialog::range() const {
    return {std::max(0, from_->value() - 1), to_->value()};
}

void PictureDialog::refresh() {
    Picture shown = picture_;
    if (format_ == PictureFormat::Gif) {
        shown.frame = restingFrame(picture_, range().to);
    }
    const Box box = pictureBox(shown);
    preview(box);
    const QString size = tr("%1 × %2 pixels.").arg(box.size.width()).arg(box.size.height());
    if (const QString warning = warningOfMissingGlyphs(shown.showsTitle ? shown.title : QString());
        !warning.isEmpty()) {
        setStatus(warning);
    } else if (format_ != PictureFormat::Gif) {
        setStatus(format_ == PictureFormat::Png ? size : tr("Sharp at any size."));
    } else if (range().moves() == 0) {
        setStatus(tr("%1 This board has no moves to play.").arg(size));
    } else {
        setStatus((picture_.frame.recording
                       ? tr("%1 Steps: %2, of at most %3. The preview is the last frame.")
                       : tr("%1 Moves: %2, of at most %3. The preview is the last frame."))
                      .arg(size)
                      .arg(range().moves())
                      .arg(MoveRange::mostMoves));
    }
}

void PictureDialog::saveFile() {
    savedName_ = save(name_, suffixOf(format_),
                      [picture = picture_, format = format_, moves = range()](const QString& path,
                                                                              const Progress& progress) {
                          // A file holds what its name says, even if the name was typed with another format's
                          // ending.
                          return encode(picture, formatOfPath(path).value_or(format), moves, progress);
                      });
    if (!savedName_.isEmpty()) {
        accept();
    }
}

} // namespace chalkgrid::ui
