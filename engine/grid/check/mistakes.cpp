#include "engine/check/parallel.h"
#include "engine/grid/answers.h"
#include "engine/grid/check/problem.h"

#include <map>

namespace chalkgrid::grid {
namespace {

/// A mistake's answers to those cases that it gets wrong, by their inputs.
using Predictions = std::map<std::string, check::Answer>;

bool isAlike(const Form& form, const check::Answer& one, const check::Answer& other) {
    return one.ending == other.ending &&
           (one.ending != check::Ending::Finished || sameAnswer(form, one.text, other.text));
}

bool accountsForAny(const Referee& referee, const KnownMistake& known,
                    const std::vector<check::WrongAnswer>& wrong) {
    constexpr std::size_t mostTried = 12;
    std::atomic<bool> fits = false;
    const std::size_t count = std::min(mostTried, wrong.size());
    check::forEachInParallel(count, referee.workers, [&](std::size_t i) {
        const check::WrongAnswer& one = wrong[i * wrong.size() / count];
        if (const auto predicted = fits ? std::nullopt : known.answerTo(one.asked->text);
            predicted && isAlike(referee.form, *predicted, one.answer)) {
            fits = true;
        }
    });
    return fits;
}

Predictions predict(const Referee& referee, const KnownMistake& known,
                    const std::vector<check::Case>& cases) {
    constexpr int mostHangs = 8;
    Predictions predictions;
    std::mutex mutex;
    std::atomic<int> hangs = 0;
    check::forEachInParallel(cases.size(), referee.workers, [&](std::size_t i) {
        const auto answer = hangs < mostHangs ? known.answerTo(cases[i].text) : std::nullopt;
        if (answer && !referee.isRight(cases[i], *answer)) {
            hangs += answer->ending == check::Ending::Timeout ? 1 : 0;
            const std::scoped_lock lock(mutex);
            predictions.emplace(cases[i].text, *answer);
        }
    });
    return predictions;
}

} // namespace

check::Weigh weighLikely(const std::shared_ptr<const Referee>& referee, const std::vector<check::Case>& cases,
                         const std::vector<check::WrongAnswer>& wrong) {
    std::vector<Predictions> predictions;
    for (const KnownMistake& known : referee->mistakes) {
        predictions.push_back(accountsForAny(*referee, known, wrong) ? predict(*referee, known, cases)
                                                                     : Predictions());
    }
    return [referee, predictions = std::move(predictions)](const check::Case& asked,
                                                           const check::Answer& answer) {
        using check::Evidence;
        check::Clues clues;
        for (std::size_t i = 0; i < predictions.size(); ++i) {
            const auto predicted = predictions[i].find(asked.text);
            clues.add(referee->mistakes[i].mistake, predicted == predictions[i].end() ? Evidence::None
                                                    : isAlike(referee->form, predicted->second, answer)
                                                        ? Evidence::For
                                                        : Evidence::Against);
        }
        return clues.take();
    };
}

} // namespace chalkgrid::grid
