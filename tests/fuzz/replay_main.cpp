// Stands in for libFuzzer: gives each file named to the target once.

#include "tests/fuzz/fuzz.h"

#include <fstream>
#include <iterator>

int main(int argc, char** argv) {
    chalkgrid::require(argc > 1, "there are seeds to replay");
    for (int i = 1; i < argc; ++i) {
        std::fprintf(stderr, "%s\n", argv[i]);
        std::ifstream file(argv[i], std::ios::binary);
        chalkgrid::require(file.is_open(), "a seed can be opened");
        const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
        LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    }
}
