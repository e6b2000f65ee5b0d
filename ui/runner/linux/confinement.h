#pragma once

#include <span>

// Landlock decides which files a program reaches, and a seccomp filter refuses what Landlock does not cover.
// `abi` is the version of Landlock to use. Each function returns false, with errno set, if it fails.
namespace chalkgrid::keeper {

/// Once, in the keeper, whose programs inherit it.
[[nodiscard]] bool filterSystemCalls(int abi);

/// In the child, just before the program starts.
[[nodiscard]] bool confine(int abi, const char* writable, std::span<char* const> readable);

} // namespace chalkgrid::keeper
