#include "engine/grid/check/problem.h"

#include "engine/check/answers.h"
#include "engine/grid/answers.h"
#include "engine/grid/notation.h"

namespace chalkgrid::grid {

check::Problem problemOf(const std::shared_ptr<const Referee>& referee) {
    using check::Case;
    check::Problem problem{.wrongPrograms = referee->mistakes,
                           .hasFixedWords = false,
                           .spacesArePieces =
                               referee->form.answer == AnswerKind::Board && referee->form.keepsSpaces()};
    problem.read = [referee](std::string_view text) {
        const std::optional<Case> made = referee->caseOf(readBoard(referee->form, text));
        return made ? std::vector{*made} : std::vector<Case>();
    };
    problem.simplify = [referee](const Case& failed, const check::Answer& /*answer*/) {
        std::vector<check::Candidate> candidates;
        for (auto& make : simplerBoards(referee->form, readBoard(referee->form, failed.text))) {
            candidates.emplace_back([referee, make = std::move(make), group = failed.group] {
                std::optional<Case> made = referee->caseOf(make());
                if (made) {
                    made->group = group;
                }
                return made;
            });
        }
        return candidates;
    };
    problem.featuresOf = [referee](const Case& asked) {
        return featuresOf(referee->form, readBoard(referee->form, asked.text));
    };
    problem.objection = [referee](const Case& asked, std::string_view output) {
        return referee->objection(asked, output);
    };
    problem.weighLikely = std::bind_front(weighLikely, referee);
    if (referee->form.answer == AnswerKind::Board) {
        problem.looksLikeAnswer = [referee](const Case& asked, std::string_view output) {
            const std::optional<Tiles> wanted = tilesOf(referee->form, asked.expected, {});
            const std::optional<Tiles> got = tilesOf(referee->form, output, {});
            // One cell alone could be any program's answer.
            return check::sameWords(asked.expected, output) ||
                   (wanted && got && wanted->codes.size() == got->codes.size() &&
                    got->codes.size().height > 1) ||
                   check::isRightAmongOtherText(asked.expected, output);
        };
    }
    return problem;
}

std::vector<std::string> featuresOf(const Form& form, const Board& board) {
    const Size size = board.size();
    const auto counted = [](int count, const std::string& thing) {
        return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
    };
    std::vector<std::string> clauses{"the board has " + counted(size.height, "row"),
                                     "the board has " + counted(size.width, "column"),
                                     size.width == size.height  ? "the board is square"
                                     : size.width > size.height ? "the board is wider than it is high"
                                                                : "the board is higher than it is wide"};
    if (size.width != size.height) {
        clauses.emplace_back("the board is not square");
    }
    if (std::max(size.width, size.height) > 20) {
        clauses.emplace_back("the board has more than 20 rows or columns");
    }
    for (std::size_t i = 0; i < board.values.size(); ++i) {
        clauses.push_back(form.parameters[i].name + " is " + form.parameters[i].textOf(board.values[i]));
    }
    const std::vector<int> counts = countsOf(form, board);
    constexpr std::array lines{"the first row", "the last column", "the last row", "the first column"};
    for (int piece = 0; piece < form.pieceCount(); ++piece) {
        const std::string name = '"' + form.palette[piece].name + '"';
        clauses.push_back(counts[piece] == 0   ? "no cell is " + name
                          : counts[piece] == 1 ? "one cell is " + name
                                               : std::to_string(counts[piece]) + " cells are " + name);
        const Cells cells = piece == 0 || counts[piece] == 0 ? Cells() : board.pieces.find(piece);
        for (const Direction edge : allDirections) {
            if (std::ranges::any_of(cells, [&](Cell cell) { return !size.contains(cell + stepOf(edge)); })) {
                clauses.push_back(name + " is in " + lines.at(static_cast<std::size_t>(edge)));
            }
        }
    }
    return clauses;
}

} // namespace chalkgrid::grid
