#include "ui/base/own_files.h"

#include <windows.h>

namespace chalkgrid::ui {

std::filesystem::path ownProgram() {
    constexpr DWORD longestPath = 32'768;
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
    return path;
}

std::filesystem::path helperProgram(const std::string& name) {
    // All are in one folder, since that is where Windows looks for their libraries.
    return ownProgram().parent_path() / (name + ".exe");
}

} // namespace chalkgrid::ui
