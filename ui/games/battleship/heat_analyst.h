#pragma once

#include "engine/battleship/analysis/heat_map.h"
#include "ui/model/analyst.h"

namespace chalkgrid::ui {

/// Maps where the boats can be, from what the shooter knows at the position on show.
class HeatAnalyst : public Analyst {
    Q_OBJECT

public:
    using Analyst::Analyst;

private:
    void study(const Scene& scene, int position) override;
    void forget() override;
    Verdict findings() const override;
    OverlayPtr overlay() const override { return overlay_; }

    std::optional<battleship::Knowledge> knowledge_;
    std::optional<battleship::HeatMap> map_;
    OverlayPtr overlay_;
};

} // namespace chalkgrid::ui
