#pragma once

#include "ui/games/snake/route_overlay.h"
#include "ui/model/board/analyst.h"
#include "ui/model/search/search_recording.h"

namespace chalkgrid::ui {

class SnakeScene;

/// Searches from the snake on show.
class RouteAnalyst : public Analyst {
    Q_OBJECT

public:
    using Analyst::Analyst;

    /// For the route's length. It waits, and throws Cancelled.
    [[nodiscard]] static StandingQuestion ask(const SnakeScene& scene, const StopToken& stop);

    /// Nothing unless a living snake is on show.
    [[nodiscard]] const std::optional<RouteFindings>& found() const { return found_; }

    QString helpPage() const override { return "analysis-search.md"; }
    QString algorithm() const override { return tr("Search"); }
    QStringList ways() const override { return SearchRecording::waysOf(false); }

private:
    /// Nothing where there is no apple.
    [[nodiscard]] static std::optional<Verdict> verdictOn(const snake::Route& route);
    void study(const Scene& scene, int position) override;
    void forget() override { found_.reset(); }
    Verdict findings() const override;
    OverlayPtr overlay() const override;
    Recorder recorder(const Scene& scene, int position) const override;
    [[nodiscard]] static Verdict whyNoSearch(bool hasLost);

    std::optional<RouteFindings> found_;
    bool lost_ = false;
    bool beganWithApple_ = false;
};

} // namespace chalkgrid::ui
