#pragma once

#include <atomic>
#include <memory>
#include <utility>

// As much of <stop_token> as is needed here. The C++ library of macOS has none.
namespace chalkgrid {

/// Lets long work see that it is no longer wanted. One made without a source never says so.
class StopToken {
public:
    StopToken() = default;

    [[nodiscard]] bool stopRequested() const { return stopped_ && stopped_->load(); }

private:
    friend class StopSource;
    explicit StopToken(std::shared_ptr<const std::atomic<bool>> stopped) : stopped_(std::move(stopped)) {}

    std::shared_ptr<const std::atomic<bool>> stopped_;
};

class StopSource {
public:
    [[nodiscard]] StopToken token() const { return StopToken(stopped_); }
    [[nodiscard]] bool stopRequested() const { return stopped_->load(); }
    void requestStop() { stopped_->store(true); }

private:
    std::shared_ptr<std::atomic<bool>> stopped_ = std::make_shared<std::atomic<bool>>(false);
};

} // namespace chalkgrid
