#include "ui/widgets/practice/answer_input.h"

#include "ui/model/board/comparison.h"
#include "ui/model/program/program_marks.h"
#include "ui/runner/program/task.h"
#include "ui/runner/system/check_error.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/flow_layout.h"
#include "ui/widgets/look/progress_dialog.h"

#include <QKeyEvent>
#include <QPlainTextEdit>

namespace chalkgrid::ui {

QPushButton* largeButton(const QString& text, const Preferences& preferences) {
    auto* button = new QPushButton(text);
    setRole(button, "choice");
    button->setFont(textFont(preferences.textPixels() * 1.2, QFont::DemiBold));
    return button;
}

void showFeedback(QLabel& label, const QString& words, Tone tone, const Preferences& preferences) {
    label.setText(words);
    label.setStyleSheet(tone == Tone::Neutral ? QString()
                                              : "color: " + preferences.theme().colourOf(tone).name());
    label.setFont(textFont(preferences.textPixels() * 1.2, QFont::DemiBold));
}

AnswerInput::AnswerInput(BoardView& board)
    : board_(board), player_(board.player()), buttons_(new FlowLayout(this)), writing_(new QPlainTextEdit) {
    writing_->setAccessibleName(tr("Your answer"));
    writing_->setPlaceholderText(tr("Your answer"));
    writing_->setFont(codeFont(player_.preferences().textPixels() * 1.2));
    writing_->setLineWrapMode(QPlainTextEdit::NoWrap);
    writing_->setTabChangesFocus(true);
    writing_->installEventFilter(this);
    connect(writing_, &QPlainTextEdit::textChanged, this, [this] {
        if (open_ && question_.written && question_.written->marksOf) {
            player_.setMarks(question_.written->marksOf(writing_->toPlainText()));
        }
    });
    connect(&board, &BoardView::cellChosen, this, &AnswerInput::chooseCell);
}

void AnswerInput::clear() {
    open_.reset();
    writing_->hide();
    while (const std::unique_ptr<QLayoutItem> old{buttons_->takeAt(0)}) {
        // It may be the one whose click is being handled.
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    player_.setMarks(nullptr);
}

QPushButton* AnswerInput::addButton(const QString& text, const std::function<void()>& act) {
    QPushButton* button = largeButton(text, player_.preferences());
    connect(button, &QPushButton::clicked, this, act);
    buttons_->addWidget(button);
    button->show();
    return button;
}

QString AnswerInput::ask(const Drill& drill) {
    clear();
    const auto& [slide, move] = drill;
    question_ = slide.question(move);
    player_.setOptions(slide.posed ? slide.posed->options : 0);
    player_.setScene(slide.entry.scene, slide.posed ? 0 : slide.scene().restAsking(move).move);
    slide.posed ? player_.pose(*slide.posed, false) : player_.setCaption(question_.asCaption());
    open_ = drill;

    for (int choice = 0; choice < question_.choices.size(); ++choice) {
        addButton(question_.choices[choice], [this, choice] {
            respond({question_.choices[choice], choice == question_.rightChoice});
        })->setCheckable(true);
    }
    board_.pointAt(board_.cellCursor());
    if (!question_.written) {
        board_.setFocus();
        return !question_.takesCell          ? tr("Choose an answer.")
               : question_.choices.isEmpty() ? tr("Click a cell.")
                                             : tr("Click a cell, or the button.");
    }
    addButton(tr("Check my answer"), [this] { judgeWriting(); })->setShortcut(Qt::CTRL | Qt::Key_Return);
    writing_->setReadOnly(false);
    writing_->setPlainText(question_.written->start);
    writing_->setMaximumHeight(slide.posed ? 3 * writing_->fontMetrics().height() : QWIDGETSIZE_MAX);
    writing_->show();
    writing_->setFocus();
    return question_.written->how;
}

void AnswerInput::reveal(const Drill& drill) const {
    const auto& [slide, move] = drill;
    slide.posed ? player_.pose(*slide.posed, true)
                : player_.goTo({move, slide.scene().ruleCount(move) - 1}, true, true);
}

bool AnswerInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A program's answer may have several lines, but one in words has not.
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool submits = (key == Qt::Key_Return || key == Qt::Key_Enter) && open_ && open_->slide.posed;
    if (submits) {
        judgeWriting();
    }
    return submits;
}

void AnswerInput::chooseCell(Cell cell) {
    if (open_ && question_.takesCell) {
        respond({player_.scene()->placeOf(cell), contains(question_.rightCells, cell)});
    } else if (open_ && question_.written && question_.written->withClick) {
        writing_->setPlainText(question_.written->withClick(writing_->toPlainText(), cell));
    }
}

void AnswerInput::chooseLine(int line) {
    if (open_ && !open_->slide.posed) {
        const Scene& scene = open_->slide.scene();
        const QStringList lines = scene.listing(open_->move);
        const int deciding = scene.explain(open_->move, scene.ruleCount(open_->move) - 1).line;
        respond({tr("the line “%1”").arg(lines[line]), line == deciding,
                 tr("“%1” decides.").arg(lines[deciding])});
    }
}

void AnswerInput::judgeWriting() {
    const QString draft = writing_->toPlainText();
    const QString words = draft.trimmed().replace(u'\n', " / ").left(400);
    if (open_->slide.posed && words.isEmpty()) {
        return;
    }
    if (const std::optional<bool> plain = question_.written->plainVerdict(draft);
        plain || open_->slide.posed) {
        respond({words, plain});
        return;
    }
    try {
        const Game& game = open_->slide.game();
        const auto judge = [&game, words, asked = game.caseOf(*player_.scene(), player_.frame()),
                            written = draft.toStdString()](const StopToken& stop) {
            check::Run run{.output = written};
            const bool isRight = game.task().problemUntil(stop).judge({&asked}, run);
            return Response{words, isRight, translated(run.cause)};
        };
        if (const std::optional<Response> response = resultUnlessStopped(window(), tr("Judging…"), judge)) {
            const check::Case asked = game.caseOf(*player_.scene(), player_.frame());
            respond(*response);
            if (response->isRight == false) {
                auto marks = std::make_shared<ProgramMarks>();
                marks->differing =
                    game.compare(asked, {check::Ending::Finished, draft.toStdString()}).expected.differing;
                player_.setMarks(marks);
            }
        }
    } catch (const CheckError& error) {
        respond({words, std::nullopt, error.message});
    }
}

void AnswerInput::respond(const Response& response) {
    open_.reset();
    writing_->setReadOnly(true);
    player_.setMarks(nullptr);
    for (int i = 0; i < buttons_->count(); ++i) {
        buttons_->itemAt(i)->widget()->setEnabled(false);
    }
    emit answered(response);
}

std::optional<Verdict> AnswerInput::leadFor(const Response& response) {
    return response.isRight == false ? std::optional(Verdict{Tone::Bad, tr("✗ Wrong answer")}) : std::nullopt;
}

QString AnswerInput::feedbackOn(const Drill& drill, const Response& response) {
    const Question question = drill.slide.question(drill.move);
    if (!response.isRight) {
        return tr("Compare your answer with this one; it is not scored. %1").arg(response.why).trimmed();
    }
    if (*response.isRight) {
        return tr("Right.");
    }
    if (question.written || !response.why.isEmpty() || question.rightCells.size() > 1) {
        return tr("Not this time. %1").arg(response.why).trimmed();
    }
    return tr("Not this time: it is %1.")
        .arg(question.rightCells.empty() ? question.choices[question.rightChoice]
                                         : drill.slide.scene().placeOf(question.rightCells.front()));
}

} // namespace chalkgrid::ui
