#include "ui/games/grid/maker/exercise_form.h"

#include "ui/base/text.h"
#include "ui/games/grid/maker/item_table.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/program/code_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace chalkgrid::ui {
namespace {

template <class Field>
Field* namedField(const QString& name) {
    auto* field = new Field;
    field->setAccessibleName(name);
    setRole(field, "field");
    return field;
}

QPushButton* formButton(const QString& text, const QString& tip = {}) {
    QPushButton* button = toolButton(text, tip);
    button->setAutoDefault(false);
    return button;
}

QFormLayout* formOn(QWidget* page) {
    auto* form = new QFormLayout(page);
    form->setContentsMargins(4, 12, 4, 4);
    form->setSpacing(8);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

} // namespace

ExerciseForm::ExerciseForm(const Preferences& preferences)
    : codeFont_(codeFont(preferences.textPixels() * 0.93)) {
    setUsesScrollButtons(false);
    addTab(createBoardPage(), tr("Board"));
    addTab(createInputPage(), tr("Input and answer"));
    addTab(createSolutionPage(preferences), tr("Solution"));
    addTab(createMistakesPage(), tr("Marking"));
    for (const QLineEdit* line : {title_, question_}) {
        connect(line, &QLineEdit::textChanged, this, &ExerciseForm::readFields);
    }
    for (const QPlainTextEdit* box : std::initializer_list<QPlainTextEdit*>{statement_, input_, solution_}) {
        connect(box, &QPlainTextEdit::textChanged, this, &ExerciseForm::readFields);
    }
    for (const QComboBox* list : {separator_, answer_}) {
        connect(list, &QComboBox::currentIndexChanged, this, &ExerciseForm::readFields);
    }
    for (const ItemTable* table : {pieces_, parameters_, mistakes_}) {
        connect(table, &ItemTable::changed, this, &ExerciseForm::readFields);
    }
}

QWidget* ExerciseForm::createPieceAdder() {
    auto* menu = new QMenu(tr("Add"), this);
    menu->setAccessibleName(tr("Add pieces"));
    menu->addAction(tr("A Piece"), this, [this] { pieces_->append({QStringList()}); });
    for (const auto& [text, letters] :
         {std::pair(tr("The Letters A to Z"), QString("ABCDEFGHIJKLMNOPQRSTUVWXYZ")),
          std::pair(tr("The Digits 1 to 9"), QString("123456789"))}) {
        menu->addAction(text, this, [this, letters = letters] {
            QList<QStringList> rows;
            for (const QChar letter : letters) {
                rows.append({letter});
            }
            pieces_->append(rows);
        });
    }
    QPushButton* button = buttonFor(menu);
    button->setAutoDefault(false);
    return button;
}

QWidget* ExerciseForm::createBoardPage() {
    auto* page = new QWidget;
    QFormLayout* form = formOn(page);
    form->addRow(tr("Title"), title_ = namedField<QLineEdit>(tr("Title")));
    form->addRow(tr("Question"), question_ = namedField<QLineEdit>(tr("Question")));
    question_->setPlaceholderText(tr("What the class is asked, such as: Who has won?"));
    form->addRow(tr("Statement"), statement_ = namedField<QPlainTextEdit>(tr("Statement")));
    statement_->setPlaceholderText(tr("What students read. Markdown works."));
    statement_->setTabChangesFocus(true);
    statement_->setFixedHeight(fontMetrics().lineSpacing() * 5 + 12);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    const QStringList names{tr("Fewest rows"), tr("Most rows"), tr("Fewest columns"), tr("Most columns")};
    const QStringList between{tr("to"), tr("Columns"), tr("to")};
    for (int i = 0; i < names.size(); ++i) {
        QSpinBox* box = sizes_.at(i) = namedField<QSpinBox>(names[i]);
        box->setRange(1, grid::maxSide);
        box->setKeyboardTracking(false);
        box->setMinimumHeight(28);
        row->addWidget(box, 1);
        if (i < between.size()) {
            row->addSpacing(i == 1 ? 14 : 0);
            row->addWidget(plainLabel(between[i]));
        }
        // Whichever end is moved takes the other along.
        connect(box, &QSpinBox::valueChanged, this, [this, i](int value) {
            QSpinBox* other = sizes_.at(i ^ 1);
            other->setValue(i % 2 == 0 ? std::max(value, other->value()) : std::min(value, other->value()));
            readFields();
        });
    }
    form->addRow(tr("Rows"), row);
    pieces_ = new ItemTable(tr("Pieces, the empty one first"),
                            {{tr("Text"), 56},
                             {tr("Name")},
                             {tr("Shape"), 96, QStringList(tr("any")) + PieceSet::shapeNames()},
                             {tr("Colour"), 88, QStringList(tr("any")) + PieceSet::colourNames()},
                             {tr("How many"), 88, {}, tr("any")}},
                            createPieceAdder());
    pieces_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    form->addRow(pieces_);
    return page;
}

QWidget* ExerciseForm::createInputPage() {
    auto* page = new QWidget;
    QFormLayout* form = formOn(page);
    form->addRow(withSizes_ = new QCheckBox(tr("The first line has the numbers of rows and columns")));
    connect(withSizes_, &QCheckBox::clicked, this,
            [this](bool on) { input_->setPlainText(draft_.usualInput(on)); });
    form->addRow(tr("Between cells"), separator_ = namedField<QComboBox>(tr("Between cells")));
    for (const auto& [name, text] :
         {std::pair(tr("Nothing"), ""), std::pair(tr("A space"), " "), std::pair(tr("A comma"), ",")}) {
        separator_->addItem(name, QString(text));
    }
    QPushButton* add = formButton(tr("Add"));
    add->setAccessibleName(tr("Add a parameter"));
    parameters_ =
        new ItemTable(tr("Parameters, set beside the board"),
                      {{tr("Parameter"), 130}, {tr("Values"), 0, {}, tr("1 to 5, or: left, right")}}, add);
    parameters_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    connect(add, &QPushButton::clicked, this, [this] { parameters_->append({QStringList()}); });
    form->addRow(parameters_);
    form->addRow(tr("The input"), input_ = namedField<QPlainTextEdit>(tr("The input")));
    input_->setFont(codeFont_);
    input_->setTabChangesFocus(true);
    input_->setFixedHeight(fontMetrics().lineSpacing() * 5 + 12);
    form->addRow(tr("The answer is"), answer_ = namedField<QComboBox>(tr("The answer is")));
    answer_->addItems({tr("Words or numbers"), tr("A board"), tr("Cells, as pairs of row and column"),
                       tr("A path of U, D, L and R, from the piece “start”")});
    return page;
}

QWidget* ExerciseForm::createSolutionPage(const Preferences& preferences) {
    auto* page = new QWidget;
    QPushButton* choose = formButton(tr("Choose a file…"), tr("A program in %1").arg(languageNames()));
    connect(choose, &QPushButton::clicked, this, [this] {
        if (const QString name = chooseProgram(tr("Choose the Solution")); !name.isEmpty()) {
            draft_.solution = name;
            showPrograms();
            emit changed();
        }
    });
    solution_ = new CodeView(preferences, CodeView::Use::Editing);
    solution_->setAccessibleName(tr("The solution's source"));
    solution_->setFont(codeFont_);

    auto* top = new QHBoxLayout;
    top->addWidget(solutionName_ = plainLabel({}, "heading"), 1);

    top->addWidget(choose);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(4, 12, 4, 4);
    column->addLayout(top);
    column->addWidget(solution_, 1);
    column->addWidget(wrappingLabel(tr("It reads one board and prints the answer. Exit status 3 rejects the "
                                       "board, and standard error says why."),
                                    "muted"));
    return page;
}

QWidget* ExerciseForm::createMistakesPage() {
    auto* page = new QWidget;
    QPushButton* choose = formButton(tr("Choose a judge…"));
    QPushButton* remove = formButton(tr("None"), tr("Compare outputs instead"));
    const auto setJudge = [this](const QString& name) {
        draft_.judge = name;
        showPrograms();
        emit changed();
    };
    connect(choose, &QPushButton::clicked, this, [this, setJudge] {
        if (const QString name = chooseProgram(tr("Choose the Judge"), "judge"); !name.isEmpty()) {
            setJudge(name);
        }
    });
    connect(remove, &QPushButton::clicked, this, [setJudge] { setJudge({}); });
    QPushButton* add = formButton(tr("Add a wrong program…"));
    connect(add, &QPushButton::clicked, this, [this] {
        if (const QString name = chooseProgram(tr("Choose a Wrong Program"), "wrong"); !name.isEmpty()) {
            mistakes_->append({{name, QFileInfo(name).completeBaseName()}});
        }
    });
    mistakes_ = new ItemTable(
        tr("Known mistakes"),
        {{.heading = tr("File"), .width = 150, .isFixed = true}, {tr("Mistake")}, {tr("Hint")}}, add);
    auto* top = new QHBoxLayout;
    top->addWidget(judgeName_ = wrappingLabel({}, "heading"), 1);
    top->addWidget(choose);
    top->addWidget(remove);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(4, 12, 4, 4);
    column->addLayout(top);
    column->addWidget(
        wrappingLabel(tr("A judge is needed only where several answers are right. It gets three files: the "
                         "input, the solution's output and the student's. Status 0 is right, and 1 wrong."),
                      "muted"));
    column->addSpacing(10);
    column->addWidget(mistakes_, 1);
    column->addWidget(wrappingLabel(
        tr("A student whose program goes wrong just as one of these does gets its hint."), "muted"));
    return page;
}

QString ExerciseForm::chooseProgram(const QString& title, const QString& place) {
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
        for (int number = 2; !place.isEmpty() && draft_.programs.contains(folder + sources.front().name);
             ++number) {
            folder = QString("%1-%2/").arg(place).arg(number);
        }
        for (const SourceFile& source : sources) {
            draft_.programs[folder + source.name] = source.toKeep();
        }
        return folder + sources.front().name;
    } catch (const CheckError& error) {
        showError(this, tr("Cannot use this file."), error.message);
        return {};
    }
}

