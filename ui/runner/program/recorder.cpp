#include "ui/runner/program/recorder.h"

#include "ui/runner/program/step_reader.h"

#include <QDeadlineTimer>

namespace chalkgrid::ui {
namespace {

/// The time is from one step to the next. A recording that would be larger ends as at the limit on steps.
constexpr check::Limits recordingLimits{check::Seconds(5), 32 << 20};

Recipe recordingRecipe(const FoundProgram& program) {
    Recipe recipe = program.recipe();
    recipe.records = true;
    return recipe;
}

} // namespace

Recorder::Recorder(Toolbox& toolbox, const FoundProgram& program, const StopToken& stop)
    : built_(toolbox, recordingRecipe(program), stop, program.data),
      syntax_(program.recipe().start.language->facts.syntax), function_(program.function().toStdString()) {
    for (const SourceFile* source : program.recipe().ownSources()) {
        files_.push_back(std::make_shared<const record::Code>(source->name.toStdString(),
                                                              source->whole.toStdString(), syntax_));
        for (const auto& [name, number] : source->outline.constants) {
            constants_.push_back({name.toStdString(), record::integerValue(number)});
        }
    }
    if (toolbox.confines && built_.launches().front().usesOnePort && !confinesPorts()) {
        caveat_ = RunnerText::tr("Before Linux 6.7, the network is not confined while %1 is recorded.")
                      .arg(program.recipe().start.language->facts.name);
    }
}

record::Recording Recorder::record(const check::Problem& problem, const RecordingOrder& order,
                                   std::size_t fill, bool heedsRepeats, const StopToken& stop) {
    const check::Batch batch = check::batchOf(order.cases);
    Size largest;
    for (const record::Part& part : order.parts) {
        largest = {std::max(largest.width, part.size.width), std::max(largest.height, part.size.height)};
    }
    StepReader reader({.syntax = syntax_,
                       .files = files_,
                       .constants = constants_,
                       .parts = order.parts,

                       .expected = problem.outputOf(batch)},
                      function_, heedsRepeats);
    Launch launch = built_.launches().at(fill);
    launch.timesSilence = true;
    launch.environment.insert("CHALKGRID_STEPS", QString::number(order.mostSteps));
    launch.environment.insert("CHALKGRID_WIDTH", QString::number(largest.width));
    launch.environment.insert("CHALKGRID_HEIGHT", QString::number(largest.height));
    QDeadlineTimer nextNews(0);
    std::chrono::milliseconds betweenNews(150);
    launch.onOutput = [&](std::string_view bytes) {
        const bool goesOn = reader.take(bytes);
        if (order.onSteps && reader.hasBegun() && nextNews.hasExpired()) {
            order.onSteps(reader.soFar());
            nextNews.setRemainingTime(betweenNews += betweenNews / 2);
        }
        return goesOn;
    };
    const check::Run run = built_.run(launch, problem.inputOf(batch), recordingLimits, stop);
    return std::move(reader).finish(run);
}

} // namespace chalkgrid::ui
