// What TicTacToeScene draws.
#include "ui/games/tictactoe/tictactoe_scene.h"

namespace chalkgrid::ui {
namespace {

using tictactoe::Line;
using tictactoe::Mark;
using tictactoe::Rule;

constexpr double strokeWidth = 0.11;

std::vector<Line> linesLookedAt(const tictactoe::Judgement& found, Rule rule) {
    std::vector<Line> lines;
    if (rule >= Rule::FindLines && rule != Rule::XMovedAfterWin && rule != Rule::OHasLine) {
        lines = found.xLines;
    }
    if (rule >= Rule::FindLines && rule != Rule::OMovedAfterWin && rule != Rule::XHasLine) {
        lines.insert(lines.end(), found.oLines.begin(), found.oLines.end());
    }
    return lines;
}

Cells cellsLookedAt(const TicTacToeScene::Judged& judged, Step<Rule> step) {
    const tictactoe::Board& board = judged.board;
    Cells cells;
    const auto add = [&](const Cells& more) { cells.insert(cells.end(), more.begin(), more.end()); };
    if (step.rule == Rule::CountMarks || step.rule == Rule::XLeadsByTwo) {
        add(board.find(Mark::X));
    }
    if (step.rule == Rule::CountMarks || step.rule == Rule::OLeads) {
        add(board.find(Mark::O));
    }
    if (step.rule == Rule::Full || step == Step<Rule>{Rule::CanFinishLine, false}) {
        add(board.find(Mark::None));
    }
    for (const Line& line : linesLookedAt(judged.judgement, step.rule)) {
        add(line.cells());
    }
    return cells;
}

} // namespace

void TicTacToeScene::paintMark(const Canvas& canvas, QPointF at, Mark mark, double progress) {
    const Geometry& geometry = canvas.geometry;
    if (mark == Mark::X) {
        constexpr double arm = 0.26;
        for (const int stroke : {0, 1}) {
            const QPointF from(stroke == 0 ? -arm : arm, -arm);
            if (const double drawn = std::min(1.0, 2 * progress - stroke); drawn > 0) {
                canvas.line(geometry.toPixels(at + from), geometry.toPixels(at + from - 2 * drawn * from),
                            canvas.theme.accent, strokeWidth);
            }
        }
    } else if (mark == Mark::O && progress >= 1) {
        canvas.ring(geometry.toPixels(at), 0.29, canvas.theme.orange, strokeWidth);
    } else if (mark == Mark::O && progress > 0) {
        constexpr int fullTurn = 360 * 16;
        const QPointF reach(0.29, 0.29);
        canvas.painter.setPen(canvas.pen(canvas.theme.orange, strokeWidth));
        canvas.painter.drawArc(QRectF(geometry.toPixels(at - reach), geometry.toPixels(at + reach)),
                               fullTurn / 4, qRound(fullTurn * progress));
    }
}

Highlights TicTacToeScene::highlights(const Frame& frame) const {
    const int step = stepOnShow(frame);
    Highlights marks;
    if (step < 0 || frame.motion) {
        return marks;
    }
    const Judged judged = judgedAt(frame.at.move);
    const bool invalid = isDecided(frame) && judged.judgement.verdict == tictactoe::Verdict::Invalid;
    highlightEach(marks, cellsLookedAt(judged, judged.steps[step]), invalid ? Tone::Bad : Tone::Attention);
    if (isDecided(frame) && !judged.judgement.threats.empty()) {
        const Line& line = judged.judgement.threats.front().line;
        if (line.step.x == 0 || line.step.y == 0) {
            marks.push_back({line.first, line.last()});
        } else {
            highlightEach(marks, line.cells(), Tone::Attention);
        }
    }
    return marks;
}

tictactoe::Board TicTacToeScene::stillBoard(const Frame& frame) const {
    return boardAt(frame.motion ? frame.motion->move - 1 : frame.at.move);
}

Grid<int> TicTacToeScene::stillKeys(const Frame& frame) const {
    const tictactoe::Board board = stillBoard(frame);
    Grid<int> keys(board.size());
    for (const Cell cell : board.cells()) {
        keys[cell] = static_cast<int>(board[cell]);
    }
    return keys;
}

void TicTacToeScene::paintStill(const Canvas& canvas, const Frame& frame, const QRect& cells) const {
    const tictactoe::Board board = stillBoard(frame);
    for (const Cell cell : board.cells()) {
        if (cells.contains(cell.x, cell.y)) {
            paintMark(canvas, pointOf(cell), board[cell]);
        }
    }
}

void TicTacToeScene::paintMoving(const Canvas& canvas, const Frame& frame) const {
    if (frame.motion) {
        const Cell cell = moves_[frame.motion->move - 1];
        paintMark(canvas, pointOf(cell), board_[cell], frame.motion->progress);
        return;
    }
    const int step = stepOnShow(frame);
    if (step < 0) {
        return;
    }
    const Judged judged = judgedAt(frame.at.move);
    for (const Line& line : linesLookedAt(judged.judgement, judged.steps[step].rule)) {
        const QPointF beyond = pointOf(line.step) * 0.36;
        canvas.line(canvas.geometry.toPixels(pointOf(line.first) - beyond),
                    canvas.geometry.toPixels(pointOf(line.last()) + beyond), canvas.theme.text, 0.045);
    }
    if (!isDecided(frame)) {
        return;
    }
    Cells gaps;
    for (const tictactoe::Threat& threat : judged.judgement.threats) {
        if (!contains(gaps, threat.gap)) {
            gaps.push_back(threat.gap);
        }
    }
    for (const Cell gap : frame.overlay ? Cells() : gaps) {
        canvas.painter.setOpacity(0.22);
        paintMark(canvas, pointOf(gap), judged.board.playerToMove());
        canvas.painter.setOpacity(1);
        canvas.tag(canvas.geometry.centreOf(gap), tr("wins"), canvas.theme.text);
    }
}

} // namespace chalkgrid::ui
