// What a program says, apart from how it says it, and what that is worth.
#include "engine/check/scheme.h"
#include "tests/engine/checking.h"

#include <regex>

namespace marks_test {

using namespace chalkgrid;
using namespace chalkgrid::check;
using chalkgrid::testing::Ids;
using chalkgrid::testing::namedIn;

using Answerer = std::function<std::string(int)>;

/// Each case is a number, and a run has one.
struct Toy {
    explicit Toy(const Answerer& solution) {
        problem.groups = {"Even", "Odd"};
        problem.hasFixedWords = false;
        problem.simplify = [](const Case&, const Answer&) { return std::vector<Candidate>(); };
        problem.weigh = [](const Case&, const Answer&) { return std::vector<Clue>(); };
        problem.objection = [](const Case& asked, std::string_view output) {
            return output == asked.expected ? std::nullopt : std::optional<std::string>("");
        };
        for (int n = 100; n < 300; ++n) {
            cases.push_back({"board " + std::to_string(n) + '\n', solution(n), n % 2, n, n >= 240});
        }
    }

    [[nodiscard]] Report check(const Answerer& program, int status = 0) const {
        return checkProgram(problem, cases, [&](const std::string& input, Limits /*limits*/) {
            return Run{.ending = status == 0 ? Ending::Finished : Ending::Crash,
                       .output = program(std::stoi(input.substr(6))),
                       .exitStatus = status == 0 ? std::nullopt : std::optional(status)};
        });
    }

    [[nodiscard]] Credit creditOf(const Answerer& program, const std::set<std::string>& samples = {}) const {
        const Scheme scheme(problem, cases, samples, 1);
        const Report report = check(program);
        return scheme
            .creditOf(scheme.tallyOf([&](std::size_t i) { return report.said[i] == Said::Right; }),
                      scheme.usualWeights())
            .value();
    }

    Problem problem;
    std::vector<Case> cases;
};

std::string verdict(int n) {
    return n % 2 == 0 ? "Red\n" : "No winner\n";
}
std::string count(int n) {
    return std::to_string(n % 13) + '\n';
}
std::string board(int n) {
    return std::string{".#"[n % 2], '#', ".#"[n / 2 % 2], '\n', '.', ".#"[n / 4 % 2], '.', '\n'};
}
std::string numbers(int n) {
    return std::to_string(n % 7) + " 16\n0 " + std::to_string(n) + '\n';
}
std::string path(int n) {
    std::string steps;
    for (int left = n; left > 0; left /= 4) {
        steps += "UDLR"[left % 4];
    }
    return n % 2 == 0 ? "NO\n" : "YES\n" + std::to_string(steps.size()) + '\n' + steps + '\n';
}

Answerer rewritten(const Answerer& program, const std::string& pattern, const std::string& with) {
    return [=, usual = std::regex(pattern)](int n) { return std::regex_replace(program(n), usual, with); };
}

TEST(Marks, ASlipOfFormFailsWithEveryAnswerRight) {
    const std::vector<std::tuple<Answerer, const char*, const char*, Ids>> slips{
        {verdict, "Red", "red", {"letter-case"}},
        {verdict, "^", "Enter the board: ", {"other-text"}},
        {verdict, "\n", "!\nPress Enter", {"other-text"}},
        {verdict, "(.+)", "And the result is $1.", {"other-text"}},
        {count, "(.+)", "Row 1: Row 2: There are $1 rooms", {"other-text"}},
        {count, "(.+)", "3 4\nrooms=$1", {"other-text"}},
        {board, "([.#])", "$1 ", {"spacing"}},
        {board, "(.)(.)(.)", "['$1', '$2', '$3']", {"spacing"}},
        {board, "^", "Next generation:\n", {"other-text"}},
        {board, "\n", "", {"spacing"}},
        {numbers, "\n", " ", {"spacing"}},
        {numbers, " ", "\t  ", {"spacing"}},
        {path, "(\\d)\n(.+)", "Length: $1\nPath: $2", {"other-text"}},
        {path, "U", "u", {"letter-case"}}};
    for (const auto& [solution, pattern, with, named] : slips) {
        const Report report = Toy(solution).check(rewritten(solution, pattern, with));
        EXPECT_TRUE(!report.passed() && report.isRightInContent()) << with;
        EXPECT_EQ(namedIn(report), named) << with;
    }
    EXPECT_EQ(Toy(verdict).check(rewritten(verdict, "Red", "red")).failed, 100);
    EXPECT_EQ(namedIn(Toy(count).check(count, 1)), Ids{"late-exit"});
}

TEST(Marks, ARealFaultShowsThroughASlip) {
    const Report report = Toy(count).check([](int n) { return "Rooms: " + count(n == 177 ? 0 : n); });
    EXPECT_EQ(report.failed - report.slipped, 1);
    EXPECT_EQ(report.smallest.value().input, "board 177\n");
    EXPECT_EQ(report.smallest.value().run.output, "Rooms: 0\n");
}

TEST(Marks, WhatIgnoresTheBoardEarnsNothing) {
    const auto always = [](const char* text) { return [text](int /*n*/) { return std::string(text); }; };
    for (const char* text :
         {"Red\n", "red\n", "Red\nNo winner\n", "Red or No winner\n", "A: Red\nB: No winner\n", ""}) {
        EXPECT_EQ(Toy(verdict).creditOf(always(text)).share(), 0) << text;
    }
    EXPECT_EQ(Toy(count).creditOf(always("0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n")).share(), 0);
    EXPECT_FALSE(Toy(count).check(always("0 1 2 3 4 5 6 7 8 9 10 11 12\n")).mayBeForm);
    const auto bySamples = [](int n) { return verdict(n < 104 ? n : 0); };
    EXPECT_EQ(Toy(verdict).creditOf(bySamples, {"board 101\n", "board 103\n"}).share(), 0);
}

TEST(Marks, AnswersInOtherWordsAreNotTakenForWrongOnes) {
    EXPECT_TRUE(
        Toy(verdict).check([](int n) { return n % 2 == 0 ? "Red: True\n" : "Red: False\n"; }).mayBeForm);
    EXPECT_TRUE(Toy(count).check(rewritten(count, "\n", ".0\n")).mayBeForm);
    EXPECT_TRUE(Toy(count).check(rewritten(count, "(.+)", "There are $1 rooms\nExit code: 0")).mayBeForm);
    EXPECT_TRUE(Toy(count).check([](int n) { return std::to_string(n) + "\nRooms: " + count(n); }).mayBeForm);
    EXPECT_FALSE(Toy(verdict).check([](int n) { return verdict(n + 1); }).mayBeForm);
}

TEST(Marks, ADenialIsNotReadAsTheAnswer) {
    EXPECT_EQ(Toy(verdict).check([](int n) { return "It is not " + verdict(n); }).slipped, 0);
}

TEST(Marks, CreditIsCountedFromTheBestConstant) {
    EXPECT_NEAR(Toy(verdict).creditOf([](int n) { return verdict(n % 10 == 1 ? 0 : n); }).share(), 0.8, 1e-9);
}

TEST(Marks, ATableOfTheSharedCasesIsMarkedOnTheFurtherOnes) {
    const Credit credit = Toy(verdict).creditOf([](int n) { return verdict(n < 240 ? n : 0); });
    EXPECT_TRUE(credit.fitsOnlyShared);
    EXPECT_EQ(credit.share(), 0);
}

} // namespace marks_test
