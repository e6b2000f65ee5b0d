#include "engine/grid/check/referee.h"

#include "engine/grid/answers.h"
#include "engine/grid/notation.h"

#include <numeric>

namespace chalkgrid::grid {

std::optional<std::string> Referee::objection(const check::Case& asked, std::string_view output) const {
    if (sameAnswer(form, asked.expected, output)) {
        return std::nullopt;
    }
    if (judge) {
        return judge(asked, output);
    }
    return !form.keepsSpaces() && check::sameWords(asked.expected, output)
               ? "The cells are right, but a board is compared line by line, with its spaces."
               : "";
}

bool Referee::isRight(const check::Case& asked, const check::Answer& answer) const {
    return answer.ending == check::Ending::Finished && !objection(asked, answer.text);
}

std::optional<check::Case> Referee::caseOf(const Board& board) const {
    if (findFault(form, board)) {
        return std::nullopt;
    }
    std::string input = inputOf(form, board);
    std::optional<Reply> reply = solve(input);
    if (!reply || reply->isOutside) {
        return std::nullopt;
    }
    return check::Case{std::move(input), std::move(reply->text), 0, sizeOf(form, board)};
}

int sizeOf(const Form& form, const Board& board) {
    constexpr int perCell = 100'000;
    std::int64_t weight = std::accumulate(board.pieces.values().begin(), board.pieces.values().end(), 0);
    for (std::size_t i = 0; i < board.values.size(); ++i) {
        weight += std::int64_t{board.values[i]} - form.parameters[i].range.least;
    }
    return board.size().area() * perCell + static_cast<int>(std::min<std::int64_t>(weight, perCell - 1));
}

} // namespace chalkgrid::grid
