#include "engine/record/touches.h"

#include "engine/record/flat_lists.h"
#include "engine/record/placing.h"

#include <set>

namespace chalkgrid::record {
namespace {

class TouchFinder {
public:
    TouchFinder(Recording& run, Part& part) : run_(run), part_(part) {
        for (const Step& step : run.steps) {
            linesRun_.emplace(step.file, step.line);
        }
        findAccesses(part.size.width);
        placed_ = placeHolders(run, part, accesses_);
        std::vector<Cells> paired(accesses_.size());
        for (int step = part.first; step < part.end; ++step) {
            for (const Access& access : accesses_[step - part.first]) {
                if (const std::optional<Cell> cell =
                        access.form == Access::Form::Pair ? cellOf(step, access) : std::nullopt) {
                    paired[step - part.first].push_back(*cell);
                }
            }
        }
        const std::optional<Numbering> numbering = numberingOf(run, part, paired);
        if (numbering && numbering->isByColumns) {
            findAccesses(part.size.height);
        }
        part.lists = placeLists(run, part, accesses_, numbering);
    }

    void find() && {
        for (const auto& [holder, placement] : placed_) {
            part_.placements.emplace(holder.second, placement);
        }
        for (int step = part_.first; step < part_.end; ++step) {
            followRows(step);
            const std::vector<Access>& all = accesses_[step - part_.first];
            for (const Access& access : all) {
                if (const std::optional<Cell> cell = cellOf(step, access)) {
                    run_.steps[step].touches.push_back(
                        {*cell, access.name, access.isAssigned, isStray(step, access)});
                }
            }
        }
    }

private:
    /// Where the cells of a variable that is one row lie.
    struct Row {
        int index = 0;
        Placement placement;
    };

    /// Java has no step for a line that only goes on with a statement, so the one before stands for it too.
    [[nodiscard]] Tokens tokensOf(int step) const {
        const Step& now = run_.steps[step];
        const Code& code = run_.codeOf(step);
        const Statement* statement = code.around(now.line, now.line);
        const bool mayGoOn = statement != nullptr && (statement->kind == Statement::Kind::If ||
                                                      statement->kind == Statement::Kind::Plain);
        Tokens tokens = run_.lineOf(step);
        for (int line = now.line + 1; mayGoOn && line <= statement->headEnd &&
                                      !linesRun_.contains({now.file, line}) && !tokens.empty();
             ++line) {
            const Token* end = statement->head.data() + statement->head.size();
            const Tokens more = code.line(line);
            tokens = more.empty() || more.data() >= end
                         ? tokens
                         : Tokens(tokens.data(), std::min(more.data() + more.size(), end));
        }
        return tokens;
    }

    void findAccesses(int stride) {
        stride_ = stride;
        accesses_.clear();
        for (int step = part_.first; step < part_.end; ++step) {
            Scope scope = run_.scopeOf(step);
            scope.width = stride;
            accesses_.push_back(
                accessesOf(run_.syntax.indentsBlocks ? run_.lineOf(step) : tokensOf(step), scope));
        }
    }

    [[nodiscard]] std::optional<Cell> cellInList(const Access& access) const {
        const auto list = part_.lists.find(access.name);
        if (list == part_.lists.end() || !isFlat(*access.container)) {
            return std::nullopt;
        }
        const Placement& placement = list->second;
        if (access.form == Access::Form::Flat) {
            return placement.stride == stride_ ? std::optional(placement.cellAt(access.index)) : std::nullopt;
        }
        // A number alone does not tell by which edge it has left the board.
        const int item = access.index.y;
        const Cell cell = placement.cellAt({item % placement.stride, item / placement.stride});
        return item >= 0 && part_.size.contains(cell) ? std::optional(cell) : std::nullopt;
    }

    /// Some programs turn the board, work on it, and turn it back, all under one name.
    [[nodiscard]] bool isTurnedCopy(const Value& table) const {
        const auto [known, isNew] = turned_.try_emplace(table.identity, false);
        if (isNew && table.identity != 0 && part_.board && table.kind == Value::Kind::List) {
            known->second = holdsOnlyTurned(table, *part_.board);
        }
        return known->second;
    }

    [[nodiscard]] std::optional<Placement> placementOf(int step, const std::string& name,
                                                       const Value& table) const {
        const auto own = placed_.find({run_.steps[step].function, name});
        if (isTurnedCopy(table) && (own == placed_.end() || !own->second.isTransposed)) {
            return std::nullopt;
        }
        if (own != placed_.end()) {
            return own->second;
        }
        return table.kind == Value::Kind::List && fitsExactly(table, part_.size) && !isTableOfSteps(table)
                   ? std::optional(Placement())
                   : std::nullopt;
    }

    [[nodiscard]] std::optional<Cell> cellOf(int step, const Access& access) const {
        if (access.form == Access::Form::Flat) {
            return cellInList(access);
        }
        if (access.form == Access::Form::Pair) {
            const std::optional<Placement> placement =
                placed_.contains({run_.steps[step].function, access.name})
                    ? placementOf(step, access.name, *access.container)
                    : std::nullopt;
            return placement ? std::optional(placement->cellAt(access.index)) : std::nullopt;
        }
        const std::optional<Row> row = rowOf(step, access);
        return row ? std::optional(row->placement.cellAt({access.index.y, row->index})) : cellInList(access);
    }

