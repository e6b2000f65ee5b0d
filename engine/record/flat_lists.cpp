#include "engine/record/flat_lists.h"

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

/// The variables and parameters that always get a cell's number, and get one that no row or column has.
std::set<Holder> holdersOfNumbers(const Recording& run, const Part& part, int stride) {
    std::set<Holder> holders;
    std::set<Holder> others;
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

std::optional<Placement> byPattern(const Value& list, const CellTexts& board) {
    const int width = board.size().width;
    std::vector<Placement> fitting{
        {{}, false, width}, {{}, false, width + 1}, {{}, false, width + 2}, {{1, 1}, false, width + 2}};
    std::erase_if(fitting, [&](Placement one) { return !showsPattern(list, one, board); });
    return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
}

} // namespace

std::optional<bool> numbersByColumns(const Recording& run, const Part& part,
                                     const std::vector<Cells>& cells) {
    constexpr int stepsBack = 3;
    int byRows = 0;
    int byColumns = 0;
    for (int step = part.first; step < part.end; ++step) {
        const auto isAtHand = [&](Cell cell) {
            for (int back = 0, other = step; back <= stepsBack && other >= part.first;
                 ++back, other = run.steps[other].previous) {
                if (contains(cells[other - part.first], cell)) {
                    return true;
                }
            }
            return false;
        };
        for (const Cell number : numbersAt(run, step, part.size.width)) {
            byRows += isAtHand(number) && !isAtHand({number.y, number.x}) ? 1 : 0;
        }
        for (const Cell number : numbersAt(run, step, part.size.height)) {
            byColumns += isAtHand({number.y, number.x}) && !isAtHand(number) ? 1 : 0;
        }
    }
    constexpr int clearly = 3;
    return byRows >= clearly * byColumns  ? std::optional(false)
           : byColumns > clearly * byRows ? std::optional(true)
                                          : std::nullopt;
}

Placements placeLists(const Recording& run, const Part& part,
                      const std::vector<std::vector<Access>>& accesses, Placement numbering) {
    std::set<Holder> subscripts = holdersOfNumbers(run, part, numbering.stride);
    Placements lists;
    std::map<std::string, ValuePtr> latest;
    const auto eachList = [&](const auto& visit) {
        for (int step = part.first; step < part.end; ++step) {
            for (const Access& access : accesses[step - part.first]) {
                if (access.form != Access::Form::Pair && isFlat(*access.container)) {
                    visit(access, Holder(run.steps[step].function, access.spelling));
                }
            }
        }
    };
    eachList([&](const Access& access, const Holder& subscript) {
        if ((access.form == Access::Form::Flat || subscripts.contains(subscript)) &&
            mayBeFlatBoard(*access.container, part.size)) {
            lists.emplace(access.name, numbering);
        } else if (part.board && std::exchange(latest[access.name], access.container) != access.container) {
            if (const std::optional<Placement> placement = byPattern(*access.container, *part.board)) {
                lists.emplace(access.name, *placement);
            }
        }
    });
    // As size[root] beside parent[root]. A loop's counter goes through any list, so it says nothing.
    eachList([&](const Access& access, const Holder& subscript) {
        if (const auto list = lists.find(access.name); list != lists.end() && list->second == numbering &&
                                                       access.spelling.size() > 1 &&
                                                       access.spelling.find_first_of("0123456789+-") != 0) {
            subscripts.insert(subscript);
        }
    });
    eachList([&](const Access& access, const Holder& subscript) {
        if (subscripts.contains(subscript) && access.container->length() == part.size.area()) {
            lists.emplace(access.name, numbering);
        }
    });
    return lists;
}

} // namespace chalkgrid::record
