#include "ui/games/grid/grid_side_panel.h"

#include "ui/games/grid/grid_art.h"
#include "ui/games/grid/grid_editor.h"
#include "ui/model/paint/board_painter.h"
#include "ui/widgets/look/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QValidator>

#include <numeric>

namespace chalkgrid::ui {
namespace {

class AnswerPicture : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AnswerPicture)

public:
    explicit AnswerPicture(const GridEditor& editor) : editor_(editor) {
        setAccessibleName(tr("The answer as a board"));
        setMinimumHeight(80);
        connect(&editor.player(), &Player::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const GridScene& scene = editor_.scene();
        const Frame frame = editor_.player().frame();
        const Theme& theme = editor_.player().preferences().theme();
        const int move = scene.askedMove(frame.at);
        const grid::Board& asked = scene.boardAsked(move);
        const bool isShown = scene.isAccepted() && scene.isDecided(frame);
        const std::optional<grid::Tiles> tiles =
            isShown ? grid::tilesOf(scene.drawn()->form(), scene.answerOf(move), asked.size()) : std::nullopt;

        QPainter painter(this);
        Geometry geometry = fitBoard({tiles ? tiles->codes.size() : asked.size()}, rect(), false);
        geometry.origin.setY(2);
        geometry.window = geometry.boardAndRim();
        const Canvas canvas(painter, geometry, theme);
        paintBlankBoard(canvas);
        if (!tiles) {
            painter.setFont(textFont(28, QFont::DemiBold));
            painter.setPen(theme.mutedText);
            painter.drawText(geometry.board(), Qt::AlignCenter, QStringLiteral("?"));
            return;
        }
        grid_art::paintTiles(canvas, *scene.drawn(), *tiles);
        if (tiles->codes.size() == asked.size() && geometry.cell >= 8) {
            for (const Cell cell : grid::differingCells(scene.drawn()->form(), *tiles, {asked.pieces})) {
                if (tiles->isPiece(cell)) {
                    grid_art::paintMark(canvas, cell);
                }
            }
        }
    }

private:
    const GridEditor& editor_;
};

/// A letter that the text has only in the other case is taken as that.
class LettersOnly : public QValidator {
public:
    LettersOnly(const grid::Parameter& parameter, QObject* parent)
        : QValidator(parent), parameter_(parameter) {}

    State validate(QString& text, int& /*cursor*/) const override {
        const auto isLetter = [this](QChar letter) {
            return std::ranges::count(parameter_.choices, QString(letter).toStdString()) > 0;
        };
        for (QChar& letter : text) {
            const QChar other = letter.isUpper() ? letter.toLower() : letter.toUpper();
            letter = !isLetter(letter) && isLetter(other) ? other : letter;
        }
        const std::string bytes = text.toStdString();
        std::string_view rest = bytes;
        return std::ssize(parameter_.takeLetters(rest)) <= parameter_.range.most && rest.empty() ? Acceptable
                                                                                                 : Invalid;
    }

private:
    const grid::Parameter& parameter_;
};

QWidget* createField(GridEditor& editor, std::size_t index) {
    const ExerciseDefinition& definition = editor.scene().drawn()->definition();
    const auto edit = [&editor, index](int value) { editor.setValue(index, value); };
    QWidget* field = nullptr;
    std::function<void(const grid::Value&)> show;
    if (const grid::Parameter& parameter = definition.form.parameters[index];
        parameter.kind == grid::Parameter::Kind::Text) {
        auto* line = new QLineEdit;
        setRole(line, "field");
        line->setValidator(new LettersOnly(parameter, line));
        line->setPlaceholderText(QString::fromStdString(
            std::accumulate(parameter.choices.begin(), parameter.choices.end(), std::string())));
        QObject::connect(line, &QLineEdit::textEdited, &editor,
                         [&editor, index, &parameter](const QString& text) {
                             const std::string bytes = text.toStdString();
                             std::string_view rest = bytes;
                             editor.setValue(index, parameter.takeLetters(rest));
                         });
        show = [line, &parameter](const grid::Value& value) {
            if (const QString text = QString::fromStdString(parameter.textOf(value)); text != line->text()) {
                line->setText(text);
            }
        };
        field = line;
    } else if (parameter.choices.empty()) {
        auto* box = new QSpinBox;
        box->setRange(parameter.range.least, parameter.range.most);
        box->setKeyboardTracking(false);
        QObject::connect(box, &QSpinBox::valueChanged, &editor, edit);
        show = [box](const grid::Value& value) { box->setValue(std::get<int>(value)); };
        field = box;
    } else {
        auto* box = new QComboBox;
        box->addItems(definition.labels[index]);
        QObject::connect(box, &QComboBox::currentIndexChanged, &editor, edit);
        show = [box](const grid::Value& value) { box->setCurrentIndex(std::get<int>(value)); };
        field = box;
    }
    const auto follow = [&editor, index, field, show] {
        const QSignalBlocker blocker(field);
        show(editor.board().values[index]);
    };
    follow();
    QObject::connect(&editor.player(), &Player::changed, field, follow);
    field->setMinimumHeight(30);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    deferToWindow(field);
    return field;
}

} // namespace

QWidget* createGridSidePanel(GridEditor& editor) {
    const grid::Form& form = editor.scene().drawn()->form();
    const bool showsAnswer = form.answer == grid::AnswerKind::Board;
    auto* panel = new QWidget;
    panel->setFixedWidth(showsAnswer ? 168 : 140);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(4, 20, 0, 0);
    column->setSpacing(4);
    for (std::size_t i = 0; i < form.parameters.size(); ++i) {
        if (form.parameters[i].kind == grid::Parameter::Kind::Place) {
            continue;
        }
        QString name = editor.scene().drawn()->definition().worded(form.parameters[i].name);
        name.front() = name.front().toUpper();
        QWidget* field = createField(editor, i);
        field->setAccessibleName(name);
        column->addWidget(wrappingLabel(name, "heading"));
        column->addWidget(field);
        column->addSpacing(8);
    }
    if (showsAnswer) {
        column->addWidget(plainLabel(AnswerPicture::tr("Answer"), "heading"));
        column->addWidget(new AnswerPicture(editor), 1);
    } else {
        column->addStretch();
    }
    return panel;
}

} // namespace chalkgrid::ui
