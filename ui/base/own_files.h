#pragma once

#include <filesystem>
#include <string>

// Without Qt, since chalkgrid-cli needs these too, and they work before there is an application object.
namespace chalkgrid::ui {

/// The program that is running, with links followed.
[[nodiscard]] std::filesystem::path ownProgram();

/// One of the programs that ours start. It need not exist.
[[nodiscard]] std::filesystem::path helperProgram(const std::string& name);

} // namespace chalkgrid::ui
