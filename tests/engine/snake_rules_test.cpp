#include "engine/snake/notation.h"
#include "engine/snake/random_board.h"
#include "engine/snake/rules.h"
#include "tests/engine/generators.h"

#include <set>

namespace chalkgrid::snake::snake_rules_test {
namespace {

Drawing drawingOf(std::string_view text) {
    Drawing drawing;
    readBoards(text, [&](const Entry& entry) { drawing = entry.drawing; });
    return drawing;
}

std::string afterOneMove(Board board) {
    return advance(board).lost() ? writeLoss() : write(draw(board));
}

TEST(SnakeRules, Examples) {
    for (const auto& [before, after] : std::initializer_list<std::pair<const char*, const char*>>{
             {"10./2../34.", "210\n3..\n4..\n"},
             {"21/.0", "YOU LOST\n"},
             {"765/0.4/123", "076\n1.5\n234\n"},
             {"8765/.0.4/.123", "YOU LOST\n"},
             {".012./..43./..5.9/..678", "0123.\n..54.\n..6..\n..789\n"},
             {"10#", "YOU LOST\n"},
             {"10@", ".10\n"}}) {
        EXPECT_EQ(afterOneMove(boardOf(drawingOf(before)).value()), after) << before;
    }
}

TEST(SnakeRules, TheNeckIsNoMoveEvenAtLengthTwo) {
    const Board board = boardOf(drawingOf(".10")).value();
    for (const Direction direction : allDirections) {
        EXPECT_EQ(canSteer(board, direction), direction != Direction::Left);
    }
}

TEST(SnakeRules, FaultsAreNamedWithTheirCells) {
    using Kind = Fault::Kind;
    for (const auto& [text, kind, cells] : std::initializer_list<std::tuple<const char*, Kind, Cells>>{
             {"...", Kind::NoSnake, {}},
             {".0.", Kind::OnlyHead, {{1, 0}}},
             {"013", Kind::MissingSegment, {{2, 0}}},
             {"101", Kind::RepeatedSegment, {{0, 0}, {2, 0}}},
             {"0./.1", Kind::SegmentsApart, {{0, 0}, {1, 1}}},
             {"@01@", Kind::SeveralApples, {{0, 0}, {3, 0}}}}) {
        const std::vector<Fault> faults = findFaults(drawingOf(text));
        ASSERT_EQ(faults.size(), 1U) << text;
        EXPECT_EQ(faults[0].kind, kind) << text;
        EXPECT_EQ(faults[0].cells, cells) << text;
    }
}

TEST(SnakeRules, RandomBoardsMeetEveryCase) {
    Random random(1);
    std::set<std::pair<Fate, bool>> seen;
    for (int i = 0; i < 40; ++i) {
        Board board = interestingBoard({6, 4}, random);
        ASSERT_EQ(boardOf(draw(board)), board);
        const Outcome outcome = advance(board);
        seen.emplace(outcome.fate, outcome.segmentOnTarget.has_value());
    }
    EXPECT_EQ(seen.size(), 4U);
}

TEST(SnakeProperties, TextRoundTrips) {
    EXPECT_TRUE(alwaysHolds([] {
        const Drawing drawing = draw(arbitrary<Board>());
        RC_ASSERT((drawingOf(write(drawing)) == drawing && drawingOf(write(drawing, Form::List)) == drawing));
    }));
}

TEST(SnakeProperties, TurningABoardTurnsItsAnswer) {
    EXPECT_TRUE(alwaysHolds([] {
        const auto before = arbitrary<Board>();
        for (const Symmetry symmetry : {Symmetry::MirrorLeftRight, Symmetry::RotateClockwise}) {
            Board board = before;
            Board other = boardOf(transformed(draw(board), symmetry)).value();
            RC_ASSERT((advance(board).fate == advance(other).fate));
            RC_ASSERT((transformed(draw(board), symmetry) == draw(other)));
        }
    }));
}

TEST(SnakeProperties, SteppingAgreesWithThePlainAnswer) {
    EXPECT_TRUE(alwaysHolds([] {
        auto plain = arbitrary<Board>();
        Board stepped = plain;
        std::vector<Step<Rule>> steps;
        const Fate fate = advance(plain).fate;
        RC_ASSERT((advance(stepped, std::nullopt, Trace(steps)).fate == fate && stepped == plain));
        const Rule deciding = fate == Fate::Survives      ? Rule::Move
                              : fate == Fate::LeavesBoard ? Rule::OffBoard
                              : fate == Fate::HitsWall    ? Rule::OnWall
                                                          : Rule::OnBody;
        RC_ASSERT((steps.back() == Step<Rule>{deciding, true}));
    }));
}

TEST(Grid, APathSkipsNoCell) {
    for (const Cell offset : AllCells({13, 13})) {
        const Cell goal = offset - Cell{6, 6};
        Cell at;
        for (const Cell next : pathBetween(at, goal)) {
            ASSERT_TRUE(directionBetween(at, next));
            at = next;
        }
        EXPECT_EQ(at, goal);
    }
}

} // namespace
} // namespace chalkgrid::snake::snake_rules_test
