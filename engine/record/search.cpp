#include "engine/record/search.h"

#include <set>

namespace chalkgrid::record {
namespace {

void addNumbers(const ValuePtr& item, std::vector<int>& numbers) {
    if (item && item->kind == Value::Kind::Integer && std::abs(*item->number) < 1 << 30) {
        numbers.push_back(static_cast<int>(*item->number));
    }
    for (std::size_t i = 0; item && i < std::min<std::size_t>(item->items.size(), 4); ++i) {
        addNumbers(item->items[i], numbers);
    }
}

/// The lists that the loop's lines give this subscript, as q has in q[head++].
std::vector<std::string> listsIndexedBy(const Code& code, const Statement& loop, std::string_view index) {
    std::vector<std::string> names;
    for (int number = loop.firstLine; number <= loop.lastLine; ++number) {
        const Tokens line = code.line(number);
        for (std::size_t i = 0; i + 3 < line.size() && names.size() < 2; ++i) {
            if (line[i + 1].text == "[" && line[i + (line[i + 2].text == "--" ? 3 : 2)].text == index &&
                std::ranges::count(names, line[i].text) == 0) {
                names.emplace_back(line[i].text);
            }
        }
    }
    return names;
}

} // namespace

Search::Search(const Recording& run, const Part& part) : run_(run), part_(part) {
    if (!part.placements.empty()) {
        placement_ = part.placements.begin()->second;
    }
    findMarks();
    queue_ = choose(storesInLoops());
    if (marks_.empty()) {
        seen_ = choose(growingStores());
    }
}

void Search::findMarks() {
    // By the variable and the line. A line that goes through all the cells in order only fills the table.
    std::map<std::tuple<std::string, int, int>, std::vector<std::pair<int, Cell>>> writes;
    for (int step = part_.first; step < part_.end; ++step) {
        const Step& one = run_.steps[step];
        for (const Touch& touch : one.touches) {
            if (touch.isAssigned && part_.size.contains(touch.cell) &&
                part_.placements.contains(touch.name)) {
                writes[{touch.name, one.file, one.line}].emplace_back(step, touch.cell);
            }
        }
    }
    std::map<std::string, std::set<std::pair<int, Cell>>> marking;
    for (const auto& [where, made] : writes) {
        bool fills = std::ssize(made) >= part_.size.area();
        for (int i = 0; i < std::ssize(made) && fills; ++i) {
            fills = made[i].second == part_.size.cellAt(i % part_.size.area());
        }
        if (!fills) {
            marking[std::get<0>(where)].insert(made.begin(), made.end());
        }
    }
    for (const auto& [name, made] : marking) {
        std::vector<Mark> marks;
        std::map<Cell, ValuePtr> atFirst;
        for (const auto& [step, cell] : made) {
            const int after = std::max(run_.steps[step].following, step + 1);
            const ValuePtr old = run_.valueAt(step, name);
            const ValuePtr fresh = after < part_.end ? run_.valueAt(after, name) : nullptr;
            if (const Cell index = part_.placements.at(name).indexOf(cell); old && fresh) {
                const ValuePtr first = atFirst.try_emplace(cell, itemAt(*old, index)).first->second;
                marks.push_back({step + 1, cell, cellText(first) != cellText(itemAt(*fresh, index))});
            }
        }
        if (std::ranges::count_if(marks, &Mark::isSet) > std::ranges::count_if(marks_, &Mark::isSet)) {
            marks_ = std::move(marks);
            markedIn_ = name;
        }
    }
}

std::vector<Search::Store> Search::storesInLoops() const {
    std::vector<Store> stores;
    std::set<const Statement*> met;
    for (int step = part_.first; step < part_.end; ++step) {
        const Statement* loop = run_.codeOf(step).testOn(run_.steps[step].line);
        if (loop == nullptr || loop->head.front().text != "while" || !met.insert(loop).second) {
            continue;
        }
        std::vector<std::string> numbers;
        std::vector<std::string> lists;
        for (const Token& token : loop->test) {
            if (const ValuePtr value = run_.valueAt(step, token.text)) {
                (value->kind == Value::Kind::List ? lists : numbers).emplace_back(token.text);
            }
        }
        const std::vector<std::string> indexed =
            numbers.empty() ? lists : listsIndexedBy(run_.codeOf(step), *loop, numbers.front());
        if (!lists.empty()) {
            stores.push_back({{lists.front()}, !numbers.empty() && indexed == lists ? numbers.front() : ""});
        } else if (!indexed.empty() && !mentions(loop->test, {"<=", ">="})) {
            stores.push_back(
                {indexed, numbers.size() > 1 ? numbers[0] : "", numbers[numbers.size() > 1 ? 1 : 0]});
        }
    }
    return stores;
}

std::vector<Search::Store> Search::growingStores() const {
    std::set<std::string> names;
    for (int step = part_.first; step < part_.end; ++step) {
        const Tokens line = run_.lineOf(step);
        for (std::size_t i = 2; i < line.size(); ++i) {
            if (line[i].text == "add" || (line[i].text == "insert" && !run_.syntax.indentsBlocks)) {
                const std::string name(line[i - 2].text);
                names.insert(run_.valueAt(step, name) ? name : "self." + name);
            }
        }
    }
    std::vector<Store> stores;
    for (const std::string& name : names) {
        if (!queue_ || queue_->lists.front() != name) {
            stores.push_back({{name}});
        }
    }
    return stores;
}

std::optional<Search::Store> Search::choose(const std::vector<Store>& stores) const {
    for (Store store : stores) {
        for (const auto& [rowAt, columnAt] :
             {std::pair(0, 1), std::pair(1, 2), std::pair(1, 0), std::pair(-1, 0)}) {
            store.rowAt = rowAt;
            store.columnAt = columnAt;
            if (agreesWithCells(store)) {
                return store;
            }
        }
    }
    return std::nullopt;
}

bool Search::agreesWithCells(const Store& store) const {
    constexpr int near = 14;
    constexpr int mostTried = 30;
    const auto isTouchedAround = [&](int step, Cell cell) {
        return std::any_of(run_.steps.begin() + std::max(part_.first, step - near),
                           run_.steps.begin() + std::min(part_.end, step + near), [&](const Step& one) {
                               return std::ranges::count(one.touches, cell, &Touch::cell) > 0;
                           });
    };
    // A place is looked at either before it is put in, or after it is taken out.
    std::array<int, 2> tried{};
    std::array<int, 2> touched{};
    Cells before;
    for (int step = part_.first; step < part_.end && tried[0] < mostTried; ++step) {
        const std::optional<Cells> now = placesIn(store, step);
        for (std::size_t way = 0; now && way < 2; ++way) {
            for (const Cell cell : way == 0 ? *now : before) {
                if (!contains(way == 0 ? before : *now, cell) && part_.size.contains(cell)) {
                    ++tried.at(way);
                    touched.at(way) += isTouchedAround(step, cell) ? 1 : 0;
                }
            }
        }
        before = now.value_or(before);
    }
    return (tried[0] > 0 && 5 * touched[0] >= 4 * tried[0]) || (tried[1] > 0 && touched[1] == tried[1]);
}

std::optional<Cells> Search::placesIn(const Store& store, int step) const {
    const ValuePtr list = run_.valueAt(step, store.lists.front());
    const auto bound = [&](const std::string& name, int otherwise) {
        const ValuePtr value = name.empty() ? nullptr : run_.valueAt(step, name);
        return value          ? std::clamp<long long>(value->number.value_or(0), 0, list->length())
               : name.empty() ? otherwise
                              : 0;
    };
    if (!list || list->kind != Value::Kind::List) {
        return std::nullopt;
    }
    Cells places;
    for (long long i = bound(store.from, 0), end = bound(store.to, list->length()); i < end; ++i) {
        std::vector<int> numbers;
        for (const std::string& name : store.lists) {
            const ValuePtr each = run_.valueAt(step, name);
            addNumbers(each ? each->item(i) : nullptr, numbers);
        }
        if (store.rowAt < 0 && numbers.size() == 1) {
            places.push_back(part_.size.cellAt(numbers[0]));
        } else if (store.rowAt >= 0 && std::max(store.rowAt, store.columnAt) < std::ssize(numbers)) {
            places.push_back(placement_.cellAt({numbers[store.columnAt], numbers[store.rowAt]}));
        }
    }
    return places;
}

Cells Search::placesOnBoard(const Store& store, int step) const {
    // A helper that it calls may not see it.
    std::optional<Cells> places;
    for (int where = step; !places && where >= 0; where = run_.steps[where].caller) {
        places = placesIn(store, where);
    }
    Cells cells = places.value_or(Cells());
    std::erase_if(cells, [&](Cell cell) { return !part_.size.contains(cell); });
    return cells;
}

Search::View Search::at(int step) const {
    View view{markedIn_};
    Grid<int> isMarked(part_.size);
    for (const Mark& mark : marks_) {
        if (mark.step <= step) {
            isMarked[mark.cell] = mark.isSet ? 1 : 0;
        }
    }
    view.marked = isMarked.find(1);
    if (seen_) {
        view.markedIn = seen_->lists.front();
        view.marked = placesOnBoard(*seen_, step);
    }
    if (queue_) {
        view.waitingIn = queue_->lists.front();
        view.waiting = placesOnBoard(*queue_, step);
    }
    return view;
}

} // namespace chalkgrid::record
