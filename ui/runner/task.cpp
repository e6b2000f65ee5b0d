#include "ui/runner/task.h"

#include "ui/base/progress.h"

namespace chalkgrid::ui {

ProgrammingTask::ExerciseMaker ProgrammingTask::always(check::Exercise exercise) {
    return [exercise = std::move(exercise)](const StopToken& /*stop*/) { return exercise; };
}

const Suite& ProgrammingTask::suite(const StopToken& stop) const {
    std::unique_lock lock(generating, std::try_to_lock);
    while (!lock && !lock.try_lock_for(std::chrono::milliseconds(50))) {
        if (stop.stopRequested()) {
            throw Cancelled();
        }
    }
    if (!generated) {
        const check::Exercise exercise = exerciseUntil(stop);
        generated = generate ? generate(stop) : Suite{exercise.groups, exercise.generate()};
    }
    return *generated;
}

check::Exercise ProgrammingTask::exerciseForSuite(const StopToken& stop) const {
    check::Exercise exercise = exerciseUntil(stop);
    const Suite& made = suite(stop);
    exercise.groups = made.groups;
    exercise.hasFixedWords = made.hasFixedWords;
    return exercise;
}

} // namespace chalkgrid::ui
