#include "engine/battleship/check/problem.h"
#include "tests/engine/checking.h"

namespace chalkgrid::testing::check_battleship_test {
namespace {

/// Right unless it is given flaws. The cells are one array, and reaching outside it is a crash.
class StudentsOcean {
public:
    StudentsOcean(int width, int height, const Ids& flaws)
        : width_(width), height_(height), cells_(width * height), flaws_(flaws) {}

    bool place(int id, int x, int y, bool across) {
        id = has("counter of attempts") ? ++placed_ : id;
        const int step = across ? 1 : stride();
        const int slack = has("boats >") ? 1 : has("boats too strict") ? -1 : 0;
        const bool overhangs = across ? x + 4 > width_ + slack : y + 4 > height_ + slack;
        if ((!has("boat negatives") && (x < 0 || y < 0)) || x >= width_ || y >= height_ ||
            (overhangs && !has("no overhang test") && !(has("wraps") && across))) {
            return false;
        }
        for (int i = 0; i < (has("three cells tested") ? 3 : 4); ++i) {
            if (cells_.at(y * stride() + x + i * step) != 0) {
                return false;
            }
        }
        id = has("counter") ? ++placed_ : id;
        for (int i = 0; i < 4; ++i) {
            cells_.at(y * stride() + x + i * step) = id;
        }
        return true;
    }

    const char* shoot(int x, int y) {
        if (has("x for y")) {
            std::swap(x, y);
        }
        const int slack = has("shots >") ? 1 : has("shots too strict") ? -1 : has("no far test") ? 10000 : 0;
        const bool turned = has("limits swapped");
        if ((!has("shot negatives") && (x < 0 || y < 0)) || x >= (turned ? height_ : width_) + slack ||
            y >= (turned ? width_ : height_) + slack) {
            misses_ += has("illegal is a miss") ? 1 : 0;
            return "ILLEGAL";
        }
        int& cell = cells_.at(y * stride() + x);
        if (cell == 0 || (cell == -1 && has("miss again"))) {
            cell = -1;
            ++misses_;
            return "MISS";
        }
        if (cell > 100 && has("hit again")) {
            ++hits_;
            return "HIT";
        }
        if (cell < 0 || cell > (has(">= 99") ? 98 : 100)) {
            duplicates_ += has("duplicates uncounted") ? 0 : 1;
            return "DUPLICATE";
        }
        const bool sinks = ++damage_[has("one tally") ? 0 : cell] % 4 == 0;
        cell += 100;
        hits_ += sinks && has("sinking no hit") ? 0 : 1;
        sunk_ += sinks ? 1 : 0;
        if (sinks && sunk_ == 3 && has("third sinking crashes")) {
            throw std::out_of_range("crash");
        }
        return sinks ? "SUNK" : "HIT";
    }

    void printStats(std::ostream& out) const {
        out << "Hits: " << hits_ << "\nMisses: " << misses_ << "\nDuplicates: " << duplicates_
            << "\nBoats Sunk: " << sunk_ << '\n';
    }

    void printBoard(std::ostream& out) const {
        std::string text;
        for (int i = 0; i < std::ssize(cells_); ++i) {
            (text += cells_[i] == 0 ? "0" : std::to_string(cells_[i])) +=
                i % width_ == width_ - 1 ? '\n' : ' ';
        }
        out << text;
    }

private:
    [[nodiscard]] bool has(const char* flaw) const { return flaws_.contains(flaw); }
    [[nodiscard]] int stride() const { return has("stride") ? height_ : width_; }

