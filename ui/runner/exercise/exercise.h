#pragma once

#include "ui/base/progress.h"
#include "ui/runner/exercise/teachers_programs.h"
#include "ui/runner/handin/hand_in.h"
#include "ui/runner/program/task.h"

namespace chalkgrid::ui {

/// An exercise that a palette and a teacher's programs define. It never changes, and any thread may use it.
/// All that takes a stop token may run those programs, and throws CheckError and Cancelled.
class Exercise : public std::enable_shared_from_this<Exercise> {
public:
    /// Throws FileError.
    explicit Exercise(Files files);

    [[nodiscard]] const ExerciseDefinition& definition() const { return definition_; }
    [[nodiscard]] const grid::Form& form() const { return definition_.form; }
    [[nodiscard]] TeachersPrograms& programs() const { return *programs_; }
    [[nodiscard]] const ProgrammingTask& task() const { return task_; }

    /// The reply if it is stored or has been worked out. It runs nothing.
    [[nodiscard]] std::optional<grid::Reply> known(const grid::Board& board) const;
    /// While the result lives, the programs stay built.
    [[nodiscard]] std::shared_ptr<const grid::Referee> referee(const StopToken& stop) const;

    /// The task's suite, made anew from what the programs have answered and have yet to.
    [[nodiscard]] Suite generate(const StopToken& stop, const Progress& progress = ignoreProgress) const;

    /// To step through; nothing in a students' copy.
    [[nodiscard]] std::optional<HandIn> solutionAsHandIn() const;

    /// Without the solution, the mistakes' sources and the further cases, and with the other cases and their
    /// answers. `more` are boards to store besides.
    [[nodiscard]] Files studentsCopy(const std::vector<grid::Board>& more, const StopToken& stop,
                                     HintStep lastHint = HintStep::Line) const;

private:
    using Builds = TeachersPrograms::Builds;

    [[nodiscard]] std::optional<grid::Reply> knownFor(const std::string& input) const;
    [[nodiscard]] check::Run runSolution(Builds& builds, const std::string& input,
                                         std::optional<int> repetition, const StopToken& stop) const;
    [[nodiscard]] std::optional<grid::Reply> solve(Builds& builds, const std::string& input,
                                                   const StopToken& stop) const;
    [[nodiscard]] std::optional<check::Answer> mistaken(Builds& builds, int mistake, const std::string& input,
                                                        const StopToken& stop) const;
    [[nodiscard]] std::optional<std::string> judge(Builds& builds, const check::Case& asked,
                                                   std::string_view output, const StopToken& stop) const;
    void confirm(const check::Case& asked, int times, const StopToken& stop) const;
    void requireSound(const grid::Referee& referee, const std::vector<check::Case>& cases,
                      const StopToken& stop) const;
    [[nodiscard]] std::vector<check::Case>
    tellingCases(const std::vector<check::Case>& cases,
                 const std::function<std::vector<check::Case>()>& candidates, const StopToken& stop) const;
    [[nodiscard]] check::Problem problem(const StopToken& stop) const;

    ExerciseDefinition definition_;
    std::shared_ptr<TeachersPrograms> programs_;
    ProgrammingTask task_;
};

using ExercisePtr = std::shared_ptr<const Exercise>;

/// Makes a problem package's files those of this exercise.
void adaptPackage(const ExerciseDefinition& definition, Files& package);

} // namespace chalkgrid::ui
