#pragma once

#include <vector>

namespace chalkgrid {

/// One line of a game's rules that ran, and whether its condition held.
template <class Rule>
struct Step {
    Rule rule;
    bool holds = true;

    friend bool operator==(const Step&, const Step&) = default;
};

/// Lets the function that decides also tell how it decided. A default Trace records nothing.
template <class Rule>
class Trace {
public:
    Trace() = default;
    explicit Trace(std::vector<Step<Rule>>& steps) : steps_(&steps) {}

    /// Notes a line without a condition.
    void did(Rule rule) const { asks(rule, true); }

    /// Notes a condition and hands it back, so that it can stand in an `if`.
    bool asks(Rule rule, bool holds) const {
        if (steps_ != nullptr) {
            steps_->push_back({rule, holds});
        }
        return holds;
    }

private:
    std::vector<Step<Rule>>* steps_ = nullptr;
};

} // namespace chalkgrid
