#include "ui/runner/exercise/exercise.h"

#include "engine/check/parallel.h"
#include "engine/grid/check/problem.h"
#include "engine/grid/notation.h"
#include "ui/runner/exercise/calls.h"
#include "ui/runner/exercise/exercise_folder.h"
#include "ui/runner/exercise/program_faults.h"
#include "ui/runner/exercise/starters.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace chalkgrid::ui {
namespace {

constexpr int outsideStatus = 3;

grid::Reply replyOf(const check::Run& run) {
    if (run.ending == check::Ending::Finished) {
        return {run.output};
    }
    const QString reason = QString::fromStdString(run.errors).simplified().left(400);
    return {(reason.isEmpty()
                 ? QCoreApplication::translate("Runner", "The solution rejects it, and does not say why.")
                 : reason)
                .toStdString(),
            true};
}

} // namespace

Exercise::Exercise(Files files)
    : definition_(readExercise(std::move(files))), programs_(TeachersPrograms::of(definition_)),
      task_{.id = "grid",
            .problemUntil = [this](const StopToken& stop) { return problem(stop); },
            .function = definition_.function,
            .accepts =
                definition_.function
                    ? RunnerText::tr("The function %1, or a whole program that reads one board, in %2.")
                          .arg(definition_.function->name, languageNames())
                    : RunnerText::tr("A whole program in %1, which reads one board.").arg(languageNames()),
            .generate = [this](const StopToken& stop) { return generate(stop); },
            .adaptPackage = [this](Files& package) { adaptPackage(definition_, package); },
            .makeStarter = [this](const Language& language) { return starterFor(definition_, language); },
            .fingerprint = fingerprintOf(definition_.files),
            .lastHint = definition_.lastHint} {
    if (definition_.function) {
        task_.describeCall = std::bind_front(callOf, std::cref(definition_));
    }
}

std::optional<grid::Reply> Exercise::known(const grid::Board& board) const {
    if (form().turns.empty() || definition_.solution.isEmpty()) {
        return knownFor(grid::inputOf(form(), board));
    }
    const grid::Solver recall = [this](const std::string& input) { return knownFor(input); };
    return grid::Referee{.form = form(), .solve = recall, .probe = recall}.replyTo(board);
}

std::optional<grid::Reply> Exercise::knownFor(const std::string& input) const {
    if (const auto stored = definition_.stored.find(input); stored != definition_.stored.end()) {
        return grid::Reply{stored->second.made.expected};
    }
    const std::optional<check::Run> run = programs_->cache().find(definition_.solution, input);
    // The same program may have run as another exercise's mistake.
    const bool isReply = run && (run->ending == check::Ending::Finished || run->exitStatus == outsideStatus);
    return isReply ? std::optional(replyOf(*run)) : std::nullopt;
}

check::Run Exercise::runSolution(Builds& builds, const std::string& input, std::optional<int> repetition,
                                 const StopToken& stop) const {
    check::Run run = builds.run({.program = definition_.solution,
                                 .input = input,
                                 .onPattern = repetition && *repetition % 2 == 0,
                                 .isAfresh = repetition.has_value()},
                                stop);
    if (run.ending != check::Ending::Finished && run.exitStatus != outsideStatus) {
        throw faultOfRun(definition_.solution, input, run);
    }
    return run;
}

std::optional<grid::Reply> Exercise::solve(Builds& builds, const std::string& input,
                                           const StopToken& stop) const {
    if (std::optional<grid::Reply> reply = knownFor(input); reply || definition_.solution.isEmpty()) {
        return reply;
    }
    const check::Run run = runSolution(builds, input, std::nullopt, stop);
    programs_->cache().add(definition_.solution, input, run);
    return replyOf(run);
}

std::optional<check::Answer> Exercise::mistaken(Builds& builds, int mistake, const std::string& input,
                                                const StopToken& stop) const {
    const QString& source = definition_.mistakes[mistake].source;
    if (source.isEmpty()) {
        const auto stored = definition_.stored.find(input);
        return stored != definition_.stored.end() && stored->second.mistakes.contains(mistake)
                   ? std::optional(stored->second.mistakes.at(mistake))
                   : std::nullopt;
    }
    std::optional<check::Run> run = programs_->cache().find(source, input);
    if (!run) {
        run = builds.run({source, input, check::Seconds(2)}, stop);
        run->output.resize(run->ending == check::Ending::Finished ? run->output.size() : 0);
        programs_->cache().add(source, input, *run);
    }
    return check::Answer{run->ending, run->output};
}

std::optional<std::string> Exercise::judge(Builds& builds, const check::Case& asked, std::string_view output,
                                           const StopToken& stop) const {
    const check::Run run =
        builds.run({.program = definition_.judge,
                    .arguments = {{"input.txt", QByteArray::fromStdString(asked.text)},
                                  {"solution.txt", QByteArray::fromStdString(asked.expected)},
                                  {"student.txt", QByteArray(output.data(), std::ssize(output))}}},
                   stop);
    if (run.ending == check::Ending::Finished) {
        return std::nullopt;
    }
    const QString& uncaught = languageOf(definition_.judge)->facts.uncaught;
    if (run.exitStatus != 1 ||
        (!uncaught.isEmpty() && QString::fromStdString(run.errors).contains(codePattern(uncaught)))) {
        throw faultOfRun(definition_.judge, asked.text, run);
    }
    const QString said = QString::fromStdString(run.output).simplified();
    const QString complaint = QString::fromStdString(run.errors).trimmed().section(u'\n', -1);
    return (!said.isEmpty() || complaint.isEmpty() ? said
                                                   : RunnerText::tr("The judge says: %1").arg(complaint))
        .left(400)
        .toStdString();
}

