#include "ui/games/grid/maker/mistake_dialog.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/program/code_view.h"

#include <QBoxLayout>
#include <QDialog>

namespace chalkgrid::ui {

Replacement replacementBetween(const QString& before, const QString& after) {
    qsizetype start = std::ranges::mismatch(before, after).in1 - before.begin();
    qsizetype kept =
        std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start).first -
        before.rbegin();
    const auto replaced = [&] { return before.sliced(start, before.size() - kept - start); };
    for (bool isFirst = true;
         isFirst || ((replaced().trimmed().isEmpty() || before.count(replaced()) > 1) && start + kept > 0);
         isFirst = false) {
        start -= isFirst || start == 0 ? 0 : 1;
        kept -= isFirst || kept == 0 ? 0 : 1;
        while (start > 0 && !before[start - 1].isSpace()) {
            --start;
        }
        while (kept > 0 && !before[before.size() - kept].isSpace()) {
            --kept;
        }
    }
    return {replaced(), after.sliced(start, after.size() - kept - start)};
}

std::optional<Replacement> askForMistake(const SourceFile& solution, const Replacement& sofar,
                                         const Preferences& preferences, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setObjectName("mistake");
    dialog.setWindowTitle(Draft::tr("A Known Mistake"));
    dialog.resize(QSize(820, 600).boundedTo(parent->window()->size()));
    const QString right = QString(solution.whole).remove(u'\r');
    const bool applies = !sofar.replace.isEmpty() && right.count(sofar.replace) == 1;
    auto* code = new CodeView(preferences, CodeView::Use::Editing);
    code->setFont(codeFont(preferences.textPixels() * 0.93));
    code->setSource(applies ? QString(right).replace(sofar.replace, sofar.with) : right, solution.language);
    code->mark({applies ? static_cast<int>(right.left(right.indexOf(sofar.replace)).count(u'\n')) + 1 : 0});
    QPushButton* cancel = toolButton(Draft::tr("Cancel"));
    QPushButton* done = toolButton(Draft::tr("Keep the Mistake"));
    setRole(done, "primary");
    QObject::connect(cancel, &QPushButton::clicked, &dialog, &QDialog::reject);
    QObject::connect(done, &QPushButton::clicked, &dialog, &QDialog::accept);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(done);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(
        wrappingLabel(Draft::tr("Make the mistake in this copy of your solution. Only the change is kept.")));
    column->addWidget(code, 1);
    column->addLayout(buttons);
    if (dialog.exec() != QDialog::Accepted || code->toPlainText() == right) {
        return std::nullopt;
    }
    return replacementBetween(right, code->toPlainText());
}

} // namespace chalkgrid::ui
