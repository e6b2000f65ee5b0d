#pragma once

#include "ui/runner/system/linux/keeper_protocol.h"

#include <cstdint>
#include <span>

namespace chalkgrid::keeper {

/// Landlock decides which files a program reaches, and a seccomp filter refuses what Landlock does not cover.
/// The keeper takes the filter on itself, once, and its programs inherit it.
class Confinement {
public:
    /// `abi` is the version of Landlock to use; with 0, nothing is confined. No program gets to read the
    /// `hidden` files, wherever they lie.
    Confinement(int abi, bool allowsTcp, std::span<char* const> hidden);

    [[nodiscard]] bool isOn() const { return abi_ > 0; }
    /// The errno of setting it up; 0 if that worked.
    [[nodiscard]] int error() const { return error_; }

    /// In the child. All that it starts stays in its group of processes, which one signal ends.
    void startSession() const;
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
    bool signalsOnlyItself_ = false; ///< Where signals cannot be held up either.
    std::uint64_t password_ = 0;     ///< In a spare argument, it shows the filter that the keeper is calling.
};

} // namespace chalkgrid::keeper
