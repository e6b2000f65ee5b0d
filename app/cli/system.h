#pragma once

#include <filesystem>
#include <system_error>

// What the command line asks of the operating system. Each has a folder beside this file.
namespace chalkgrid::cli {

/// The standard streams then carry the same bytes on every system, and a closed pipe is an error like any
/// other.
void prepareStreams();

/// Lets the program take this one's place, with its arguments and streams. Returns only if it cannot be
/// started.
[[nodiscard]] std::error_code become(const std::filesystem::path& program, char** argv);

} // namespace chalkgrid::cli
