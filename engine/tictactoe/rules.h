#pragma once

#include "engine/core/trace.h"
#include "engine/tictactoe/board.h"

namespace chalkgrid::tictactoe {

enum class Verdict : std::uint8_t { Invalid, XWin, OWin, Draw, NextWin, NextCannotWin };

enum class Rule : std::uint8_t {
    CountMarks,
    OLeads,
    XLeadsByTwo,
    FindLines,
    BothHaveLines,
    OMovedAfterWin,
    XMovedAfterWin,
    NoSharedMark,
    XHasLine,
    OHasLine,
    Full,
    CanFinishLine,
    NothingYet,
};

/// Cells in a row, a column or a diagonal, exactly as many as win. A longer run is several of these.
struct Line {
    Cell first;
    Cell step;
    int length = 0;

    Cell operator[](int index) const { return first + step * index; }
    [[nodiscard]] Cell last() const { return (*this)[length - 1]; }
    [[nodiscard]] Cells cells() const;
};

/// A line that one more mark, on `gap`, would finish.
struct Threat {
    Line line;
    Cell gap;
};

/// The verdict, and what the rules had found by the time they reached it.
struct Judgement {
    Verdict verdict = Verdict::Invalid;
    std::vector<Line> xLines;
    std::vector<Line> oLines;
    std::vector<Threat> threats; ///< Of the player to move.

    [[nodiscard]] bool playGoesOn() const {
        return verdict == Verdict::NextWin || verdict == Verdict::NextCannotWin;
    }
};

[[nodiscard]] Judgement judge(const Board& board, int lineLength = classicLineLength, Trace<Rule> trace = {});

[[nodiscard]] std::vector<Line> allLines(Size size, int lineLength);
[[nodiscard]] std::vector<Threat> threatsOf(Mark player, const Board& board, const std::vector<Line>& lines);

/// A cell that lies on every one of these lines: the only kind of move that can have made them all at once.
[[nodiscard]] std::optional<Cell> sharedCell(const std::vector<Line>& lines);

} // namespace chalkgrid::tictactoe
