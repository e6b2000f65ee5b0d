#pragma once

#include "ui/model/game.h"

#include <map>

namespace chalkgrid::ui {

/// A board of a lesson.
struct Entry {
    enum class Origin : std::uint8_t {
        Teacher,
        Example,     ///< Its title and notes came with it, so replacing it loses none of the teacher's words.
        Placeholder, ///< An example that only keeps a tab from being empty.
    };

    ScenePtr scene;
    QString title;
    QString notes;
    Origin origin = Origin::Teacher;

    [[nodiscard]] bool hasTeachersWords() const {
        return origin == Origin::Teacher && !(title.isEmpty() && notes.isEmpty());
    }

    /// The title or, without one, its place in the list, counted from 0.
    [[nodiscard]] QString label(int index) const {
        return title.isEmpty() ? QCoreApplication::translate("Entry", "Board %1").arg(index + 1) : title;
    }
};

using Entries = QList<Entry>;

/// By Game::id.
using EntriesByGame = std::map<QString, Entries>;

/// What a lesson file holds.
struct LessonContents {
    EntriesByGame boards;
    Games games; ///< In the order of their tabs. Empty for the usual ones, with their plain rules.
};

/// With each board's answer worked out, where a program gives it. It waits, and throws Cancelled.
[[nodiscard]] Entries withAnswers(const Game& game, Entries entries, const std::stop_token& stop);
[[nodiscard]] LessonContents withAnswers(LessonContents contents, const std::stop_token& stop);

} // namespace chalkgrid::ui
