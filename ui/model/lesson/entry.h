#pragma once

#include "ui/marking/marking_rule.h"
#include "ui/model/board/game.h"
#include "ui/runner/program/line_hints.h"

#include <map>

namespace chalkgrid::ui {

/// How a board is put to a class.
struct Asking {
    QString question; ///< In place of the usual words.
    QString answer;   ///< With one, the question is the teacher's own, and is asked once.
    bool isAboutAnalysis = false;
    std::optional<bool> stepsRules; ///< Nothing leaves that to the presenter's switch.

    [[nodiscard]] bool isAboutMoves() const { return answer.trimmed().isEmpty() && !isAboutAnalysis; }
    friend bool operator==(const Asking&, const Asking&) = default;
};

/// A board of a lesson.
struct Entry {

    ScenePtr scene;
    QString title;
    QString notes;
    bool isPlaceholder = false; ///< An example that only keeps a tab from being empty.
    Asking asking;
    /// The lesson's order goes by this, then by tab, then by list. It never falls along a list.
    int place = 0;

    [[nodiscard]] bool hasWordsToKeep() const {
        return !isPlaceholder && !(title.isEmpty() && notes.isEmpty() && asking == Asking());
    }

    /// The title or, without one, its place in the list, counted from 0.
    [[nodiscard]] QString label(int index) const {
        return title.isEmpty() ? QCoreApplication::translate("Entry", "Board %1").arg(index + 1) : title;
    }
};

using Entries = QList<Entry>;

/// By Game::id.
using EntriesByGame = std::map<QString, Entries>;

struct CheckOptions;

/// How a teacher has a game's programs checked.
struct Checking {
    static constexpr int usualSeconds = 5;
    static constexpr int mostSeconds = 600;

    int seconds = usualSeconds;
    QString shared; ///< A path, or nothing.
    QStringList leftOut;
    // The inputs of cases that a class has disputed.
    QStringList dropped;
    QStringList upheld;
    HintStep lastHint = HintStep::Line;

    [[nodiscard]] CheckOptions options() const;
    friend bool operator==(const Checking&, const Checking&) = default;
};

/// What a lesson file holds.
struct LessonContents {
    EntriesByGame boards;
    Games games; ///< In the order of their tabs. Empty for the usual ones, with their plain rules.
    std::map<QString, MarkingRule> marking; ///< By Game::id, where it is not the usual rule.
    std::map<QString, Checking> checking;   ///< Likewise.
    bool isForStudents = false; ///< It has only its exercises, and none of the teacher's controls.
};

struct BoardRef {
    const Game* game = nullptr;
    int index = 0; ///< In its game's list.

    friend bool operator==(BoardRef, BoardRef) = default;
};
using Order = std::vector<BoardRef>;

/// All its boards, as they are presented.
[[nodiscard]] Order orderOf(const LessonContents& contents);
/// Makes that this order, which must name each board once.
void setOrder(LessonContents& contents, const Order& order);

/// With each board's answer worked out, where a program gives it. It waits, and throws Cancelled.
[[nodiscard]] Entries withAnswers(const Game& game, Entries entries, const StopToken& stop);
[[nodiscard]] LessonContents withAnswers(LessonContents contents, const StopToken& stop);

} // namespace chalkgrid::ui
