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

} // namespace chalkgrid::grid
