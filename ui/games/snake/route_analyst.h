#pragma once

#include "ui/games/snake/route_overlay.h"
#include "ui/model/analyst.h"

namespace chalkgrid::ui {

class SnakeScene;

[[nodiscard]] QString arrowOf(Direction direction);

/// Searches from the snake on show.
class RouteAnalyst : public Analyst {
    Q_OBJECT

public:
    using Analyst::Analyst;

    /// For the route's length. It waits, and throws Cancelled.
    [[nodiscard]] static Posed ask(const SnakeScene& scene, const StopToken& stop);

    /// Nothing unless a living snake is on show.
    [[nodiscard]] const std::optional<RouteFindings>& found() const { return found_; }

    /// Shows the search after so many moves, or as near as it gets; nothing shows the route instead.
    void setFrontier(std::optional<int> moves);
    [[nodiscard]] std::optional<int> frontier() const;
    /// The most moves that any cell needs.
    [[nodiscard]] int lastFrontier() const;

private:
    /// Nothing where there is no apple. `effort` follows where a search was needed.
    [[nodiscard]] static std::optional<Verdict> verdictOn(const snake::Route& route, const QString& effort);
    void study(const Scene& scene, int position) override;
    void forget() override { found_.reset(); }
    Verdict findings() const override;
    OverlayPtr overlay() const override;

    std::optional<RouteFindings> found_;
    std::optional<int> frontier_;
    bool lost_ = false;
    bool beganWithApple_ = false;
};

} // namespace chalkgrid::ui
