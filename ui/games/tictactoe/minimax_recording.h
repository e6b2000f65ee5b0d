#pragma once

#include "engine/tictactoe/analysis/tree_walk.h"
#include "ui/model/board/analysis_recording.h"

namespace chalkgrid::ui {

/// Minimax going down a game tree and passing the values up, with the tree as its figure.
class MinimaxRecording : public AnalysisRecording {
    Q_DECLARE_TR_FUNCTIONS(MinimaxRecording)

public:
    /// Or why there is none.
    [[nodiscard]] static AnalysisRecordingPtr of(const tictactoe::Board& board, int lineLength, bool prunes);
    explicit MinimaxRecording(tictactoe::TreeWalk walk) : walk_(std::move(walk)) {}

    int lastStep() const override { return static_cast<int>(walk_.lastStep()); }
    QStringList listing() const override;
    Explanation explain(int step) const override;
    Verdict verdict(int step) const override;
    OverlayPtr overlay(int step) const override;
    FigurePlace figurePlace() const override { return {220, true}; }
    void paintFigure(QPainter& painter, const QRectF& area, const Theme& theme, int step) const override;

private:
    [[nodiscard]] static QString whyCut(const tictactoe::TreeWalk::Call& call);

    tictactoe::TreeWalk walk_;
};

} // namespace chalkgrid::ui
