#include "ui/games/grid/maker/form_page.h"
#include "ui/games/grid/maker/item_table.h"
#include "ui/games/grid/maker/mistake_dialog.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QMenu>

namespace chalkgrid::ui {
namespace {

class MarkingPage : public FormPage {
    Q_DECLARE_TR_FUNCTIONS(MarkingPage)

public:
    explicit MarkingPage(const Preferences& preferences) : preferences_(preferences) {
        auto* menu = new QMenu(tr("Add"), this);
        menu->setAccessibleName(tr("Add a mistake"));
        menu->addAction(tr("A Change to the Solution…"), this, [this] { editMistake(-1); });
        menu->addAction(tr("A Wrong Program…"), this, [this] { chooseMistake(-1); });
        constexpr auto hidden = ItemTable::Column::Use::Hidden;
        mistakes_ =
            new ItemTable(tr("Known mistakes"),
                          {{.heading = tr("Change"), .width = 170, .use = ItemTable::Column::Use::Button},
                           {tr("Mistake")},
                           {tr("Hint")},
                           {.use = hidden},
                           {.use = hidden},
                           {.use = hidden}},
                          buttonFor(menu));
        mistakes_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
        QPushButton* choose = toolButton(tr("Choose a judge…"));
        auto* judge = new QHBoxLayout;
        judge->addWidget(judgeName_, 1);
        judge->addWidget(choose);
        judge->addWidget(noJudge_);

        QFormLayout* form = createLayout();
        form->addRow(mistakes_);
        form->addRow(wrappingLabel(
            tr("A student whose program goes wrong just as one of these does gets its hint."), "muted"));
        form->addRow(judge);
        form->addRow(wrappingLabel(
            tr("A judge is needed only where several answers are right. It gets three files: the "
               "input, the solution's output and the student's. Status 0 is right, and 1 wrong."),
            "muted"));

        connect(choose, &QPushButton::clicked, this, [this] {
            if (const QString name = chooseProgram(tr("Choose the Judge"), shown_.programs, "judge");
                !name.isEmpty()) {
                shown_.judge = name;
                emit edited();
            }
        });
        connect(noJudge_, &QPushButton::clicked, this, [this] {
            shown_.judge.clear();
            emit edited();
        });
        connect(mistakes_, &ItemTable::changed, this, &FormPage::edited);
        connect(mistakes_, &ItemTable::pressed, this, [this](int row) {
            shown_.mistakes[row][Draft::MistakeFile].isEmpty() ? editMistake(row) : chooseMistake(row);
        });
    }

    void display(const Draft& draft) override {
        shown_ = draft;
        judgeName_->setText(draft.judge.isEmpty() ? tr("No judge: outputs are compared")
                                                  : tr("Judge: %1").arg(draft.judge));
        noJudge_->setHidden(draft.judge.isEmpty());
        mistakes_->offer(draft.mistakes);
    }

    void fillIn(Draft& draft) const override {
        draft.programs = shown_.programs;
        draft.judge = shown_.judge;
        draft.mistakes = mistakes_->rows();
    }

private:
    // `row` is -1 for a new one.

    void editMistake(int row) {
        const QStringList old = shown_.mistakes.value(row);
        if (const std::optional<Replacement> change = askForMistake(
                shown_.solutionFile(), {old.value(Draft::MistakeReplace), old.value(Draft::MistakeWith)},
                preferences_, this)) {
            put(row, {.replace = change->replace, .with = change->with},
                tr("Mistake %1").arg(shown_.mistakes.size() + 1));
        }
    }

    void chooseMistake(int row) {
        if (const QString name = chooseProgram(tr("Choose a Wrong Program"), shown_.programs, "wrong");
            !name.isEmpty()) {
            put(row, {.source = name}, QFileInfo(name).completeBaseName());
        }
    }

    void put(int row, const ExerciseDefinition::Mistake& mistake, const QString& title) {
        Draft::Table rows = mistakes_->rows();
        QStringList fields = Draft::rowOf(mistake);
        fields[Draft::MistakeTitle] = rows.value(row).value(Draft::MistakeTitle, title);
        fields[Draft::MistakeHint] = rows.value(row).value(Draft::MistakeHint);
        if (row < 0) {
            mistakes_->append({fields});
        } else {
            rows[row] = fields;
            mistakes_->setRows(rows);
        }
    }

    const Preferences& preferences_;
    Draft shown_;
    ItemTable* mistakes_ = nullptr;
    QLabel* judgeName_ = wrappingLabel({}, "heading");
    QPushButton* noJudge_ = toolButton(tr("None"), tr("Compare outputs instead"));
};

} // namespace

FormPage* createMarkingPage(const Preferences& preferences) {
    return new MarkingPage(preferences);
}

} // namespace chalkgrid::ui
