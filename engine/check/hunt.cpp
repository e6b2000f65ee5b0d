#include "engine/check/hunt.h"

#include "engine/check/parallel.h"

#include <deque>
#include <map>

namespace chalkgrid::check {
namespace {

/// The smallest case for each set of programs that some case catches.
using Catches = std::map<unsigned long, const Case*>;

/// Breadth first over the sets that are caught so far.
std::vector<Case> fewestOf(const Catches& catches) {
    std::map<unsigned long, std::vector<Case>> reached{{0, {}}};
    for (std::deque<unsigned long> open{0}; !open.empty(); open.pop_front()) {
        for (const auto& [caught, asked] : catches) {
            if (const auto [next, isNew] =
                    reached.try_emplace(open.front() | caught, reached.at(open.front()));
                isNew) {
                next->second.push_back(*asked);
                open.push_back(next->first);
            }
        }
    }
    return reached.rbegin()->second;
}

} // namespace

std::optional<Answer> wrongAnswerOf(const Problem& problem, const KnownMistake& program, const Case& asked) {
    std::optional<Answer> answer = program.answerTo(asked.text);
    if (!answer) {
        return std::nullopt;
    }
    Run run{answer->ending, answer->text};
    return problem.judge({&asked}, run) ? std::nullopt : answer;
}

Par parOf(const Problem& problem, const std::vector<Case>& cases, int workers,
          const std::function<void()>& beforeEach) {
    // Each hang costs its whole time limit.
    constexpr int mostHangs = 4;
    std::vector<std::atomic<int>> hangs(problem.wrongPrograms.size());
    std::vector<Catch> caught(cases.size());
    forEachInParallel(cases.size(), workers, [&](std::size_t i) {
        beforeEach();
        for (std::size_t program = 0; program < hangs.size(); ++program) {
            if (const std::optional<Answer> answer =
                    hangs[program] < mostHangs
                        ? wrongAnswerOf(problem, problem.wrongPrograms[program], cases[i])
                        : std::nullopt) {
                caught[i].set(program);
                hangs[program] += answer->ending == Ending::Timeout ? 1 : 0;
            }
        }
    });

    Catches catches;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Case*& smallest = catches[caught[i].to_ulong()];
        smallest = smallest == nullptr || cases[i].size < smallest->size ? &cases[i] : smallest;
    }
    Par par{std::vector<std::optional<Case>>(hangs.size()), fewestOf(catches)};
    for (const auto& [programs, asked] : catches) {
        for (std::size_t program = 0; program < hangs.size(); ++program) {
            if (std::optional<Case>& smallest = par.smallest[program];
                Catch(programs)[program] && (!smallest || asked->size < smallest->size)) {
                smallest = *asked;
            }
        }
    }
    return par;
}

} // namespace chalkgrid::check
