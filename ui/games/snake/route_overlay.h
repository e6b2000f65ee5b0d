#pragma once

#include "engine/snake/analysis/route.h"
#include "ui/model/scene.h"

namespace chalkgrid::ui {

/// What has been found out about one board so far.
struct RouteFindings {
    snake::Board board;
    std::optional<snake::Route> route;
    std::optional<snake::Arrivals> arrivals;
    int statesMet = 0; ///< By the search under way.
};

/// The three moves and the route or, given `frontier`, the cells reached within so many moves.
[[nodiscard]] OverlayPtr routeOverlay(RouteFindings findings, std::optional<int> frontier);

} // namespace chalkgrid::ui
