#pragma once

#include "ui/base/progress.h"
#include "ui/output/box.h"

#include <QCoreApplication>
#include <QDialog>

class QFormLayout;
class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace chalkgrid::ui {

/// What the dialogs that write a file share: choices on the left, a preview on the right, buttons under both.
class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

protected:
    /// The bytes for the file at this path. It is called in the background, and must own all that it uses.
    using Contents = std::function<QByteArray(const QString&, const Progress&)>;

    /// `folder` is where a file is offered first.
    ExportDialog(const QString& title, QString folder, QWidget* parent);

    /// The label also names a field that has no words of its own, for screen readers.
    void addChoice(const QString& label, QWidget* field);
    void setChoiceVisible(QWidget* field, bool visible);
    void addUnderPreview(QLayout* layout);
    QPushButton* addButton(const QString& text, const std::function<void()>& act);

    void preview(Box box);
    void setStatus(const QString& text);

    /// Asks where, and writes what `make` gives. Returns the file's name, or nothing
    /// if the user backed out or has been told of an error.
    QString save(const QString& name, const QString& suffix, const Contents& make);
    /// Tells the user if it fails.
    bool writeTo(const QString& path, const Contents& make);

private:
    class Preview;

    QString folder_;
    QFormLayout* choices_;
    Preview* preview_;
    QVBoxLayout* previewColumn_;
    QLabel* status_;
    QHBoxLayout* buttons_;
};

} // namespace chalkgrid::ui
