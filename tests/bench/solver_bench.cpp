// The searches, each in a fresh process with one thread and nothing remembered, beside a baseline that visits
// every position of the 4×4 board with a line of 4 once. The times include starting that process.

#include "engine/snake/analysis/route.h"
#include "engine/tictactoe/analysis/game_tree.h"
#include "engine/tictactoe/analysis/opponent.h"
#include "tests/bench/child_cost.h"

#include <unordered_set>

namespace {

using namespace chalkgrid;
using namespace chalkgrid::tictactoe;

void require(bool rightAnswer) {
    if (!rightAnswer) {
        throw std::logic_error("wrong answer");
    }
}

void visit(std::uint32_t mover, std::uint32_t waiter, const std::vector<Board::Bits>& lines,
           std::unordered_set<std::uint32_t>& visited) {
    if (!visited.insert(mover << 16 | waiter).second ||
        std::ranges::any_of(lines, [&](Board::Bits line) { return (waiter & line) == line; })) {
        return;
    }
    for (std::uint32_t cell = 1; cell < 1 << 16; cell <<= 1) {
        if (((mover | waiter) & cell) == 0) {
            visit(waiter, mover | cell, lines, visited);
        }
    }
}

void visitEveryPosition() {
    std::unordered_set<std::uint32_t> visited;
    visit(0, 0, lineBits({4, 4}, 4), visited);
    require(visited.size() == 9'722'011);
    std::_Exit(0); // Freeing the set is no part of the visit.
}

std::function<void()> solving(Size size, int lineLength, std::optional<Value> expected, Effort effort = {}) {
    return [=] { require(Solver(size, lineLength).valueOf(Board(size), effort) == expected); };
}

std::function<void()> forecasting(Size size, int lineLength) {
    return [=] { require(std::ssize(Solver(size, lineLength).forecastMoves(Board(size))) == size.area()); };
}

void chooseMoveOnHardBoard() {
    Solver solver({8, 8}, 5);
    Random random(1);
    require(chooseMove(solver, Board({8, 8}), 0, random).has_value());
}

/// The longest snake on the largest board, and the apple in the far corner.
std::function<void()> routing(const Cells& walls, snake::Route::Finding expected) {
    return [=] {
        snake::Board board{snake::Drawing({snake::maxSide, snake::maxSide}, snake::empty), {}};
        for (int x = 0; x < snake::maxLength; ++x) {
            board.body.push_back({x, 0});
        }
        board.ground[{31, 31}] = snake::apple;
        for (const Cell cell : walls) {
            board.ground[cell] = snake::wall;
        }
        require(snake::findRoute(board).finding == expected);
    };
}

} // namespace

int main() {
    const Cost baseline = costInChild(visitEveryPosition);
    std::printf("%-52s %10s %9s %14s\n", "", "CPU ms", "peak MiB", "times as fast");
    const auto show = [&](const char* name, Cost cost) {
        std::printf("%-52s %10.2f %9.1f %14.1f\n", name, cost.milliseconds, cost.mebibytes,
                    baseline.milliseconds / cost.milliseconds);
    };
    constexpr int runs = 3;
    show("Baseline: 9,722,011 positions, once each", baseline);
    show("4x4, line 4: value (target: 1,000)", costInChild(solving({4, 4}, 4, Value::Draw), runs));
    show("4x4, line 4: every cell, with lengths", costInChild(forecasting({4, 4}, 4), runs));
    show("4x4, line 3: every cell, with lengths", costInChild(forecasting({4, 4}, 3), runs));
    show("5x5, line 4: value (target: 1, within 256 MiB)",
         costInChild(solving({5, 5}, 4, Value::Draw), runs));
    show("5x5, line 4: every cell, with lengths", costInChild(forecasting({5, 5}, 4), runs));
    show("6x6, line 5: value", costInChild(solving({6, 6}, 5, Value::Draw), runs));
    show("7x7, line 5: value (target: 10)", costInChild(solving({7, 7}, 5, Value::Draw), runs));
    show("7x7, line 5: every cell, with lengths", costInChild(forecasting({7, 7}, 5)));
    show("7x8, line 5: value", costInChild(solving({8, 7}, 5, Value::Draw)));
    show("8x8, line 4: value", costInChild(solving({8, 8}, 4, Value::XWin), runs));
    show("8x8, line 5: the computer's move", costInChild(chooseMoveOnHardBoard, runs));
    show("8x8, line 5: unknown after 20 million positions",
         costInChild(solving({8, 8}, 5, std::nullopt, {.maxPositions = 20'000'000})));
    show("Game tree of 3x4", costInChild([] { require(GameTree::of(Board({4, 3}), 3).has_value()); }, runs));
    show("Snake 32x32: corner to corner", costInChild(routing({}, snake::Route::Finding::Found), runs));
    show("Snake 32x32: walled-off apple",
         costInChild(routing({{30, 31}, {31, 30}}, snake::Route::Finding::WalledOff), runs));
}
