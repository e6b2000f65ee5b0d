#include "engine/check/answers.h"

#include "engine/core/text.h"

#include <algorithm>
#include <set>

namespace chalkgrid::check {
namespace {

using Views = std::vector<std::string_view>;

/// Takes the answers off the words for as long as they have the right shape.
Views takeShapedAnswers(const Exercise& exercise, const Batch& batch, Words& words) {
    Views answers;
    for (const Case* asked : batch) {
        const std::size_t length =
            std::max(lengthOfStart(words, crashMark), exercise.answerLength(*asked, words));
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

/// Each right answer with the other text that comes before it.
std::optional<Views> answersAmongOtherText(const Batch& batch, Words lines) {
    Views answers;
    for (const Case* asked : batch) {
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

bool hasFormOfAnswer(const Exercise& exercise, const Case& asked, std::string_view output) {
    if (exercise.looksLikeAnswer) {
        return exercise.looksLikeAnswer(asked, output);
    }
    constexpr std::size_t mostBytes = 16 * 1024;
    output = output.substr(0, mostBytes);
    const Views lines = splitLines(output);
    if (!exercise.answerLength) {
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
        const std::size_t end = i + exercise.answerLength(asked, Words(words).subspan(i));
        if (end > i && (end == words.size() ||
                        spanning(words[end - 1], words[end]).find('\n') != std::string_view::npos ||
                        exercise.answerLength(asked, Words(words).subspan(end)) > 0)) {
            return true;
        }
    }
    return false;
}

std::optional<Views> splitAnswers(const Exercise& exercise, const Batch& batch, std::string_view output) {
    const Views words = splitWords(output);
    Words left = words;
    if (Views answers = takeShapedAnswers(exercise, batch, left);
        answers.size() == batch.size() && left.empty()) {
        return answers;
    }
    // Answers of the wrong shape can still be told apart by how the program lays them out.
    Views lines = splitLines(output);
    if (Views parts = exercise.separator.empty() ? lines : blocksOf(lines); parts.size() == batch.size()) {
        return parts;
    }
    return answersAmongOtherText(batch, lines);
}

Views leadingAnswers(const Exercise& exercise, const Batch& batch, std::string_view output) {
    const Views words = splitWords(output.substr(0, output.rfind('\n') + 1));
    Words left = words;
    return takeShapedAnswers(exercise, batch, left);
}

bool isRightAmongOtherText(std::string_view expected, std::string_view output) {
    const Views lines = splitLines(output);
    Words left = lines;
    return !sameWords(expected, output, Letters::AnyCase) && takeThrough(expected, left);
}

} // namespace chalkgrid::check
