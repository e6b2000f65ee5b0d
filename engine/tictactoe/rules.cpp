#include "engine/tictactoe/rules.h"

namespace chalkgrid::tictactoe {
namespace {

int countOn(const Line& line, const Board& board, Mark mark) {
    int count = 0;
    for (int i = 0; i < line.length; ++i) {
        count += board[line[i]] == mark ? 1 : 0;
    }
    return count;
}

std::vector<Line> linesOf(Mark player, const Board& board, const std::vector<Line>& lines) {
    std::vector<Line> finished;
    for (const Line& line : lines) {
        if (countOn(line, board, player) == line.length) {
            finished.push_back(line);
        }
    }
    return finished;
}

Verdict decide(const Board& board, int lineLength, Judgement& found, Trace<Rule> trace) {
    const int lead = board.count(Mark::X) - board.count(Mark::O);
    trace.did(Rule::CountMarks);
    if (trace.asks(Rule::OLeads, lead < 0) || trace.asks(Rule::XLeadsByTwo, lead > 1)) {
        return Verdict::Invalid;
    }

    const std::vector<Line> lines = allLines(board.size(), lineLength);
    found.xLines = linesOf(Mark::X, board, lines);
    found.oLines = linesOf(Mark::O, board, lines);
    const bool xHasLine = !found.xLines.empty();
    const bool oHasLine = !found.oLines.empty();
    trace.did(Rule::FindLines);

    // Play stops at the first line, so the winner moved last, and that one move made all the lines.
    if (trace.asks(Rule::BothHaveLines, xHasLine && oHasLine) ||
        trace.asks(Rule::OMovedAfterWin, xHasLine && lead == 0) ||
        trace.asks(Rule::XMovedAfterWin, oHasLine && lead == 1) ||
        trace.asks(Rule::NoSharedMark,
                   (xHasLine || oHasLine) && !sharedCell(xHasLine ? found.xLines : found.oLines))) {
        return Verdict::Invalid;
    }

    if (trace.asks(Rule::XHasLine, xHasLine)) {
        return Verdict::XWin;
    }
    if (trace.asks(Rule::OHasLine, oHasLine)) {
        return Verdict::OWin;
    }
    if (trace.asks(Rule::Full, board.count(Mark::X) + board.count(Mark::O) == board.size().area())) {
        return Verdict::Draw;
    }

    found.threats = threatsOf(board.playerToMove(), board, lines);
    if (trace.asks(Rule::CanFinishLine, !found.threats.empty())) {
        return Verdict::NextWin;
    }
    trace.did(Rule::NothingYet);
    return Verdict::NextCannotWin;
}

} // namespace

Judgement judge(const Board& board, int lineLength, Trace<Rule> trace) {
    Judgement judgement;
    judgement.verdict = decide(board, lineLength, judgement, trace);
    return judgement;
}

Cells Line::cells() const {
    Cells all;
    for (int i = 0; i < length; ++i) {
        all.push_back((*this)[i]);
    }
    return all;
}

std::vector<Line> allLines(Size size, int lineLength) {
    std::vector<Line> lines;
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{-1, 1}}) {
        for (const Cell first : AllCells(size)) {
            const Line line{first, step, lineLength};
            if (size.contains(line.last())) {
                lines.push_back(line);
            }
        }
    }
    return lines;
}

std::vector<Threat> threatsOf(Mark player, const Board& board, const std::vector<Line>& lines) {
    std::vector<Threat> threats;
    for (const Line& line : lines) {
        if (countOn(line, board, player) != line.length - 1) {
            continue;
        }
        for (const Cell cell : line.cells()) {
            if (board[cell] == Mark::None) {
                threats.push_back({line, cell});
            }
        }
    }
    return threats;
}

std::optional<Cell> sharedCell(const std::vector<Line>& lines) {
    for (const Cell cell : lines.empty() ? Cells() : lines.front().cells()) {
        if (std::ranges::all_of(lines, [&](const Line& line) { return contains(line.cells(), cell); })) {
            return cell;
        }
    }
    return std::nullopt;
}

} // namespace chalkgrid::tictactoe
