#include "engine/tictactoe/analysis/opponent.h"

#include "engine/tictactoe/history.h"

namespace chalkgrid::tictactoe {
namespace {

constexpr std::uint64_t positionsForOneMove = 100'000;

/// Higher is better. An unknown move may lose, so it stands between a draw and a loss.
struct Rank {
    enum class Class : std::uint8_t { Loss, Unknown, Draw, Win };

    Class kind;
    int detail = 0;

    friend auto operator<=>(const Rank&, const Rank&) = default;
};

Rank rankOf(const MoveForecast& forecast, int promise) {
    if (!forecast.result) {
        return {Rank::Class::Unknown, promise};
    }
    if (forecast.result == Result::Draw) {
        return {Rank::Class::Draw};
    }
    const int moves = forecast.moves.value_or(maxSide * maxSide);
    return forecast.result == Result::Win ? Rank{Rank::Class::Win, -moves} : Rank{Rank::Class::Loss, moves};
}

bool happens(double probability, Random& random) {
    constexpr int steps = 1'000'000;
    return random.below(steps) < probability * steps;
}

} // namespace

std::optional<Cell> chooseMove(Solver& solver, const Board& board, double mistakeRate, Random& random) {
    const int emptyCells = static_cast<int>(board.find(Mark::None).size());
    const MoveForecasts forecasts = solver.forecastMoves(
        board, emptyCells <= instantEmptyCells ? Effort() : Effort{.maxPositions = positionsForOneMove});
    if (forecasts.empty()) {
        return std::nullopt;
    }
    Race race;
    race.start(board, lineBits(board.size(), solver.lineLength()), emptyCells - 1 + emptyCells % 2);
    const auto promises = race.promises();
    std::vector<Rank> ranks;
    for (const MoveForecast& forecast : forecasts) {
        ranks.push_back(rankOf(forecast, promises[board.size().indexOf(forecast.cell)]));
    }

    const Rank top = std::ranges::max(ranks);
    Cells best;
    Cells mistakes;
    for (std::size_t i = 0; i < ranks.size(); ++i) {
        if (ranks[i] == top) {
            best.push_back(forecasts[i].cell);
        } else if (ranks[i].kind < top.kind || top.kind == Rank::Class::Unknown) {
            mistakes.push_back(forecasts[i].cell);
        }
    }
    return random.pick(happens(mistakeRate, random) && !mistakes.empty() ? mistakes : best);
}

GameReview reviewGame(Solver& solver, const Cells& moves, const Effort& effort) {
    std::uint64_t spent = 0;
    const auto valueAfter = [&](int count) {
        Effort rest{effort.stop, {}, effort.maxPositions - std::min(spent, effort.maxPositions)};
        if (effort.onProgress) {
            rest.onProgress = [&](std::uint64_t positions) { effort.onProgress(spent + positions); };
        }
        const std::optional<Value> value = solver.valueOf(boardAfter(solver.size(), moves, count), rest);
        spent += solver.positions();
        return value;
    };

    GameReview review{{}, static_cast<int>(moves.size())};
    for (std::optional<Value> after = valueAfter(review.unknownTurns); after && review.unknownTurns > 0;) {
        const int turn = review.unknownTurns - 1;
        const std::optional<Value> before = valueAfter(turn);
        if (!before) {
            break;
        }
        if (before != after) {
            const Mark player = turn % 2 == 0 ? Mark::X : Mark::O;
            review.blunders.push_back({turn, resultFor(player, *before), resultFor(player, *after)});
        }
        review.unknownTurns = turn;
        after = before;
    }
    std::ranges::reverse(review.blunders);
    return review;
}

} // namespace chalkgrid::tictactoe
