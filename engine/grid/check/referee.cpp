#include "engine/grid/check/referee.h"

#include "engine/core/overloaded.h"
#include "engine/grid/answers.h"
#include "engine/grid/notation.h"
#include "engine/grid/play.h"
#include "engine/grid/random_board.h"
#include "engine/grid/random_values.h"

#include <bit>
#include <numeric>

namespace chalkgrid::grid {
namespace {

bool isStillOpen(const Reply& reply, const Reply& atStart) {
    return !reply.isOutside && (atStart.isOutside || check::sameWords(reply.text, atStart.text));
}

/// It goes up with the number, but soon slowly, so that a sum of many still tells them apart.
std::int64_t weightOf(std::int64_t rank) {
    constexpr std::int64_t exact = 128;
    return rank < exact ? rank
                        : exact + 8 * static_cast<int>(std::bit_width(static_cast<std::uint64_t>(rank)));
}

} // namespace

std::optional<std::string> Referee::objection(const check::Case& asked, std::string_view output) const {
    if (sameAnswer(form, asked.expected, output)) {
        return std::nullopt;
    }
    if (judge) {
        return judge(asked, output);
    }
    return !form.keepsSpaces() && check::sameWords(asked.expected, output)
               ? std::string("The cells are right, but a board is compared line by line, with its spaces."_tr)
               : "";
}

bool Referee::isRight(const check::Case& asked, const check::Answer& answer) const {
    return answer.ending == check::Ending::Finished && !objection(asked, answer.text);
}

// Both of these take it that a game which has ended does not start again with more pieces.

std::optional<Reply> Referee::replyTo(const Board& board) const {
    const Cells last = form.turns.empty() || !probe ? Cells() : lastMoves(form, board.pieces);
    if (last.empty()) {
        return solve(inputOf(form, board));
    }
    const std::optional<Reply> atStart = solve(inputOf(form, {Grid<int>(board.size()), board.values}));
    std::optional<Reply> reply = atStart ? probe(inputOf(form, board)) : std::nullopt;
    if (!reply || isStillOpen(*reply, *atStart)) {
        return reply;
    }
    for (const Cell move : last) {
        Board before = board;
        before.pieces[move] = 0;
        if (findFault(form, before)) {
            continue;
        }
        const std::optional<Reply> earlier = probe(inputOf(form, before));
        if (!earlier || isStillOpen(*earlier, *atStart)) {
            return earlier ? solve(inputOf(form, board)) : std::nullopt;
        }
    }
    return Reply{"The game would have ended before this board."_tr, true};
}

std::array<Board, 2> Referee::playOut(Random& random) const {
    const Size size = randomSize(form, random);
    const Values values = anyValues(form, Grid<int>(size), random);
    const Cells moves = randomGame(form, size, random);
    const auto after = [&](int count) { return Board{afterMoves(form, size, moves, count), values}; };
    const Reply atStart = solve(inputOf(form, after(0))).value_or(Reply());
    int open = 0;
    int firstOpen = 0;
    for (int ended = size.area(); open + 1 < ended;) {
        const int middle = (open + ended) / 2;
        const std::optional<Reply> reply = probe(inputOf(form, after(middle)));
        (reply && isStillOpen(*reply, atStart) ? open : ended) = middle;
        firstOpen = firstOpen == 0 ? open : firstOpen;
    }
    return {after(open + 1), after(random.oneIn(2) ? open : firstOpen)};
}

std::optional<check::Case> Referee::caseOf(const Board& board) const {
    if (findFault(form, board)) {
        return std::nullopt;
    }
    std::optional<Reply> reply = replyTo(board);
    if (!reply || reply->isOutside) {
        return std::nullopt;
    }
    return check::Case{inputOf(form, board), std::move(reply->text), 0, sizeOf(form, board)};
}

std::int64_t rankOf(const Form& form, int piece) {
    const std::int64_t distance = std::abs(std::int64_t{piece} - form.plainest());
    return form.numbers ? 2 * distance + (piece < form.plainest() ? 1 : 0) : distance;
}

int sizeOf(const Form& form, const Board& board) {
    constexpr int perCell = 100'000;
    std::int64_t weight = 0;
    for (const int piece : board.pieces.values()) {
        weight += weightOf(rankOf(form, piece));
    }
    for (std::size_t i = 0; const Value& value : board.values) {
        const Range range = form.parameters[i++].range;
        weight +=
            std::visit(Overloaded{[&](int number) { return std::int64_t{number} - range.least; },
                                  [](Cell place) { return std::int64_t{place.x} + place.y; },
                                  [](const Letters& text) {
                                      return std::accumulate(text.begin(), text.end(),
                                                             std::int64_t{maxPieces} * std::ssize(text));
                                  }},
                       value);
    }
    return board.size().area() * perCell + static_cast<int>(std::min<std::int64_t>(weight, perCell - 1));
}

} // namespace chalkgrid::grid
