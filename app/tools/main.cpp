// The commands of chalkgrid-cli that need Qt. They run without a display.
#include "app/cli/command_line.h"

int main(int argc, char** argv) {
    using namespace chalkgrid::cli;
    return runCommandLine(argc, argv, {});
}
