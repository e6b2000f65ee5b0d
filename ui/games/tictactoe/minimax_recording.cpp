#include "ui/games/tictactoe/minimax_recording.h"

#include "ui/games/tictactoe/tictactoe_scene.h"
#include "ui/games/tictactoe/tree_art.h"

namespace chalkgrid::ui {

using tictactoe::TreeWalk;
using tree_art::scoreText;

AnalysisRecordingPtr MinimaxRecording::of(const tictactoe::Board& board, int lineLength, bool prunes) {
    constexpr int mostEmptyCells = 9;
    if (const auto empty = std::ssize(board.find(tictactoe::Mark::None)); empty > mostEmptyCells) {
        return noRecording(
            {Tone::Neutral, tr("The tree is too large to step through"),
             tr("That is for up to %1 empty cells, and this board has %2.").arg(mostEmptyCells).arg(empty)});
    }
    std::optional<tictactoe::GameTree> tree = tictactoe::GameTree::of(board, lineLength);
    if (!tree) {
        return noRecording({Tone::Neutral, tr("Nothing to solve"), tr("No game reaches this board.")});
    }
    return std::make_shared<MinimaxRecording>(TreeWalk(std::move(*tree), prunes));
}

QStringList MinimaxRecording::listing() const {
    QStringList lines{walk_.prunes() ? tr("value(board, α, β):") : tr("value(board):"),
                      tr("  if over: return its score"), tr("  for each empty cell:"),
                      tr("    v = value(board + move)"), tr("    X keeps max, O keeps min")};
    if (walk_.prunes()) {
        lines << tr("    X raises α, O lowers β") << tr("    if α ≥ β: skip the rest");
    }
    return lines << tr("  return the best");
}

QString MinimaxRecording::whyCut(const TreeWalk::Call& call) {
    const bool isX = call.node.board.playerToMove() == tictactoe::Mark::X;
    return (isX ? tr("Cut: X can get at least %1 here, but O can already hold X to %2 by an earlier move. O "
                     "gains nothing this way, so the other moves are skipped.")
                : tr("Cut: O can hold X to %1 or less here, but X is already sure of %2 by an earlier move. "
                     "X gains nothing this way, so the other moves are skipped."))
        .arg(scoreText(call.best.value()), scoreText(isX ? call.window.beta : call.window.alpha));
}

Explanation MinimaxRecording::explain(int step) const {
    const TreeWalk::Moment moment = walk_.at(step);
    const TreeWalk::Call& call = moment.calls.back();
    const bool isX = call.node.board.playerToMove() == tictactoe::Mark::X;
    const QString player = TicTacToeScene::nameOf(call.node.board.playerToMove());
    const QString best = call.best ? scoreText(*call.best) : tr("none yet");
    Explanation explanation{.variables = {{tr("to move"), call.node.isLeaf() ? tr("nobody")
                                                          : isX              ? tr("X (max)")
                                                                             : tr("O (min)")},
                                          {tr("best"), best},
                                          {tr("visited"), tr("%L1").arg(moment.visited)}}};
    if (walk_.prunes()) {
        explanation.variables.insert(
            explanation.variables.begin() + 2,
            {tr("α, β"), scoreText(call.window.alpha) + ", " + scoreText(call.window.beta)});
    }
    const QString move = call.node.move
                             ? tr("%1 tries %2.")
                                       .arg(TicTacToeScene::nameOf(call.node.board[*call.node.move]),
                                            Scene::nameOf(*call.node.move)) +
                                   u' '
                             : QString();
    const auto say = [&](qsizetype line, const QString& sentence) {
        explanation.line = static_cast<int>(line);
        explanation.sentence = sentence;
        return explanation;
    };
    if (call.node.isLeaf()) {
        return say(1, move + (call.best == 0  ? tr("The game is drawn, which scores 0.")
                              : call.best > 0 ? tr("X has won, which scores +1.")
                                              : tr("O has won, which scores −1.")));
    }
    if (call.returned == 0) {
        return say(step == 0 ? 0 : 3,
                   move + tr("Now %1 is to move, and the value depends on the boards below.").arg(player));
    }
    if (call.isCut) {
        return say(6, whyCut(call));
    }
    const tictactoe::GameTree::Node& child = call.children[call.returned - 1];
    const QString passed = tree_art::boundOf(child, walk_.prunes()) + scoreText(walk_.scoreOf(child));
    if (!call.isDone()) {
        return say(4, tr("%1 is passed up. %2's best so far is %3.").arg(passed, player, best));
    }
    const QString bound = tree_art::boundOf(call.node, walk_.prunes());
    return say(listing().size() - 1,
               bound.isEmpty()
                   ? tr("%1 is passed up. That was the last move, so %2's best, %3, is the value here.")
                         .arg(passed, player, best)
                   : tr("%1 is passed up, and that was the last move. After the cuts below, the value here "
                        "is only known to be %2%3, which is enough.")
                         .arg(passed, bound, best));
}

Verdict MinimaxRecording::verdict(int step) const {
    if (step < lastStep()) {
        return {Tone::Neutral, walk_.prunes() ? tr("Minimax with alpha-beta") : tr("Minimax"),
                walk_.prunes() ? tr("α is what X is already sure of, and β what O is. Between them is all "
                                    "that can still matter.")
                               : tr("+1 is a win for X, 0 a draw and −1 a win for O. X takes the highest "
                                    "below, and O the lowest.")};
    }
    const tictactoe::GameTree::Node& root = walk_.tree().root();
    const int score = walk_.at(step).calls.front().best.value();
    return {Tone::Info,
            score == 0
                ? tr("A draw with best play")
                : tr("%1 wins with best play")
                      .arg(TicTacToeScene::nameOf(score > 0 ? tictactoe::Mark::X : tictactoe::Mark::O)),
            tr("The value is %1. Boards visited: %L2 by plain minimax, %L3 with alpha-beta.")
                .arg(scoreText(score))
                .arg(root.nodes)
                .arg(root.nodesWithPruning)};
}

} // namespace chalkgrid::ui
