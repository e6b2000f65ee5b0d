#include "engine/hints/blind_spots.h"

#include "engine/check/parallel.h"
#include "engine/check/survey.h"
#include "engine/hints/bench.h"

namespace chalkgrid::hints {
namespace {

class BlindSpotFinder {
public:
    BlindSpotFinder(const Workshop& workshop, const check::Problem& problem)
        : workshop_(workshop), subject_(workshop, {}), builder_(workshop, subject_),
          bench_(problem, subject_, check::Seconds(5)), unedited_(builder_.buildUnedited()) {}

    std::vector<std::size_t> find(const std::vector<check::Case>& cases,
                                  const std::function<std::vector<check::Case>()>& makeCandidates) {
        if (!unedited_) {
            return {};
        }
        const Edits edits = likelyEdits();
        const std::vector<EditedProgram> programs = builder_.build(edits);
        const std::vector<Test> known = testsOf(cases);
        const std::span usual = std::span(known).first(std::min<std::size_t>(known.size(), 100));
        std::vector<char> survives(edits.size());
        check::forEachInParallel(edits.size(), workshop_.workers, [&](std::size_t i) {
            survives[i] =
                static_cast<char>(programs[i] && firstShowing(usual, edits[i], programs[i]) == nullptr);
        });
        std::vector<std::size_t> survivors;
        for (std::size_t i = 0; i < edits.size() && survivors.size() < 24; ++i) {
            if (survives[i] != 0) {
                survivors.push_back(i);
            }
        }
        const std::vector<check::Case> candidates =
            survivors.empty() ? std::vector<check::Case>() : makeCandidates();
        const std::vector<Test> further = testsOf(candidates);
        std::vector<std::size_t> telling(survivors.size(), candidates.size());
        check::forEachInParallel(survivors.size(), workshop_.workers, [&](std::size_t i) {
            const auto showing = [&](std::span<const Test> tests) {
                return firstShowing(tests, edits[survivors[i]], programs[survivors[i]]);
            };
            if (const Test* test = showing(further);
                test != nullptr && showing(std::span(known).subspan(usual.size())) == nullptr) {
                telling[i] = test->batch.front() - candidates.data();
            }
        });
        std::erase(telling, candidates.size());
        std::ranges::sort(telling);
        telling.erase(std::unique(telling.begin(), telling.end()), telling.end());
        return telling;
    }

private:
    [[nodiscard]] Edits likelyEdits() const {
        Edits edits;
        for (int site = 0; site < std::ssize(subject_.sites()); ++site) {
            std::ranges::copy_if(
                editsWithin(subject_, site), std::back_inserter(edits),
                [&](const Edit& edit) { return edit.cost <= 25 && !builder_.needsOwnBuild(edit); });
        }
        return spread(edits, 200);
    }

    /// Those that take few steps, as far as a limit on all their steps allows.
    [[nodiscard]] std::vector<Test> testsOf(const std::vector<check::Case>& cases) {
        const long long mostSteps = subject_.isPython() ? 300'000 : 1'000'000;
        check::Batch all = check::batchOf(cases);
        std::ranges::sort(all, check::isSmaller);
        std::vector<Test> tests;
        for (long long steps = 0; const check::Batch& some : check::piecesOf(all, 16)) {
            std::vector<Test> made(steps < mostSteps ? some.size() : 0);
            check::forEachInParallel(made.size(), workshop_.workers, [&](std::size_t i) {
                made[i] = bench_.testOf({some[i]}, unedited_, mostSteps / 8);
            });
            for (Test& test : made) {
                steps += test.unedited.steps;
                if (test.passes) {
                    tests.push_back(std::move(test));
                }
            }
        }
        std::ranges::reverse(tests);
        return spread(tests, tests.size());
    }

    [[nodiscard]] const Test* firstShowing(std::span<const Test> tests, const Edit& edit,
                                           const EditedProgram& program) {
        for (const Test& test : tests) {
            if (bench_.reaches(test, edit) && !bench_.tryOut(test, program).passes) {
                return &test;
            }
        }
        return nullptr;
    }

    const Workshop& workshop_;
    Subject subject_;
    TrialBuilder builder_;
    Bench bench_;
    EditedProgram unedited_;
};

} // namespace

std::vector<std::size_t> findTellingCases(const Workshop& workshop, const check::Problem& problem,
                                          const std::vector<check::Case>& cases,
                                          const std::function<std::vector<check::Case>()>& candidates) {
    return BlindSpotFinder(workshop, problem).find(cases, candidates);
}

} // namespace chalkgrid::hints
