#include "app/cli/command_line.h"

#include "app/cli/io.h"
#include "app/cli/system.h"
#include "engine/core/overloaded.h"

#include <CLI/CLI.hpp>

namespace chalkgrid::cli {
namespace {

/// CLI11 reads 010 as octal.
std::string withoutLeadingZeros(std::string number) {
    while (number.size() > 1 && number[0] == '0' && number[1] != '.') {
        number.erase(0, 1);
    }
    return number;
}

void addOption(CLI::App& parser, const Option& option) {
    CLI::Option* added = std::visit(
        Overloaded{[&](bool* flag) { return parser.add_flag(option.names, *flag, option.help); },
                   [&](auto* value) { return parser.add_option(option.names, *value, option.help); }},
        option.target);
    added->required(option.required)->type_name(option.valueName);
    if (std::holds_alternative<std::optional<int>*>(option.target)) {
        added->transform(withoutLeadingZeros);
        if (option.range) {
            added->check(
                CLI::Range(static_cast<int>(option.range->first), static_cast<int>(option.range->second)));
        }
    } else if (option.range) {
        added->check(CLI::Range(option.range->first, option.range->second));
    }
}

Exit parseAndRun(int argc, char** argv, const std::vector<Command>& commands) {
    CLI::App parser("Answers, draws and checks the Snake, tic-tac-toe and Battleship exercises.",
                    "chalkgrid-cli");
    parser.set_version_flag("--version", "Chalkgrid " CHALKGRID_VERSION);
    parser.footer("Exit status: 0 done, 1 a check failed, 2 bad input or usage.");
    parser.require_subcommand(1);
    for (const Command& command : commands) {
        CLI::App* subparser = parser.add_subcommand(command.name, command.summary)->footer(command.details);
        for (const Option& option : command.options) {
            addOption(*subparser, option);
        }
    }
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) {
            std::ostringstream help;
            parser.exit(error, help);
            print(help.str());
            return Exit::Done;
        }
        const bool unknown = parser.get_subcommands().empty() && argc > 1;
        throw Failure(
            "chalkgrid-cli: " + (unknown ? "'" + std::string(argv[1]) + "' is not a command" : error.what()) +
            ". See --help.");
    }
    return std::ranges::find(commands, parser.get_subcommands().front()->get_name(), &Command::name)->run();
}

} // namespace

int runCommandLine(int argc, char** argv, const std::vector<Command>& commands) {
    prepareStreams();
    try {
        const Exit exit = parseAndRun(argc, argv, commands);
        finishPrinting();
        return static_cast<int>(exit);
    } catch (const Failure& failure) {
        printError(failure.what());
    } catch (const std::exception& error) {
        printError(std::string("chalkgrid-cli: ") + error.what());
    }
    return static_cast<int>(Exit::BadInput);
}

} // namespace chalkgrid::cli
