#pragma once

#include "ui/games/snake/route_analyst.h"
#include "ui/widgets/panels/analysis_panel.h"

class QPushButton;
class QSlider;

namespace chalkgrid::ui {

class Session;

/// Snake's analysis: the route, the three moves, and the search step by step.
class RoutePanel : public AnalysisPanel {
    Q_OBJECT

public:
    explicit RoutePanel(Session& session);

private:
    void addSearchControls();
    void refresh() override;
    void refreshSearch();
    void playRoute();
    void stopAtApple();
    void toggleSpreading();
    void showFrontier(std::optional<int> moves);

    Session& session_;
    RouteAnalyst& search_;
    QPushButton* play_;
    QLabel* movesHeading_ = nullptr;
    QLabel* moves_;
    QPushButton* back_ = nullptr;
    QPushButton* forward_ = nullptr;
    QPushButton* spread_ = nullptr;
    QSlider* step_ = nullptr;
    QLabel* reached_ = nullptr;
    QTimer spreading_;
    ScenePtr playing_; ///< The scene whose route is being played.
    int applePosition_ = 0;
};

} // namespace chalkgrid::ui
