// Also the test of batches: what happens to the other cases when one crashes, hangs or puts the output out of
// step.
#include "engine/tictactoe/check/problem.h"
#include "tests/engine/checking.h"

namespace chalkgrid::testing::check_tictactoe_test {
namespace {

using check::Ending;
using check::Remark;
using check::Report;

/// Right unless it is given flaws.
std::string judge(const std::string& cells, const Ids& flaws = {}) {
    static const std::vector<std::array<int, 3>> lines{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                                       {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    const auto has = [&](const char* flaw) { return !flaws.empty() && flaws.contains(flaw); };
    const auto lead = std::ranges::count(cells, 'X') - std::ranges::count(cells, 'O');
    const bool full = cells.find('_') == std::string::npos;
    if (has("always invalid") ||
        (!has("no counts") && (lead < (has("either starts") ? -1 : 0) || lead > 1))) {
        return "Invalid";
    }
    bool xLine = false;
    bool oLine = false;
    bool threat = false;
    bool threatFirst = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if ((has("one diagonal") && i == 7) || (has("no diagonals") && i >= 6) ||
            (has("no last column") && i == 5)) {
            continue;
        }
        std::string marks{cells[lines[i][0]], cells[lines[i][1]], cells[lines[i][2]]};
        const bool gapInMiddle = marks[1] == '_';
        std::ranges::sort(marks);
        if (has("two lines invalid") && xLine && marks == "XXX") {
            return "Invalid";
        }
        xLine = xLine || marks == "XXX";
        oLine = oLine || marks == "OOO";
        const bool movers = marks == (lead > 0 ? "OO_" : "XX_") ||
                            (has("anyone's threat") && (marks == "OO_" || marks == "XX_"));
        threat = threat || (movers && !(has("no middle gaps") && gapInMiddle));
        threatFirst = threatFirst || (threat && !xLine && !oLine);
    }
    if (!has("play on") && ((xLine && lead == 0) || (oLine && lead == 1))) {
        return "Invalid";
    }
    if ((has("threats first") && threat) || (has("line by line") && threatFirst)) {
        return "Next win";
    }
    if (full && (has("draw first") || (!xLine && !oLine)) && !has("no draws")) {
        return "Draw";
    }
    return xLine ? "X win" : oLine ? "O win" : threat && !has("no threats") ? "Next win" : "Next cannot win";
}

using EachBoard = std::function<void(const std::string& cells, int index, std::ostream&)>;

Main forEachBoard(EachBoard each) {
    return [each = std::move(each)](std::istream& in, std::ostream& out) {
        int count = 0;
        in >> count;
        for (int i = 0; i < count; ++i) {
            std::array<std::string, 3> rows;
            in >> rows[0] >> rows[1] >> rows[2];
            each(rows[0] + rows[1] + rows[2], i, out);
        }
    };
}

Report checked(const EachBoard& each, bool flushes = false, Usage* usage = nullptr) {
    const check::Problem& problem = tictactoe::problem();
    return checkProgram(problem, casesOf(problem), programOf(forEachBoard(each), flushes, usage));
}

int marksIn(std::string_view text) {
    return static_cast<int>(std::ranges::count(text, 'X') + std::ranges::count(text, 'O'));
}

TEST(TicTacToeCheck, RunsEveryBoardOnceAndAccusesNoRightProgram) {
    std::multiset<std::string> seen;
    const Report report = checked([&](const std::string& cells, int index, std::ostream& out) {
        seen.insert(cells);
        EXPECT_LT(index, 2000);
        out << "\t" << judge(cells) << "  "; // White space doesn't count.
    });
    EXPECT_TRUE(report.passed());
    EXPECT_EQ(seen.size(), 19683U);
    EXPECT_EQ(std::set(seen.begin(), seen.end()).size(), 19683U);
}

TEST(TicTacToeCheck, CountsShrinksAndNamesOnlyWhatItKnows) {
    for (const auto& [flawed, mistakes] :
         std::vector<std::pair<Ids, Ids>>{{{"no counts"}, {"counts-unchecked"}},
                                          {{"either starts"}, {"counts-unchecked"}},
                                          {{"play on"}, {"play-after-win"}},
                                          {{"threats first"}, {"threat-before-win"}},
                                          {{"line by line"}, {"threat-before-win"}},
                                          {{"one diagonal"}, {"diagonal-missed"}},
                                          {{"no diagonals"}, {"diagonal-missed"}},
                                          {{"draw first"}, {"draw-despite-line"}},
                                          {{"anyone's threat"}, {"wrong-player"}},
                                          {{"no counts", "one diagonal", "play on"},
                                           {"counts-unchecked", "diagonal-missed", "play-after-win"}},
                                          {{"draw first", "no middle gaps"}, {"draw-despite-line"}},
                                          {{"always invalid"}, {"same-answer"}},
                                          {{"no last column"}, {}},
                                          {{"no middle gaps"}, {}},
                                          {{"two lines invalid"}, {}},
                                          {{"no draws"}, {}},
                                          {{"no threats"}, {}}}) {
        const Ids& flaws = flawed;
        SCOPED_TRACE(*flaws.begin());
        std::map<std::string, int> wrong;
        const Report report = checked([&](const std::string& cells, int, std::ostream& out) {
            const std::string verdict = judge(cells, flaws);
            if (verdict != judge(cells)) {
                wrong[cells] = marksIn(cells);
            }
            out << verdict << '\n';
        });
        ASSERT_FALSE(report.passed());
        EXPECT_EQ(report.failed, std::ssize(wrong));
        EXPECT_EQ(marksIn(report.smallest->input), std::ranges::min_element(wrong, {}, [](const auto& entry) {
                                                       return entry.second;
                                                   })->second);
        EXPECT_EQ(namedIn(report), mistakes);
    }
}

TEST(Batches, PromptsDebugLinesAndLetterCaseAreNamedAsJustThat) {
    const Report prompt = checked([](const std::string& cells, int index, std::ostream& out) {
        out << (index == 0 ? "How many boards? " : "") << judge(cells) << '\n';
    });
    EXPECT_EQ(namedIn(prompt), Ids{"other-text"});
    EXPECT_EQ(prompt.failed, prompt.cases);
    EXPECT_EQ(prompt.unsettled, 0);

    const Report debug = checked([](const std::string& cells, int, std::ostream& out) {
        out << (judge(cells) == "O win" ? "found a line\n" : "") << judge(cells) << '\n';
    });
    EXPECT_EQ(namedIn(debug), Ids{"other-text"});
    EXPECT_EQ(debug.failed, 316);
    EXPECT_EQ(marksIn(debug.smallest->input), 6);

    const Report counts = checked([](const std::string& cells, int, std::ostream& out) {
        out << std::ranges::count(cells, 'X') << " 0 " << judge(cells) << '\n';
    });
    EXPECT_EQ(namedIn(counts), Ids{"other-text"});

    const Report capitals = checked([](const std::string& cells, int, std::ostream& out) {
        out << (judge(cells) == "X win" ? "X Win" : judge(cells)) << '\n';
    });
    EXPECT_EQ(namedIn(capitals), Ids{"letter-case"});
    EXPECT_EQ(capitals.failed, 626);
}

TEST(Batches, OutputOutOfStepFailsOnlyItsOwnCases) {
    for (const auto& [text, named] : {std::pair("", Ids{}), std::pair("Tie\n", Ids{"misspelt"}),
                                      std::pair("It is a\ntie\n", Ids{"own-words"})}) {
        const char* forDraw = text;
        const Report report = checked([&](const std::string& cells, int, std::ostream& out) {
            out << (judge(cells) == "Draw" ? forDraw : judge(cells) + '\n');
        });
        EXPECT_EQ(report.failed, 16) << forDraw;
        EXPECT_EQ(failedIn(report, "Draw"), 16);
        EXPECT_EQ(namedIn(report), named);
    }
}

TEST(Batches, ACrashFailsOnlyItsOwnCases) {
    for (const bool flushes : {false, true}) {
        const Report report = checked(
            [](const std::string& cells, int, std::ostream& out) {
                if (cells.starts_with("XOX_O")) {
                    throw std::out_of_range("crash");
                }
                out << judge(cells) << '\n';
            },
            flushes);
        EXPECT_EQ(report.failed, 81);
        EXPECT_EQ(report.unsettled, 0);
        EXPECT_EQ(report.smallest->input, "1\nXOX\n_O_\n___\n");
        EXPECT_EQ(report.smallest->run.ending, Ending::Crash);
    }
}

TEST(Batches, AHangIsFoundInLittleTime) {
    Usage usage;
    const Report report = checked(
        [](const std::string& cells, int, std::ostream& out) {
            if (cells == "XOXOXO___") {
                throw Hang();
            }
            out << judge(cells) << '\n';
        },
        false, &usage);
    EXPECT_EQ(report.failed, 1);
    EXPECT_EQ(report.smallest->input, "1\nXOX\nOXO\n___\n");
    EXPECT_EQ(report.smallest->run.ending, Ending::Timeout);
    EXPECT_LT(usage.time.count(), 25);
}

TEST(Batches, AProgramThatAlwaysHangsOrCrashesAtItsEndPassesNothing) {
    for (const bool hangs : {false, true}) {
        Usage usage;
        const Main right = forEachBoard(
            [](const std::string& cells, int, std::ostream& out) { out << judge(cells) << '\n'; });
        const Main main = [&](std::istream& in, std::ostream& out) {
            right(in, out);
            hangs ? throw Hang() : throw std::runtime_error("end of input");
        };
        const Report report =
            checkProgram(tictactoe::problem(), casesOf(tictactoe::problem()), programOf(main, true, &usage));
        EXPECT_EQ(report.failed, report.cases);
        EXPECT_EQ(report.smallest->input, "1\n___\n___\n___\n");
        EXPECT_LT(usage.runs, 50);
        EXPECT_LT(usage.time.count(), 29);
    }
}

TEST(Batches, StateLeftOverIsShownWithBothBoards) {
    bool xHasWon = false;
    const Report report = checked([&](const std::string& cells, int index, std::ostream& out) {
        xHasWon = (xHasWon && index > 0) || judge(cells) == "X win";
        out << (xHasWon && judge(cells) != "Invalid" ? "X win" : judge(cells)) << '\n';
    });
    EXPECT_EQ(report.remark, Remark::StateLeftOver);
    ASSERT_EQ(report.smallest->cases.size(), 2U);
    EXPECT_EQ(marksIn(report.smallest->cases[0].text), 5);
    EXPECT_EQ(marksIn(report.smallest->cases[1].text), 0);
    EXPECT_EQ(report.smallest->culprit, 1U);
    EXPECT_EQ(namedIn(report), Ids{});
}

TEST(Batches, AProgramThatAnswersOnlyTheFirstBoardIsToldSo) {
    const Report report = checked([](const std::string& cells, int index, std::ostream& out) {
        out << (index == 0 ? judge(cells) + '\n' : "");
    });
    EXPECT_EQ(report.remark, Remark::OnlyFirstCase);
    EXPECT_EQ(report.smallest->input, "2\n___\n___\n___\n___\n___\n___\n");
    EXPECT_EQ(report.failed, report.cases - 1);
    EXPECT_EQ(namedIn(report), Ids{"one-board"});
}

TEST(Batches, ASecondAnswerIsNoDebugLineAndFailsItsOwnBoard) {
    const Report report = checked([](const std::string& cells, int, std::ostream& out) {
        out << judge(cells) << (judge(cells) == "O win" ? "\nNext cannot win\n" : "\n");
    });
    EXPECT_EQ(namedIn(report), Ids{"second-answer"});
    EXPECT_EQ(report.smallest->expected, "O win\n");
    EXPECT_EQ(report.failed, 316);
}

TEST(Batches, ARunNearTheLimitIsFlaggedOnEitherSideOfIt) {
    const auto taking = [](double seconds) {
        const check::Program quick = programOf([](std::istream& in, std::ostream& out) {
            std::string a, b, c;
            for (in >> a; in >> a >> b >> c;) {
                out << judge(a + b + c) << '\n';
            }
        });
        static const check::Problem problem = tictactoe::problem();
        return check::checkProgram(
            problem, casesOf(problem), [&](const std::string& input, check::Limits limits) {
                const check::Seconds took = std::min(limits.time, check::Seconds(seconds));
                check::Run run =
                    took.count() < seconds ? check::Run{check::Ending::Timeout} : quick(input, limits);
                run.took = run.worked = took;
                return run;
            });
    };
    for (const auto& [seconds, passes, isNear] :
         {std::tuple(1.0, true, false), {4.0, true, true}, {6.0, false, true}, {60.0, false, false}}) {
        const Report report = taking(seconds);
        EXPECT_EQ(report.passed(), passes) << seconds;
        EXPECT_EQ(report.isNearLimit, isNear) << seconds;
        EXPECT_EQ(report.restsOnTime, seconds > 1) << seconds;
    }
}

TEST(Batches, AnArrayThatIsTooShortIsShownWithAsManyBoardsAsItTakes) {
    const Report report = checked([](const std::string& cells, int index, std::ostream& out) {
        if (index == 100) {
            throw std::out_of_range("crash");
        }
        out << judge(cells) << '\n';
    });
    EXPECT_EQ(report.remark, Remark::ManyCases);
    EXPECT_EQ(report.smallest->cases.size(), 101U);
    EXPECT_EQ(report.failed, report.cases - 1);
}

TEST(Batches, OneStallOfTheMachineAccusesNobody) {
    int boards = 0;
    const Report report = checked([&](const std::string& cells, int, std::ostream& out) {
        if (++boards == 5000) {
            throw Hang();
        }
        out << judge(cells) << '\n';
    });
    EXPECT_TRUE(report.passed());
}

TEST(Batches, AFailureThatDoesNotComeAgainIsCalledUnsteady) {
    int boards = 0;
    const Report report = checked([&](const std::string& cells, int, std::ostream& out) {
        out << (++boards == 5000 ? "Oops" : judge(cells)) << '\n';
    });
    EXPECT_EQ(report.remark, Remark::Unsteady);
    EXPECT_EQ(report.failed, 1);
}

TEST(Batches, WhatTheProgramFunctionThrowsEndsTheCheck) {
    const check::Program cancelling = [](const std::string&, check::Limits) -> check::Run { throw Hang(); };
    EXPECT_THROW(std::ignore = checkProgram(tictactoe::problem(), casesOf(tictactoe::problem()), cancelling,
                                            {.workers = 3}),
                 Hang);
}

Ids namedFor(const Ids& flaws, const std::map<std::string, std::string>& ownWords = {}) {
    return namedIn(checked([&](const std::string& cells, int, std::ostream& out) {
        const std::string verdict = judge(cells, flaws);
        out << (ownWords.contains(verdict) ? ownWords.at(verdict) : verdict) << '\n';
    }));
}

TEST(TicTacToeCheck, TwoMistakesGetTwoHints) {
    const std::vector<std::string> flaws{"no counts",    "play on",    "threats first",
                                         "one diagonal", "draw first", "anyone's threat"};
    std::vector<Ids> alone;
    for (const std::string& flaw : flaws) {
        alone.push_back(namedFor({flaw}));
        for (std::size_t other = 0; other + 1 < alone.size(); ++other) {
            Ids both = alone[other];
            both.insert(alone.back().begin(), alone.back().end());
            EXPECT_EQ(namedFor({flaw, flaws[other]}), both) << flaw << " and " << flaws[other];
        }
    }
}

TEST(TicTacToeCheck, AMisspeltVerdictIsNamedAndHidesNoOtherMistake) {
    EXPECT_EQ(namedFor({}, {{"Draw", "Tie"}}), Ids{"misspelt"});
    EXPECT_EQ(namedFor({"one diagonal"}, {{"X win", "X wins"}, {"O win", "O wins"}}),
              (Ids{"misspelt", "diagonal-missed"}));
    // Another verdict is a wrong answer, however it is spelt.
    EXPECT_FALSE(namedFor({}, {{"Draw", "Next cannot win"}}).contains("misspelt"));
    EXPECT_FALSE(namedFor({}, {{"X win", "Someone wins"}, {"O win", "Someone wins"}}).contains("misspelt"));
}

TEST(TicTacToeCheck, OutputOfAnotherExerciseIsNamed) {
    EXPECT_EQ(namedFor({"always invalid"}, {{"Invalid", "Invalid input, try again"}}), Ids{"foreign-output"});
    EXPECT_EQ(namedFor({"always invalid"}), Ids{"same-answer"});
}

TEST(TicTacToeCheck, AFailureOnEitherFillCountsAndTheDifferenceIsNamed) {
    const auto with = [](const Ids& flaws) {
        return programOf(forEachBoard([flaws](const std::string& cells, int, std::ostream& out) {
            out << judge(cells, flaws) << '\n';
        }));
    };
    const auto onFills = [&](const Ids& zeroed, const Ids& patterned) {
        return checkOnBothFills(tictactoe::problem(), casesOf(tictactoe::problem()), with(zeroed),
                                with(patterned));
    };
    EXPECT_TRUE(onFills({}, {}).passed());
    EXPECT_EQ(namedIn(onFills({"one diagonal"}, {"one diagonal"})), Ids{"diagonal-missed"});
    const Report onZeros = onFills({"no draws"}, {});
    EXPECT_EQ(onZeros.memoryEffect, check::MemoryEffect::RightOnPattern);
    EXPECT_EQ(namedIn(onZeros), Ids{"unset-memory"});
    const Report onPattern = onFills({}, {"no threats"});
    EXPECT_EQ(onPattern.memoryEffect, check::MemoryEffect::RightOnZeros);
    EXPECT_EQ(onFills({"no draws"}, {"no threats"}).failed, onZeros.failed + onPattern.failed);
    EXPECT_EQ(namedIn(onFills({"one diagonal"}, {"always invalid"})),
              (Ids{"diagonal-missed", "unset-memory"}));
}

} // namespace
} // namespace chalkgrid::testing::check_tictactoe_test
