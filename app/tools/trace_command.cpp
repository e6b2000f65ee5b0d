#include "app/cli/io.h"
#include "app/tools/arguments.h"
#include "app/tools/tools.h"
#include "ui/model/program/asked_board.h"
#include "ui/output/recording_text.h"
#include "ui/runner/program/runnable_program.h"

namespace chalkgrid::cli {
namespace {

struct TraceArguments : SourceArguments, GameArguments {
    std::string file;
    std::string source;
    std::optional<int> limit;
    bool json = false;
};

Exit runTrace(const TraceArguments& given) {
    const ui::Game& game = given.chosenGame(!given.unconfined);
    const check::Problem problem = game.task().problemUntil({});
    ui::ScenePtr scene;
    std::optional<check::Case> asked;
    readInput(given.file, [&](std::string_view text) {
        const ui::Reading reading = game.read(text, nullptr);
        scene = reading.scenes.front();
        const ui::Frame frame{{scene->openingPosition()}};
        const std::vector<check::Case> cases = problem.read(scene->programInput(frame).toStdString());
        if (const QString beyond = scene->reasonBeyondExercise(frame); cases.empty() || !beyond.isEmpty()) {
            const ui::Verdict verdict = ui::withAnswer(scene, {})->verdictOnShow(frame);
            throw Failure("chalkgrid-cli: no program is judged on this board: " +
                          (game.abilities().answersAtOnce ? beyond + u'.' : verdict.detail).toStdString());
        }
        asked = cases.front();
        return reading.notes;
    });
    given.prepare();
    ui::RunnableProgram program(game.task(), {pathNamed(given.source), decoded(given.main)},
                                given.checkOptions(), {});
    const record::Recording recording =
        program.record({{*asked},
                        {ui::partFor(*scene, {{scene->openingPosition()}}, *asked)},
                        given.limit.value_or(ui::usualStepLimit)},
                       {});
    if (const QString caveat = program.recordingCaveat(); !caveat.isEmpty()) {
        printError("chalkgrid-cli: note: " + caveat.toStdString());
    }
    if (given.json) {
        QJsonObject object = ui::jsonOf(recording);
        object["program"] = program.name();
        printJson(object);
    } else {
        print(ui::RecordingText::plainText(recording).toStdString());
    }
    return recording.isRight() ? Exit::Done : Exit::CheckFailed;
}

} // namespace

Command traceCommand() {
    const auto given = std::make_shared<TraceArguments>();
    Command command{
        traceTool.name,
        traceTool.summary,
        "The first board is used. C and C++ need gdb. The exit status is 0 if the answer is right, and 1 if "
        "not.",
        {given->gameOption(),
         fileOption(given->file),
         given->rules.option(),
         {"--source", "A source file, or a folder of them", &given->source, "PATH", true},
         {"--json", "Print the run as one JSON object", &given->json},
         {"--limit",
          "The most steps to record; 10000 if left out",
          &given->limit,
          "STEPS",
          false,
          {{1, 1e6}}}},
        [given] { return reportingErrors([&] { return runTrace(*given); }); }};
    std::ranges::copy(given->options(), std::back_inserter(command.options));
    return command;
}

} // namespace chalkgrid::cli
