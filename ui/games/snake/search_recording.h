#pragma once

#include "engine/snake/analysis/search_trace.h"
#include "ui/model/board/analysis_recording.h"

namespace chalkgrid::ui {

/// A search for the apple: its start, two steps a turn, then one for each state on the way back.
class SearchRecording : public AnalysisRecording {
    Q_DECLARE_TR_FUNCTIONS(SearchRecording)

public:
    /// Where the search stands at one step.
    struct Point {
        enum class Phase : std::uint8_t { Start, Take, Add, TraceBack, End };

        Phase phase = Phase::Start;
        int turn = -1;
        int state = 0;        ///< The one that is taken, or that the way back has come to.
        bool hasAdded = true; ///< This turn's successors are in.
    };

    /// It runs the other orders too, for their counts. Null if it was stopped.
    [[nodiscard]] static AnalysisRecordingPtr of(const snake::Board& board, snake::SearchOrder order,
                                                 const StopToken& stop);
    [[nodiscard]] static QString nameOf(snake::SearchOrder order);

    int lastStep() const override;
    QStringList listing() const override;
    Explanation explain(int step) const override;
    Verdict verdict(int step) const override;
    OverlayPtr overlay(int step) const override;
    FigurePlace figurePlace() const override { return {30}; }
    void paintFigure(QPainter& painter, const QRectF& area, const Theme& theme, int step) const override;

private:
    struct Effort {
        int taken = 0;
        std::optional<int> moves;
    };

    [[nodiscard]] Point pointAt(int step) const;
    [[nodiscard]] int turns() const { return static_cast<int>(trace_->taken().size()); }
    [[nodiscard]] QString nameOfQueue() const;
    [[nodiscard]] QString sentenceAt(const Point& point) const;
    [[nodiscard]] QString whyMoreStates(const Point& point) const;
    void paintQueue(QPainter& painter, const QRectF& area, const Theme& theme, const Point& point) const;
    void paintEfforts(QPainter& painter, const QRectF& area, const Theme& theme, bool withRoutes) const;

    std::shared_ptr<const snake::SearchTrace> trace_;
    std::vector<int> route_;
    std::array<Effort, snake::allSearchOrders.size()> efforts_;
};

} // namespace chalkgrid::ui
