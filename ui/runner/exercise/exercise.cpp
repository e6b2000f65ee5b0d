#include "ui/runner/exercise/exercise.h"

#include "engine/check/parallel.h"
#include "engine/grid/check/problem.h"
#include "engine/grid/notation.h"
#include "ui/runner/exercise/exercise_folder.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace chalkgrid::ui {
namespace {

constexpr int outsideStatus = 3;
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

QString shortened(const std::string& text) {
    constexpr qsizetype mostLines = 14;
    QStringList lines = QString::fromStdString(text.substr(0, 1 << 16)).split(u'\n');
    if (lines.back().isEmpty()) {
        lines.pop_back();
    }
    for (QString& line : lines) {
        line = line.size() > 120 ? line.left(120) + "…" : line;
    }
    return (lines.size() > mostLines ? lines.first(mostLines) << "…" : lines).join(u'\n');
}

CheckError faultOn(const QString& message, const std::string& input, const QString& more = {}) {
    return {CheckError::Kind::Setup, message,
            (RunnerText::tr("The board:") + u'\n' + shortened(input) + "\n\n" + more).trimmed()};
}

CheckError faultOfRun(const QString& program, const std::string& input, const check::Run& run) {
    const QString what = run.ending == check::Ending::Timeout
                             ? RunnerText::tr("The exercise's %1 does not end in time.").arg(program)
                         : run.ending == check::Ending::OutputLimit
                             ? RunnerText::tr("The exercise's %1 prints far too much.").arg(program)
                             : RunnerText::tr("The exercise's %1 crashes (%2).")
                                   .arg(program, QString::fromStdString(run.cause));
    // The end of a stack trace says the most.
    constexpr std::size_t mostBytes = 700;
    return faultOn(what, input,
                   QString::fromStdString(
                       run.errors.substr(run.errors.size() - std::min(mostBytes, run.errors.size()))));
}

grid::Reply replyOf(const check::Run& run) {
    if (run.ending == check::Ending::Finished) {
        return {run.output};
    }
    const QString reason = QString::fromStdString(run.errors).simplified().left(400);
    return {(reason.isEmpty() ? RunnerText::tr("The solution rejects it, and does not say why.") : reason)
                .toStdString(),
            true};
}

} // namespace

Exercise::Exercise(Files files)
    : definition_(readExercise(std::move(files))), programs_(TeachersPrograms::of(definition_)),
      task_{.id = "grid",
            .problemUntil = [this](const StopToken& stop) { return problem(stop); },
            .accepts = RunnerText::tr("A whole program in %1, which reads one board.").arg(languageNames()),
            .generate = [this](const StopToken& stop) { return generate(stop); },
            .adaptPackage = [this](Files& package) { adaptPackage(definition_, package); },
            .fingerprint = fingerprintOf(definition_.files)} {}

std::optional<grid::Reply> Exercise::known(const std::string& input) const {
    if (const auto stored = definition_.stored.find(input); stored != definition_.stored.end()) {
        return grid::Reply{stored->second.made.expected};
    }
    const std::optional<check::Run> run = programs_->cache().find(definition_.solution, input);
    // The same program may have run as another exercise's mistake.
    const bool isReply = run && (run->ending == check::Ending::Finished || run->exitStatus == outsideStatus);
    return isReply ? std::optional(replyOf(*run)) : std::nullopt;
}

check::Run Exercise::runSolution(Builds& builds, const std::string& input, bool onPattern,
                                 const StopToken& stop) const {
    check::Run run =
        builds.run({.program = definition_.solution, .input = input, .onPattern = onPattern}, stop);
    if (run.ending != check::Ending::Finished && run.exitStatus != outsideStatus) {
        throw faultOfRun(definition_.solution, input, run);
    }
    return run;
}

std::optional<grid::Reply> Exercise::solve(Builds& builds, const std::string& input,
                                           const StopToken& stop) const {
    if (std::optional<grid::Reply> reply = known(input); reply || definition_.solution.isEmpty()) {
        return reply;
    }
    const check::Run run = runSolution(builds, input, false, stop);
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
        const grid::Reply again = replyOf(runSolution(*programs_->builds(), asked.text, i % 2 == 0, stop));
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
                cases[i].text, QString::fromStdString(*objection));
        }
    }
}

Suite Exercise::generate(const StopToken& stop) const {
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
    grid::Cases made;
    try {
        // Students have all else that the cases come from.
        made = grid::generateCases(
            *held,
            fingerprintOf(definition_.files.at(definition_.solution)).left(16).toULongLong(nullptr, 16));
    } catch (const grid::TooFewBoards& few) {
        throw faultOn(
            RunnerText::tr("The exercise's %1 rejects nearly every board: it accepts %L2 of the %L3 that "
                           "were tried. Give examples that it accepts, to grow cases from.")
                .arg(definition_.solution)
                .arg(few.accepted)
                .arg(few.tried),
            few.input, QString::fromStdString(few.reason));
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
    for (const std::string& title : made.uncaught) {
        suite.doubts << RunnerText::tr("No case shows the mistake “%1”, so a program that makes it passes. "
                                       "Give an example that shows it.")
                            .arg(QString::fromStdString(title));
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

std::optional<HandIn> Exercise::solutionAsHandIn() const {
    if (definition_.solution.isEmpty()) {
        return std::nullopt;
    }
    return HandIn{.main = definition_.solution,
                  .files = std::make_shared<const HandInFiles>(
                      asHandIn(neededBy({definition_.solution}, definition_.programFiles())))};
}

Files Exercise::studentsCopy(const std::vector<grid::Board>& more, const StopToken& stop) const {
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
            groups.resize(suite.groups.size() + 1, "The lesson's boards");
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
    QJsonArray mistakes;
    for (const auto& mistake : manifest.take("mistakes").toArray()) {
        QJsonObject words = mistake.toObject();
        words.remove("source");
        mistakes << words;
    }
    manifest["mistakes"] = mistakes;
    copy[manifestName] = QJsonDocument(manifest).toJson();
    copy["cases.json"] = writeStoredCases(groups, cases);
    if (definition_.files.contains(statementName)) {
        copy[statementName] = definition_.files.at(statementName);
    }
    return copy;
}

} // namespace chalkgrid::ui
