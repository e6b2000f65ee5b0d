#pragma once

namespace chalkgrid::ui {

/// Whether a TerminationDelay is holding up a request to end this process.
[[nodiscard]] bool isTerminationPending();

} // namespace chalkgrid::ui
