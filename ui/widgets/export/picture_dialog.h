#pragma once

#include "ui/output/playback.h"
#include "ui/widgets/export/export_dialog.h"

class QSpinBox;

namespace chalkgrid::ui {

/// Saves a board as PNG, SVG or PDF, or its playback as a GIF.
class PictureDialog : public ExportDialog {
    Q_DECLARE_TR_FUNCTIONS(PictureDialog)

public:
    /// `name` is offered for the file.
    PictureDialog(Picture picture, QString name, const QString& folder, QWidget* parent);

    /// Of the file written, once the dialog is accepted.
    [[nodiscard]] QString savedName() const { return savedName_; }

private:
    void addRange();
    void setFormat(PictureFormat format);
    [[nodiscard]] MoveRange range() const;
    void refresh();
    void saveFile();

    Picture picture_;
    QString name_;
    QString savedName_;
    PictureFormat format_ = PictureFormat::Png;
    QSpinBox* side_;
    QSpinBox* from_;
    QSpinBox* to_;
};

} // namespace chalkgrid::ui
