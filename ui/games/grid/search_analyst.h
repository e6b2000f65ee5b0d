#pragma once

#include "ui/games/grid/drawn_exercise.h"
#include "ui/model/board/analyst.h"

namespace chalkgrid::ui {

class GridScene;
class Session;

/// Runs the search that an exercise names, on the board on show. It needs none of the exercise's programs.
class SearchAnalyst : public Analyst {
    Q_OBJECT

public:
    explicit SearchAnalyst(Player& player);

    /// For the route's length, or the number of regions. It waits, and throws Cancelled.
    [[nodiscard]] static StandingQuestion ask(const GridScene& scene, const StopToken& stop);
    [[nodiscard]] static QWidget* createPanel(Session& session);

    QString helpPage() const override { return "analysis-search.md"; }
    QString algorithm() const override { return fills_ ? tr("Flood fill") : tr("Search"); }
    QStringList ways() const override;

private:
    void study(const Scene& scene, int position) override;
    void forget() override { found_ = nullptr; }
    Verdict findings() const override;
    OverlayPtr overlay() const override;
    Recorder recorder(const Scene& scene, int position) const override;

    bool fills_;
    AnalysisRecordingPtr found_;
};

} // namespace chalkgrid::ui
