#pragma once

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;

namespace chalkgrid::ui {

/// A sentence, some named fields, OK and Cancel.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, const QString& sentence);

    void add(const QString& name, QWidget* field);
    /// For what may be longer than the screen.
    void addScrolling(QWidget* content);
    [[nodiscard]] QPushButton& okButton() const;

private:
    QFormLayout* form_;
    QDialogButtonBox* buttons_;
};

} // namespace chalkgrid::ui
