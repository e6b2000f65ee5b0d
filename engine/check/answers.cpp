#include "engine/check/answers.h"

#include "engine/core/text.h"

#include <algorithm>
#include <set>

namespace chalkgrid::check {
namespace {

using Views = std::vector<std::string_view>;

/// Takes the answers off the words for as long as they have the right shape.
Views takeShapedAnswers(const Problem& problem, const Batch& batch, Words& words) {
    Views answers;
    for (const Case* asked : batch) {
        const std::size_t length =
            std::max(lengthOfStart(words, crashMark), problem.answerLength(*asked, words));
        if (length == 0) {
            break;
        }
        answers.push_back(spanning(words[0], words[length - 1]));
        words = words.subspan(length);
    }
    return answers;
}

Views blocksOf(const Views& lines) {
    Views blocks;
    for (const std::string_view line : lines) {
        if (blocks.empty() ||
            std::count(blocks.back().data() + blocks.back().size(), line.data(), '\n') > 1) {
            blocks.push_back(line);
        } else {
            blocks.back() = spanning(blocks.back(), line);
        }
    }
    return blocks;
}

/// Takes lines up to the last one of the expected answer, and gives them. Nothing if the answer is not there.
std::optional<std::string_view> takeThrough(std::string_view expected, Words& lines) {
    auto next = lines.begin();
    for (const std::string_view wanted : splitLines(expected)) {
        next = std::find_if(next, lines.end(),
                            [&](std::string_view line) { return endsWithLine(line, wanted); });
        if (next == lines.end()) {
            return std::nullopt;
        }
        ++next;
    }
    const std::string_view taken = next == lines.begin() ? "" : spanning(lines.front(), *(next - 1));
    lines = {next, lines.end()};
    return taken;
}

/// Whether the text is one or more answers to the case, right or wrong, and nothing else.
bool isOnlyAnswers(const Problem& problem, const Case& asked, std::string_view text) {
    if (!problem.answerLength) {
        return problem.looksLikeAnswer
                   ? problem.looksLikeAnswer(asked, text) &&
                         splitLines(text).size() == splitLines(asked.expected).size()
                   : std::ranges::all_of(splitLines(text), [&](std::string_view line) {
                         return std::ranges::count(
                                    splitLines(asked.expected), patternOf(line),
                                    [](std::string_view wanted) { return patternOf(wanted); }) > 0;
                     });
    }
    const Views words = splitWords(text);
    Words left = words;
    for (std::size_t length = 1; length > 0 && !left.empty(); left = left.subspan(length)) {
        length = problem.answerLength(asked, left);
    }
    return left.empty();
}

/// Each right answer with the other text that comes before it, or with a second answer that follows it.
std::optional<Views> answersAmongOtherText(const Problem& problem, const Batch& batch, Words lines) {
    Views answers;
    for (const Case* asked : batch) {
        while (!answers.empty() && !lines.empty() &&
               !sameWords(lines.front(), splitLines(asked->expected).front(), Letters::AnyCase) &&
               isOnlyAnswers(problem, *asked, lines.front())) {
            answers.back() = spanning(answers.back(), lines.front());
            lines = lines.subspan(1);
        }
        const std::optional<std::string_view> answer = takeThrough(asked->expected, lines);
        if (!answer) {
            return std::nullopt;
        }
        answers.push_back(*answer);
    }
    if (!lines.empty()) {
        answers.back() = spanning(answers.back(), lines.back());
    }
    return answers;
}

} // namespace

bool endsWithLine(std::string_view line, std::string_view wanted) {
    if (sameWords(line, wanted, Letters::AnyCase)) {
        return true;
    }
    // Numbers before a row of numbers are part of a wrong row; before words, they are left from debugging.
    const bool wantsWords = looksLikeTitle(wanted, "");
    const auto isNumbers = [](std::string_view text) {
        return text.find_first_not_of("0123456789-, \t") == std::string_view::npos;
    };
    for (std::size_t start = 1; start < line.size(); ++start) {
        const char before = line[start - 1];
        const bool afterPrompt = std::string_view(":>?=").find(before) != std::string_view::npos ||
                                 (before == ' ' && (looksLikeTitle(line.substr(0, start), "") ||
                                                    (wantsWords && isNumbers(line.substr(0, start)))));
        if (afterPrompt && sameWords(line.substr(start), wanted, Letters::AnyCase)) {
            return true;
        }
    }
    return false;
}

bool hasFormOfAnswer(const Problem& problem, const Case& asked, std::string_view output) {
    if (problem.looksLikeAnswer) {
        return problem.looksLikeAnswer(asked, output);
    }
    constexpr std::size_t mostBytes = 16 * 1024;
    output = output.substr(0, mostBytes);
    const Views lines = splitLines(output);
    if (!problem.answerLength) {
        std::set<std::string> wanted;
        for (const std::string_view line :
             splitLines(std::string_view(asked.expected).substr(0, mostBytes))) {
            wanted.insert(patternOf(line));
        }
        const bool hasWords = std::ranges::any_of(wanted, isWorded);
        return std::ranges::any_of(lines, [&](std::string_view line) {
            return std::ranges::any_of(wanted, [&, got = patternOf(line)](const std::string& one) {
                return isWorded(one) == hasWords && endsWithLine(got, one);
            });
        });
    }
    // A prompt may come before an answer, but "Invalid input" is none.
    const Views words = splitWords(output);
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::size_t end = i + problem.answerLength(asked, Words(words).subspan(i));
        if (end > i && (end == words.size() ||
                        spanning(words[end - 1], words[end]).find('\n') != std::string_view::npos ||
                        problem.answerLength(asked, Words(words).subspan(end)) > 0)) {
            return true;
        }
    }
    return false;
}

std::optional<Views> splitAnswers(const Problem& problem, const Batch& batch, std::string_view output) {
    const Views words = splitWords(output);
    Words left = words;
    if (Views answers = takeShapedAnswers(problem, batch, left);
        answers.size() == batch.size() && left.empty()) {
        return answers;
    }
    // Answers of the wrong shape can still be told apart by how the program lays them out.
    Views lines = splitLines(output);
    if (Views parts = problem.separator.empty() ? lines : blocksOf(lines); parts.size() == batch.size()) {
        return parts;
    }
    return answersAmongOtherText(problem, batch, lines);
}

Views leadingAnswers(const Problem& problem, const Batch& batch, std::string_view output) {
    const Views words = splitWords(output.substr(0, output.rfind('\n') + 1));
    Words left = words;
    return takeShapedAnswers(problem, batch, left);
}

bool isRightBesideAnother(const Problem& problem, const Case& asked, std::string_view output) {
    const Views lines = splitLines(output);
    const std::size_t length = splitLines(asked.expected).size();
    if (length == 0 || lines.size() <= length) {
        return false;
    }
    const auto isRight = [&](std::size_t from) {
        return sameWords(spanning(lines[from], lines[from + length - 1]), asked.expected);
    };
    const std::string_view before = spanning(lines.front(), lines[lines.size() - length - 1]);
    // The board, printed before its answer, is left from debugging.
    return (isRight(0) && isOnlyAnswers(problem, asked, spanning(lines[length], lines.back()))) ||
           (isRight(lines.size() - length) && isOnlyAnswers(problem, asked, before) &&
            asked.text.find(before) == std::string::npos);
}

bool isRightAmongOtherText(std::string_view expected, std::string_view output) {
    const Views lines = splitLines(output);
    Words left = lines;
    return !sameWords(expected, output, Letters::AnyCase) && takeThrough(expected, left);
}

} // namespace chalkgrid::check
