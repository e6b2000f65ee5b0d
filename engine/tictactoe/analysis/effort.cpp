#include "engine/tictactoe/analysis/effort.h"

namespace chalkgrid::tictactoe {
namespace {

constexpr std::uint64_t positionsBetweenReports = 1 << 12;

} // namespace

Budget::Budget(Effort effort)
    : effort_(std::move(effort)), nextReport_(positionsBetweenReports),
      givenUp_(effort_.stop.stopRequested()) {}

bool Budget::mayGoOn() {
    if (positions_ >= nextReport_) {
        nextReport_ = positions_ + positionsBetweenReports;
        if (effort_.onProgress) {
            effort_.onProgress(positions_);
        }
        givenUp_ = givenUp_ || effort_.stop.stopRequested();
    }
    givenUp_ = givenUp_ || positions_ >= effort_.maxPositions;
    return !givenUp_ && positions_ < endOfTurn_;
}

} // namespace chalkgrid::tictactoe
