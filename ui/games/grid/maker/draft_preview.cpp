#include "ui/games/grid/maker/draft_preview.h"

#include "engine/grid/notation.h"
#include "engine/grid/random_board.h"
#include "ui/games/grid/grid_editor.h"
#include "ui/widgets/board/board_input.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/panels/verdict_card.h"
#include "ui/widgets/program/output_pair.h"

#include <QGridLayout>
#include <QPlainTextEdit>

namespace chalkgrid::ui {

DraftPreview::DraftPreview(const Preferences& preferences) : preferences_(preferences) {
    setRole(this, "stage");
    setAttribute(Qt::WA_StyledBackground);
    new QVBoxLayout(this);
}

const GridScene& DraftPreview::scene() const {
    return player_->scene()->as<GridScene>();
}

grid::Board DraftPreview::boardFor(const DrawnExercise& drawn) const {
    const grid::Form& form = drawn.form();
    if (isEdited_) {
        if (const grid::Board kept = converted(scene().start(), scene().drawn()->form(), form);
            !grid::findFault(form, kept)) {
            return kept;
        }
    }
    return drawn.definition().examples.empty() ? grid::firstBoard(form)
                                               : drawn.definition().examples.front().board;
}

void DraftPreview::setExercise(const DrawnExercisePtr& drawn) {
    const grid::Board board = boardFor(*drawn);
    auto* page = new QWidget;
    player_ = new Player(preferences_, std::make_shared<GridScene>(drawn, board));
    auto* editor = new GridEditor(*player_);
    connect(editor, &Editor::edited, player_, [this, player = player_](const Edit& edit) {
        isEdited_ = true;
        player->setScene(edit.scene, edit.position, edit.arrival);
    });
    auto* top = new QHBoxLayout;
    top->addWidget(new BoardInput(*editor), 1);
    if (QWidget* panel = controlsOf(*editor).createSidePanel()) {
        top->addWidget(panel);
    }
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->addLayout(top, 0, 0, 1, 2);
    grid->addWidget(new VerdictCard(*player_), 1, 0, 1, 2);
    const bool isCall = drawn->definition().function.has_value();
    const std::array boxes{outputBox(isCall ? tr("Call") : tr("Input")),
                           outputBox(isCall ? tr("Result") : tr("The solution's output"))};
    for (int column = 0; QPlainTextEdit * box : boxes) {
        box->setFont(codeFont(preferences_.textPixels() * 0.9));
        box->setStyleSheet("QPlainTextEdit { background: palette(base); }");
        grid->addWidget(plainLabel(box->accessibleName(), "heading"), 2, column);
        grid->addWidget(box, 3, column);
        grid->setColumnStretch(column++, 1);
    }
    grid->setRowStretch(0, 5);
    grid->setRowStretch(3, 2);
    const auto follow = [this, boxes, drawn, isCall, player = player_] {
        const Scene& shown = *player->scene();
        const Frame frame = player->frame();
        const std::string input = shown.inputText(frame).toStdString();
        const std::string output =
            shown.isDecided(frame) ? shown.expectedText(shown.askedMove(frame.at)).toStdString() : "";
        const bool isAccepted = shown.as<GridScene>().isAccepted();
        const check::Call call = isCall && isAccepted
                                     ? drawn->exercise->task().describeCall(input, output, output)
                                     : check::Call{isCall ? "" : input, output};
        boxes[0]->setPlainText(QString::fromStdString(call.text));
        boxes[1]->setPlainText(QString::fromStdString(call.expected));
        if (isAccepted) {
            emit answered();
        }
    };
    follow();
    connect(player_, &Player::changed, page, follow);
    // Last, so that it outlives the widgets that show it.
    player_->setParent(page);
    // Only now, so that an unchanged solution stays built.
    delete std::exchange(page_, page);
    layout()->addWidget(page);
}

} // namespace chalkgrid::ui
