#include "engine/record/repeats.h"

#include <climits>

namespace chalkgrid::record {
namespace {

std::size_t mixed(std::size_t hash, std::size_t more) {
    return (hash ^ more) * 1'099'511'628'211ULL + (hash >> 29);
}

std::size_t hashOf(const Value& value) {
    std::size_t hash =
        mixed(std::hash<std::string>()(value.text), static_cast<std::size_t>(value.number.value_or(0)));
    for (const std::string& key : value.keys) {
        hash = mixed(hash, std::hash<std::string>()(key));
    }
    for (const ValuePtr& item : value.items) {
        hash = mixed(hash, hashOf(*item));
    }
    return mixed(hash, static_cast<std::size_t>(value.room));
}

/// The loop that these steps of one call go round; null if that is not clear, or it goes through items.
const Statement* loopOf(const Recording& run, std::span<const int> round) {
    int first = INT_MAX;
    int last = 0;
    for (const int step : round) {
        first = std::min(first, run.steps[step].line);
        last = std::max(last, run.steps[step].line);
    }
    const Code& code = run.codeOf(round.front());
    const Statement* loop = code.loopFrom(code.around(first, last));
    // Its head twice in a row means that it has ended, and that an outer one with no test has started it
    // again.
    const auto isStartedAgain = [&](int one, int next) {
        return run.steps[one].line == loop->firstLine && run.steps[next].line == loop->firstLine;
    };
    if (loop != nullptr && first < last && std::ranges::adjacent_find(round, isStartedAgain) != round.end()) {
        loop = code.loopFrom(code.parentOf(*loop));
    }
    return loop != nullptr && loop->kind == Statement::Kind::Loop ? loop : nullptr;
}

} // namespace

std::pair<const Statement*, int> loopStillRunning(const Recording& run) {
    const int count = static_cast<int>(run.steps.size());
    const auto outermost =
        std::ranges::min_element(run.steps.begin() + count / 2, run.steps.end(), {}, &Step::depth);
    std::vector<int> round;
    for (int step = static_cast<int>(outermost - run.steps.begin()); step >= 0 && step < count;
         step = run.steps[step].following) {
        round.push_back(step);
    }
    return {round.size() < 2 ? nullptr : loopOf(run, round), round.empty() ? 0 : round.back()};
}

std::size_t RepeatWatch::stateOf(const Step& step) {
    std::size_t state = mixed(static_cast<std::size_t>(step.file), static_cast<std::size_t>(step.line));
    for (const Variable& variable : step.variables) {
        const auto [known, isNew] = hashes_.try_emplace(variable.value);
        known->second = isNew ? hashOf(*variable.value) : known->second;
        state = mixed(state, known->second);
    }
    return state;
}

bool RepeatWatch::repeats(Recording& run) {
    const int index = static_cast<int>(run.steps.size()) - 1;
    const Step& step = run.steps.back();
    if (mentions(run.lineOf(index),
                 {"input",     "readline", "read",    "next",   "getchar", "getc",    "fgetc",
                  "fgets",     "gets",     "getline", "scanf",  "cin",     "nextInt", "nextLine",
                  "nextToken", "readLine", "rand",    "random", "randint", "choice",  "shuffle"})) {
        lastUnseen_ = index;
    }
    const auto hasEnded = [&](const Step& other) {
        return other.depth > step.depth || (other.depth == step.depth && other.endsCall);
    };
    while (!calls_.empty() && hasEnded(run.steps[calls_.back().steps.back()])) {
        --openStarts_[calls_.back().stateAtStart];
        calls_.pop_back();
    }
    if (calls_.empty() || run.steps[calls_.back().first].depth < step.depth) {
        const int caller = calls_.empty() ? -1 : calls_.back().steps.back();
        calls_.push_back({index, stateOf(step), {index}});
        if (openStarts_[calls_.back().stateAtStart]++ == 0 || run.steps[caller].file != step.file) {
            return false;
        }
        const auto earlier = std::find_if(calls_.rbegin() + 1, calls_.rend(), [&](const Call& one) {
            return one.stateAtStart == calls_.back().stateAtStart;
        });
        if (earlier->first <= lastUnseen_) {
            return false;
        }
        run.loop = run.steps[caller].line;
        run.repeatsACall = true;
        return true;
    }
    Call& call = calls_.back();
    const bool jumpsBack = step.line <= run.steps[call.steps.back()].line;
    call.steps.push_back(index);
    if (!jumpsBack) {
        return false;
    }
    const auto [turn, isNew] = call.turns.try_emplace(stateOf(step), call.steps.size() - 1);
    const std::size_t since = std::exchange(turn->second, call.steps.size() - 1);
    const Statement* loop = isNew || call.steps[since] <= lastUnseen_
                                ? nullptr
                                : loopOf(run, std::span(call.steps).subspan(since));
    run.loop = loop != nullptr ? loop->firstLine : -1;
    return loop != nullptr;
}

} // namespace chalkgrid::record
