#include "engine/check/check.h"
#include "engine/core/random.h"
#include "engine/hints/edits.h"

#include <gtest/gtest.h>

#include <set>

namespace hints_test {

using namespace chalkgrid;
using namespace chalkgrid::hints;

namespace {

/// The program after each edit.
std::set<std::string> editedFrom(const std::string& source, Grammar grammar) {
    const bool isPython = grammar == Grammar::Python;
    const Subject subject(
        {grammar, {.lineComment = isPython ? "#" : "//", .indentsBlocks = isPython}, {source}}, {"Yes"});
    Edits edits = editsOfShape(subject, true, true);
    for (int site = 0; site < std::ssize(subject.sites()); ++site) {
        std::ranges::move(editsWithin(subject, site), std::back_inserter(edits));
        std::ranges::move(statementEditsAt(subject, site), std::back_inserter(edits));
    }
    std::set<std::string> texts;
    for (const Edit& edit : edits) {
        texts.insert(subject.edited(edit));
    }
    return texts;
}

} // namespace

TEST(Edits, UndoWhatBeginnersDo) {
    const auto mends = [](Grammar grammar, const std::string& wrong, const std::string& right) {
        EXPECT_TRUE(editedFrom(wrong, grammar).contains(right)) << wrong;
    };
    mends(Grammar::Python, "n = 0\nfor r in g:\n    for c in r:\n        n += 1\n",
          "n = 0\nfor r in g:\n    n = 0\n    for c in r:\n        n += 1\n");
    mends(Grammar::Python, "for r in g:\n    a()\nb()\n", "for r in g:\n    a()\n    b()\n");
    mends(Grammar::Python, "n = 0\ndef f():\n    n += 1\n", "n = 0\ndef f():\n    global n\n    n += 1\n");
    mends(Grammar::Python, "if a == 1 or 2: f()\n", "if a == 1 or a == 2: f()\n");
    mends(Grammar::Python, "print('yes')\n", "print('Yes')\n");
    mends(Grammar::Python, "def f(r, c):\n    if r >= 3 or c >= 4: return\n",
          "def f(r, c):\n    if r < 0 or r >= 3 or c < 0 or c >= 4: return\n");
    mends(Grammar::C, "void f(int a) { if (a); { g(); } }", "void f(int a) { if (a) { g(); } }");
    mends(Grammar::C, "void f(int a) { if (a = 1) g(); }", "void f(int a) { if (a == 1) g(); }");
    mends(Grammar::C, "void f(int a) { if (a) g(); h(); }", "void f(int a) { if (a) { g(); h(); }  }");
    mends(Grammar::C, "void f(int i) { for (int j = 0; j < 3; i++) g(); }",
          "void f(int i) { for (int j = 0; j < 3; j++) g(); }");
    mends(Grammar::Java, "class A { static int sum; void f() { g(); } }",
          "class A { static long sum; void f() { g(); } }");
}

TEST(Edits, AreMadeOfAnyText) {
    const std::vector<std::string> words{"if", "for", "while", "else",  "do",    "def", "int", "return", "a",
                                         "b",  "1",   "'",     "\"x\"", "(",     ")",   "[",   "]",      "{",
                                         "}",  ";",   ":",     ",",     "=",     "==",  "<",   "-",      "*",
                                         "or", ".",   "#",     "in",    "print", "\n",  "\n  "};
    Random random(1);
    std::size_t made = 0;
    for (int round = 0; round < 4000; ++round) {
        std::string source = round % 4 == 3 ? "a = 1\nb = [a]\n" : "int f(int a, int b[]) {\n";
        for (int left = random.between(1, 24); left > 0; --left) {
            source += random.pick(words) + ' ';
        }
        made += editedFrom(source + (round % 4 == 3 ? "" : "; }"), static_cast<Grammar>(round % 4)).size();
    }
    EXPECT_GT(made, 4000U);
}

TEST(Haste, WaitsForOneHangAndAccusesNoSlowProgram) {
    using namespace check;
    Problem problem{.groups = {"all"}};
    problem.simplify = [](const Case&, const Answer&) { return std::vector<Candidate>(); };
    problem.weigh = [](const Case&, const Answer&) { return std::vector<Clue>(); };
    problem.featuresOf = [](const Case&) { return std::vector<chalkgrid::Phrase>(); };
    std::vector<Case> cases;
    for (int i = 0; i < 400; ++i) {
        cases.push_back({std::to_string(i) + '\n', "1\n", 0, i});
    }
    Seconds spent{};
    const auto taking = [&](const std::function<double(int)>& seconds) {
        spent = {};
        return checkProgram(problem, cases,
                            [&](const std::string& input, Limits limits) {
                                const Seconds needed(seconds(std::stoi(input)));
                                const Seconds took = std::min(needed, limits.time);
                                spent += took;
                                return check::Run{.ending =
                                                      needed > took ? Ending::Timeout : Ending::Finished,
                                                  .output = "1\n",
                                                  .took = took,
                                                  .worked = took};
                            },
                            {.isHasty = true});
    };
    EXPECT_EQ(taking([](int i) { return i % 5 == 2 ? 0.001 : 99; }).smallest.value().run.ending,
              Ending::Timeout);
    EXPECT_LT(spent.count(), 9.5);
    EXPECT_TRUE(taking([](int i) { return i % 100 == 7 ? 3 : 0.001; }).passed());
    EXPECT_EQ(taking([](int i) { return i % 100 == 7 ? 99 : 0.001; }).failed, 4);
    EXPECT_EQ(taking([](int i) { return i == 300 ? 99 : i == 100 ? 1.5 : 0.001; }).failed, 1);
}

} // namespace hints_test
