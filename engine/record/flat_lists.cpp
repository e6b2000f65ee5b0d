#include "engine/record/flat_lists.h"

#include "engine/core/text.h"
#include "engine/record/placing.h"

#include <set>

namespace chalkgrid::record {
namespace {

/// Each with the multiple of the stride as its y.
Cells numbersAt(const Recording& run, int step, int stride) {
    if (!mentions(run.lineOf(step), {"*"})) {
        return {};
    }
    Scope scope = run.scopeOf(step);
    scope.width = stride;
    return cellNumbersOf(run.lineOf(step), scope);
}

/// The variables of loops, which go through any list.
std::set<Holder> countersOf(const Recording& run, const Part& part) {
    std::set<Holder> counters;
    std::set<std::pair<int, int>> lines;
    for (int step = part.first; step < part.end; ++step) {
        const Step& now = run.steps[step];
        for (const Binding& binding : lines.emplace(now.file, now.line).second
                                          ? run.codeOf(step).bindingsOn(now.line)
                                          : std::vector<Binding>()) {
            if (binding.isOfLoop) {
                counters.emplace(now.function, binding.name);
            }
        }
    }
    return counters;
}

/// The variables and parameters that always get a cell's number, and get one that no row or column has.
/// `others` are known not to.
std::set<Holder> holdersOfNumbers(const Recording& run, const Part& part, int stride,
                                  std::set<Holder> others) {
    std::set<Holder> holders;
    for (int step = part.first; step < part.end; ++step) {
        const Step& now = run.steps[step];
        std::set<long long> numbers;
        for (const Cell number : numbersAt(run, step, stride)) {
            numbers.insert(static_cast<long long>(number.y) * stride + number.x);
        }
        const bool isWorkedOut = !numbers.empty();
        for (const Token& token : holders.empty() ? Tokens() : run.lineOf(step)) {
            const ValuePtr value = holders.contains({now.function, std::string(token.text)})
                                       ? run.valueAt(step, token.text)
                                       : nullptr;
            if (value && value->number) {
                numbers.insert(*value->number);
            }
        }
        const auto weigh = [&](int when, const std::string& name) {
            const ValuePtr value = run.valueAt(when, name);
            if (!value || !value->number || !numbers.contains(*value->number)) {
                others.emplace(run.steps[when].function, name);
            } else if (*value->number >= std::max(part.size.width, part.size.height)) {
                holders.emplace(run.steps[when].function, name);
            }
        };
        for (const Binding& binding : isWorkedOut&& now.following >= 0 ? run.codeOf(step).bindingsOn(now.line)
                                                                       : std::vector<Binding>()) {
            weigh(now.following, std::string(binding.name));
        }
        // A call of itself may pass on what it has looked up, as in find(parent[x]).
        for (const Callee call : numbers.empty() ? std::vector<Callee>() : run.callees(step)) {
            for (const std::string& name : run.steps[call.first].function == now.function
                                               ? std::vector<std::string>()
                                               : run.parametersOf(call.first)) {
                weigh(call.first, name);
            }
        }
    }
    std::erase_if(holders, [&](const Holder& holder) { return others.contains(holder); });
    return holders;
}

/// Whether equal cells have equal items, in a pattern too varied to be chance.
bool showsPattern(const Value& list, Placement placement, const CellTexts& board) {
    std::map<std::string, std::string> items;
    std::string before;
    int changes = -1;
    for (const Cell cell : board.cells()) {
        const std::string item = cellText(list.item(placement.itemOf(cell)));
        if (item.empty() || items.try_emplace(board[cell], item).first->second != item) {
            return false;
        }
        changes += std::exchange(before, item) != item ? 1 : 0;
    }
    return changes >= 4 && 2 * std::ssize(items) <= board.size().area();
}

/// How the numbers, read in one way, go with the cells that the program has just looked at.
struct Tally {
    int same = 0;
    int telling = 0;              ///< The same, and not so if rows and columns were exchanged.
    std::array<int, 3> shifted{}; ///< By a column, a row, or both.
    bool hasFirstColumn = false;
    bool hasFirstRow = false;
    bool passesLastColumn = false;
    bool passesLastRow = false;

    void add(Cell number, const Cells& atHand, Size board) {
        same += contains(atHand, number) ? 1 : 0;
        telling += contains(atHand, number) && !contains(atHand, {number.y, number.x}) ? 1 : 0;
        for (std::size_t i = 0; const Cell shift : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
            shifted.at(i++) += contains(atHand, number - shift) ? 1 : 0;
        }
        hasFirstColumn = hasFirstColumn || number.x <= 0;
        hasFirstRow = hasFirstRow || number.y <= 0;
        passesLastColumn = passesLastColumn || number.x >= board.width;
        passesLastRow = passesLastRow || number.y >= board.height;
    }

