#include "engine/check/spelling.h"

#include "engine/check/answers.h"

#include <algorithm>
#include <map>

namespace chalkgrid::check {
namespace {

/// What was printed where one line was expected.
struct Printed {
    bool everRight = false;
    int times = 0;
    std::map<std::string, int> instead;
};

std::map<std::string, Printed> printedByExpected(const std::vector<Case>& cases, const Survey& survey) {
    std::map<std::string, Printed> printed;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Survey::Result& result = survey.results[i];
        const std::vector<std::string_view> expected = splitLines(cases[i].expected);
        const std::vector<std::string_view> got =
            result.standing == Standing::Right ? expected : splitLines(result.answer);
        for (std::size_t line = 0; line < expected.size(); ++line) {
            if (!isWorded(expected[line])) {
                continue;
            }
            const std::string meant = patternOf(expected[line]);
            Printed& entry = printed[meant];
            if (result.ending == Ending::Finished && got.size() == expected.size()) {
                const std::string written = patternOf(got[line]);
                entry.everRight = entry.everRight || endsWithLine(written, meant);
                ++entry.times;
                ++entry.instead[written];
            }
        }
    }
    return printed;
}

} // namespace

std::vector<Misspelling> findMisspellings(const std::vector<Case>& cases, const Survey& survey) {
    const std::map<std::string, Printed> printed = printedByExpected(cases, survey);
    std::vector<Misspelling> found;
    for (const auto& [meant, entry] : printed) {
        const auto commonest =
            std::ranges::max_element(entry.instead, {}, [](const auto& one) { return one.second; });
        if (entry.everRight || entry.times == 0 || 2 * commonest->second <= entry.times) {
            continue;
        }
        const std::string& written = commonest->first;
        const bool isAnotherAnswer = std::ranges::any_of(
            printed, [&](const auto& other) { return endsWithLine(written, other.first); });
        if (isWorded(written) && !isAnotherAnswer &&
            std::ranges::count(written, anyNumber) == std::ranges::count(meant, anyNumber)) {
            found.push_back({written, meant});
        }
    }
    // A line that stands for several answers means none of them.
    const std::vector<Misspelling> all = found;
    std::erase_if(found, [&](const Misspelling& one) {
        return std::ranges::count(all, one.written, &Misspelling::written) > 1;
    });
    // Nor does the only thing that a program ever says.
    const bool saysMore =
        found.size() > 1 ||
        std::ranges::any_of(printed, [](const auto& one) { return one.second.everRight; }) ||
        std::ranges::count(survey.results, Standing::Right, &Survey::Result::standing) > 0;
    return saysMore ? found : std::vector<Misspelling>();
}

std::string respelt(std::string_view answer, const std::vector<Misspelling>& misspellings) {
    std::string text;
    for (const std::string_view line : splitLines(answer)) {
        std::vector<std::string_view> numbers;
        const auto found = std::ranges::find(misspellings, patternOf(line, &numbers), &Misspelling::written);
        if (found == misspellings.end()) {
            text += line;
        } else {
            auto next = numbers.begin();
            for (const char& character : found->meant) {
                text += character == anyNumber && next != numbers.end() ? *next++
                                                                        : std::string_view(&character, 1);
            }
        }
        text += '\n';
    }
    return text;
}

} // namespace chalkgrid::check
