// How an exercise's cases are made, and what is doubted of them.
#include "engine/check/parallel.h"
#include "engine/core/text.h"
#include "engine/grid/check/problem.h"
#include "engine/grid/notation.h"
#include "engine/hints/blind_spots.h"
#include "ui/runner/exercise/calls.h"
#include "ui/runner/exercise/exercise.h"
#include "ui/runner/exercise/program_faults.h"

#include "ui/base/translation.h"

namespace chalkgrid::ui {
namespace {

constexpr int leastFurther = 30;

std::set<std::string> inputsOfExamples(const ExerciseDefinition& definition) {
    std::set<std::string> inputs;
    for (const ExerciseDefinition::Example& example : definition.examples) {
        inputs.insert(grid::inputOf(definition.form, example.board));
    }
    return inputs;
}

bool acceptsNothing(const grid::Referee& referee, const check::Case& asked) {
    try {
        return !referee.judge(asked, "");
    } catch (const CheckError&) {
        // That is trouble only once a student prints nothing.
        return false;
    }
}

/// Or students would be asked for one type, and judged by another.
void requireResults(const ExerciseDefinition& definition, const std::vector<check::Case>& cases) {
    const Function& function = *definition.function;
    const check::Case* misfit = nullptr;
    for (const check::Case& one : cases) {
        if ((!isResult(function.result, one.expected) ||
             (one.expected == "None\n" && function.givesBoard())) &&
            (misfit == nullptr || one.size < misfit->size)) {
            misfit = &one;
        }
    }
    if (misfit != nullptr) {
        throw faultOn(
            RunnerText::tr("%1 is said to return “%2”, but the exercise's %3 returns something else.")
                .arg(function.name, Function::resultNames[static_cast<int>(function.result)],
                     definition.solution),
            misfit->text, RunnerText::tr("It returns:\n%1").arg(shortened(misfit->expected)));
    }
}

bool exceedsInt(const check::Case& one) {
    return std::ranges::any_of(check::splitWords(one.expected), [](std::string_view word) {
        return isResult(Function::Result::Int, word) && !integerOf(word);
    });
}

QStringList doubtsOnForm(const ExerciseDefinition& definition, const std::vector<check::Case>& cases) {
    QStringList doubts;
    const grid::Form& form = definition.form;
    if (definition.function && definition.function->result != Function::Result::Text &&
        std::ranges::any_of(cases, exceedsInt)) {
        doubts << RunnerText::tr(
            "Some results do not fit an int of C, C++ or Java, so a function there fails as it "
            "is declared. Use smaller numbers, or tell students to use long.");
    }
    if (!form.turns.empty() && form.largest().area() > 1 &&
        std::ranges::all_of(cases, [&](const check::Case& one) {
            const grid::Board board = grid::readBoard(form, one.text);
            return std::ssize(board.pieces.find(0)) >= board.size().area() - 1;
        })) {
        doubts << RunnerText::tr(
            "Every game ends with its first move, since play ends when the answer differs from "
            "the empty board's. Give one answer for as long as a game goes on, or do without turns.");
    }
    return doubts;
}

} // namespace

void Exercise::requireSound(const grid::Referee& referee, const std::vector<check::Case>& cases,
                            const StopToken& stop) const {
    constexpr std::size_t mostTried = 32;
    const auto speaking = std::ranges::find_if(
        cases, [](const check::Case& one) { return !check::splitWords(one.expected).empty(); });
    if (speaking == cases.end()) {
        throw faultOn(
            RunnerText::tr("The exercise's %1 prints nothing on any board.").arg(definition_.solution),
            cases.front().text);
    }
    check::forEachInParallel(std::min(mostTried, cases.size()), referee.workers,
                             [&](std::size_t i) { confirm(cases[i], 1, stop); });
    if (!referee.judge) {
        return;
    }
    for (std::size_t i = 0; i < std::min<std::size_t>(8, cases.size()); ++i) {
        if (const std::optional<std::string> objection = referee.judge(cases[i], cases[i].expected)) {
            throw faultOn(
                RunnerText::tr("The exercise's %1 rejects the solution's own answer.").arg(definition_.judge),
                cases[i].text, translated(*objection));
        }
    }
}

std::vector<check::Case> Exercise::tellingCases(const std::vector<check::Case>& cases,
                                                const std::function<std::vector<check::Case>()>& candidates,
                                                const StopToken& stop) const {
    // Kept with the programs' answers, as if a program of this name had given them.
    const QString name = ":telling";
    const std::string key = task_.fingerprint.toStdString();
    std::vector<check::Case> offered;
    if (!programs_->cache().find(name, key)) {
        const std::shared_ptr<Builds> builds = programs_->builds();
        const std::optional<hints::Workshop> workshop = builds->workshop(stop);
        if (!workshop) {
            return {};
        }
        check::Run found;
        for (const std::size_t place :
             hints::findTellingCases(*workshop, forTrials(grid::problemOf(referee(stop))), cases,
                                     [&] { return offered = candidates(); })) {
            found.output += offered[place].text + '\0';
        }
        programs_->cache().add(name, key, found);
    }
    std::vector<check::Case> telling;
    const QString inputs =
        QString::fromStdString(programs_->cache().find(name, key).value_or(check::Run()).output);
    for (const QString& input : inputs.split(u'\0', Qt::SkipEmptyParts)) {
        if (const std::optional<check::Case> made =
                referee(stop)->caseOf(grid::readBoard(form(), input.toStdString()))) {
            telling.push_back(*made);
        }
    }
    return telling;
}

Suite Exercise::generate(const StopToken& stop, const Progress& progress) const {
    if (definition_.solution.isEmpty()) {
        Suite suite{definition_.storedGroups, {}, false};
        for (const auto& [input, stored] : definition_.stored) {
            suite.cases.push_back(stored.made);
        }
        Random(1).shuffle(suite.cases);
        suite.whyAllShared = RunnerText::tr("This is the students' copy, so they have every case and its "
                                            "answer. Mark with the exercise itself.");
        suite.samples = inputsOfExamples(definition_);
        return suite;
    }
    const std::shared_ptr<const grid::Referee> held = referee(stop);
    const bool wasSound = programs_->cache().load();
    grid::Referee searching = *held;
    // A bundled exercise must have the same cases with no compiler.
    if (hasWarmRuns() && !programs_->hasBuiltInSolution()) {
        searching.findTelling = [&](const auto& cases, const auto& candidates) {
            return tellingCases(cases, candidates, stop);
        };
    }
    grid::Cases made;
    try {
        // Students have all else that the cases come from.
        made = grid::generateCases(
            searching,
            fingerprintOf(definition_.files.at(definition_.solution)).left(16).toULongLong(nullptr, 16),
            [&](std::size_t found, std::size_t wanted) {
                progress(static_cast<qsizetype>(found), static_cast<qsizetype>(wanted));
            });
    } catch (const grid::TooFewBoards& few) {
        throw faultOn(
            RunnerText::tr("The exercise's %1 rejects nearly every board: it accepts %L2 of the %L3 that "
                           "were tried. Give examples that it accepts, to grow cases from.")
                .arg(definition_.solution)
                .arg(few.accepted)
                .arg(few.tried),
            few.input, translated(few.reason));
    }
    if (definition_.function) {
        requireResults(definition_, made.cases);
    }
    if (!wasSound) {
        requireSound(*held, made.cases, stop);
    }
    programs_->cache().save();

    Suite suite{std::move(made.groups), std::move(made.cases),
                made.hasFewAnswers && form().answer == grid::AnswerKind::Words};
    suite.samples = inputsOfExamples(definition_);
    if (std::ranges::count(suite.cases, true, &check::Case::isFurther) < leastFurther) {
        suite.whyAllShared =
            RunnerText::tr("The exercise has too few boards to keep enough from the students' copy, so a "
                           "table of its answers can get full marks. Read the work that passes.");
    }
    suite.doubts = doubtsOnForm(definition_, suite.cases);
    for (const std::string& title : made.uncaught) {
        suite.doubts << RunnerText::tr("No case shows the mistake “%1”, so a program that makes it passes. "
                                       "Give an example that shows it.")
                            .arg(translated(title));
    }
    if (std::ranges::count(suite.cases, suite.cases.front().expected, &check::Case::expected) ==
        std::ssize(suite.cases)) {
        suite.doubts << RunnerText::tr("Every case has the same answer, so a program that only prints it "
                                       "passes. Give examples with other answers.");
    }
    if (const check::Case& largest =
            std::ranges::max(suite.cases, {}, [](const check::Case& one) { return one.expected.size(); });
        held->judge && acceptsNothing(*held, largest)) {
        suite.doubts << RunnerText::tr(
                            "The exercise's %1 accepts an empty output, so it may accept anything.")
                            .arg(definition_.judge);
    }
    return suite;
}

} // namespace chalkgrid::ui
