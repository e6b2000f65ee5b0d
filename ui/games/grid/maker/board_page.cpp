#include "ui/games/grid/maker/form_page.h"
#include "ui/games/grid/maker/item_table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace chalkgrid::ui {
namespace {

/// The least and the most. Whichever end is moved takes the other along.
class RangeField : public QWidget {
public:
    RangeField(const QStringList& names, grid::Range limits, const std::function<void()>& edited) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        for (int i = 0; i < 2; ++i) {
            QSpinBox* box = ends_.at(i) = new QSpinBox;
            box->setAccessibleName(names[i]);
            box->setRange(limits.least, limits.most);
            box->setKeyboardTracking(false);
            box->setMinimumSize(54, 28);
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            row->addWidget(box, 1);
            connect(box, &QSpinBox::valueChanged, this, [this, i, edited](int value) {
                QSpinBox* other = ends_.at(1 - i);
                other->setValue(i == 0 ? std::max(value, other->value()) : std::min(value, other->value()));
                edited();
            });
        }
        row->insertWidget(1, plainLabel(FormPage::tr("to")));
    }

    [[nodiscard]] grid::Range range() const { return {ends_[0]->value(), ends_[1]->value()}; }
    void setRange(grid::Range other) {
        if (other != range()) {
            ends_[0]->setValue(other.least);
            ends_[1]->setValue(other.most);
        }
    }

private:
    std::array<QSpinBox*, 2> ends_{};
};

class BoardPage : public FormPage {
    Q_DECLARE_TR_FUNCTIONS(BoardPage)

public:
    BoardPage() {
        const auto tell = [this] { emit edited(); };
        QFormLayout* form = createLayout();
        form->addRow(tr("Title"), title_);
        form->addRow(tr("Question"), question_);
        question_->setPlaceholderText(tr("What the class is asked, such as: Who has won?"));
        form->addRow(tr("Statement"), statement_);
        statement_->setPlaceholderText(tr("What students read. Markdown works."));
        statement_->setTabChangesFocus(true);
        statement_->setFixedHeight(fontMetrics().lineSpacing() * 4 + 12);

        constexpr grid::Range sides{1, grid::maxSide};
        auto* sizes = new QHBoxLayout;
        sizes->setSpacing(10);
        sizes->addWidget(rows_ = new RangeField({tr("Fewest rows"), tr("Most rows")}, sides, tell), 1);
        sizes->addWidget(plainLabel(tr("Columns")));
        sizes->addWidget(columns_ = new RangeField({tr("Fewest columns"), tr("Most columns")}, sides, tell),
                         1);
        sizes->addWidget(isSquare_);
        form->addRow(tr("Rows"), sizes);

        cells_->addItems({tr("Pieces"), tr("Numbers")});
        auto* cells = new QHBoxLayout;
        cells->setSpacing(10);
        cells->addWidget(cells_);
        cells->addWidget(numbers_ = new RangeField({tr("Lowest number"), tr("Highest number")},
                                                   {-grid::maxNumber, grid::maxNumber}, tell),
                         1);
        cells->addWidget(falls_);
        cells->addWidget(hasTurns_, 1);
        falls_->setToolTip(tr("Each piece lies as far down its column as it can"));
        hasTurns_->setToolTip(
            tr("In the order of the list. A game ends when its answer first differs from the empty board's"));
        cells->setAlignment(Qt::AlignTop);
        form->addRow(tr("Cells are"), cells);

        // In the order of PieceSet's names.
        const QStringList shapes{tr("any"),    tr("disc"),   tr("triangle"), tr("diamond"),
                                 tr("star"),   tr("cross"),  tr("ring"),     tr("hexagon"),
                                 tr("square"), tr("bricks"), tr("flag"),     tr("crown"),
                                 tr("mine"),   tr("text"),   tr("letter"),   tr("none")};
        const QStringList colours{tr("any"), tr("blue"),   tr("orange"), tr("green"), tr("purple"),
                                  tr("red"), tr("yellow"), tr("teal"),   tr("slate")};
        pieces_ = new ItemTable(tr("Pieces, the empty one first"),
                                {{tr("Text"), 56},
                                 {tr("Name")},
                                 {tr("Shape"), 96, shapes, {}, PieceSet::shapeNames()},
                                 {tr("Colour"), 88, colours, {}, PieceSet::colourNames()},
                                 {tr("How many"), 88, {}, tr("any")}},
                                createPieceAdder());
        pieces_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
        form->addRow(pieces_);

        for (const QLineEdit* line : {title_, question_}) {
            connect(line, &QLineEdit::textChanged, this, tell);
        }
        for (const QCheckBox* box : {isSquare_, falls_, hasTurns_}) {
            connect(box, &QCheckBox::toggled, this, tell);
        }
        connect(statement_, &QPlainTextEdit::textChanged, this, tell);
        connect(cells_, &QComboBox::currentIndexChanged, this, tell);
        connect(pieces_, &ItemTable::changed, this, tell);
    }

    void display(const Draft& draft) override {
        for (const auto& [line, text] :
             {std::pair(title_, draft.title), std::pair(question_, draft.question)}) {
            if (line->text() != text) {
                line->setText(text);
            }
        }
        if (statement_->toPlainText() != draft.statement) {
            statement_->setPlainText(draft.statement);
        }
        rows_->setRange(draft.rows);
        columns_->setRange(draft.isSquare ? draft.rows : draft.columns);
        columns_->setDisabled(draft.isSquare);
        isSquare_->setChecked(draft.isSquare);
        cells_->setCurrentIndex(draft.hasNumbers ? 1 : 0);
        numbers_->setRange(draft.numbers);
        numbers_->setVisible(draft.hasNumbers);
        falls_->setChecked(draft.falls);
        hasTurns_->setChecked(draft.hasTurns);
        pieces_->offer(draft.pieces);
        for (QWidget* field : std::initializer_list<QWidget*>{falls_, hasTurns_, pieces_}) {
            field->setHidden(draft.hasNumbers);
        }
    }

    void fillIn(Draft& draft) const override {
        draft.title = title_->text();
        draft.question = question_->text();
        draft.statement = statement_->toPlainText();
        draft.rows = rows_->range();
        draft.columns = columns_->range();
        draft.isSquare = isSquare_->isChecked();
        draft.setHasNumbers(cells_->currentIndex() == 1);
        draft.numbers = numbers_->range();
        draft.falls = falls_->isChecked();
        draft.hasTurns = hasTurns_->isChecked();
        if (const Draft::Table pieces = pieces_->rows();
            std::exchange(draft.pieces, pieces).size() != pieces.size()) {
            draft.turns.clear();
        }
    }

private:
    QWidget* createPieceAdder() {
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

    QLineEdit* title_ = namedField<QLineEdit>(tr("Title"));
    QLineEdit* question_ = namedField<QLineEdit>(tr("Question"));
    QPlainTextEdit* statement_ = namedField<QPlainTextEdit>(tr("Statement"));
    RangeField* rows_ = nullptr;
    RangeField* columns_ = nullptr;
    QCheckBox* isSquare_ = new QCheckBox(tr("Square"));
    QComboBox* cells_ = namedField<QComboBox>(tr("Cells are"));
    RangeField* numbers_ = nullptr;
    QCheckBox* falls_ = new QCheckBox(tr("They fall"));
    QCheckBox* hasTurns_ = new QCheckBox(tr("They are played in turn"));
    ItemTable* pieces_ = nullptr;
};

} // namespace

FormPage* createBoardPage() {
    return new BoardPage;
}

} // namespace chalkgrid::ui
