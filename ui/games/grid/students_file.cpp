#include "ui/games/grid/students_file.h"

#include "ui/games/grid/grid_game.h"
#include "ui/games/grid/grid_scene.h"
#include "ui/model/lesson/lesson_format.h"

namespace chalkgrid::ui {
namespace {

/// With their answers.
Entries validOnes(const Entries& boards, const StopToken& stop) {
    constexpr qsizetype mostShared = 2000;
    // For a few, what Play shows is worked out too.
    constexpr qsizetype mostPlayable = 12;
    Entries valid;
    for (const Entry& entry : boards.mid(0, mostShared)) {
        const ScenePtr scene = withAnswer(
            entry.scene, stop, valid.size() < mostPlayable ? Pending::LaterMoves : Pending::Answer);
        if (scene->as<GridScene>().isAccepted()) {
            valid.append({scene, entry.title});
        }
    }
    return valid;
}

Entries middlingCase(const Game& game, const StopToken& stop) {
    std::vector<check::Case> cases = game.task().suite(stop).cases;
    std::erase_if(cases, std::mem_fn(&check::Case::isFurther));
    std::ranges::sort(cases, {}, &check::Case::size);
    return {{game.read(cases[cases.size() * 2 / 3].text, nullptr).scenes.front()}};
}

} // namespace

QByteArray studentsFile(const Game& game, const Entries& boards, HintStep lastHint, const StopToken& stop) {
    const Exercise& exercise = *exerciseOf(game);
    Entries shared = validOnes(boards, stop);
    if (shared.isEmpty() && !exercise.definition().examples.empty()) {
        shared = validOnes(game.examples(), stop);
    }
    if (shared.isEmpty()) {
        shared = validOnes(middlingCase(game, stop), stop);
    }
    std::vector<grid::Board> stored;
    for (const Entry& entry : std::as_const(shared)) {
        stored.push_back(entry.scene->as<GridScene>().start());
    }
    const Game& copy = gridGame(game.id(), exercise.studentsCopy(stored, stop, lastHint));
    const DrawnExercisePtr drawn = copy.examples().constFirst().scene->as<GridScene>().drawn();
    for (Entry& entry : shared) {
        const auto& scene = entry.scene->as<GridScene>();
        entry.scene = std::make_shared<GridScene>(drawn, scene.start(), GridScene::Outcome{scene.replies()});
    }
    LessonContents lesson{.boards = {{copy.id(), shared}}, .games = {&copy}, .isForStudents = true};
    if (lastHint != HintStep::Line) {
        lesson.checking[copy.id()].lastHint = lastHint;
    }
    return writeLesson(lesson);
}

} // namespace chalkgrid::ui
