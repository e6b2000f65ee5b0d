#include "engine/tictactoe/analysis/solver.h"

#include <stdexcept>
#include <utility>

namespace chalkgrid::tictactoe {
namespace {

/// How many positions a question may take at first. Each round doubles it.
constexpr std::uint64_t firstAllowance = 32;

/// What is known of one legal board so far.
class Inquiry {
public:
    Inquiry(const Board& board, Verdict verdict)
        : board_(board), emptyCells_(board.size().area() - board.count(Mark::X) - board.count(Mark::O)),
          value_(finalValueOf(verdict)), moves_(value_ ? std::optional(0) : std::nullopt) {}

    [[nodiscard]] std::optional<Value> value() const { return value_; }
    [[nodiscard]] std::optional<int> moves() const { return moves_; }

    void pursue(Prover& prover, Blocker& blocker, Budget& budget, std::uint64_t allowance) {
        for (const Mark player : {board_.playerToMove(), opponentOf(board_.playerToMove())}) {
            if (!moves_ && (!value_ || value_ == winFor(player))) {
                pursueWin(player, prover, budget, allowance);
            }
            if (!value_) {
                pursueBlock(player, blocker, budget, allowance);
            }
        }
        if (!value_ && std::ranges::min(soonestWin_) > emptyCells_) {
            value_ = Value::Draw;
            moves_ = emptyCells_;
        }
    }

private:
    [[nodiscard]] int turnOf(Mark player) const { return player == board_.playerToMove() ? 0 : 1; }

    /// Ever longer races find a quick win, and its length. The race to the end is the short way to a draw.
    void pursueWin(Mark player, Prover& prover, Budget& budget, std::uint64_t allowance) {
        int& soonest = soonestWin_[turnOf(player)];
        for (budget.allow(allowance); soonest <= emptyCells_; soonest += 2) {
            const std::optional<bool> wins = prover.attackerWins(board_, soonest, budget);
            if (!wins) {
                break;
            }
            if (*wins) {
                value_ = winFor(player);
                moves_ = soonest;
                return;
            }
        }
        if (!value_ && soonest <= emptyCells_) {
            const int latest = emptyCells_ - (emptyCells_ - soonest) % 2;
            budget.allow(allowance);
            const std::optional<bool> wins = prover.attackerWins(board_, latest, budget);
            if (wins == true) {
                value_ = winFor(player);
            } else if (wins == false) {
                soonest = latest + 2;
            }
        }
    }

    void pursueBlock(Mark player, Blocker& blocker, Budget& budget, std::uint64_t allowance) {
        const int turn = turnOf(player);
        if (mayBeBlocked_[turn] && soonestWin_[turn] <= emptyCells_) {
            budget.allow(allowance);
            if (blocker.defenceAgainst(board_, player, budget)) {
                soonestWin_[turn] = emptyCells_ + 1;
            } else if (budget.mayGoOn()) {
                mayBeBlocked_[turn] = false; // More time would not help.
            }
        }
    }

    Board board_;
    int emptyCells_;
    std::optional<Value> value_;
    std::optional<int> moves_;
    std::array<int, 2> soonestWin_{1, 2}; ///< Not yet ruled out, for the player to move and for the other.
    std::array<bool, 2> mayBeBlocked_{true, true};
};

} // namespace

Solver::Solver(Size size, int lineLength)
    : size_(size), lineLength_(lineLength), prover_(size, lineLength), blocker_(size, lineLength) {}

void Solver::begin(const Board& board, Effort effort) {
    if (board.size() != size_) {
        throw std::invalid_argument("the solver was made for boards of another size");
    }
    budget_ = Budget(std::move(effort));
}

std::optional<Value> Solver::valueOf(const Board& board, Effort effort) {
    begin(board, std::move(effort));
    const Verdict verdict = judge(board, lineLength_).verdict;
    if (verdict == Verdict::Invalid) {
        return std::nullopt;
    }
    Inquiry inquiry(board, verdict);
    for (std::uint64_t allowance = firstAllowance; !inquiry.value() && !budget_.hasGivenUp();
         allowance *= 2) {
        inquiry.pursue(prover_, blocker_, budget_, allowance);
    }
    return inquiry.value();
}

MoveForecasts Solver::forecastMoves(const Board& board, Effort effort,
                                    const std::function<void(const MoveForecasts&)>& onNews) {
    begin(board, std::move(effort));
    const Mark player = board.playerToMove();
    MoveForecasts forecasts;
    std::vector<Inquiry> inquiries;
    for (const Cell cell : judge(board, lineLength_).playGoesOn() ? board.find(Mark::None) : Cells()) {
        Board after = board;
        after.set(cell, player);
        forecasts.push_back({cell});
        inquiries.emplace_back(after, judge(after, lineLength_).verdict);
    }

    const auto pursue = [&](std::size_t index, std::uint64_t allowance) {
        Inquiry& inquiry = inquiries[index];
        inquiry.pursue(prover_, blocker_, budget_, allowance);
        if (!inquiry.value()) {
            return;
        }
        const MoveForecast known{forecasts[index].cell, resultFor(player, *inquiry.value()),
                                 inquiry.moves() ? std::optional(*inquiry.moves() + 1) : std::nullopt};
        if (std::exchange(forecasts[index], known) != known && onNews) {
            onNews(forecasts);
        }
    };
    const auto lacksResult = [](const MoveForecast& forecast) { return !forecast.result; };
    const auto lacksLength = [](const MoveForecast& forecast) { return !forecast.moves; };
    for (std::uint64_t allowance = firstAllowance;
         std::ranges::any_of(forecasts, lacksLength) && !budget_.hasGivenUp(); allowance *= 2) {
        // Results matter more than lengths, which get a small share while any result is missing.
        const std::uint64_t forLength =
            std::ranges::any_of(forecasts, lacksResult) ? allowance / 8 : allowance;
        for (std::size_t i = 0; i < forecasts.size(); ++i) {
            pursue(i, forecasts[i].result ? forLength : allowance);
        }
    }
    return forecasts;
}

} // namespace chalkgrid::tictactoe
