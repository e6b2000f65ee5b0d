#include "ui/games/tictactoe/minimax_analyst.h"

#include "engine/tictactoe/history.h"
#include "ui/games/tictactoe/minimax_recording.h"
#include "ui/games/tictactoe/tictactoe_scene.h"

namespace chalkgrid::ui {
namespace {

using tictactoe::Result;

/// A search that nobody asked for by name must come to an end.
constexpr std::uint64_t firstAllowance = 10'000'000;
/// Enough for a first look at both the moves and the game, before either takes long.
constexpr std::uint64_t glance = 100'000;

void findPairs(MinimaxFindings& found) {
    for (const tictactoe::Mark defender : {tictactoe::Mark::X, tictactoe::Mark::O}) {
        const std::optional<tictactoe::Pairs> pairs =
            pairingAgainst(found.board, found.lineLength, opponentOf(defender));
        if (!pairs || found.forecasts.empty()) {
            found.pairs.clear();
            return;
        }
        if (!pairs->empty()) {
            found.pairs[defender] = *pairs;
        }
    }
}

/// Adds to what is known, and calls `report` often.
void solve(tictactoe::Solver& solver, MinimaxFindings& found, std::uint64_t allowance, const StopToken& stop,
           const std::function<void()>& report) {
    const auto effort = [&](std::uint64_t most) {
        return tictactoe::Effort{stop,
                                 [&, before = found.positions](std::uint64_t positions) {
                                     found.positions = before + positions;
                                     report();
                                 },
                                 most};
    };
    const auto learn = [&](const tictactoe::MoveForecasts& forecasts) {
        for (std::size_t i = 0; i < forecasts.size(); ++i) {
            if (forecasts[i].moves || !found.forecasts[i].result) {
                found.forecasts[i] = forecasts[i];
            }
        }
    };
    if (found.pairs.empty()) {
        findPairs(found);
    }
    for (const std::uint64_t most : {glance, allowance}) {
        if (found.bestMoves().empty()) {
            learn(solver.forecastMoves(found.board, effort(most - most / 4), learn));
            report();
        }
        if (found.review.unknownTurns > 0) {
            const tictactoe::GameReview review = tictactoe::reviewGame(solver, found.game, effort(most / 4));
            found.review = review.unknownTurns < found.review.unknownTurns ? review : found.review;
        }
    }
}

bool hasOwnOrder(const TicTacToeScene& scene) {
    return scene.lastPosition() <= 2 ||
           scene.moves() != tictactoe::gameLeadingTo(scene.boardAt(scene.lastPosition()), scene.lineLength());
}

QString nameOfMoves(const QString& player, const QStringList& places) {
    switch (places.size()) {
    case 1: return MinimaxAnalyst::tr("%1 at %2").arg(player, places[0]);
    case 2: return MinimaxAnalyst::tr("%1 at %2, or %3").arg(player, places[0], places[1]);
    case 3: return MinimaxAnalyst::tr("%1 at %2, or %3, or %4").arg(player, places[0], places[1], places[2]);
    default: return MinimaxAnalyst::tr("Any of %1 moves").arg(places.size());
    }
}

} // namespace

void fitSolver(std::shared_ptr<tictactoe::Solver>& solver, Size size, int lineLength) {
    if (!solver || solver->size() != size || solver->lineLength() != lineLength) {
        solver = std::make_shared<tictactoe::Solver>(size, lineLength);
    }
}

StandingQuestion MinimaxAnalyst::ask(const TicTacToeScene& scene, const StopToken& stop) {
    const TicTacToeScene::Judged judged = scene.judgedAt(scene.lastPosition());
    const tictactoe::Mark mover = judged.board.playerToMove();
    StandingQuestion posed{{.prompt = tr("What is the best move for %1?").arg(TicTacToeScene::nameOf(mover)),
                            .takesCell = true}};
    if (scene.question(scene.lastPosition()).statesMove) {
        posed.question.given = tr("A line of %1 wins.").arg(scene.lineLength());
    }
    MinimaxFindings found{judged.board, scene.lineLength()};
    if (judged.judgement.playGoesOn()) {
        found.forecasts = tictactoe::Solver(judged.board.size(), scene.lineLength())
                              .forecastMoves(judged.board, {stop, {}, firstAllowance});
    }
    if (stop.stopRequested()) {
        throw Cancelled();
    }
    // A slower win is as right as the quickest, so every move's result must be known.
    posed.hasAnswer = !found.forecasts.empty() && std::ranges::all_of(found.forecasts, [](const auto& one) {
        return one.result.has_value();
    });
    if (!posed.hasAnswer) {
        posed.answer = judged.judgement.playGoesOn()
                           ? Verdict{Tone::Neutral, tr("The best move is not known"),
                                     tr("This board is too large to solve at once.")}
                           : Verdict{Tone::Neutral, tr("There is no move to make"),
                                     scene.verdict(scene.lastPosition(), 0).detail};
        return posed;
    }
    const Result result = found.result().value();
    QStringList places;
    for (const tictactoe::MoveForecast& move : found.forecasts) {
        if (move.result == result) {
            posed.question.rightCells.push_back(move.cell);
            places << Scene::nameOf(move.cell);
        }
    }
    const QString name = TicTacToeScene::nameOf(mover);
    posed.answer = {result == Result::Loss ? Tone::Bad : Tone::Good,
                    places.size() == std::ssize(found.forecasts) && places.size() > 1
                        ? tr("Any move")
                        : nameOfMoves(name, places),
                    (result == Result::Win    ? tr("%1 then wins with best play.")
                     : result == Result::Draw ? tr("%1 then holds the draw, and can force no more.")
                                              : tr("%1 loses against best play, whatever it does."))
                        .arg(name)};
    posed.overlay = minimaxOverlay(std::move(found));
    return posed;
}

std::optional<double> MinimaxAnalyst::progress() const {
    return found_
               ? static_cast<double>(found_->positions - positionsBefore_) / static_cast<double>(allowance_)
               : 0;
}

void MinimaxAnalyst::setJudgesAnyOrder(bool judges) {
    judgesAnyOrder_ = judges;
    studyAgain();
}

void MinimaxAnalyst::cancel() {
    cancelWork();
    publish();
}

void MinimaxAnalyst::searchLonger() {
    if (found_) {
        allowance_ = std::max(firstAllowance, 4 * found_->positions);
        search();
        publish();
    }
}

void MinimaxAnalyst::study(const Scene& scene, int position) {
    const auto& game = scene.as<TicTacToeScene>();
    const TicTacToeScene::Judged judged = game.judgedAt(position);
    MinimaxFindings fresh{judged.board, game.lineLength()};
    if (judgesAnyOrder_ || hasOwnOrder(game)) {
        fresh.game.assign(game.moves().begin(), game.moves().begin() + position);
    }
    if (found_ && found_->board == fresh.board && found_->lineLength == fresh.lineLength &&
        found_->game == fresh.game) {
        return;
    }
    cancelWork();
    const std::optional<MinimaxFindings> earlier = std::exchange(found_, std::nullopt);
    if (judged.judgement.verdict == tictactoe::Verdict::Invalid) {
        return;
    }
    fresh.review.unknownTurns = static_cast<int>(fresh.game.size());
    for (const Cell cell :
         judged.judgement.playGoesOn() ? fresh.board.find(tictactoe::Mark::None) : Cells()) {
        fresh.forecasts.push_back({cell});
    }
    if (earlier) {
        fresh.keepPairsOf(*earlier);
    }
    found_ = fresh;
    allowance_ = firstAllowance;
    search();
}

void MinimaxAnalyst::search() {
    fitSolver(solver_, found_->board.size(), found_->lineLength);
    positionsBefore_ = found_->positions;
    startWork([this, solver = solver_, known = *found_, allowance = allowance_](BackgroundJob::Run& run) {
        MinimaxFindings found = known;
        const auto news = [&] { return [this, found] { found_ = found; }; };
        solve(*solver, found, allowance, run.stop(), [&] { run.tell(news()); });
        return news();
    });
}

Analyst::Recorder MinimaxAnalyst::recorder(const Scene& scene, int position) const {
    const auto& game = scene.as<TicTacToeScene>();
    return [board = game.boardAt(position), lineLength = game.lineLength(), prunes = way() == 1](
               const StopToken& /*stop*/) { return MinimaxRecording::of(board, lineLength, prunes); };
}

void MinimaxAnalyst::forget() {
    found_.reset();
    solver_.reset();
}

void MinimaxAnalyst::showPairsOf(tictactoe::Mark defender) {
    defender_ = defender;
    publish();
}

QString MinimaxAnalyst::describePairs() const {
    if (found_->pairs.size() == 2 && !found_->hasTwoPairings()) {
        return tr("Pairs prove it. Every line that is still open holds both cells of a pair, so whoever "
                  "answers one cell with its partner cannot lose.");
    }
    const tictactoe::Mark defender = found_->hasTwoPairings() ? defender_ : found_->pairs.begin()->first;
    const QString words =
        tr("Pairs prove it. Every line that is still open to %2 holds both cells of a pair, so %1 answers "
           "one cell with its partner and cannot lose.") +
        u' ' + (found_->hasTwoPairings() ? tr("%2 has such pairs too.") : tr("No line is open to %1."));
    return words.arg(TicTacToeScene::nameOf(defender), TicTacToeScene::nameOf(opponentOf(defender)));
}

Verdict MinimaxAnalyst::findings() const {
    if (!found_) {
        return {Tone::Neutral, tr("Nothing to solve"), tr("No game reaches this board.")};
    }
    if (found_->forecasts.empty()) {
        return {Tone::Neutral, tr("The game is over"), tr("Step back to see what each move was worth.")};
    }
    if (!found_->pairs.empty()) {
        const std::optional<Cell> due = found_->answerDue();
        return {Tone::Info, tr("A draw with best play"),
                describePairs() + (due ? u' ' + tr("%1 now answers at %2.")
                                                    .arg(TicTacToeScene::nameOf(found_->board.playerToMove()),
                                                         Scene::nameOf(*due))
                                       : QString())};
    }
    const tictactoe::Mark mover = found_->board.playerToMove();
    const QString player = TicTacToeScene::nameOf(mover);
    const tictactoe::MoveForecasts best = found_->bestMoves();
    QString detail =
        tr("%1 to move, best in an outlined cell. The numbers count both sides' moves.").arg(player);
    if (best.empty()) {
        const auto known =
            std::ranges::count_if(found_->forecasts, [](const auto& one) { return one.result.has_value(); });
        detail = tr("%1 to move. Cells proved: %2 of %3.\nPositions searched: %L4")
                     .arg(player)
                     .arg(known)
                     .arg(found_->forecasts.size())
                     .arg(found_->positions);
    }
    const std::optional<Result> result = found_->result();
    if (!result) {
        return {Tone::Neutral, isBusy() ? tr("Solving…") : tr("Unknown"), detail};
    }
    if (result == Result::Draw) {
        return {Tone::Info, tr("A draw with best play"), detail};
    }
    const QString winner = result == Result::Win ? player : TicTacToeScene::nameOf(opponentOf(mover));
    return {result == Result::Win ? Tone::Good : Tone::Bad,
            best.empty() ? tr("%1 wins with best play").arg(winner)
                         : tr("%1 wins in %n with best play|%1 wins in %n with best play", nullptr,
                              *best.front().moves)
                               .arg(winner),
            detail};
}

OverlayPtr MinimaxAnalyst::overlay() const {
    return found_ ? minimaxOverlay(*found_, defender_) : nullptr;
}

} // namespace chalkgrid::ui
