#pragma once

#include "ui/model/board/scene.h"

#include <functional>

namespace chalkgrid::ui {

/// One board of a comparison, with an answer under it.
struct Exhibit {
    Surface surface;
    std::function<void(const Canvas&)> paint;
    QString answer;
    Cells differing;
    bool faded = false; ///< The answer has no board, so this one is only the question again.
    QString heading;
    Tone tone = Tone::Neutral;
};

/// The scene as it looks in this frame.
[[nodiscard]] Exhibit exhibitOf(const ScenePtr& scene, const Frame& frame, const QString& answer = {});

/// A game's view of a wrong answer. The headings and tones are left to the caller.
struct Comparison {
    ScenePtr scene;               ///< The case, as far as the point where the answer goes wrong.
    std::optional<Exhibit> asked; ///< Where the answer is another board than the question.
    Exhibit expected;
    Exhibit actual;
};

template <class Value>
[[nodiscard]] Cells differingCells(const Grid<Value>& a, const Grid<Value>& b) {
    Cells cells;
    for (const Cell cell : a.cells()) {
        if (!b.contains(cell) || a[cell] != b[cell]) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace chalkgrid::ui
