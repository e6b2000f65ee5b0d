#include "engine/grid/check/groups.h"

#include <set>

namespace chalkgrid::grid {
namespace {

std::string firstLineOf(const check::Case& asked, bool keepsNumbers) {
    const std::vector<std::string_view> lines = check::splitLines(asked.expected);
    std::string line;
    for (const std::string_view word : check::splitWords(lines.empty() ? "" : lines.front())) {
        line += (line.empty() ? "" : " ") + std::string(word);
    }
    if (!keepsNumbers) {
        line = check::patternOf(line);
        std::ranges::replace(line, check::anyNumber, 'N');
    }
    return line;
}

std::string groupByShape(const Form& form, const Board& board) {
    const Size size = board.size();
    if (form.smallest() != form.largest()) {
        return std::min(size.width, size.height) == 1 && !form.isSquare  ? "One row or one column"_tr
               : size.area() <= std::max(16, 2 * form.smallest().area()) ? "Small boards"_tr
                                                                         : "Larger boards"_tr;
    }
    if (form.numbers) {
        const std::set different(board.pieces.values().begin(), board.pieces.values().end());
        return 2 * std::ssize(different) <= size.area() ? "Few different numbers"_tr
                                                        : "Many different numbers"_tr;
    }
    const int held = size.area() - countsOf(form, board).front();
    return 3 * held < size.area()       ? "Few pieces"_tr
           : 3 * held < 2 * size.area() ? "Half full"_tr
                                        : "Crowded boards"_tr;
}

} // namespace

AnswerKinds::AnswerKinds(const Form& form, const std::vector<Found>& found) {
    constexpr std::size_t few = 6;
    constexpr std::size_t longest = 40;
    for (const bool byWords : {true, false}) {
        if (form.answer == AnswerKind::Board || (form.answer == AnswerKind::Cells && byWords)) {
            continue;
        }
        for (std::size_t i = 0; i < found.size(); ++i) {
            members[firstLineOf(found[i].made, byWords)].push_back(i);
        }
        if (members.size() > 1 && members.size() <= few &&
            std::ranges::all_of(members, [](const auto& one) { return one.first.size() <= longest; })) {
            areWords = byWords;
            return;
        }
        members.clear();
    }
}

std::string AnswerKinds::kindOf(const check::Case& asked) const {
    return members.empty() ? std::string() : firstLineOf(asked, areWords);
}

Cases sortIntoGroups(const Form& form, const std::vector<Found>& found) {
    const AnswerKinds kinds(form, found);
    std::map<std::string, std::vector<check::Case>> groups;
    for (const Found& one : found) {
        const std::string answer = kinds.kindOf(one.made);
        groups[kinds.members.empty() ? groupByShape(form, one.board)
               : answer.empty()      ? std::string("No output"_tr)
                                     : std::string(answerGroupPrefix) + answer]
            .push_back(one.made);
    }
    Cases made{.hasFewAnswers = kinds.areWords};
    for (auto& [name, members] : groups) {
        for (check::Case& member : members) {
            member.group = static_cast<int>(made.groups.size());
            made.cases.push_back(std::move(member));
        }
        made.groups.push_back(name);
    }
    return made;
}

} // namespace chalkgrid::grid