    [[nodiscard]] std::optional<Row> rowOf(int step, const Access& access) const {
        if (const auto known = rows_.find({run_.steps[step].start, access.name}); known != rows_.end()) {
            return known->second;
        }
        // It may be the very row of a table, here or in the caller.
        const std::int64_t identity = access.container->identity;
        for (const int where : {step, run_.steps[step].caller}) {
            for (const auto& [name, table] :
                 where < 0 || identity == 0 ? none_ : run_.steps[where].variables) {
                const auto row = std::ranges::find(table->items, identity, &Value::identity);
                if (row != table->items.end() && !sharesRows(*table)) {
                    const std::optional<Placement> placement = placementOf(where, name, *table);
                    return placement
                               ? std::optional(Row{static_cast<int>(row - table->items.begin()), *placement})
                               : std::nullopt;
                }
            }
        }
        return std::nullopt;
    }

    /// Notes which rows the line before has put into variables.
    void followRows(int step) {
        const Step& now = run_.steps[step];
        if (now.previous < part_.first) {
            return;
        }
        for (const Binding& binding : run_.codeOf(step).bindingsOn(run_.steps[now.previous].line)) {
            const std::pair key(now.start, std::string(binding.name));
            const ValuePtr value = run_.valueAt(step, binding.name);
            const bool hasLoopEnded = binding.isOfLoop && run_.steps[now.previous].condition == false;
            const auto old = rows_.extract(key);
            if (value && value->length() > 0 && !hasLoopEnded) {
                const int before = old && !isLoopEntered(now.previous) ? old.mapped().index : -1;
                if (const std::optional<Row> row = rowTaken(now.previous, value, before)) {
                    rows_[key] = *row;
                }
            }
        }
    }

    [[nodiscard]] bool isLoopEntered(int step) const {
        const Statement* loop = run_.codeOf(step).testOn(run_.steps[step].line);
        const int previous = run_.steps[step].previous;
        return loop != nullptr && (previous < 0 || !loop->covers(run_.steps[previous].line));
    }

    /// `before` is the row that the variable was until then.
    [[nodiscard]] std::optional<Row> rowTaken(int step, const ValuePtr& value, int before) const {
        for (const Access& access : accesses_[step - part_.first]) {
            const ValuePtr row =
                access.form == Access::Form::Item ? access.container->item(access.index.y) : nullptr;
            const auto placement = row ? placementOf(step, access.name, *access.container) : std::nullopt;
            bool isSame = placement && row->length() == value->length();
            for (int i = 0; isSame && i < row->length(); ++i) {
                isSame = cellText(row->item(i)) == cellText(value->item(i));
            }
            if (isSame) {
                return Row{access.index.y, *placement};
            }
        }
        const Code& code = run_.codeOf(step);
        const int line = run_.steps[step].line;
        if (!part_.board || code.loopFrom(code.around(line, line)) == nullptr) {
            return std::nullopt;
        }
        std::vector<int> alike;
        for (int y = 0; y < part_.size.height; ++y) {
            if (isRowOf(*value, *part_.board, y)) {
                alike.push_back(y);
            }
        }
        // Rows that are read or gone through come in order, which tells equal ones apart.
        const int due = (before + 1) % part_.size.height;
        const bool isInOrder =
            !mentions(code.line(line), {"reversed", "sorted", "-", "zip", "+", "+=", "join"});
        return isInOrder && std::ranges::count(alike, due) > 0 ? std::optional(Row{due}) : std::nullopt;
    }

    [[nodiscard]] bool isStray(int step, const Access& access) const {
        if (!access.isOutside) {
            return false;
        }
        const Tokens line = run_.lineOf(step);
        const Statement* test = run_.codeOf(step).testOn(run_.steps[step].line);
        const bool isInBody =
            test != nullptr && !test->inlineBody.empty() && access.end > test->inlineBody.data();
        const Tokens before(isInBody ? std::max(line.data(), test->inlineBody.data()) : line.data(),
                            access.end);
        const bool isGuarded =
            mentions(before, {"&&", "||", "and", "or", "?", "get"}) ||
            (run_.syntax.indentsBlocks && mentions(line.subspan(1), {"if"})) ||
            (isInBody && (run_.steps[step].condition != true || mentions(before, {"if", "else"})));
        if (!isGuarded || (step + 1 == std::ssize(run_.steps) && run_.ending == Ending::Crash)) {
            return true;
        }
        return test != nullptr &&
               std::ranges::count(outcomeOf(test->test, run_.scopeOf(step)).surelyRead, access.end) > 0;
    }

    Recording& run_;
    Part& part_;
    const Variables none_;
    std::set<std::pair<int, int>> linesRun_;
    int stride_ = 0;
    std::vector<std::vector<Access>> accesses_;
    std::map<Holder, Placement> placed_;
    mutable std::map<std::int64_t, bool> turned_;     ///< By identity, as each was first seen.
    std::map<std::pair<int, std::string>, Row> rows_; ///< By the start of the call, and the variable's name.
};

} // namespace

void findTouches(Recording& run, Part& part) {
    TouchFinder(run, part).find();
}

} // namespace chalkgrid::record
