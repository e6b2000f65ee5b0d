#pragma once

#include "engine/check/hunt.h"
#include "ui/base/background_job.h"
#include "ui/model/lesson/entry.h"

namespace chalkgrid::ui {

/// A student's hunt for a game's hidden wrong programs, with boards of their own.
class BugHunt : public QObject {
    Q_OBJECT

public:
    struct Quarry {
        check::Mistake mistake;
        int hints = 0;
        std::optional<int> caughtBy; ///< Among the tests.
        check::Answer answer;        ///< To that.
    };
    /// A board that the student answered rightly.
    struct Test {
        ScenePtr scene;
        check::Case asked;
    };
    /// The wrong answers to a case, by program.
    using Answers = std::map<int, check::Answer>;

    /// It runs nothing until the first call of findPar.
    BugHunt(const Game& game, Random& random);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const std::vector<Quarry>& quarry() const { return quarry_; }
    [[nodiscard]] const std::vector<Test>& tests() const { return tests_; }
    /// Those that were answered wrongly too.
    [[nodiscard]] int boardsUsed() const { return boardsUsed_; }
    [[nodiscard]] int caughtCount() const;
    [[nodiscard]] bool isOver() const { return caughtCount() == std::ssize(quarry_); }

    void findPar();
    [[nodiscard]] bool isFindingPar() const { return job_.isRunning(); }
    /// Nothing until it is found, or if the known cases leave a program uncaught.
    [[nodiscard]] std::optional<int> fewestKnown() const;
    /// Null until one is known.
    [[nodiscard]] ScenePtr boardThatCatches(int program) const;
    void takeHint(int program);

    /// Why this board cannot be a test; empty if it can. It must have its answer.
    [[nodiscard]] QString reasonToRefuse(const Scene& scene) const;
    /// The moves whose outcomes the student must give.
    [[nodiscard]] static std::vector<int> movesToAnswer(const Scene& scene);
    [[nodiscard]] Test testOf(const ScenePtr& scene) const;
    /// Work that runs the programs that are still at large. It throws Cancelled and CheckError.
    [[nodiscard]] std::function<Answers(const StopToken&)> trialOf(const Test& test) const;
    void add(const Test& test, const Answers& answers);
    void countWrongAnswer();

    /// The tests, titled by what they caught.
    [[nodiscard]] LessonContents asLesson() const;
    /// An input and its answer for each test.
    [[nodiscard]] Files asTestFiles() const;

signals:
    void changed();

private:
    /// With just this hunt's programs. It keeps a teacher's programs built while it lives.
    [[nodiscard]] static check::Problem problemOf(const Game& game, const std::vector<std::size_t>& chosen,
                                                  const StopToken& stop);

    const Game& game_;
    std::vector<std::size_t> chosen_; ///< Of the game's wrong programs.
    std::vector<Quarry> quarry_;
    std::vector<Test> tests_;
    int boardsUsed_ = 0;
    std::optional<check::Par> par_;
    BackgroundJob job_;
};

} // namespace chalkgrid::ui
