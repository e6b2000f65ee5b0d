#include "engine/check/problem.h"

#include <algorithm>

namespace chalkgrid::check {
namespace {

std::string joined(std::string text, const Batch& batch, std::string Case::*part,
                   std::string_view separator) {
    for (std::size_t i = 0; i < batch.size(); ++i) {
        if (i > 0 && !separator.empty()) {
            text += separator;
        }
        text += batch[i]->*part;
    }
    return text;
}

} // namespace

bool Problem::judge(const Batch& batch, Run& run) const {
    if (run.ending != Ending::Finished) {
        return false;
    }
    if (!objection) {
        return sameWords(outputOf(batch), run.output);
    }
    const std::optional<std::string> against = objection(*batch.front(), run.output);
    run.cause = against.value_or(std::string());
    return !against;
}

std::string Problem::inputOf(const Batch& batch) const {
    return joined(startsWithCount ? std::to_string(batch.size()) + '\n' : "", batch, &Case::text, separator);
}

std::string Problem::outputOf(const Batch& batch) const {
    return joined({}, batch, &Case::expected, separator);
}

std::vector<Batch> Problem::plan(const std::vector<Case>& cases) const {
    Batch others;
    others.reserve(cases.size());
    for (std::size_t i = 1; i < cases.size(); ++i) {
        others.push_back(&cases[i]);
    }
    std::vector<Batch> batches = piecesOf(others, batchLimit);
    batches.insert(batches.begin(), Batch{&cases.front()});
    return batches;
}

Batch batchOf(const std::vector<Case>& cases) {
    Batch batch;
    for (const Case& asked : cases) {
        batch.push_back(&asked);
    }
    return batch;
}

std::vector<Batch> piecesOf(const Batch& batch, std::size_t most) {
    std::vector<Batch> pieces;
    for (std::size_t from = 0; from < batch.size(); from += most) {
        pieces.emplace_back(batch.begin() + from, batch.begin() + std::min(from + most, batch.size()));
    }
    return pieces;
}

Evidence evidenceFor(std::string_view predicted, const Case& asked, const Answer& answer) {
    if (sameWords(predicted, asked.expected)) {
        return Evidence::None;
    }
    const bool fits =
        answer.ending == Ending::Finished && sameWords(predicted, answer.text, Letters::AnyCase);
    return fits ? Evidence::For : Evidence::Against;
}

void Clues::add(const Mistake& mistake, Evidence evidence) {
    if (evidence != Evidence::None) {
        clues_.push_back({&mistake, variant_, evidence});
    }
    ++variant_;
}

} // namespace chalkgrid::check