    int width_;
    int height_;
    std::vector<int> cells_;
    const Ids& flaws_;
    std::map<int, int> damage_;
    int placed_ = 0;
    int hits_ = 0;
    int misses_ = 0;
    int duplicates_ = 0;
    int sunk_ = 0;
};

check::Program student(const Ids& flaws, bool flushes = true, Usage* usage = nullptr) {
    const Main main = [flaws](std::istream& in, std::ostream& out) {
        std::string word;
        int id = 0;
        int x = 0;
        int y = 0;
        in >> word >> x >> y >> id;
        StudentsOcean ocean(x, y, flaws);
        for (std::string command; in >> command;) {
            if (command == "place" && in >> id >> x >> y >> word) {
                const bool accepted = ocean.place(id, x, y, word == "h");
                out << "Boat placement is " << (accepted ? "accepted.\n" : "rejected.\n");
            } else if (command == "shot" && in >> x >> y) {
                const char* result = ocean.shoot(x, y);
                out << "Shot: " << x << ", " << y << ' ' << result << '\n';
            }
            if (command == "shot" || command == "stats") {
                ocean.printStats(out);
            }
            if (command == "shot" || command == "board") {
                ocean.printBoard(out);
            }
        }
    };
    return programOf(main, flushes, usage);
}

const std::vector<check::Case>& cases() {
    return casesOf(battleship::problem());
}

TEST(BattleshipCases, UseOnlyWhatTheCourseDefines) {
    for (const check::Case& made : cases()) {
        const std::vector<check::Case> read = battleship::problem().read(made.text);
        ASSERT_EQ(read.size(), 1U) << made.text;
        EXPECT_EQ(read[0].text, made.text);
    }
    EXPECT_TRUE(std::ranges::any_of(cases(), [](const check::Case& made) {
        return finalOcean(battleship::gameOf(made)).stats.sunk == 99;
    }));
    for (const char* open : {"ocean 9 9\nshot 0 0\nplace 1 2 2 h", "ocean 9 9\nplace 1 0 0 h\nplace 1 0 1 h",
                             "ocean 9 9 1\nplace 2 0 0 h", "ocean 9 9\nplace 1 0 0 h 5"}) {
        EXPECT_TRUE(battleship::problem().read(open).empty()) << open;
    }
}

TEST(BattleshipCheck, AccusesNoRightProgram) {
    EXPECT_TRUE(checkProgram(battleship::problem(), cases(), student({}), {.workers = 2}).passed());
}

struct Flawed {
    Ids flaws;
    std::size_t lines;
    int cells;
    Ids mistakes;
};

void expectShrunkAndNamed(const Flawed& flawed, bool flushes) {
    SCOPED_TRACE(*flawed.flaws.begin() + (flushes ? "" : ", output lost"));
    Usage usage;
    const check::Report report =
        checkProgram(battleship::problem(), cases(), student(flawed.flaws, flushes, &usage));
    ASSERT_FALSE(report.passed());
    EXPECT_EQ(namedIn(report), flawed.mistakes);
    EXPECT_LT(usage.runs, 500);

    const check::Program program = student(flawed.flaws);
    const check::Failure& failure = *report.smallest;
    EXPECT_TRUE(fails(program, failure.input, failure.expected));
    const battleship::Game game = battleship::gameOf(failure.cases.at(0));
    EXPECT_EQ(game.commands.size(), flawed.lines) << failure.input;
    EXPECT_LE(game.size.area(), flawed.cells) << failure.input;
    for (std::size_t line = 0; line < game.commands.size(); ++line) {
        battleship::Game shorter = game;
        shorter.commands.erase(shorter.commands.begin() + static_cast<std::ptrdiff_t>(line));
        const check::Case made = caseOf(shorter, {});
        EXPECT_FALSE(fails(program, made.text, made.expected)) << made.text;
    }
}

TEST(BattleshipCheck, NamesKnownMistakes) {
    for (const Flawed& flawed :
         std::vector<Flawed>{{{"boats too strict"}, 1, 4, {"edge-off-by-one"}},
                             {{"shots too strict"}, 1, 1, {"edge-off-by-one"}},
                             {{"x for y"}, 1, 2, {"rows-and-columns"}},
                             {{"counter"}, 2, 4, {"ids-counted"}},
                             {{"counter of attempts"}, 2, 4, {"ids-counted"}},
                             {{"miss again"}, 2, 1, {"miss-counted-again"}},
                             {{"hit again"}, 3, 4, {"hit-counted-again"}},
                             {{"sinking no hit"}, 5, 4, {"sinking-not-a-hit"}},
                             {{"limits swapped"}, 1, 2, {"rows-and-columns"}},
                             {{"stride"}, 1, 6, {"rows-and-columns"}},
                             {{"shots >", "shot negatives", "miss again"},
                              2,
                              1,
                              {"edge-off-by-one", "negatives-unchecked", "miss-counted-again"}}}) {
        expectShrunkAndNamed(flawed, true);
    }
}

TEST(BattleshipCheck, NamesMistakesAtTheEdgesWhetherOrNotACrashLosesTheOutput) {
    for (const Flawed& flawed : std::vector<Flawed>{{{"shots >"}, 1, 1, {"edge-off-by-one"}},
                                                    {{"boats >"}, 1, 3, {"edge-off-by-one"}},
                                                    {{"shot negatives"}, 1, 1, {"negatives-unchecked"}},
                                                    {{"boat negatives"}, 1, 4, {"negatives-unchecked"}},
                                                    {{"wraps"}, 1, 1, {"overhang-wraps"}},
                                                    {{"no overhang test"}, 1, 1, {"overhang-wraps"}},
                                                    {{"no far test"}, 1, 1, {}}}) {
        expectShrunkAndNamed(flawed, true);
        expectShrunkAndNamed(flawed, false);
    }
}

TEST(BattleshipCheck, DoesNotGuessAtOtherMistakes) {
    for (const Flawed& flawed : std::vector<Flawed>{{{"three cells tested"}, 2, 16, {}},
                                                    {{"illegal is a miss"}, 1, 1, {}},
                                                    {{"duplicates uncounted"}, 2, 1, {}},
                                                    {{">= 99"}, 2, 4, {}},
                                                    {{"one tally"}, 6, 25, {}},
                                                    {{"third sinking crashes"}, 15, 36, {}}}) {
        expectShrunkAndNamed(flawed, false);
    }
}

} // namespace
} // namespace chalkgrid::testing::check_battleship_test
