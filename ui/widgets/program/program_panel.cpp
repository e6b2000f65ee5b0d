#include "ui/widgets/program/program_panel.h"

#include "ui/output/recording_text.h"
#include "ui/runner/program/check_wording.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/flow_layout.h"
#include "ui/widgets/program/code_view.h"
#include "ui/widgets/program/output_pair.h"
#include "ui/widgets/program/variable_list.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>

#include <cmath>

namespace chalkgrid::ui {
namespace {

QString callsAt(const record::Recording& recording, int step) {
    constexpr qsizetype mostShown = 4;
    QStringList calls;
    for (const int caller : recording.callers(step)) {
        calls << ProgramPanel::tr("%1, line %2")
                     .arg(QString::fromStdString(recording.steps[caller].function))
                     .arg(recording.steps[caller].line);
    }
    if (calls.size() > mostShown) {
        calls =
            QStringList{calls.front(), ProgramPanel::tr("%L1 more").arg(calls.size() - 3)} + calls.last(2);
    }
    return (calls << QString::fromStdString(recording.steps[step].function))
        .join("  ›  ")
        .replace("<module>", ProgramPanel::tr("top level"));
}

} // namespace

ProgramPanel::ProgramPanel(ProgramPlayer& program)
    : program_(program), place_(plainLabel({}, "heading")),
      source_(new CodeView(program.player().preferences())), sentence_(wrappingLabel({}, "well")),
      state_(new QWidget), calls_(plainLabel({}, "heading")),
      variables_(new VariableList(program.player().preferences())),
      outputs_(new OutputPair(tr("Output so far"))) {
    for (QLabel* label : {place_, calls_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    source_->setToolTip(tr("Click a line to run to its next visit"));
    calls_->setObjectName("calls");
    calls_->setToolTip(tr("The calls in progress"));
    auto* code = new QWidget;
    auto* top = new QVBoxLayout(code);
    top->setContentsMargins(0, 0, 0, 4);
    top->addWidget(createTools());
    top->addWidget(place_);
    top->addWidget(source_, 1);
    top->addWidget(sentence_);

    auto* left = new QVBoxLayout;
    left->setSpacing(4);
    left->addWidget(calls_);
    left->addWidget(variables_, 1);
    auto* bottom = new QHBoxLayout(state_);
    bottom->setContentsMargins(0, 6, 0, 0);
    bottom->addLayout(left, 2);
    bottom->addWidget(outputs_, 3);

    auto* halves = new QSplitter(Qt::Vertical);
    halves->setHandleWidth(1);
    halves->setChildrenCollapsible(false);
    halves->addWidget(code);
    halves->addWidget(state_);
    halves->setSizes({7000, 3000});
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(10, 8, 10, 10);
    whole->addWidget(halves);

    connect(source_, &CodeView::lineChosen, this, [this](int line) {
        if (program_.isStepping() && program_.recording() && !program_.source().error() &&
            !program_.runToLine(file_, line)) {
            say(tr("Line %1 does not run on this board.").arg(line));
        }
    });
    connect(&program, &ProgramPlayer::changed, this, &ProgramPanel::refresh);
    connect(&program.player().preferences(), &Preferences::changed, this, &ProgramPanel::restyle);
}

QWidget* ProgramPanel::createTools() {
    over_ = toolButton(tr("Step over"), tr("To the next line, past any call that this one makes (F10)"));
    toFault_ = toolButton({});
    onBoard_ = new QMenu;
    onBoard_->setAccessibleName(tr("A variable of the board's shape, to show in its cells"));
    tools_ = new QWidget;
    auto* row = new FlowLayout(tools_);
    row->addWidget(over_);
    row->addWidget(buttonFor(onBoard_));
    row->addWidget(toFault_);
    connect(over_, &QPushButton::clicked, &program_, &ProgramPlayer::stepOver);
    connect(toFault_, &QPushButton::clicked, this,
            [this] { program_.goTo(program_.faultyStep().value_or(program_.step())); });
    connect(onBoard_, &QMenu::aboutToShow, this, &ProgramPanel::fillBoardMenu);
    return tools_;
}

void ProgramPanel::fillBoardMenu() {
    onBoard_->clear();
    for (const QString& name : QStringList(QString()) + program_.boardVariables()) {
        QAction* action = onBoard_->addAction(name.isEmpty() ? tr("No variable") : asMenuText(name), this,
                                              [this, name] { program_.showOnBoard(name); });
        action->setCheckable(true);
        action->setChecked(name == program_.variableOnBoard());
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
    source_->setFont(codeFont(std::floor(std::clamp(fitting, chosen * 0.86, chosen))));
    const QFont code = codeFont(std::round(chosen * 0.93));
    variables_->setFont(code);
    outputs_->setTextFonts(textFont(chosen * (scale_ > 1 ? 0.85 : 1), QFont::DemiBold), code);
    for (QLabel* heading : {place_, calls_}) {
        heading->setFont(textFont(chosen * (scale_ > 1 ? 0.85 : 1), QFont::DemiBold));
    }
    sentence_->setFont(textFont(chosen));
}

void ProgramPanel::say(const QString& sentence) {
    sentence_->setText(sentence);
    sentence_->setVisible(!sentence.isEmpty());
}

void ProgramPanel::showSource(const QString& text, const Language* language) {
    if (source_->setSource(text, language)) {
        std::vector<qsizetype> lengths;
        for (const QString& line : text.split(u'\n')) {
            lengths.push_back(line.size() + 3 * line.count(u'\t'));
        }
        std::ranges::sort(lengths);
        columns_ = lengths[lengths.size() * 19 / 20];
        restyle();
    }
}

void ProgramPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const LiveProgram& live = program_.source();
    const QString why = live.isOpen() ? program_.whyNoRecording() : QString();
    const bool hasSteps =
        !live.error() && why.isEmpty() && program_.recording() && !program_.recording()->steps.empty();
    tools_->setVisible(!live.error());
    state_->setVisible(!live.error());
    over_->setEnabled(hasSteps && program_.step() < program_.lastStep());
    toFault_->setVisible(hasSteps && program_.faultyStep());
    onBoard_->setTitle(program_.variableOnBoard().isEmpty()
                           ? tr("Show on the board")
                           : tr("On the board: %1").arg(asMenuText(program_.variableOnBoard())));
    if (live.error()) {
        showError(*live.error());
    } else if (hasSteps) {
        showStep(*program_.recording());
    } else {
        if (const auto& built = live.built()) {
            showSource(built->sources().front().whole, built->sources().front().language);
        }
        place_->setText(live.isOpen() ? live.name() : QString());
        source_->light(0);
        calls_->setText(tr("Variables"));
        variables_->setRows({});
        outputs_->setTexts({}, {});
        say(why.isEmpty() && program_.recording() ? tr("None of its lines runs on this board. %1")
                                                        .arg(RecordingText::ending(*program_.recording()))
                                                  : why);
    }
}

void ProgramPanel::showError(const CheckError& error) {
    const Sources& sources = program_.source().sources();
    const std::optional<SourceLine> blamed = blamedLine(error.details, sources);
    const auto file = std::ranges::find(sources, blamed ? blamed->file : error.program, &SourceFile::name);
    showSource(file == sources.end() ? QString() : file->whole,
               file == sources.end() ? nullptr : file->language);
    place_->setText(blamed ? tr("%1, line %2").arg(blamed->file).arg(blamed->line)
                           : program_.source().name());
    source_->light(blamed ? blamed->line : 0, Tone::Bad);
    const QString first = firstCompileError(error.details, error.program);
    say((error.message + u'\n' +
         (first.isEmpty() && !error.details.isEmpty() ? CheckWording::excerpt(error.details.toStdString(), 6)
                                                      : first))
            .trimmed());
}

void ProgramPanel::showStep(const record::Recording& recording) {
    const int count = static_cast<int>(recording.steps.size());
    const int index = std::min(program_.step(), count - 1);
    const record::Step& step = recording.steps[index];
    const bool hasEnded = program_.step() == count;
    const bool isLast = program_.step() == program_.lastStep();
    const Scene& scene = *program_.player().scene();
    const bool mayTell = scene.isDecided(program_.player().frame()) && scene.knowsAnswer();
    file_ = step.file;
    const QString name = QString::fromStdString(recording.files[file_].name);
    showSource(QString::fromStdString(recording.files[file_].text), languageOf(name));
    place_->setText(hasEnded ? tr("%1: ended after %L2 steps").arg(name).arg(count)
                             : tr("%1: step %L2 of %L3").arg(name).arg(index + 1).arg(count));
    source_->light(hasEnded ? 0 : step.line, isLast ? Tone::Bad : Tone::Attention);
    toFault_->setText(recording.ending == record::Ending::Finished ? tr("To the first difference")
                      : recording.ending == record::Ending::Crash  ? tr("To the crash")
                                                                   : tr("To where it was stopped"));
    calls_->setText(callsAt(recording, index));

    std::vector<VariableList::Row> rows;
    for (const record::Variable& variable : step.variables) {
        rows.push_back({QString::fromStdString(variable.name),
                        QString::fromStdString(written(*variable.value, recording.syntax, 600)),
                        !hasEnded && recording.hasChanged(index, variable)});
    }
    variables_->setRows(std::move(rows));

    constexpr std::size_t mostShownBytes = 64 * 1024;
    const auto shown = [&](const std::string& text, std::size_t length) {
        return QString::fromStdString(text.substr(0, std::min(length, mostShownBytes)));
    };
    outputs_->setTexts(mayTell ? shown(recording.expected, mostShownBytes) : QStringLiteral("?"),
                       withErrors(shown(recording.output, isLast ? mostShownBytes : step.outputSoFar),
                                  isLast ? QString::fromStdString(recording.errors) : QString()));

    QStringList sentences;
    for (const Cell cell : hasEnded ? Cells() : step.cells) {
        if (!recording.board.contains(cell)) {
            sentences << tr("This line points at %1, which is off the board.").arg(Scene::nameOf(cell));
        }
    }
    if (isLast && (mayTell || !hasEnded)) {
        sentences << RecordingText::ending(recording);
    } else if (program_.step() == program_.faultyStep()) {
        sentences << tr("After this line, the output parts from the expected one.");
    }
    say((sentences << (index == 0 ? program_.caveat() : QString())).join(u' ').trimmed());
}

} // namespace chalkgrid::ui
