#pragma once

#include "engine/check/check.h"
#include "ui/board/scene.h"

namespace chalkgrid::ui {

struct Course;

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

/// A failure's boards from left to right, for the window and for a feedback page.
class FailurePicture {
    Q_DECLARE_TR_FUNCTIONS(FailurePicture)

public:
    FailurePicture(const Course& course, const check::Failure& failure);

    [[nodiscard]] const ScenePtr& scene() const { return scene_; }
    [[nodiscard]] const std::vector<Exhibit>& exhibits() const { return exhibits_; }
    /// For those who cannot see it.
    [[nodiscard]] QString description() const;

    void paint(QPainter& painter, const QRectF& area, const Theme& theme, double textPixels) const;
    [[nodiscard]] QByteArray png() const;

private:
    ScenePtr scene_;
    std::vector<Exhibit> exhibits_;
};

} // namespace chalkgrid::ui
