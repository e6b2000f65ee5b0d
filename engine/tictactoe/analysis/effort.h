#pragma once

#include "engine/core/stop.h"

#include <cstdint>
#include <functional>

namespace chalkgrid::tictactoe {

/// When a search gives up, and whom it tells how far it is.
struct Effort {
    StopToken stop;
    std::function<void(std::uint64_t positions)> onProgress; ///< Called every millisecond or two.
    std::uint64_t maxPositions = UINT64_MAX;
};

/// Counts positions against an Effort, for searches that take turns.
class Budget {
public:
    explicit Budget(Effort effort = {});

    /// Starts a turn of so many positions.
    void allow(std::uint64_t positions) { endOfTurn_ = positions_ + positions; }
    void spend(std::uint64_t positions) { positions_ += positions; }
    /// False from when the turn is over or the effort is spent. Also reports the progress.
    [[nodiscard]] bool mayGoOn();

    [[nodiscard]] bool hasGivenUp() const { return givenUp_; }
    [[nodiscard]] std::uint64_t positions() const { return positions_; }

private:
    Effort effort_;
    std::uint64_t positions_ = 0;
    std::uint64_t endOfTurn_ = UINT64_MAX;
    std::uint64_t nextReport_;
    bool givenUp_;
};

} // namespace chalkgrid::tictactoe
