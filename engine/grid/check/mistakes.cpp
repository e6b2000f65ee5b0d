#include "engine/check/parallel.h"
#include "engine/grid/answers.h"
#include "engine/grid/check/exercise.h"

#include <map>

namespace chalkgrid::grid {
namespace {

/// A mistake's answers to those cases that it gets wrong, by their inputs.
using Predictions = std::map<std::string, check::Answer>;

bool isAlike(const Form& form, const check::Answer& one, const check::Answer& other) {
    return one.ending == other.ending &&
           (one.ending != check::Ending::Finished || sameAnswer(form, one.text, other.text));
}

bool accountsForAny(const Rules& rules, const KnownMistake& known,
                    const std::vector<check::WrongAnswer>& wrong) {
    constexpr std::size_t mostTried = 12;
    std::atomic<bool> fits = false;
    const std::size_t count = std::min(mostTried, wrong.size());
    check::forEachInParallel(count, rules.workers, [&](std::size_t i) {
        const check::WrongAnswer& one = wrong[i * wrong.size() / count];
        if (const auto predicted = fits ? std::nullopt : known.answerTo(one.asked->text);
            predicted && isAlike(rules.form, *predicted, one.answer)) {
            fits = true;
        }
    });
    return fits;
}

Predictions predict(const Rules& rules, const KnownMistake& known, const std::vector<check::Case>& cases) {
    constexpr int mostHangs = 8;
    Predictions predictions;
    std::mutex mutex;
    std::atomic<int> hangs = 0;
    check::forEachInParallel(cases.size(), rules.workers, [&](std::size_t i) {
        const auto answer = hangs < mostHangs ? known.answerTo(cases[i].text) : std::nullopt;
        if (answer && !rules.isRight(cases[i], *answer)) {
            hangs += answer->ending == check::Ending::Timeout ? 1 : 0;
            const std::scoped_lock lock(mutex);
            predictions.emplace(cases[i].text, *answer);
        }
    });
    return predictions;
}

} // namespace

check::Weigh weighLikely(const std::shared_ptr<const Rules>& rules, const std::vector<check::Case>& cases,
                         const std::vector<check::WrongAnswer>& wrong) {
    std::vector<Predictions> predictions;
    for (const KnownMistake& known : rules->mistakes) {
        predictions.push_back(accountsForAny(*rules, known, wrong) ? predict(*rules, known, cases)
                                                                   : Predictions());
    }
    return
        [rules, predictions = std::move(predictions)](const check::Case& asked, const check::Answer& answer) {
            using check::Evidence;
            check::Clues clues;
            for (std::size_t i = 0; i < predictions.size(); ++i) {
                const auto predicted = predictions[i].find(asked.text);
                clues.add(rules->mistakes[i].mistake, predicted == predictions[i].end() ? Evidence::None
                                                      : isAlike(rules->form, predicted->second, answer)
                                                          ? Evidence::For
                                                          : Evidence::Against);
            }
            return clues.take();
        };
}

} // namespace chalkgrid::grid
