#pragma once

#include "engine/tictactoe/rules.h"

namespace chalkgrid::tictactoe {

/// How a game ends with best play, as minimax scores it: X wants the highest and O the lowest.
enum class Value : std::int8_t { OWin = -1, Draw = 0, XWin = 1 };

/// The same for one player, from worst to best.
enum class Result : std::int8_t { Loss = -1, Draw = 0, Win = 1 };

constexpr Value winFor(Mark player) {
    return player == Mark::X ? Value::XWin : Value::OWin;
}

constexpr Result resultFor(Mark player, Value value) {
    return value == Value::Draw ? Result::Draw : value == winFor(player) ? Result::Win : Result::Loss;
}

/// The verdict of the board on which such a game ends.
constexpr Verdict verdictOf(Value value) {
    return value == Value::Draw ? Verdict::Draw : value == Value::XWin ? Verdict::XWin : Verdict::OWin;
}

/// Nothing unless the game is over.
constexpr std::optional<Value> finalValueOf(Verdict verdict) {
    for (const Value value : {Value::OWin, Value::Draw, Value::XWin}) {
        if (verdictOf(value) == verdict) {
            return value;
        }
    }
    return std::nullopt;
}

} // namespace chalkgrid::tictactoe
