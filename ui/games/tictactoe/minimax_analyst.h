#pragma once

#include "ui/games/tictactoe/minimax_overlay.h"
#include "ui/model/board/analyst.h"

namespace chalkgrid::ui {

class TicTacToeScene;

/// Keeps the solver, with its proofs, if it is for such boards, and makes another if not.
void fitSolver(std::shared_ptr<tictactoe::Solver>& solver, Size size, int lineLength);

/// Solves the position on show, and judges the moves that led to it.
class MinimaxAnalyst : public Analyst {
    Q_OBJECT

public:
    using Analyst::Analyst;

    /// For the best move. It waits, and throws Cancelled.
    [[nodiscard]] static StandingQuestion ask(const TicTacToeScene& scene, const StopToken& stop);

    /// Nothing unless a legal position is on show.
    [[nodiscard]] const std::optional<MinimaxFindings>& found() const { return found_; }
    std::optional<double> progress() const override;
    QString helpPage() const override { return "analysis-tictactoe.md"; }
    QString algorithm() const override { return tr("Minimax"); }
    QStringList ways() const override { return {tr("Plain"), tr("Alpha-beta")}; }

    /// A board that was only arranged has a made-up order of moves, which is not judged unless this is set.
    void setJudgesAnyOrder(bool judges);
    /// Where the players' pairs differ, one player's are shown at a time.
    void showPairsOf(tictactoe::Mark defender);
    /// What has been proved stays.
    void cancel();
    void searchLonger();

private:
    void study(const Scene& scene, int position) override;
    void forget() override;
    Verdict findings() const override;
    OverlayPtr overlay() const override;
    Recorder recorder(const Scene& scene, int position) const override;
    void search();
    [[nodiscard]] QString describePairs() const;

    std::optional<MinimaxFindings> found_;
    std::shared_ptr<tictactoe::Solver> solver_;
    std::uint64_t positionsBefore_ = 0; ///< Of earlier searches of this position.
    std::uint64_t allowance_ = 0;
    tictactoe::Mark defender_ = tictactoe::Mark::O;
    bool judgesAnyOrder_ = false;
};

} // namespace chalkgrid::ui
