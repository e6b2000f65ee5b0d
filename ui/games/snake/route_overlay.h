#pragma once

#include "engine/snake/analysis/route.h"
#include "ui/model/board/scene.h"

namespace chalkgrid::ui {

/// What has been found out about one board so far.
struct RouteFindings {
    snake::Board board;
    std::optional<snake::Route> route;
    int statesMet = 0; ///< By the search under way.
};

/// The three moves and the route.
[[nodiscard]] OverlayPtr routeOverlay(RouteFindings findings);

} // namespace chalkgrid::ui
