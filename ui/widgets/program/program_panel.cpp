#include "ui/widgets/program/program_panel.h"

#include "ui/output/recording_text.h"
#include "ui/runner/program/check_wording.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/flow_layout.h"

#include "ui/widgets/program/state_pane.h"
#include "ui/widgets/program/step_words.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>

#include <cmath>

namespace chalkgrid::ui {

ProgramPanel::ProgramPanel(ProgramPlayer& program, SourcePane::Use use)
    : program_(program), isDesk_(use == SourcePane::Use::Desk), place_(plainLabel({}, "heading")),
      source_(new SourcePane(program.player().preferences(), use)), sentence_(wrappingLabel({}, "well")),
      state_(new StatePane(program)) {

    place_->setObjectName("place");
    setFocusProxy(source_);
    auto* code = new QWidget;
    auto* top = new QVBoxLayout(code);
    top->setContentsMargins(0, 2, 0, 4);
    top->addWidget(placeHolder_ = new QWidget);
    place_->setParent(placeHolder_);
    top->addWidget(source_, 1);
    top->addWidget(sentence_);

    auto* parts = new QSplitter(Qt::Vertical);
    parts->setHandleWidth(1);
    parts->setChildrenCollapsible(false);
    parts->addWidget(code);
    parts->addWidget(state_);
    parts->setSizes({7000, 3000});
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(10, 8, 10, isDesk_ ? 4 : 10);
    whole->addWidget(createTools());
    whole->addWidget(parts, 1);

    connect(&source_->code(), &CodeView::lineChosen, this, &ProgramPanel::chooseLine);
    connect(source_, &SourcePane::typed, this, [this] {
        chosenFile_ = source_->fileName();
        program_.stepThrough(ProgramPlayer::Stepped::Nothing);
        emit typed();
    });
    connect(state_, &StatePane::variableChosen, this, [this](const QString& name) {
        say(program_.runToLastWrite(name)
                ? (tr("This line last wrote %1.").arg(name) + u' ' + sentence()).trimmed()
                : tr("No line has written %1 so far.").arg(name));
    });
    connect(&program, &ProgramPlayer::changed, this, &ProgramPanel::refresh);
    connect(&program.player().preferences(), &Preferences::changed, this, &ProgramPanel::restyle);
}

QWidget* ProgramPanel::createTools() {
    over_ = toolButton(tr("Step over"), tr("To the next line, past any call that this one makes (F10)"));
    toFault_ = toolButton({}, tr("F4"));
    cancel_ = toolButton(tr("Cancel"), tr("Stop recording, and keep the steps so far"));
    onBoard_ = new QMenu;
    onBoard_->setAccessibleName(tr("A variable of the board's shape, to show in its cells"));
    tools_ = new QWidget;
    auto* row = new FlowLayout(tools_);
    for (QPushButton* button : {over_, onBoardButton_ = buttonFor(onBoard_), toFault_, cancel_}) {
        row->addWidget(button);
    }
    connect(over_, &QPushButton::clicked, &program_, &ProgramPlayer::stepOver);
    connect(cancel_, &QPushButton::clicked, &program_, &ProgramPlayer::stopRecording);
    connect(toFault_, &QPushButton::clicked, this,
            [this] { program_.goTo(program_.faultyStep().value_or(program_.step())); });
    connect(onBoard_, &QMenu::aboutToShow, this, &ProgramPanel::fillBoardMenu);
    return tools_;
}

void ProgramPanel::addTool(QWidget* tool) {
    tools_->layout()->addWidget(tool);
}

void ProgramPanel::addAbove(QWidget* pane) {
    auto* parts = static_cast<QSplitter*>(state_->parentWidget());
    parts->insertWidget(0, pane);
    parts->setSizes({4200, 7000, 3000});
}

void ProgramPanel::addBelow(QWidget* bar) {
    sentence_->parentWidget()->layout()->addWidget(bar);
}

void ProgramPanel::applyRepair(const LineHints::Repair& repair) {
    program_.stepThrough(ProgramPlayer::Stepped::Nothing);
    showFile(repair.file);
    source_->code().replaceLine(repair.line, repair.before, repair.after);
    setFocus();
}

std::optional<LineHints::Suspect> ProgramPanel::hinted() const {
    const LiveHints& hints = program_.source().hints();
    if (hints.suspect() == nullptr || !isDesk_) {
        return std::nullopt;
    }
    LineHints::Suspect suspect = *hints.suspect();
    if (const LineHints::Repair* repair = hints.repair()) {
        std::tie(suspect.file, suspect.line) = std::pair(repair->file, repair->line);
    }
    if (hints.step() > HintStep::Part) {
        suspect.partFirst = suspect.partLast = suspect.line;
    }
    return suspect;
}

void ProgramPanel::mark(CodeView::Marks marks) {
    if (const std::optional<LineHints::Suspect> suspect = hinted();
        suspect && suspect->file == source_->fileName()) {
        marks.hinted = {suspect->partFirst, suspect->partLast};
    }
    source_->code().mark(marks);
}

void ProgramPanel::fillBoardMenu() {
    onBoard_->clear();
    for (const QString& name : QStringList(QString()) + program_.lines().boardVariables()) {
        QAction* action = onBoard_->addAction(name.isEmpty() ? tr("No variable") : asMenuText(name), this,
                                              [this, name] { program_.showOnBoard(name); });
        action->setCheckable(true);
        action->setChecked(name == program_.variableOnBoard());
    }
}

void ProgramPanel::chooseLine(int line) {
    const record::Recording* recording = program_.recording();
    if (!program_.isStepping() || recording == nullptr || recording->steps.empty() ||
        program_.source().error()) {
        return;
    }
    const int file =
        recording->steps[std::min<std::size_t>(program_.step(), recording->steps.size() - 1)].file;
    if (!program_.runToLine(file, line)) {
        say((std::ranges::binary_search(program_.lines().idleLines(file), line)
                 ? tr("Line %1 does not run on this board.")
                 : tr("Line %1 has no step in this recording."))
                .arg(line));
    }
}

QString ProgramPanel::sentence() const {
    return sentence_->text();
}

void ProgramPanel::setScale(double scale) {
    scale_ = scale;
    restyle();
}

void ProgramPanel::restyle() {
    // The code shrinks a little before its lines wrap.
    const double chosen = program_.player().preferences().textPixels() * scale_;
    const double fitting = (width() - 50) / (static_cast<double>(columns_ + 5) * codeCharacterWidth);
    source_->code().setFont(codeFont(std::floor(std::clamp(fitting, chosen * 0.86, chosen))));
    place_->setFont(textFont(chosen * (scale_ > 1 ? 0.85 : 1), QFont::DemiBold));
    placeHolder_->setFixedHeight(place_->fontMetrics().height());
    place_->resize(width(), placeHolder_->height());

    state_->setTextFonts(place_->font(), codeFont(std::round(chosen * 0.93)));
    sentence_->setFont(textFont(chosen));
}

void ProgramPanel::say(const QString& sentence) {
    sentence_->setText(sentence);
    // While stepping it keeps its room, or the source would jump at every step.
    sentence_->setVisible(!sentence.isEmpty() || program_.isStepping());
}

void ProgramPanel::showFile(const QString& name) {
    chosenFile_ = name;
    refresh();
}

void ProgramPanel::showSource(const QString& name) {
    source_->showFile(program_.source(), name);
    if (const QString which = name + QString::number(source_->code().blockCount() / 10);
        std::exchange(measuredFile_, which) != which) {
        std::vector<qsizetype> lengths;
        for (const QString& line : source_->code().source().split(u'\n')) {
            lengths.push_back(line.size() + 3 * line.count(u'\t'));
        }
        std::ranges::sort(lengths);
        columns_ = lengths[lengths.size() * 19 / 20];
        restyle();
    }
}

void ProgramPanel::refresh() {
    const LiveProgram& live = program_.source();
    if (!live.isOpen()) {
        source_->showFile(program_.source(), {});
    }
    if (!isVisible() || !live.isOpen()) {
        return;
    }
    const bool isStepping = program_.isStepping() && !live.error();
    const record::Recording* recording = program_.recording();
    const bool hasSteps = isStepping && program_.whyNoRecording().isEmpty() && recording != nullptr &&
                          !recording->steps.empty() && !live.isBuilding() &&
                          source_->isAsBuilt(*live.built());
    state_->setVisible(isStepping);
    over_->setVisible(isStepping);
    over_->setEnabled(hasSteps && program_.step() < program_.lastStep());
    onBoardButton_->setVisible(hasSteps && !program_.lines().boardVariables().isEmpty());
    toFault_->setVisible(hasSteps && program_.faultyStep());
    cancel_->setVisible(isStepping && (program_.lines().isRecording() || live.isBuilding()));
    onBoard_->setTitle(program_.variableOnBoard().isEmpty()
                           ? tr("Show on the board")
                           : tr("On the board: %1").arg(asMenuText(program_.variableOnBoard())));
    source_->code().setPagesStep(isStepping);
    if (live.error()) {
        showError(*live.error());
    } else if (hasSteps) {
        showStep(*recording);
    } else {
        showAtRest();
    }
    emit refreshed();
}

void ProgramPanel::showAtRest() {
    const LiveProgram& live = program_.source();
    if (const QString file = hinted() ? hinted()->file : QString();
        std::exchange(hintedFile_, file) != file && !file.isEmpty()) {
        chosenFile_ = file;
    }
    const auto has = [&](const QString& name) {
        return std::ranges::count(live.sources(), name, &SourceFile::name) > 0;
    };
    showSource(has(chosenFile_)                             ? chosenFile_
               : has(live.name()) || live.sources().empty() ? live.name()
                                                            : live.sources().front().name);
    place_->setText(source_->fileName());
    const std::optional<SourceLine> fault = program_.isStepping() ? std::nullopt : program_.lineOfFault();
    mark({.faulty = fault && fault->file == source_->fileName() ? fault->line : 0});
    if (!program_.isStepping()) {
        say({});
        return;
    }
    state_->clear();
    const QString why = program_.whyNoRecording();
    say(!why.isEmpty() ? why
        : program_.recording()->steps.empty()
            ? tr("None of its lines runs on this board. %1").arg(RecordingText::ending(*program_.recording()))
            : tr("Building %1…").arg(live.name()));
}

void ProgramPanel::showError(const CheckError& error) {
    const LiveProgram& live = program_.source();
    const std::optional<SourceLine> blamed = blamedLine(error.details, live.sources());
    const bool isTyping = source_->code().hasFocus() && !source_->code().isReadOnly();
    showSource(isTyping ? source_->fileName() : blamed ? blamed->file : live.name());
    place_->setText(source_->fileName());
    source_->code().mark({.faulty = blamed && blamed->file == source_->fileName() ? blamed->line : 0});
    const QString first = firstCompileError(error.details, error.program);
    if (blamed && !first.isEmpty()) {
        say(blamed->file == source_->fileName()
                ? tr("Line %1: %2").arg(blamed->line).arg(first)
                : tr("%1, line %2: %3").arg(blamed->file).arg(blamed->line).arg(first));
    } else {
        say((error.message + u'\n' +
             (error.details.isEmpty() ? QString() : CheckWording::excerpt(error.details.toStdString(), 6)))
                .trimmed());
    }
}

void ProgramPanel::showStep(const record::Recording& recording) {
    const int index = std::min(program_.step(), static_cast<int>(recording.steps.size()) - 1);
    const record::Step& step = recording.steps[index];
    const bool hasEnded = program_.step() > index;
    chosenFile_ = QString::fromStdString(recording.codeOf(index).name);
    showSource(chosenFile_);
    place_->setText(tr("%1: %2").arg(chosenFile_, StepWords::place(program_, index)));
    const bool endsHere = index == program_.lastStep() && recording.ending != record::Ending::NotYet;
    mark({.lit = hasEnded ? 0 : step.line,
          .tone = endsHere ? Tone::Bad : Tone::Attention,
          .note = RecordingText::outcomeOf(recording, index),
          .idle = program_.lines().idleLines(step.file)});
    toFault_->setText(recording.ending == record::Ending::Finished  ? tr("To the first difference")
                      : recording.ending == record::Ending::Crash   ? tr("To the crash")
                      : recording.ending == record::Ending::Repeats ? tr("To where it repeats")
                                                                    : tr("To where it was stopped"));
    state_->showStep(index);
    say((StepWords::sentences(program_, index) + u' ' + StepWords::legend(program_.lines().search()))
            .trimmed());
}

} // namespace chalkgrid::ui