std::shared_ptr<const grid::Referee> Exercise::referee(const StopToken& stop) const {
    const auto self = shared_from_this();
    const std::shared_ptr<Builds> builds = programs_->builds();
    grid::Referee referee{.form = form(), .workers = programs_->jobs()};
    std::ranges::transform(definition_.examples, std::back_inserter(referee.examples),
                           &ExerciseDefinition::Example::board);
    referee.solve = [=](const std::string& input) { return self->solve(*builds, input, stop); };
    if (!definition_.solution.isEmpty()) {
        referee.probe = [solve = referee.solve](const std::string& input) -> std::optional<grid::Reply> {
            try {
                return solve(input);
            } catch (const CheckError& error) {
                if (error.input.empty()) {
                    throw;
                }
                return grid::Reply{error.message.toStdString(), true};
            }
        };
    }
    if (!definition_.judge.isEmpty()) {
        referee.judge = [=](const check::Case& asked, std::string_view output) {
            return self->judge(*builds, asked, output, stop);
        };
    }
    for (int i = 0; i < std::ssize(definition_.mistakes); ++i) {
        referee.mistakes.push_back({definition_.mistakes[i].words, [=](const std::string& input) {
                                        return self->mistaken(*builds, i, input, stop);
                                    }});
    }
    return std::make_shared<const grid::Referee>(std::move(referee));
}

void Exercise::confirm(const check::Case& asked, int times, const StopToken& stop) const {
    const std::shared_ptr<const grid::Referee> held = referee(stop);
    for (int i = 0; i < times && !definition_.solution.isEmpty(); ++i) {
        const grid::Reply again = replyOf(runSolution(*programs_->builds(), asked.text, i, stop));
        if (again.isOutside || held->objection(asked, again.text)) {
            programs_->cache().forget();
            throw faultOn(RunnerText::tr("The exercise's %1 varies between runs, so nothing can be judged by "
                                         "it. Is chance at work, or memory that was never set?")
                              .arg(definition_.solution),
                          asked.text,
                          RunnerText::tr("One answer:\n%1\n\nAnother:\n%2")
                              .arg(shortened(asked.expected), shortened(again.text)));
        }
    }
}

check::Problem Exercise::problem(const StopToken& stop) const {
    check::Problem made = grid::problemOf(referee(stop));
    made.confirm = [this, stop](const check::Case& asked) { confirm(asked, 6, stop); };
    made.weighLikely = [this, weighLikely = made.weighLikely](const auto& cases, const auto& wrong) {
        check::Weigh weigh = weighLikely(cases, wrong);
        programs_->cache().save();
        return weigh;
    };
    return made;
}

std::optional<HandIn> Exercise::solutionAsHandIn() const {
    if (definition_.solution.isEmpty()) {
        return std::nullopt;
    }
    return HandIn{.main = definition_.solution,
                  .files = std::make_shared<const HandInFiles>(
                      asHandIn(neededBy({definition_.solution}, definition_.programFiles())))};
}

Files Exercise::studentsCopy(const std::vector<grid::Board>& more, const StopToken& stop,
                             HintStep lastHint) const {
    Files copy = neededBy({definition_.judge}, definition_.programFiles());
    if (copy.contains(definition_.solution)) {
        throw CheckError{CheckError::Kind::Setup,
                         RunnerText::tr("%1 uses %2, so sharing the exercise would give the solution away.")
                             .arg(definition_.judge, definition_.solution)};
    }
    const std::shared_ptr<const grid::Referee> held = referee(stop);
    const Suite& suite = task_.suite(stop);
    std::vector<ExerciseDefinition::StoredCase> cases;
    for (const check::Case& made : suite.cases) {
        if (!made.isFurther) {
            cases.push_back({made});
        }
    }
    std::vector<std::string> groups = suite.groups;
    for (const grid::Board& board : more) {
        if (std::optional<check::Case> made = held->caseOf(board);
            made &&
            std::ranges::none_of(cases, [&](const auto& one) { return one.made.text == made->text; })) {
            groups.resize(suite.groups.size() + 1, "The lesson's boards"_tr);
            made->group = static_cast<int>(suite.groups.size());
            cases.push_back({*made});
        }
    }
    check::forEachInParallel(cases.size(), held->workers, [&](std::size_t i) {
        for (int mistake = 0; mistake < std::ssize(held->mistakes); ++mistake) {
            if (const auto answer = held->mistakes[mistake].answerTo(cases[i].made.text);
                answer && !held->isRight(cases[i].made, *answer)) {
                cases[i].mistakes[mistake] = *answer;
            }
        }
    });
    programs_->cache().save();

    QJsonObject manifest = definition_.manifest;
    manifest.remove("solution");
    manifest["cases"] = "cases.json";
    if (lastHint != HintStep::Line) {
        manifest["version"] = 2;
        manifest["hints"] = hintStepNames[static_cast<int>(lastHint)];
    }
    QJsonArray mistakes;
    for (const auto& mistake : manifest.take("mistakes").toArray()) {
        QJsonObject words = mistake.toObject();
        for (const char* secret : {"source", "replace", "with"}) {
            words.remove(QLatin1String(secret));
        }
        mistakes << words;
    }
    manifest["mistakes"] = mistakes;
    // Her notes may well tell how it is solved.
    QJsonArray examples;
    for (const auto& example : manifest["examples"].toArray()) {
        QJsonObject board = example.toObject();
        board.remove("notes");
        examples << board;
    }
    manifest["examples"] = examples;
    copy[manifestName] = QJsonDocument(manifest).toJson();
    copy["cases.json"] = writeStoredCases(groups, cases);
    if (definition_.files.contains(statementName)) {
        copy[statementName] = definition_.files.at(statementName);
    }
    return copy;
}

} // namespace chalkgrid::ui
