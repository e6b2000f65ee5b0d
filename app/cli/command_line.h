#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace chalkgrid::cli {

enum class Exit : int { Done = 0, CheckFailed = 1, BadInput = 2 };

/// Ends the command with this message on standard error and Exit::BadInput.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Option {
    /// A bool makes a flag; a list takes all the remaining words.
    using Target = std::variant<bool*, std::string*, std::optional<std::string>*, std::optional<int>*,
                                std::optional<double>*, std::vector<std::string>*>;

    std::string names; ///< "-o,--output", or "FILE" for a positional one.
    std::string help;
    Target target;
    std::string valueName;
    bool required = false;
    std::optional<std::pair<double, double>> range;
};

/// A subcommand. The options point into state that `run` keeps alive.
struct Command {
    std::string name;
    std::string summary;
    std::string details; ///< Shown under the options by --help.
    std::vector<Option> options;
    std::function<Exit()> run;
};

/// Parses the arguments, runs the command chosen and reports any error. Returns the exit status.
int runCommandLine(int argc, char** argv, const std::vector<Command>& commands);

} // namespace chalkgrid::cli
