#include "ui/widgets/program/state_pane.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/program/output_pair.h"
#include "ui/widgets/program/variable_list.h"

#include <QBoxLayout>

namespace chalkgrid::ui {
namespace {

QString callsAt(const record::Recording& recording, int step) {
    constexpr std::size_t mostShown = 4;
    const std::vector<int> callers = recording.callers(step);
    QStringList calls;
    for (std::size_t i = 0; i < callers.size(); ++i) {
        if (callers.size() <= mostShown || i == 0 || i + 2 >= callers.size()) {
            calls << StatePane::tr("%1, line %2")
                         .arg(QString::fromStdString(recording.steps[callers[i]].function))
                         .arg(recording.steps[callers[i]].line);
        } else if (i == 1) {
            calls << StatePane::tr("%L1 more").arg(callers.size() - 3);
        }
    }
    return (calls << QString::fromStdString(recording.steps[step].function))
        .join("  ›  ")
        .replace("<module>", StatePane::tr("top level"));
}

} // namespace

StatePane::StatePane(ProgramPlayer& program)
    : program_(program), calls_(plainLabel({}, "heading")),
      variables_(new VariableList(program.player().preferences())),
      outputs_(new OutputPair(tr("Output so far"))) {
    calls_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    calls_->setObjectName("calls");
    calls_->setToolTip(tr("The calls in progress"));
    auto* left = new QVBoxLayout;
    left->setSpacing(4);
    left->addWidget(calls_);
    left->addWidget(variables_, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 6, 0, 0);
    row->addLayout(left, 1);
    row->addWidget(outputs_, 1);
    connect(variables_, &VariableList::chosen, this, &StatePane::variableChosen);
}

void StatePane::setTextFonts(const QFont& headings, const QFont& code) {
    calls_->setFont(headings);
    variables_->setFont(code);
    outputs_->setTextFonts(headings, code);
}

void StatePane::clear() {
    calls_->setText(tr("Variables"));
    variables_->setRows({});
    outputs_->setTexts({}, {});
}

void StatePane::showStep(int index) {
    const record::Recording& recording = *program_.recording();
    const bool isLast = program_.step() == program_.lastStep() && recording.ending != record::Ending::NotYet;
    const QString calls = callsAt(recording, index);
    // The latest matters most.
    calls_->setText(calls.contains(u'›')
                        ? calls_->fontMetrics().elidedText(calls, Qt::ElideLeft, calls_->width() - 6)
                        : calls);

    std::vector<VariableList::Row> rows;
    for (const record::Variable& variable : recording.shownVariables(index)) {
        const record::Part* part = recording.partOf(index);
        const bool isCut = part != nullptr && part->placements.contains(variable.name) &&
                           variable.value != recording.valueAt(index, variable.name);
        const Cell origin = isCut ? part->placements.at(variable.name).origin : Cell();
        rows.push_back({QString::fromStdString(variable.name),
                        (origin == Cell() ? QString() : tr("from [%1][%2]: ").arg(origin.y).arg(origin.x)) +
                            QString::fromStdString(written(*variable.value, recording.syntax, 600)),
                        program_.step() == index && recording.hasChanged(index, variable)});
    }
    variables_->setRows(std::move(rows));

    constexpr std::size_t mostShownBytes = 64 * 1024;
    const auto shown = [&](const std::string& text, std::size_t length) {
        return QString::fromStdString(text.substr(0, std::min(length, mostShownBytes)));
    };
    const Scene& scene = *program_.player().scene();
    const bool mayTell = scene.isDecided(program_.player().frame()) && scene.knowsAnswer();
    outputs_->setTexts(
        mayTell ? shown(recording.expected, mostShownBytes) : QStringLiteral("?"),
        withErrors(shown(recording.output, isLast ? mostShownBytes : recording.steps[index].outputSoFar),
                   isLast ? QString::fromStdString(recording.errors) : QString()));
}

} // namespace chalkgrid::ui
