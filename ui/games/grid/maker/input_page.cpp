#include "ui/games/grid/maker/form_page.h"
#include "ui/games/grid/maker/item_table.h"
#include "ui/model/paint/preferences.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>

namespace chalkgrid::ui {
namespace {

class InputPage : public FormPage {
    Q_DECLARE_TR_FUNCTIONS(InputPage)

public:
    explicit InputPage(const Preferences& preferences) {
        QFormLayout* form = createLayout();
        QPushButton* add = toolButton(tr("Add"));
        add->setAccessibleName(tr("Add a parameter"));
        parameters_ = new ItemTable(
            tr("Parameters, set beside the board"),
            {{tr("Parameter"), 110},
             {tr("Kind"),
              140,
              {tr("number or choice"), tr("text"), tr("place")},
              {},
              {Draft::nameOf(grid::Parameter::Kind::Text), Draft::nameOf(grid::Parameter::Kind::Place)}},
             {tr("Values"), 0, {}, tr("1 to 5, or: left, right")}},
            add);
        parameters_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
        form->addRow(parameters_);
        form->addRow(withSizes_);
        form->addRow(tr("Between cells"), separator_);
        for (const auto& [name, text] :
             {std::pair(tr("Nothing"), ""), std::pair(tr("A space"), " "), std::pair(tr("A comma"), ",")}) {
            separator_->addItem(name, QString(text));
        }
        form->addRow(tr("The input"), input_);
        input_->setFont(codeFont(preferences.textPixels() * 0.93));
        input_->setTabChangesFocus(true);
        input_->setFixedHeight(fontMetrics().lineSpacing() * 5 + 12);
        form->addRow(tr("The answer is"), answer_);
        answer_->addItems({tr("Words or numbers"), tr("A board"), tr("Cells, as pairs of row and column"),
                           tr("A path of U, D, L and R, from the piece “start”")});

        connect(add, &QPushButton::clicked, this, [this] { parameters_->append({QStringList()}); });
        connect(withSizes_, &QCheckBox::toggled, this, &FormPage::edited);
        connect(input_, &QPlainTextEdit::textChanged, this, &FormPage::edited);
        connect(parameters_, &ItemTable::changed, this, &FormPage::edited);
        for (const QComboBox* list : {separator_, answer_}) {
            connect(list, &QComboBox::currentIndexChanged, this, &FormPage::edited);
        }
    }

    void display(const Draft& draft) override {
        if (separator_->findData(draft.separator) < 0) {
            separator_->addItem(tr("“%1”").arg(draft.separator), draft.separator);
        }
        separator_->setCurrentIndex(separator_->findData(draft.separator));
        parameters_->offer(draft.parameters);
        if (input_->toPlainText() != draft.input) {
            input_->setPlainText(draft.input);
        }
        withSizes_->setChecked(draft.input.startsWith("{rows}"));
        answer_->setCurrentIndex(static_cast<int>(draft.answer));
    }

    void fillIn(Draft& draft) const override {
        // The input follows the other fields until it is edited itself.
        const bool hasSizes = withSizes_->isChecked();
        const bool follows = hasSizes != draft.input.startsWith("{rows}") ||
                             input_->toPlainText() == draft.usualInput(hasSizes);
        const Draft::Table before = std::exchange(draft.parameters, parameters_->rows());
        for (qsizetype i = 0; i < before.size() && before.size() == draft.parameters.size(); ++i) {
            if (QStringList& row = draft.parameters[i];
                row[Draft::ParameterKind] != before[i][Draft::ParameterKind]) {
                row[Draft::ParameterValues] = Draft::usualValues(row[Draft::ParameterKind]);
            }
        }
        draft.separator = separator_->currentData().toString();
        draft.answer = static_cast<grid::AnswerKind>(answer_->currentIndex());
        draft.input = follows ? draft.usualInput(hasSizes) : input_->toPlainText();
    }

private:
    QCheckBox* withSizes_ = new QCheckBox(tr("The first line has the numbers of rows and columns"));
    QComboBox* separator_ = namedField<QComboBox>(tr("Between cells"));
    ItemTable* parameters_ = nullptr;
    QPlainTextEdit* input_ = namedField<QPlainTextEdit>(tr("The input"));
    QComboBox* answer_ = namedField<QComboBox>(tr("The answer is"));
};

} // namespace

FormPage* createInputPage(const Preferences& preferences) {
    return new InputPage(preferences);
}

} // namespace chalkgrid::ui
