#include "ui/widgets/look/form_dialog.h"

#include "ui/widgets/look/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QScrollArea>

namespace chalkgrid::ui {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& sentence)
    : QDialog(parent), form_(new QFormLayout),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    setMinimumWidth(24 * fontMetrics().height());
    auto* column = new QVBoxLayout(this);
    column->setSpacing(12);
    column->addWidget(wrappingLabel(sentence, "muted"));
    column->addLayout(form_);
    column->addWidget(buttons_);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::add(const QString& name, QWidget* field) {
    field->setAccessibleName(name);
    form_->addRow(plainLabel(name), field);
    if (form_->rowCount() == 1) {
        field->setFocus();
    }
}

void FormDialog::addScrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    content->ensurePolished();
    const int line = fontMetrics().height();
    area->setMinimumSize(content->sizeHint().width() + line,
                         std::min(content->sizeHint().height(), 20 * line));
    form_->addRow(area);
}

QPushButton& FormDialog::okButton() const {
    return *buttons_->button(QDialogButtonBox::Ok);
}

} // namespace chalkgrid::ui
