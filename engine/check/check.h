#pragma once

#include "engine/check/problem.h"

namespace chalkgrid::check {

enum class Stage : std::uint8_t { Running, Isolating, Shrinking };

struct Failure;

struct Settings {
    Seconds timeout{5}; ///< Of processor time, for one run.
    /// The running time to spend on telling apart the cases that shared a run with a crash or a hang. The
    /// other searches get a multiple of it.
    Seconds patience{16};
    int workers = 1;
    /// Called from any of the threads, with the number of cases judged so far and of all cases.
    std::function<void(Stage, int judged, int all)> onProgress;
    /// The mistake that a failed run shows by itself, as by its error message; null for none.
    std::function<const Mistake*(const Run&)> mistakeShownBy;
    /// Called from any of the threads with a case that has failed in a run of its own, long before the
    /// report.
    std::function<void(const Failure&)> onFailure;
    /// Only one hang is waited for in full, and a program that mostly hangs is not run on every case.
    bool isHasty = false;
};

/// A case and its answers, as they would be written in a program.
struct Call {
    std::string text; ///< Such as "area([[1, 0]])".
    std::string expected;
    std::string got;
    bool isInPlace = false; ///< The answers are what the board becomes.
};

/// An input on which the program failed, and what it did.
struct Failure {
    std::vector<Case> cases;
    std::string input;
    std::string expected;
    Run run;

    /// The case to put on show, and the program's answer to it.
    std::size_t culprit = 0;
    Answer answer;
    std::optional<Call> call; ///< Where the program is a function.
};

/// What there is to say about the smallest failure, beyond its being one.
enum class Remark : std::uint8_t {
    None,
    OtherText,     ///< The right answer is there, among other output.
    OnlyFirstCase, ///< It answers the first case and stops.
    ReadsAsOne,    ///< It takes two cases for one.
    StateLeftOver, ///< It is right on each of two cases alone, but not on the second after the first.
    OnlyTogether,  ///< It is right on each of two cases alone, and nothing shows why it fails on both.
    ManyCases,     ///< It takes more than two cases in one input.
    Unsteady,      ///< It did not fail when given the same input again.
};

struct GroupResult {
    std::string name;
    int cases = 0;
    int failed = 0;
    int slipped = 0; ///< Those of the failed whose answers are right in all but their form.
};

/// How the answer to an input changes with what new memory holds.
enum class MemoryEffect : std::uint8_t { None, RightOnZeros, RightOnPattern, WrongInTwoWays };

/// Two lines of output, as patternOf gives them.
struct Misspelling {
    std::string written;
    std::string meant;
};

struct Finding {
    Mistake mistake;
    int cases = 0;                      ///< The failing cases that it accounts for.
    std::vector<Misspelling> spellings; ///< Where the mistake is a misspelt answer.
};

/// Something that is true of many failing cases, and of few others.
struct SharedFeature {
    Phrase clause;
    int cases = 0;
    int failing = 0; ///< Of those cases.
    int failed = 0;  ///< With the feature or without.
};

/// What a program said on a case, form aside. Other values are the same for the same wrong answer.
enum class Said : std::uint16_t { Right, Unsettled, NoAnswer };

struct Report {
    int cases = 0;
    int failed = 0; ///< All that were not shown to be right.
    /// Those of the failed that only ever ran beside a crash, a hang or output out of step, or not at all.
    int unsettled = 0;
    std::uint64_t failedSet = 0; ///< The same for programs that fail just the same cases.
    std::vector<GroupResult> groups;
    std::optional<Failure> smallest;
    Remark remark = Remark::None;
    MemoryEffect memoryEffect = MemoryEffect::None; ///< On the smallest failure.
    bool answersInForm = true; ///< False if nothing that it printed looked like an answer.
    bool fullyShrunk = true;
    std::vector<Failure> further; ///< One case each, as it failed among the others; spread over the groups.
    std::vector<Finding> findings;
    std::vector<SharedFeature> common;
    int slipped = 0;        ///< Those of the failed whose answers are right in all but their form.
    std::vector<Said> said; ///< For each case.
    bool mayBeForm = false; ///< More of its answers may be right, in a form that cannot be read for certain.
    bool knowsAnswers = false; ///< It has been right with more than one answer.
    bool isNearLimit = false;  ///< A run ended in over half the time allowed, or only just too late.
    bool restsOnTime = false;  ///< With other timing, another check might come out otherwise.

    [[nodiscard]] bool passed() const { return !smallest; }
    [[nodiscard]] bool isRightInContent() const { return failed == slipped; }
};

/// Runs the program on the cases, which the exercise generated, and explains what went wrong.
[[nodiscard]] Report checkProgram(const Problem& problem, const std::vector<Case>& cases,
                                  const Program& program, const Settings& settings = {});

/// The same for a program whose new memory holds zeros in one form and a pattern in the other. A case must be
/// right in both.
[[nodiscard]] Report checkOnBothFills(const Problem& problem, const std::vector<Case>& cases,
                                      const Program& zeroed, const Program& patterned,
                                      const Settings& settings = {});

} // namespace chalkgrid::check
