#include "ui/widgets/look/dialogs.h"

#include "ui/model/paint/theme.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace chalkgrid::ui {
namespace {

/// One label, since the second one of a QMessageBox guesses at markup in some versions of Qt.
void fill(QMessageBox& box, const QString& text, const QString& detail) {
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? text : text + "\n\n" + detail);
}

std::optional<int> choiceIn(QMessageBox& box, const QStringList& choices, const QString& backOut,
                            bool backsOutOnEnter) {
    QList<QPushButton*> buttons;
    for (const QString& choice : choices) {
        buttons.append(
            box.addButton(choice, buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::ActionRole));
    }
    QPushButton* back = box.addButton(backOut, QMessageBox::RejectRole);
    box.setEscapeButton(back);
    box.setDefaultButton(backsOutOnEnter ? back : buttons.front());
    box.exec();
    const qsizetype chosen = buttons.indexOf(qobject_cast<QPushButton*>(box.clickedButton()));
    return chosen < 0 ? std::nullopt : std::optional(static_cast<int>(chosen));
}

} // namespace

void showError(QWidget* parent, const QString& what, const QString& cause) {
    QMessageBox box(parent);
    fill(box, what, cause);
    box.exec();
}

std::optional<int> showDetails(QWidget* parent, const QString& what, const QString& details,
                               const QStringList& choices) {
    constexpr qsizetype mostLines = 28;
    QMessageBox box(parent);
    box.setTextFormat(Qt::RichText);
    box.setText(QString("<p>%1</p><pre style='white-space: pre-wrap; font-family: %2'>%3</pre>")
                    .arg(what.toHtmlEscaped(), codeFont(1).family(),
                         details.left(2000).section(u'\n', 0, mostLines).toHtmlEscaped()));
    return choiceIn(box, choices,
                    choices.isEmpty() ? QCoreApplication::translate("Dialogs", "OK")
                                      : QCoreApplication::translate("Dialogs", "Go Back"),
                    true);
}

bool mayLose(QWidget* parent, const QString& question, const QString& detail, const QString& lose) {
    QMessageBox box(parent);
    fill(box, question, detail);
    return choiceIn(box, {lose}, QCoreApplication::translate("Dialogs", "Keep Editing"), true).has_value();
}

std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                       const QStringList& choices, const QString& backOut) {
    QMessageBox box(parent);
    fill(box, question, detail);
    return choiceIn(box, choices,
                    backOut.isEmpty() ? QCoreApplication::translate("Dialogs", "Cancel") : backOut, false);
}

QString askForEmptyFolder(QWidget* parent, const QString& title, const QString& start,
                          const QString& newName) {
    const QString chosen = QFileDialog::getExistingDirectory(parent, title, start);
    const QDir folder(chosen);
    if (chosen.isEmpty() || folder.isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        return chosen;
    }
    QString name = newName;
    for (int number = 2; folder.exists(name); ++number) {
        name = newName + '-' + QString::number(number);
    }
    return folder.filePath(name);
}

QString askForSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& suffix) {
    // The dialog adds the suffix itself, so that its question about replacing a file is about the right one.
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace chalkgrid::ui
