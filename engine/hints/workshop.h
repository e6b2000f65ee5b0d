#pragma once

#include "engine/check/program.h"
#include "engine/record/value.h"

#include <map>

// Small edits are tried on a program, to find its faulty line, or the boards that its cases lack.
namespace chalkgrid::hints {

enum class Grammar : std::uint8_t { C, Cpp, Java, Python };

/// What an edit does to the line that it blames.
enum class Deed : std::uint8_t { Changes, AddsBeside, Moves };

/// A line of a program is its file's number times this, plus its own.
inline constexpr int linesAFile = 4096;
inline constexpr std::size_t mostFiles = 8;

/// One run. Where edits are built in, the number chooses one. Elsewhere a file's text does.
struct Request {
    int edit = 0;            ///< 0 is the program as it stands, whose lines are counted.
    long long mostSteps = 0; ///< Beyond which it has timed out; 0 in a plain run.
    int file = 0;
    std::string_view text;
    std::string_view input;
    check::Limits limits{}; ///< Steps are counted, so time runs out only within one of them.
};

struct TrialRun {
    check::Run run;
    long long steps = 0;
    int last = 0;              ///< The line of the last.
    std::map<int, int> counts; ///< By line.
};

using Texts = std::vector<std::string>;
/// Called from several threads at a time.
using Runner = std::function<TrialRun(const Request&)>;

struct Built {
    Runner run;                              ///< Null if it does not compile.
    std::vector<std::pair<int, int>> errors; ///< Each a file's number and a line.
};

/// A program's sources, and the tools for them. Whatever these throw ends the work and comes out of it.
struct Workshop {
    Grammar grammar = Grammar::C;
    record::Syntax syntax;
    Texts files;
    /// With a host that takes requests.
    std::function<Built(const Texts&)> buildTrials;
    /// As a check would, once for each fill of memory; none if it does not compile.
    std::function<std::vector<check::Program>(const Texts&)> buildPlain;
    int workers = 1;
};

} // namespace chalkgrid::hints
