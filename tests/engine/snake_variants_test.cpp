#include "engine/snake/analysis/route.h"
#include "engine/snake/check/problem.h"
#include "engine/snake/notation.h"
#include "engine/snake/random_board.h"
#include "tests/engine/checking.h"
#include "tests/engine/snake_arrivals.h"

#include <deque>

namespace snake_variants_test {

using namespace chalkgrid;
using namespace chalkgrid::snake;
using chalkgrid::testing::Ids;

namespace {

constexpr Variant wrapping{.wraps = true};
constexpr Variant solid{.solidTail = true};
constexpr Variant both{true, true};

/// Each board of the text after one move.
std::string moved(std::string_view text, Variant variant) {
    std::string answers;
    readBoards(text, [&](const Entry& entry) {
        // Under the plain rules, head minus neck leads off the board if an edge lies between them.
        Board board = boardOf(entry.drawing, wrapping).value();
        board.variant = variant;
        const bool hasDirection = variant.wraps || directionBetween(board.body[1], board.head());
        answers += !hasDirection || advance(board).lost() ? writeLoss() : write(draw(board));
    });
    return answers;
}

/// Of a program that follows other rules than those it is checked on.
Ids hintsFor(Variant programs, Variant courses) {
    const check::Problem checked = problem(courses);
    std::vector<check::Case> cases = checked.generate();
    cases.resize(1500);
    const check::Report report =
        checkProgram(checked, cases, chalkgrid::testing::programOf([&](std::istream& in, std::ostream& out) {
                         out << moved(std::string(std::istreambuf_iterator<char>(in), {}), programs);
                     }));
    Ids ids{report.passed() ? "passes" : "fails"};
    for (const check::Finding& finding : report.findings) {
        ids.insert(finding.mistake.id);
    }
    return ids;
}

Arrivals arrivalsOfWholeBodies(Board board) {
    Arrivals arrivals(board.ground.size());
    std::map<Cells, int> moves{{board.body, 0}};
    for (std::deque queue{board.body}; !queue.empty(); queue.pop_front()) {
        arrivals[queue.front()[0]] = arrivals[queue.front()[0]].value_or(moves[queue.front()]);
        for (const Direction direction : allDirections) {
            board.body = queue.front();
            if (canSteer(board, direction) && !advance(board, direction).lost() &&
                moves.emplace(board.body, moves[queue.front()] + 1).second) {
                queue.push_back(board.body);
            }
        }
    }
    return arrivals;
}

} // namespace

TEST(SnakeVariants, MoveAsTheirRulesSay) {
    EXPECT_EQ(moved("..10\n", wrapping), "0..1\n");
    EXPECT_EQ(moved("0..1\n", wrapping), "10..\n");
    EXPECT_EQ(moved("0\n1\n.\n.\n", wrapping), "1\n.\n.\n0\n");
    EXPECT_EQ(moved("01\n", wrapping), "10\n");
    EXPECT_EQ(moved("3210\n", wrapping), "0321\n");
    EXPECT_EQ(moved("3210\n", both), "YOU LOST\n");
    EXPECT_EQ(moved("3210\n4...\n", wrapping), "YOU LOST\n");
    EXPECT_EQ(moved("501\n432\n", wrapping), "012\n543\n");
    EXPECT_EQ(moved("501\n432\n", solid), "YOU LOST\n");
    EXPECT_FALSE(boardOf(drawingOf("0..1").value()));
    EXPECT_THROW(std::ignore = readVariant("wrap,solid"), InputError);
}

TEST(SnakeVariants, TheCheckerNamesTheRulesThatAProgramFollowsInstead) {
    EXPECT_EQ(hintsFor(both, both), Ids{"passes"});
    EXPECT_EQ(hintsFor({}, solid), (Ids{"fails", "tail-leaves"}));
    EXPECT_EQ(hintsFor(both, wrapping), (Ids{"fails", "tail-solid"}));
    EXPECT_EQ(hintsFor({}, wrapping), (Ids{"fails", "neck-across-edge", "no-wrap"}));
}

TEST(SnakeVariants, TheSearchAgreesWithOneOverWholeBodies) {
    Random random(5);
    for (int i = 0; i < 90; ++i) {
        Board board = randomBoard({random.between(2, 5), random.between(1, 4)}, random,
                                  std::array{wrapping, solid, both}.at(i % 3));
        board.body.resize(std::min<std::size_t>(board.body.size(), 7));
        for (const Cell cell : draw(board).find(empty)) {
            board.ground[cell] = random.oneIn(5) ? wall : empty;
        }
        ASSERT_EQ(earliestArrivals(board), arrivalsOfWholeBodies(board)) << i % 3 << '\n'
                                                                         << write(draw(board));
    }
}

} // namespace snake_variants_test
