#include "ui/model/entry.h"

#include "ui/runner/task.h"

namespace chalkgrid::ui {

Entries withAnswers(const Game& game, Entries entries, const std::stop_token& stop) {
    if (game.exercise() != nullptr) {
        const check::Exercise keptBuilt = game.task().exerciseUntil(stop);
        for (Entry& entry : entries) {
            entry.scene = withAnswer(entry.scene, stop);
        }
    }
    return entries;
}

LessonContents withAnswers(LessonContents contents, const std::stop_token& stop) {
    for (const Game* game : contents.games) {
        if (const auto list = contents.boards.find(game->id()); list != contents.boards.end()) {
            list->second = withAnswers(*game, list->second, stop);
        }
    }
    return contents;
}

} // namespace chalkgrid::ui
