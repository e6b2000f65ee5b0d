#pragma once

#include "engine/check/survey.h"

namespace chalkgrid::check {

inline const Mistake otherText{
    "other-text", "The right answers are mixed with prompts or debug lines"_tr,
    "Print the answers and nothing else. Anything meant for a person can go to standard error."_tr};

inline const Mistake secondAnswer{"second-answer", "It prints more than one answer"_tr,
                                  "The right answer is among them. Does the program go on once it has "
                                  "answered? Look for a missing return, break or else."_tr};
inline const Mistake sameAnswer{
    "same-answer", "It gives the same answer every time"_tr,
    "Its answer does not change with the input. Print what it has read, to see that this is right."_tr};
inline const Mistake oneBoard{"one-board", "It reads only one board"_tr,
                              "The input holds many boards, one after another. Read one board and answer it, "
                              "then go on to the next until the input ends."_tr};
inline const Mistake letterCase{"letter-case", "The right words are in the wrong letter case"_tr,
                                "Answers are compared letter for letter, capitals too."_tr};

inline const Mistake spacing{
    "spacing", "The output is set out in another way"_tr,
    "Print each line just as the examples do, with its line end, and with no other spaces or commas."_tr};
inline const Mistake lateExit{
    "late-exit", "It ends with an error once it has answered"_tr,
    "End with the status 0, and do not wait for a key: the input is over, so there is nothing to read."_tr};

inline const Mistake misspelt{"misspelt", "An answer is misspelt"_tr,
                              "Answers are compared letter for letter, so use the exercise's own words."_tr};

inline const Mistake ownWords{"own-words", "It answers in words of its own"_tr,
                              "Its output changes when the answer does, but is not written as the exercise "
                              "asks. Print just what the examples show."_tr};

inline const Mistake foreignOutput{
    "foreign-output", "The output has none of the exercise's form"_tr,
    "Nothing that it prints looks like an answer. Is this another exercise's program?"_tr};

inline const Mistake unsetMemory{
    "unset-memory", "The answers depend on memory that was never initialised"_tr,
    "New memory may hold anything. On your computer it may happen to be zero, so the program seems to work. "
    "Is every "
    "array, counter and member given a value before it is read, and none read once it is freed?"_tr};

/// The known mistakes that the answers bear out, those with the most cases first.
///
/// A variant of the rules is borne out when some answers speak for it and none against it, but for those that
/// another mistake accounts for. Even then it is not named if the same wrong answer also turns up where no
/// mistake accounts for it, or if much of what is wrong stays unexplained: a program that always gives up is
/// wrong wherever a stricter rule would be. Nor is any named for a program that has only one answer.
[[nodiscard]] std::vector<Finding> diagnose(const Problem& problem, const std::vector<Case>& cases,
                                            Survey survey, const Settings& settings, const Tidier& tidier);

} // namespace chalkgrid::check
