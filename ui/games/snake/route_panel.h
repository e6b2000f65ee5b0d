#pragma once

#include "ui/games/snake/route_analyst.h"
#include "ui/widgets/panels/analysis_panel.h"

class QPushButton;

namespace chalkgrid::ui {

class Session;

/// Snake's analysis: the route, the three moves, and the search step by step.
class RoutePanel : public AnalysisPanel {
    Q_OBJECT

public:
    explicit RoutePanel(Session& session);

private:
    void refresh() override;
    [[nodiscard]] bool hasRoute() const;
    void playRoute();
    void stopAtApple();

    Session& session_;
    RouteAnalyst& search_;
    QPushButton* play_;
    QLabel* movesHeading_ = nullptr;
    QLabel* moves_;
    ScenePtr playing_; ///< The scene whose route is being played.
    int applePosition_ = 0;
};

} // namespace chalkgrid::ui
