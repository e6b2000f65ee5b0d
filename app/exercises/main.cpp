// The bundled exercises' programs in one, so that they answer where there is no compiler.
// Usage: chalkgrid-exercises PROGRAM [ARGUMENT...], where PROGRAM is a path in resources/exercises or
// NAME/mistake-N.cpp. The arguments for a function are its driver's form.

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

#include <function/cases.h>

#include <function/containers.h>

namespace {

struct Program {
    std::string_view name;
    int (*run)(int argc, char** argv);
};

template <class Parameter>
auto argumentAt(std::size_t place) {
    using Plain = std::remove_cvref_t<Parameter>;
    if constexpr (std::is_same_v<Plain, std::string>) {
        return std::string(chalkgrid.texts_[place]);
    } else if constexpr (std::is_arithmetic_v<Plain>) {
        return chalkgrid.values_[place];
    } else {
        return chalkgrid_driver::Board();
    }
}

template <class Result, class... Parameters>
void putResultOf(Result (*function)(Parameters...)) {
    [&]<std::size_t... place>(std::index_sequence<place...>) {
        std::tuple arguments{argumentAt<Parameters>(place)...};
        chalkgrid_driver::put(function(std::get<place>(arguments)...));
    }(std::index_sequence_for<Parameters...>());
}

template <auto entry>
void call() {
    putResultOf(entry);
}

template <auto entry>
int run(int argc, char** argv) {
    if constexpr (std::is_invocable_v<decltype(entry)>) {
        return entry();
    } else if constexpr (std::is_invocable_v<decltype(entry), int, char**>) {
        return entry(argc, argv);
    } else {
        chalkgrid_divert();
        return chalkgrid_run(argv + 1, chalkgrid_driver::guarded<call<entry>>);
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
