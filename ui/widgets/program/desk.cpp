#include "ui/widgets/program/desk.h"

#include "ui/runner/program/starter.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/panels/statement_view.h"
#include "ui/widgets/program/hint_bar.h"

#include <QDesktopServices>
#include <QMenu>

namespace chalkgrid::ui {

Desk::Desk(Session& session)
    : ProgramPanel(session.programPlayer(), SourcePane::Use::Desk), session_(session),
      statement_(new StatementView),
      showsStatement_(toolButton(tr("Statement"), tr("What the program is to do, and what it is given"))),
      step_(toolButton({}, tr("F12"))),
      toDifference_(toolButton(tr("First difference"),
                               tr("Step through it, from the line behind its first wrong output (F4)"))),
      toSmallest_(toolButton(tr("Smallest failure"),
                             tr("Step through it on the smallest board that it gets wrong (Shift+F4)"))),
      hint_(toolButton(tr("Hint"), tr("Where to look for the fault (Shift+F7)"))),
      hintBar_(new HintBar(session)),
      edit_(toolButton(tr("Edit"), tr("Type in this file. It is saved as you type."))),
      files_(new QMenu(tr("File"))), filesButton_(buttonFor(files_)) {
    statementText_ = session.player().scene()->statement();
    if (statementText_.isEmpty()) {
        statementText_ = statementWithSample(session.game().task());
    }
    showsStatement_->setCheckable(true);

    for (QPushButton* tool :
         {showsStatement_, step_, hint_, toDifference_, toSmallest_, edit_, filesButton_}) {
        addTool(tool);
    }
    addAbove(statement_);
    addBelow(hintBar_);

    ProgramPlayer& program = session.programPlayer();
    connect(showsStatement_, &QPushButton::toggled, this, &Desk::follow);
    connect(step_, &QPushButton::clicked, this, [this, &program] {
        program.stepThrough(program.isStepping() ? ProgramPlayer::Stepped::Nothing
                                                 : ProgramPlayer::Stepped::Program);
        setFocus();
    });
    connect(toDifference_, &QPushButton::clicked, &session, &Session::goToFirstDifference);
    connect(toSmallest_, &QPushButton::clicked, this,
            [this] { session_.stepThrough(check::Failure(*session_.smallestFailure())); });
    connect(hint_, &QPushButton::clicked, &session.program().hints(), &LiveHints::askForNext);
    connect(hintBar_, &HintBar::repairWanted, this, &ProgramPanel::applyRepair);
    connect(edit_, &QPushButton::clicked, this, [this] {
        session_.program().startEditing();
        setFocus();
    });
    connect(this, &ProgramPanel::typed, &session, &Session::stopSeeking);
    connect(files_, &QMenu::aboutToShow, this, &Desk::fillFileMenu);
    connect(this, &ProgramPanel::refreshed, this, &Desk::follow);
}

void Desk::showStatement() {
    showsStatement_->setChecked(true);
}

void Desk::fillFileMenu() {
    LiveProgram& live = session_.program();
    files_->clear();
    for (const SourceFile& source : live.sources().size() > 1 ? live.sources() : Sources()) {
        QAction* action =
            files_->addAction(asMenuText(source.name), this, [this, name = source.name] { showFile(name); });
        action->setCheckable(true);
        action->setChecked(source.name == fileName());
    }
    files_->addSeparator();
    files_->addAction(tr("Open Its &Folder"), this,
                      [&live] { QDesktopServices::openUrl(QUrl::fromLocalFile(live.folder())); });
    if (!session_.lesson().isForStudents()) {
        files_->addAction(tr("Checking and &Options"), this, &Desk::checkPanelWanted);
    }
    files_->addAction(tr("&Close the Program"), &live, &LiveProgram::close);
}

void Desk::follow() {
    const ProgramPlayer& program = session_.programPlayer();
    const LiveProgram& live = program.source();
    const bool isAtRest = !program.isStepping() || live.error();
    // There is no room for both, at first.
    if (const bool hasHint = session_.program().hints().step() != HintStep::None;
        std::exchange(hadHint_, hasHint) != hasHint && hasHint) {
        showsStatement_->setChecked(false);
    }
    statement_->setVisible(isAtRest && showsStatement_->isChecked());
    if (!statement_->isHidden()) {
        statement_->setStatement(statementText_, textFont(session_.preferences().textPixels()));
    }
    showsStatement_->setVisible(isAtRest);
    step_->setText(program.isStepping() ? tr("Stop stepping") : tr("Step through"));
    step_->setEnabled(program.isStepping() || (live.built() && !live.error()));
    const check::Failure* smallest = session_.smallestFailure();

    toDifference_->setVisible(isAtRest && !live.error() && program.isWrongHere());
    toSmallest_->setVisible(smallest != nullptr && !live.error() && (isAtRest || !program.isWrongHere()) &&
                            program.stepped() != ProgramPlayer::Stepped::Solution);
    toSmallest_->setText(live.report() ? tr("Smallest failure") : tr("A failure"));
    const LiveHints& hints = session_.program().hints();
    hint_->setVisible(hints.step() == HintStep::None && hints.hasNext() && smallest != nullptr &&
                      program.stepped() != ProgramPlayer::Stepped::Solution);
    hintBar_->refresh();
    edit_->setVisible(live.use() == LiveProgram::Use::MayEdit);
    filesButton_->setVisible(isAtRest);
}

} // namespace chalkgrid::ui
