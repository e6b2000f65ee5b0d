#pragma once

#include "ui/runner/linux/keeper_protocol.h"

#include <cstdint>
#include <span>

namespace chalkgrid::keeper {

/// Landlock decides which files a program reaches, and a seccomp filter refuses what Landlock does not cover.
/// The keeper takes the filter on itself, once, and its programs inherit it.
class Confinement {
public:
    /// `abi` is the version of Landlock to use; with 0, nothing is confined.
    Confinement(int abi, bool allowsTcp);

    [[nodiscard]] bool isOn() const { return abi_ > 0; }
    /// The errno of setting it up; 0 if that worked.
    [[nodiscard]] int error() const { return error_; }

    /// In the child, just before the program starts. False, with errno set, if it fails.
    [[nodiscard]] bool enter(const char* writable, std::span<char* const> readable, int port) const;

    /// Where Landlock cannot keep signals in, each is held up until `ruleOnSignal` is called. This is
    /// readable then.
    [[nodiscard]] int heldSignals() const { return heldSignals_.get(); }
    /// Lets it through if it is for a process of this session.
    void ruleOnSignal(pid_t session) const;
    /// SIGKILL, past our own filter.
    bool end(pid_t process) const;

private:
    int abi_;
    int error_ = 0;
    Descriptor heldSignals_;
    std::uint64_t password_ =
        0; ///< In a spare argument of kill(), it shows the filter that the keeper is calling.
};

} // namespace chalkgrid::keeper
