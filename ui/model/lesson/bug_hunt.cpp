#include "ui/model/lesson/bug_hunt.h"

#include "ui/base/translation.h"
#include "ui/runner/program/task.h"
#include "ui/runner/system/check_error.h"

#include <QThread>

#include <numeric>

namespace chalkgrid::ui {
namespace {

/// Where the board stands for a program: a snake before its move, and a script at its end.
Frame frameOfTest(const Scene& scene) {
    return {{scene.openingPosition()}};
}

} // namespace

BugHunt::BugHunt(const Game& game, Random& random) : game_(game) {
    const std::vector<check::KnownMistake> programs = game.task().problemUntil({}).wrongPrograms;
    chosen_.resize(programs.size());
    std::iota(chosen_.begin(), chosen_.end(), 0);
    random.shuffle(chosen_);
    chosen_.resize(std::min(chosen_.size(), check::mostHunted));
    for (const std::size_t program : chosen_) {
        quarry_.push_back({programs[program].mistake});
    }
    connect(&job_, &BackgroundJob::runningChanged, this, &BugHunt::changed);
}

check::Problem BugHunt::problemOf(const Game& game, const std::vector<std::size_t>& chosen,
                                  const StopToken& stop) {
    check::Problem problem = game.task().problemUntil(stop);
    const std::vector<check::KnownMistake> all = std::exchange(problem.wrongPrograms, {});
    for (const std::size_t program : chosen) {
        problem.wrongPrograms.push_back(all[program]);
    }
    return problem;
}

int BugHunt::caughtCount() const {
    return static_cast<int>(
        std::ranges::count_if(quarry_, [](const Quarry& one) { return one.caughtBy.has_value(); }));
}

void BugHunt::findPar() {
    job_.start([this, &game = game_, chosen = chosen_](BackgroundJob::Run& run) -> BackgroundJob::News {
        const auto unlessStopped = [&run] {
            if (run.stop().stopRequested()) {
                throw Cancelled();
            }
        };
        try {
            const check::Problem problem = problemOf(game, chosen, run.stop());
            // One core is left to the student's own boards.
            return [this, par = check::parOf(problem, game.task().suite(run.stop()).cases,
                                             QThread::idealThreadCount() - 1, unlessStopped)] {
                par_ = par;
                emit changed();
            };
        } catch (const CheckError&) {
            return nullptr; // The first test meets the same trouble, and tells of it.
        }
    });
}

std::optional<int> BugHunt::fewestKnown() const {
    return par_ && std::ranges::all_of(par_->smallest, &std::optional<check::Case>::has_value)
               ? std::optional(static_cast<int>(par_->fewest.size()))
               : std::nullopt;
}

ScenePtr BugHunt::boardThatCatches(int program) const {
    return par_ && par_->smallest[program] ? game_.read(par_->smallest[program]->text, nullptr).scenes.front()
                                           : nullptr;
}

void BugHunt::takeHint(int program) {
    ++quarry_[program].hints;
    emit changed();
}

std::vector<int> BugHunt::movesToAnswer(const Scene& scene) {
    if (scene.subject() == Subject::LastMove) {
        return scene.questionMoves();
    }
    const int move = scene.askedMove(frameOfTest(scene).at);
    return scene.ruleCount(move) > 0 ? std::vector{move} : std::vector<int>();
}

QString BugHunt::reasonToRefuse(const Scene& scene) const {
    if (!scene.knowsAnswer()) {
        const Verdict trouble = scene.verdict(0, 0);
        return trouble.headline + ". " + trouble.detail;
    }
    if (const QString beyond = scene.reasonBeyondExercise(frameOfTest(scene)); !beyond.isEmpty()) {
        return tr("The programs cannot be tested on this board: %1.").arg(beyond);
    }
    const std::string text = game_.caseOf(scene, frameOfTest(scene)).text;
    const auto same = std::ranges::find(tests_, text, [](const Test& test) { return test.asked.text; });
    return same != tests_.end() ? tr("You have tested with this very board already.") : QString();
}

BugHunt::Test BugHunt::testOf(const ScenePtr& scene) const {
    return {scene, game_.caseOf(*scene, frameOfTest(*scene))};
}

std::function<BugHunt::Answers(const StopToken&)> BugHunt::trialOf(const Test& test) const {
    return [&game = game_, chosen = chosen_, quarry = quarry_, asked = test.asked](const StopToken& stop) {
        const check::Problem problem = problemOf(game, chosen, stop);
        Answers answers;
        for (int program = 0; program < std::ssize(quarry); ++program) {
            if (const auto answer =
                    quarry[program].caughtBy
                        ? std::nullopt
                        : check::wrongAnswerOf(problem, problem.wrongPrograms[program], asked)) {
                answers[program] = *answer;
            }
        }
        return answers;
    };
}

void BugHunt::add(const Test& test, const Answers& answers) {
    for (const auto& [program, answer] : answers) {
        quarry_[program].caughtBy = static_cast<int>(tests_.size());
        quarry_[program].answer = answer;
    }
    tests_.push_back(test);
    ++boardsUsed_;
    emit changed();
}

void BugHunt::countWrongAnswer() {
    ++boardsUsed_;
    emit changed();
}

LessonContents BugHunt::asLesson() const {
    Entries entries;
    for (int index = 0; const Test& test : tests_) {
        QStringList caught;
        for (const Quarry& one : quarry_) {
            if (one.caughtBy == index) {
                caught << tr("It catches this mistake: %1.").arg(translated(one.mistake.title));
            }
        }
        entries.append({test.scene, tr("Test %1").arg(++index), caught.join(u'\n')});
    }
    return {{{game_.id(), entries}}, {&game_}};
}

Files BugHunt::asTestFiles() const {
    const check::Problem problem = game_.task().problemUntil({});
    Files files;
    for (int number = 0; const Test& test : tests_) {
        const QString stem = QString("%1").arg(++number, 2, 10, QChar('0'));
        files[stem + ".in"] = QByteArray::fromStdString(problem.inputOf({&test.asked}));
        files[stem + ".ans"] = QByteArray::fromStdString(problem.outputOf({&test.asked}));
    }
    return files;
}

} // namespace chalkgrid::ui
