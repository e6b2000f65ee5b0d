#pragma once

#include "engine/core/search_trace.h"
#include "ui/model/board/analysis_recording.h"

#include <QLocale>

namespace chalkgrid::ui {

[[nodiscard]] QString arrowOf(Direction direction);

/// A search: its start, two steps a turn, then one for each state on the way back.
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

    /// For a route it runs the other orders too, for their counts. Null if it was stopped.
    [[nodiscard]] static std::shared_ptr<const SearchRecording> of(const SearchSpace& space,
                                                                   SearchOrder order, const StopToken& stop);
    /// In the order of SearchOrder. A flood fill has no A*.
    [[nodiscard]] static QStringList waysOf(bool fills);
    [[nodiscard]] static QString movesToTheApple(int moves);

    /// The route's length or the number of regions; nothing where there is no route.
    [[nodiscard]] std::optional<int> result() const;

    int lastStep() const override;
    int nextStop(int step) const override;
    QStringList listing() const override;
    Explanation explain(int step) const override;
    Verdict verdict(int step) const override;
    OverlayPtr overlay(int step) const override;
    FigurePlace figurePlace() const override { return {fills() ? 14 : 30}; }
    void paintFigure(QPainter& painter, const QRectF& area, const Theme& theme, int step) const override;

private:
    struct Effort {
        int taken = 0;
        std::optional<int> moves;
    };

    [[nodiscard]] bool isSnake() const { return trace_->space().body.size() > 1; }
    [[nodiscard]] bool fills() const { return !trace_->space().seeds.empty(); }
    [[nodiscard]] Point pointAt(int step) const;
    [[nodiscard]] int turns() const { return static_cast<int>(trace_->taken().size()); }
    /// Whether the next turn takes a state that is further from the start, or in another region.
    [[nodiscard]] bool endsLayer(int turn) const;
    [[nodiscard]] QString nameOfQueue() const;
    [[nodiscard]] QString whyTaken(const Point& point) const;
    [[nodiscard]] QString whatIsAdded(const Point& point) const;
    [[nodiscard]] QString sentenceAt(const Point& point) const;
    [[nodiscard]] QString whyMoreStates(const Point& point) const;
    [[nodiscard]] QString progressAt(const Point& point) const;
    [[nodiscard]] Verdict outcome() const;
    void paintQueue(QPainter& painter, const QRectF& area, const Theme& theme, const Point& point) const;
    void paintEfforts(QPainter& painter, const QRectF& area, const Theme& theme, bool withRoutes) const;

    std::shared_ptr<const SearchTrace> trace_;
    std::vector<int> route_;
    std::array<Effort, allSearchOrders.size()> efforts_;
};

} // namespace chalkgrid::ui