    [[nodiscard]] bool countsFromOne() const {
        return (!hasFirstColumn && (passesLastColumn || std::max(shifted[0], shifted[2]) > same)) ||
               (!hasFirstRow && (passesLastRow || shifted[1] > same));
    }
};

std::optional<Placement> byPattern(const Value& list, const CellTexts& board) {
    const int width = board.size().width;
    std::vector<Placement> fitting{
        {{}, false, width}, {{}, false, width + 1}, {{}, false, width + 2}, {{1, 1}, false, width + 2}};
    std::erase_if(fitting, [&](Placement one) { return !showsPattern(list, one, board); });
    return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
}

} // namespace

std::optional<Numbering> numberingOf(const Recording& run, const Part& part,
                                     const std::vector<Cells>& cells) {
    std::array<Tally, 2> tallies; // By rows, and by columns.
    for (int step = part.first; step < part.end; ++step) {
        constexpr int stepsBack = 3;
        Cells atHand;
        for (int back = 0, other = step; back <= stepsBack && other >= part.first;
             ++back, other = run.steps[other].previous) {
            atHand.insert(atHand.end(), cells[other - part.first].begin(), cells[other - part.first].end());
        }
        for (const Cell number : numbersAt(run, step, part.size.width)) {
            tallies[0].add(number, atHand, part.size);
        }
        for (const Cell number : numbersAt(run, step, part.size.height)) {
            tallies[1].add({number.y, number.x}, atHand, part.size);
        }
    }
    constexpr int clearly = 3;
    const bool isByColumns = tallies[1].telling > clearly * tallies[0].telling;
    const Tally& own = tallies.at(isByColumns ? 1 : 0);
    if ((!isByColumns && tallies[0].telling < clearly * tallies[1].telling) || own.countsFromOne()) {
        return std::nullopt;
    }
    const bool isPlain = part.size.width != part.size.height && own.hasFirstColumn && own.hasFirstRow;
    return Numbering{isByColumns, own.telling > 0 || isPlain};
}

Placements placeLists(const Recording& run, const Part& part,
                      const std::vector<std::vector<Access>>& accesses, std::optional<Numbering> numbering) {
    const bool isByColumns = numbering && numbering->isByColumns;
    const Placement numbered{{}, isByColumns, isByColumns ? part.size.height : part.size.width};
    const std::set<Holder> counters = countersOf(run, part);
    const std::set<Holder> subscripts = numbering && numbering->isBorneOut
                                            ? holdersOfNumbers(run, part, numbered.stride, counters)
                                            : std::set<Holder>();
    Placements lists;
    std::map<std::string, ValuePtr> latest;
    const auto eachList = [&](const auto& visit) {
        for (int step = part.first; step < part.end; ++step) {
            for (const Access& access : accesses[step - part.first]) {
                if (access.form != Access::Form::Pair && isFlat(*access.container)) {
                    visit(access, step);
                }
            }
        }
    };
    eachList([&](const Access& access, int step) {
        if (numbering &&
            (access.form == Access::Form::Flat ||
             subscripts.contains({run.steps[step].function, access.spelling})) &&
            mayBeFlatBoard(*access.container, part.size)) {
            lists.emplace(access.name, numbered);
        } else if (part.board && std::exchange(latest[access.name], access.container) != access.container) {
            if (const std::optional<Placement> placement = byPattern(*access.container, *part.board)) {
                lists.emplace(access.name, *placement);
            }
        }
    });
    // As size[root] after parent[root]: a list is one of them if each subscript that it gets, but for a
    // loop's, is theirs too.
    std::set<Holder> spellings;
    eachList([&](const Access& access, int step) {
        if (const auto list = lists.find(access.name); list != lists.end() && list->second == numbered) {

            spellings.emplace(run.steps[step].function, access.spelling);
        }
    });
    std::map<std::string, bool> goesAlong;
    eachList([&](const Access& access, int step) {
        const Holder subscript(run.steps[step].function, access.spelling);
        if (!counters.contains(subscript)) {
            bool& goes = goesAlong.try_emplace(access.name, true).first->second;
            goes = goes && spellings.contains(subscript) && !isDigits(access.spelling) &&
                   access.container->length() == part.size.area();
        }
    });
    for (const auto& [name, goes] : goesAlong) {
        if (goes) {
            lists.emplace(name, numbered);
        }
    }
    return lists;
}

} // namespace chalkgrid::record
