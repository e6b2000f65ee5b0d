#include "ui/base/text.h"
#include "ui/games/grid/maker/form_page.h"
#include "ui/games/grid/maker/signature_reader.h"
#include "ui/widgets/program/code_view.h"

#include <QComboBox>
#include <QFormLayout>

namespace chalkgrid::ui {
namespace {

class SolutionPage : public FormPage {
    Q_DECLARE_TR_FUNCTIONS(SolutionPage)

public:
    explicit SolutionPage(const Preferences& preferences)
        : code_(new CodeView(preferences, CodeView::Use::Editing)) {
        QPushButton* choose = toolButton(tr("Choose a file…"), tr("In %1").arg(languageNames()));
        code_->setAccessibleName(tr("The solution's source"));
        code_->setFont(codeFont(preferences.textPixels() * 0.93));
        code_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        for (const Language* language : allLanguages()) {
            language_->addItem(language->facts.name);
        }
        cell_->addItems({tr("Characters"), tr("Integers"), tr("True and false"), tr("Rows, each a string")});
        result_->addItems({tr("An integer"), tr("True or false"), tr("A text"), tr("A list of integers"),
                           tr("Cells, each a row and a column"), tr("A board"),
                           tr("Nothing: it changes the board")});

        auto* top = new QHBoxLayout;
        top->addWidget(wrappingLabel(tr("Paste or type a function, or a whole program."), "heading"), 1);
        top->addWidget(language_);
        top->addWidget(choose);
        form_->addRow(top);
        form_->addRow(code_);
        form_->addRow(tr("Students write"), function_);
        form_->addRow(tr("It gets a board of"), cell_);
        form_->addRow(tr("It returns"), result_);

        connect(choose, &QPushButton::clicked, this, [this] {
            if (const QString name = chooseProgram(tr("Choose the Solution"), chosenFiles_);
                !name.isEmpty()) {
                chosen_ = name;
                emit edited();
            }
        });
        connect(code_, &QPlainTextEdit::textChanged, this, &FormPage::edited);
        for (const QComboBox* list : {language_, function_, cell_, result_}) {
            connect(list, &QComboBox::currentIndexChanged, this, &FormPage::edited);
        }
    }

    void display(const Draft& draft) override {
        chosen_.clear();
        chosenFiles_.clear();
        const Language* language = languageOf(draft.solution);
        language_->setCurrentText(language->facts.name);
        code_->setSource(asText(draft.programs.at(draft.solution)).remove(u'\r'), language);
        shown_ = code_->toPlainText();
        QStringList names = QStringList{QString(), draft.function} + SignatureReader::functionsOf(draft);
        names.removeDuplicates();
        if (std::exchange(names_, names) != names) {
            function_->clear();
            for (const QString& name : std::as_const(names)) {
                function_->addItem(name.isEmpty() ? tr("A whole program, which reads a board and prints")
                                                  : tr("The function %1").arg(name));
            }
        }
        function_->setCurrentIndex(static_cast<int>(names.indexOf(draft.function)));
        cell_->setCurrentIndex(static_cast<int>(draft.cell));
        result_->setCurrentIndex(static_cast<int>(draft.result));
        form_->setRowVisible(cell_, !draft.function.isEmpty());
        form_->setRowVisible(result_, !draft.function.isEmpty());
    }

    void fillIn(Draft& draft) const override {
        const Language* language = allLanguages()[language_->currentIndex()];
        if (const QString text = code_->toPlainText(); text != shown_) {
            draft.programs[draft.solution] = text.toUtf8();
            const Language* likely = languageOfCode(text);
            // Only text that has just come to look otherwise changes the language that she has chosen.
            language = likely != nullptr && likely != languageOfCode(shown_) ? likely : language;
        }
        if (language != languageOf(draft.solution)) {
            auto file = draft.programs.extract(draft.solution);
            draft.solution = draft.solution.section(u'.', 0, -2) + u'.' + language->facts.suffixes.front();
            draft.programs[draft.solution] = file.mapped();
        }
        if (!chosen_.isEmpty()) {
            draft.solution = chosen_;
            for (const auto& [name, bytes] : chosenFiles_) {
                draft.programs[name] = bytes;
            }
        }
        draft.function = names_.value(function_->currentIndex());
        draft.cell = static_cast<Function::CellType>(cell_->currentIndex());
        if (const auto result = static_cast<Function::Result>(result_->currentIndex());
            result != draft.result) {
            draft.setResult(result);
            draft.isResultGuessed = false;
        }
    }

private:
    QFormLayout* form_ = createLayout();
    CodeView* code_;
    QComboBox* language_ = namedField<QComboBox>(tr("Language"));
    QComboBox* function_ = namedField<QComboBox>(tr("Students write"));
    QComboBox* cell_ = namedField<QComboBox>(tr("It gets a board of"));
    QComboBox* result_ = namedField<QComboBox>(tr("It returns"));
    QStringList names_; ///< Of the functions on offer, after an empty one.
    QString shown_;     ///< Until the text differs from this, the file keeps its own bytes.
    QString chosen_;
    Files chosenFiles_;
};

} // namespace

FormPage* createSolutionPage(const Preferences& preferences) {
    return new SolutionPage(preferences);
}

} // namespace chalkgrid::ui
