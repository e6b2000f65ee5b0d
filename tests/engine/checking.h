#pragma once

#include "engine/check/check.h"

#include <gtest/gtest.h>

#include <map>
#include <set>
#include <sstream>

// Students' programs as functions, so that a whole check takes no process and no clock.
namespace chalkgrid::testing {

using Main = std::function<void(std::istream&, std::ostream&)>;
using Ids = std::set<std::string>;

/// Thrown by a program in place of looping for ever. A std::exception is a crash.
struct Hang {};

struct Usage {
    int runs = 0;
    check::Seconds time{};
};

/// A run takes 20 ms. Unless the program `flushes`, its output is lost when it crashes or hangs.
inline check::Program programOf(Main main, bool flushes = false, Usage* usage = nullptr) {
    return [=](const std::string& input, check::Limits limits) {
        std::istringstream in(input);
        std::ostringstream out;
        check::Run run{.took = check::Seconds(0.02)};
        try {
            main(in, out);
        } catch (const std::exception&) {
            run.ending = check::Ending::Crash;
        } catch (Hang) {
            run = {.ending = check::Ending::Timeout, .took = limits.time};
        }
        run.output = flushes || run.ending == check::Ending::Finished ? out.str() : "";
        if (usage != nullptr) {
            *usage = {usage->runs + 1, usage->time + run.took};
        }
        return run;
    };
}

inline const std::vector<check::Case>& casesOf(const check::Problem& problem) {
    static std::map<const check::Problem*, std::vector<check::Case>> generated;
    std::vector<check::Case>& cases = generated[&problem];
    if (cases.empty()) {
        cases = problem.generate();
    }
    return cases;
}

inline bool fails(const check::Program& program, const std::string& input, const std::string& expected) {
    const check::Run run = program(input, {});
    return run.ending != check::Ending::Finished || !check::sameWords(run.output, expected);
}

inline Ids namedIn(const check::Report& report) {
    Ids ids;
    for (const check::Finding& finding : report.findings) {
        ids.insert(finding.mistake.id);
    }
    return ids;
}

inline int failedIn(const check::Report& report, std::string_view group) {
    return std::ranges::find(report.groups, group, &check::GroupResult::name)->failed;
}

} // namespace chalkgrid::testing
