#include "ui/games/grid/maker/form_page.h"

#include "ui/widgets/look/dialogs.h"

#include <QFileDialog>
#include <QFormLayout>

namespace chalkgrid::ui {

QFormLayout* FormPage::createLayout() {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(4, 12, 4, 4);
    form->setSpacing(8);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QString FormPage::chooseProgram(const QString& title, Files& programs, const QString& place) {
    const QString path = QFileDialog::getOpenFileName(
        this, title, {}, tr("Source files (%1)").arg(sourcePatterns().join(u' ')));
    if (path.isEmpty()) {
        return {};
    }
    try {
        if (!isPlainSource(path)) {
            throw CheckError{.message = tr("Choose a program in %1.").arg(languageNames())};
        }
        const Sources sources = gather({.path = pathOf(path), .followsLinks = true}, {}).sources;
        QString folder = place.isEmpty() ? place : place + u'/';
        for (int number = 2; !place.isEmpty() && programs.contains(folder + sources.front().name); ++number) {
            folder = QString("%1-%2/").arg(place).arg(number);
        }
        for (const SourceFile& source : sources) {
            programs[folder + source.name] = source.toKeep();
        }
        return folder + sources.front().name;
    } catch (const CheckError& error) {
        showError(this, tr("Cannot use this file."), error.message);
        return {};
    }
}

} // namespace chalkgrid::ui
