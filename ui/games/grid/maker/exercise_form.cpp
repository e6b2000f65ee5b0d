#include "ui/games/grid/maker/exercise_form.h"

#include "ui/games/grid/maker/form_page.h"

#include <QScopedValueRollback>

namespace chalkgrid::ui {

ExerciseForm::ExerciseForm(const Preferences& preferences)
    : pages_{createSolutionPage(preferences), createBoardPage(), createInputPage(preferences),
             createMarkingPage(preferences)} {
    setUsesScrollButtons(false);
    const QStringList names{tr("Solution"), tr("Board"), tr("Input and answer"), tr("Marking")};
    for (FormPage* page : pages_) {
        addTab(page, names[count()]);
        connect(page, &FormPage::edited, this, [this, page] { readPage(*page); });
    }
}

void ExerciseForm::start(const Draft& draft) {
    draft_ = draft;
    signature_ = SignatureReader(draft);
    display();
}

void ExerciseForm::change(const std::function<void(Draft&)>& edit) {
    edit(draft_);
    display();
}

void ExerciseForm::followSolution() {
    const QByteArray before = draft_.saved();
    signature_.follow(draft_);
    if (draft_.saved() != before) {
        display();
    }
}

void ExerciseForm::readPage(const FormPage& page) {
    if (isDisplaying_) {
        return;
    }
    const Draft before = draft_;
    page.fillIn(draft_);
    if (draft_.saved() == before.saved()) {
        return;
    }
    if (draft_.function != before.function) {
        signature_.choose(draft_, draft_.function);
    }
    // The starter follows the other fields until it is edited itself.
    if (draft_.programs.at(draft_.solution) == before.starter()) {
        draft_.programs[draft_.solution] = draft_.starter();
    }
    display();
    emit edited();
}

void ExerciseForm::display() {
    const QScopedValueRollback displaying(isDisplaying_, true);
    for (FormPage* page : pages_) {
        page->display(draft_);
    }
}

} // namespace chalkgrid::ui
