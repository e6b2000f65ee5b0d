#include "ui/runner/program/task.h"

#include "ui/base/progress.h"

namespace chalkgrid::ui {

ProgrammingTask::ProblemMaker ProgrammingTask::always(check::Problem problem) {
    return [problem = std::move(problem)](const StopToken& /*stop*/) { return problem; };
}

std::optional<Driver> ProgrammingTask::driverFor(const SourceFile& source) const {
    if (function) {
        return ui::driverFor(*function, source);
    }
    const std::optional<Driver> driver = findDriver ? findDriver(source) : std::nullopt;
    return driver && languageOf(driver->name)->facts.family == source.language->facts.family ? driver
                                                                                             : std::nullopt;
}

const Suite& ProgrammingTask::suite(const StopToken& stop) const {
    std::unique_lock lock(generating, std::try_to_lock);
    while (!lock && !lock.try_lock_for(std::chrono::milliseconds(50))) {
        if (stop.stopRequested()) {
            throw Cancelled();
        }
    }
    if (!generated) {
        const check::Problem problem = problemUntil(stop);
        generated = generate ? generate(stop) : Suite{problem.groups, problem.generate()};
        for (const check::Case& sample :
             samples.empty() ? std::vector<check::Case>() : problem.read(samples)) {
            generated->samples.insert(sample.text);
        }
    }
    return *generated;
}

check::Problem ProgrammingTask::problemForSuite(const StopToken& stop) const {
    check::Problem problem = problemUntil(stop);
    const Suite& made = suite(stop);
    problem.groups = made.groups;
    problem.hasFixedWords = made.hasFixedWords;
    return problem;
}

} // namespace chalkgrid::ui
