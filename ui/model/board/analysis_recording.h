#pragma once

#include "ui/model/board/scene.h"

namespace chalkgrid::ui {

/// An algorithm at work on one board, as the rules' panel, the transport bar and a GIF step through it.
/// It never changes, and any thread may use it. Steps count from 0 to lastStep.
class AnalysisRecording {
public:
    virtual ~AnalysisRecording() = default;

    [[nodiscard]] virtual int lastStep() const = 0;
    /// Where one press of a clicker leads, from a step before the last.
    [[nodiscard]] virtual int nextStop(int step) const { return step + 1; }
    [[nodiscard]] virtual QStringList listing() const = 0;
    [[nodiscard]] virtual Explanation explain(int step) const = 0;
    /// At the last step, the answer.
    [[nodiscard]] virtual Verdict verdict(int step) const = 0;
    [[nodiscard]] virtual OverlayPtr overlay(int step) const = 0;
    /// View flags that the overlay needs.
    [[nodiscard]] virtual unsigned options() const { return 0; }

    /// Where a figure stands, such as a queue or a tree.
    struct FigurePlace {
        int size = 0; ///< In hundredths of the board's height or, beside it, of its width. 0 for no figure.
        bool isBeside = false;
    };
    [[nodiscard]] virtual FigurePlace figurePlace() const { return {}; }
    virtual void paintFigure(QPainter& /*painter*/, const QRectF& /*area*/, const Theme& /*theme*/,
                             int /*step*/) const {}
};

/// One step, with no overlay, that says why there are no others.
[[nodiscard]] AnalysisRecordingPtr noRecording(const Verdict& reason);

} // namespace chalkgrid::ui