void ExerciseForm::showPrograms() {
    const QScopedValueRollback filling(isFilling_, true);
    solutionName_->setText(draft_.solution);
    judgeName_->setText(draft_.judge.isEmpty() ? tr("No judge: outputs are compared")
                                               : tr("Judge: %1").arg(draft_.judge));
    solution_->setSource(asText(draft_.programs.at(draft_.solution)), languageOf(draft_.solution));
    solution_->document()->setModified(false);
}

void ExerciseForm::setDraft(const Draft& draft) {
    draft_ = draft;
    {
        const QScopedValueRollback filling(isFilling_, true);
        title_->setText(draft.title);
        question_->setText(draft.question);
        statement_->setPlainText(draft.statement);
        for (int i = 0;
             const int side : {draft.rows.least, draft.rows.most, draft.columns.least, draft.columns.most}) {
            sizes_.at(i++)->setValue(side);
        }
        pieces_->setRows(draft.pieces);
        if (separator_->findData(draft.separator) < 0) {
            separator_->addItem(tr("“%1”").arg(draft.separator), draft.separator);
        }
        separator_->setCurrentIndex(separator_->findData(draft.separator));
        parameters_->setRows(draft.parameters);
        input_->setPlainText(draft.input);
        withSizes_->setChecked(draft.input.startsWith("{rows}"));
        answer_->setCurrentIndex(static_cast<int>(draft.answer));
        mistakes_->setRows(draft.mistakes);
    }
    showPrograms();
    emit changed();
}

