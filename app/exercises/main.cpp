// The bundled exercises' programs in one, so that they answer where there is no compiler.
// Usage: chalkgrid-exercises PROGRAM [ARGUMENT...], where PROGRAM is a path in resources/exercises.

// Every header that they include comes first, since each program is compiled inside a namespace.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace {

struct Program {
    std::string_view name;
    int (*run)(int argc, char** argv);
};

template <auto entry>
int withArguments(int argc, char** argv) {
    if constexpr (std::is_invocable_v<decltype(entry)>) {
        return entry();
    } else {
        return entry(argc, argv);
    }
}

} // namespace

#include <programs.inc>

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    for (const Program& program : programs) {
        if (argc > 1 && program.name == argv[1]) {
            return program.run(argc - 1, argv + 1);
        }
    }
    std::cerr << "chalkgrid-exercises: no such program. Install Chalkgrid again.\n";
    return 2;
}
