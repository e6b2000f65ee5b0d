#include "ui/base/own_files.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace chalkgrid::ui {

std::filesystem::path ownProgram() {
    std::string path = "/proc/self/exe";
#ifdef __APPLE__
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    path.resize(size);
    _NSGetExecutablePath(path.data(), &size);
    path.resize(path.find('\0'));
#endif
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(path, error);
    // The link still tells the folder of a program that has been replaced since it started.
    return error ? std::filesystem::read_symlink(path, error) : real;
}

std::filesystem::path helperProgram(const std::string& name) {
    // Our programs are in bin/, or beside it in libexec/chalkgrid/.
    const std::filesystem::path folder = ownProgram().parent_path();
    std::error_code error;
    return exists(folder / name, error) ? folder / name
                                        : folder.parent_path() / "libexec" / "chalkgrid" / name;
}

} // namespace chalkgrid::ui
