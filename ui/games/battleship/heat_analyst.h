#pragma once

#include "engine/battleship/analysis/heat_map.h"
#include "ui/model/board/analyst.h"

namespace chalkgrid::ui {

class BattleshipScene;

/// Maps where the boats can be, from what the shooter knows at the position on show.
class HeatAnalyst : public Analyst {
    Q_OBJECT

public:
    using Analyst::Analyst;

    /// For the likeliest cell, with the boats hidden. It waits, and throws Cancelled.
    [[nodiscard]] static StandingQuestion ask(const BattleshipScene& scene, const StopToken& stop);

    [[nodiscard]] static Verdict verdictOn(const battleship::Knowledge& knowledge,
                                           const std::optional<battleship::HeatMap>& map);

    QString helpPage() const override { return "analysis-battleship.md"; }
    QString algorithm() const override { return tr("Layouts"); }
    QStringList ways() const override { return {tr("Count them all"), tr("Through a cell")}; }

private:
    Recorder recorder(const Scene& scene, int position) const override;
    std::optional<QString> click(Cell cell) override;
    void study(const Scene& scene, int position) override;
    void forget() override;
    Verdict findings() const override;
    OverlayPtr overlay() const override { return overlay_; }

    std::optional<battleship::Knowledge> knowledge_;
    std::optional<battleship::HeatMap> map_;
    OverlayPtr overlay_;
    std::optional<Cell> clicked_;
};

} // namespace chalkgrid::ui
