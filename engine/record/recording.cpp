#include "engine/record/recording.h"

#include "engine/check/words.h"
#include "engine/record/subscripts.h"

#include <algorithm>

namespace chalkgrid::record {
namespace {

/// Without comments. Empty for a line that has no subscript.
std::vector<std::vector<Token>> tokensByLine(const Listing& file, Syntax syntax) {
    std::vector<std::vector<Token>> lines(1);
    const char* counted = file.text.data();
    for (const Token& token : tokensOf(file.text, syntax)) {
        lines.resize(lines.size() + std::count(counted, token.text.data(), '\n'));
        counted = token.text.data();
        if (token.kind != Token::Kind::Comment) {
            lines.back().push_back(token);
        }
    }
    for (std::vector<Token>& line : lines) {
        if (std::ranges::none_of(line, [](const Token& token) {
                return token.text == "[" || token.text == "at" || token.text == "get";
            })) {
            line.clear();
        }
    }
    return lines;
}

} // namespace

void Recording::findCells(const Variables& constants) {
    std::vector<std::vector<std::vector<Token>>> tokens;
    for (const Listing& file : files) {
        tokens.push_back(tokensByLine(file, syntax));
    }
    for (Step& step : steps) {
        if (const auto& lines = tokens[step.file];
            step.line >= 1 && step.line <= std::ssize(lines) && !lines[step.line - 1].empty()) {
            Variables known = step.variables;
            known.insert(known.end(), constants.begin(), constants.end());
            step.cells = cellsOf(lines[step.line - 1], known, board, syntax);
        }
    }
}

bool Recording::isRight() const {
    return ending == Ending::Finished && isAccepted.value_or(check::sameWords(output, expected));
}

std::vector<int> Recording::callers(int step) const {
    std::vector<int> found;
    for (int i = step - 1, depth = steps[step].depth; i >= 0 && depth > 0; --i) {
        if (steps[i].depth < depth) {
            depth = steps[i].depth;
            found.push_back(i);
        }
    }
    std::ranges::reverse(found);
    return found;
}

std::optional<int> Recording::before(int step) const {
    int i = step - 1;
    while (i >= 0 && steps[i].depth > steps[step].depth) {
        --i;
    }
    return i >= 0 && steps[i].depth == steps[step].depth && steps[i].function == steps[step].function
               ? std::optional(i)
               : std::nullopt;
}

bool Recording::hasChanged(int step, const Variable& variable) const {
    const std::optional<int> earlier = before(step);
    if (!earlier) {
        return false;
    }
    const Variables& then = steps[*earlier].variables;
    const auto was = std::ranges::find(then, variable.name, &Variable::name);
    return was == then.end() || !sameValue(*was->value, *variable.value);
}

int Recording::stepOver(int step) const {
    int i = step + 1;
    const auto placeOf = [](const Step& one) { return std::tuple(one.depth, one.file, one.line); };
    while (i < std::ssize(steps) &&
           (steps[i].depth > steps[step].depth || placeOf(steps[i]) == placeOf(steps[step]))) {
        ++i;
    }
    return i;
}

std::optional<int> Recording::next(int step, const std::function<bool(const Step&)>& fits) const {
    const int count = static_cast<int>(steps.size());
    for (int ahead = 1; ahead <= count; ++ahead) {
        if (const int i = (std::min(step, count - 1) + ahead) % count; fits(steps[i])) {
            return i;
        }
    }
    return std::nullopt;
}

std::optional<int> Recording::stepOfFirstDifference() const {
    if (steps.empty() || isRight() || check::sameWords(output, expected)) {
        return std::nullopt;
    }
    std::string_view got = output;
    std::string_view wanted = expected;
    std::string_view word = check::takeWord(got);
    while (word == check::takeWord(wanted)) {
        word = check::takeWord(got);
    }
    const std::size_t place = word.empty() ? output.size() : word.data() - output.data();
    const auto later = std::ranges::upper_bound(steps, place, {}, &Step::outputSoFar);
    return std::max(0, static_cast<int>(later - steps.begin()) - 1);
}

} // namespace chalkgrid::record
