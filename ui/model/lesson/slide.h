#pragma once

#include "ui/model/lesson/entry.h"

namespace chalkgrid::ui {

/// A board of a lesson as Present, Practice and a worksheet put it to a class.
struct Slide {
    Q_DECLARE_TR_FUNCTIONS(Slide)

public:
    BoardRef board;
    Entry entry;
    std::shared_ptr<const StandingQuestion> posed; ///< Null while it asks about its moves.

    [[nodiscard]] const Game& game() const { return *board.game; }
    [[nodiscard]] const Scene& scene() const { return *entry.scene; }
    [[nodiscard]] QString label() const { return entry.label(board.index); }

    /// A posed question stands as one move. None if the board asks nothing.
    [[nodiscard]] std::vector<int> questionMoves() const;
    [[nodiscard]] Question question(int move) const;
    [[nodiscard]] Verdict answer(int move) const;
};
using Slides = std::vector<Slide>;

/// In the lesson's order, with nothing posed yet.
[[nodiscard]] Slides slidesOf(const LessonContents& contents);

// These wait, and throw Cancelled.
/// With its own or its analysis's question, if it has one.
[[nodiscard]] Slide posed(Slide slide, const StopToken& stop);
[[nodiscard]] Slides posed(Slides slides, const StopToken& stop);
/// With the answers that programs give.
[[nodiscard]] Slides withAnswers(Slides slides, const StopToken& stop);

} // namespace chalkgrid::ui
