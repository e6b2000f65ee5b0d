#include "ui/model/lesson/entry.h"

#include "ui/runner/program/checker.h"

#include <ranges>

namespace chalkgrid::ui {

CheckOptions Checking::options() const {
    CheckOptions made{.extras = {.leftOut = leftOut}, .dropped = dropped, .lastHint = lastHint};
    made.settings.timeout = check::Seconds(seconds);
    if (!shared.isEmpty()) {
        made.extras.shared.push_back(pathOf(shared));
    }
    return made;
}

Order orderOf(const LessonContents& contents) {
    std::vector<std::pair<int, BoardRef>> placed;
    for (const Game* game : contents.games) {
        if (const auto list = contents.boards.find(game->id()); list != contents.boards.end()) {
            for (int index = 0; const Entry& entry : list->second) {
                placed.emplace_back(entry.place, BoardRef{game, index++});
            }
        }
    }
    std::ranges::stable_sort(placed, {}, &std::pair<int, BoardRef>::first);
    const auto boards = std::views::values(placed);
    return {boards.begin(), boards.end()};
}

void setOrder(LessonContents& contents, const Order& order) {
    const auto tabOf = [&](const Game* game) { return std::ranges::find(contents.games, game); };
    EntriesByGame lists;
    int place = 0;
    for (std::size_t i = 0; i < order.size(); ++i) {
        place += i > 0 && tabOf(order[i].game) < tabOf(order[i - 1].game) ? 1 : 0;
        const QString id = order[i].game->id();
        lists[id].emplace_back(contents.boards.at(id).at(order[i].index)).place = place;
    }
    lists.merge(contents.boards);
    contents.boards = std::move(lists);
}

Entries withAnswers(const Game& game, Entries entries, const StopToken& stop) {
    if (!game.abilities().answersAtOnce) {
        const check::Problem keptBuilt = game.task().problemUntil(stop);
        for (Entry& entry : entries) {
            entry.scene = withAnswer(entry.scene, stop);
        }
    }
    return entries;
}

LessonContents withAnswers(LessonContents contents, const StopToken& stop) {
    for (const Game* game : contents.games) {
        if (const auto list = contents.boards.find(game->id()); list != contents.boards.end()) {
            list->second = withAnswers(*game, list->second, stop);
        }
    }
    return contents;
}

} // namespace chalkgrid::ui