void ExerciseForm::readFields() {
    if (isFilling_) {
        return;
    }
    const QScopedValueRollback filling(isFilling_, true);
    if (solution_->document()->isModified() || solution_->document()->isRedoAvailable()) {
        draft_.programs[draft_.solution] = solution_->toPlainText().toUtf8();
    }
    // The input and the starter follow the other fields until they are edited themselves.
    const bool hasUsualInput = input_->toPlainText() == draft_.usualInput(withSizes_->isChecked());
    const bool hasStarter = draft_.programs.at(draft_.solution) == draft_.starter();
    draft_.title = title_->text();
    draft_.question = question_->text();
    draft_.statement = statement_->toPlainText();
    draft_.rows = {sizes_[0]->value(), sizes_[1]->value()};
    draft_.columns = {sizes_[2]->value(), sizes_[3]->value()};
    draft_.pieces = pieces_->rows();
    draft_.separator = separator_->currentData().toString();
    draft_.parameters = parameters_->rows();
    draft_.answer = static_cast<grid::AnswerKind>(answer_->currentIndex());
    draft_.mistakes = mistakes_->rows();
    if (const QString usual = draft_.usualInput(withSizes_->isChecked());
        hasUsualInput && usual != input_->toPlainText()) {
        input_->setPlainText(usual);
    }
    draft_.input = input_->toPlainText();
    if (hasStarter) {
        draft_.programs[draft_.solution] = draft_.starter();
        showPrograms();
    }
    emit changed();
}

} // namespace chalkgrid::ui
