#include "ui/widgets/export/export_dialog.h"

#include "ui/base/files.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/progress_dialog.h"

#include <QDir>
#include <QFormLayout>
#include <QRegularExpression>

namespace chalkgrid::ui {
namespace {

/// A title may hold anything, and a file's name may not.
QString asFileName(QString name) {
    static const QRegularExpression forbidden(R"([\\/:*?"<>|.\x00-\x1f])");
    name = name.replace(forbidden, QStringLiteral(" ")).simplified().left(60);
    return name.isEmpty() ? QStringLiteral("chalkgrid") : name;
}

} // namespace

class ExportDialog::Preview : public QFrame {
public:
    void present(ui::Box box) {
        box_ = std::move(box);
        update();
    }

    QSize sizeHint() const override { return {460, 500}; }
    QSize minimumSizeHint() const override { return {240, 240}; }

protected:
    void paintEvent(QPaintEvent* event) override {
        QFrame::paintEvent(event);
        if (box_.size.isEmpty()) {
            return;
        }
        const QSizeF fitted = box_.size.scaled(contentsRect().size(), Qt::KeepAspectRatio);
        const QSize shown = fitted.boundedTo(box_.size).toSize().expandedTo({1, 1});
        // Painted large and then reduced, since fine lines drop out when painted small.
        const double ratio = devicePixelRatioF();
        QImage image(shown * ratio * 3, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::white);
        {
            QPainter large(&image);
            large.scale(image.width() / box_.size.width(), image.height() / box_.size.height());
            box_.paintAt(large, {});
        }
        QRect place({}, shown);
        place.moveCenter(contentsRect().center());
        QPainter painter(this);
        painter.fillRect(place.adjusted(-1, -1, 1, 1), palette().mid());
        painter.drawImage(place,
                          image.scaled(shown * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }

private:
    ui::Box box_;
};

ExportDialog::ExportDialog(const QString& title, QString folder, QWidget* parent)
    : QDialog(parent), folder_(std::move(folder)), choices_(new QFormLayout), preview_(new Preview),
      previewColumn_(new QVBoxLayout), status_(wrappingLabel({}, "muted")), buttons_(new QHBoxLayout) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    choices_->setVerticalSpacing(10);
    choices_->setHorizontalSpacing(14);
    setRole(preview_, "well");
    preview_->setAccessibleName(tr("Preview"));
    previewColumn_->addWidget(preview_, 1);

    auto* top = new QHBoxLayout;
    top->setSpacing(20);
    top->addLayout(choices_);
    top->addLayout(previewColumn_, 1);
    previewColumn_->setSpacing(8);
    buttons_->addWidget(status_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(14);
    layout->addLayout(top, 1);
    layout->addLayout(buttons_);
    buttons_->setSpacing(8);
}

void ExportDialog::addChoice(const QString& label, QWidget* field) {
    if (qobject_cast<QAbstractButton*>(field) == nullptr) {
        field->setAccessibleName(label);
    }
    for (QPushButton* segment : field->findChildren<QPushButton*>()) {
        segment->setAutoDefault(false);
    }
    if (field->inherits("QCheckBox") || field->inherits("QSpinBox")) {
        // Fusion outlines these in a darker shade of the window's colour, which a dark theme does not have.
        QPalette outlined = field->palette();
        outlined.setColor(QPalette::Window, outlined.color(QPalette::PlaceholderText));
        field->setPalette(outlined);
    }
    QLabel* words = plainLabel(label, "muted");
    words->setMinimumHeight(std::min(field->sizeHint().height(), 3 * fontMetrics().height()));
    choices_->addRow(words, field);
}

void ExportDialog::setChoiceVisible(QWidget* field, bool visible) {
    choices_->setRowVisible(field, visible);
}

void ExportDialog::addUnderPreview(QLayout* layout) {
    previewColumn_->addLayout(layout);
}

QPushButton* ExportDialog::addButton(const QString& text, const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, act);
    buttons_->addWidget(button);
    return button;
}

void ExportDialog::preview(Box box) {
    preview_->present(std::move(box));
}

void ExportDialog::setStatus(const QString& text) {
    status_->setText(text);
}

QString ExportDialog::save(const QString& name, const QString& suffix, const Contents& make) {
    const QString path =
        askForSavePath(this, windowTitle(), QDir(folder_).filePath(asFileName(name) + u'.' + suffix),
                       tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix), suffix);
    if (path.isEmpty() || !writeTo(path, make)) {
        return {};
    }
    folder_ = QFileInfo(path).path();
    return QFileInfo(path).fileName();
}

bool ExportDialog::writeTo(const QString& path, const Contents& make) {
    try {
        return runWithProgress(this, tr("Writing %1…").arg(QFileInfo(path).fileName()),
                               [path, make](const Progress& progress) {
                                   const QByteArray bytes = make(path, progress);
                                   progress(1, 1); // The last chance to cancel.
                                   writeFile(path, bytes);
                               });
    } catch (const FileError& error) {
        showError(this, tr("%1 could not be written.").arg(QDir::toNativeSeparators(path)), error.cause());
        return false;
    }
}

} // namespace chalkgrid::ui
