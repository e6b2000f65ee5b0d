#include "engine/check/tidy.h"

#include "engine/core/text.h"

#include <algorithm>
#include <set>

namespace chalkgrid::check {
namespace {

using Place = Vocabulary::Place;

struct Line {
    Vocabulary::Reading reading;
    std::size_t number = 0; ///< Among the output's lines that are not blank.
};

using Lines = std::span<const Line* const>;

std::vector<std::string_view> linesOf(const Problem& problem, std::string_view text) {
    std::vector<std::string_view> lines = splitLines(text);
    if (problem.spacesArePieces) {
        for (std::string_view& line : lines) {
            line = spanning(text.substr(text.rfind('\n', line.data() - text.data()) + 1), line);
        }
    }
    return lines;
}

/// One output, read line by line.
class Output {
public:
    Output(const Problem& problem, const Vocabulary& vocabulary, const Batch& batch, std::string_view text)
        : problem_(problem), vocabulary_(vocabulary), batch_(batch) {
        for (const std::string_view line : linesOf(problem, text)) {
            if (std::optional<Vocabulary::Reading> reading = vocabulary.read(line);
                reading && fits(*reading)) {
                lines_.push_back({std::move(*reading), count_});
            }
            ++count_;
        }
    }

    [[nodiscard]] std::vector<const Line*> linesUpTo(Place place) const {
        std::vector<const Line*> chosen;
        for (const Line& line : lines_) {
            if (line.reading.place <= place) {
                chosen.push_back(&line);
            }
        }
        return chosen;
    }

    /// Takes the case's own input off the start, as far as it is there.
    [[nodiscard]] Lines afterEcho(const Case& asked, Lines lines) const {
        for (const std::string_view line : linesOf(problem_, asked.text)) {
            const std::optional<Vocabulary::Reading> reading = vocabulary_.read(line);
            lines = lines.subspan(
                reading && !lines.empty() && lines.front()->reading.text == reading->text ? 1 : 0);
        }
        return lines;
    }

    [[nodiscard]] std::optional<Tidier::Tidied> asAnswers(Lines lines, bool echoes) const {
        Tidier::Tidied tidied;
        std::size_t next = 0;
        for (const Case* asked : batch_) {
            lines = echoes ? afterEcho(*asked, lines) : lines;
            const std::size_t length = lines.empty() ? 0 : lengthOfAnswer(*asked, lines);
            if (length == 0 || length > lines.size()) {
                return std::nullopt;
            }
            tidied.output += tidied.slips.empty() ? "" : problem_.separator;
            Slips& slips = tidied.slips.emplace_back();
            for (const Line* line : lines.first(length)) {
                tidied.output += line->reading.text + '\n';
                slips |= line->reading.slips;
                slips[OtherText] = slips[OtherText] || line->number != next;
                next = line->number + 1;
            }
            lines = lines.subspan(length);
        }
        // Every case would get a greeting or a farewell if it were alone.
        const auto withText =
            std::ranges::count_if(tidied.slips, [](Slips one) { return one.test(OtherText); });
        if (next != count_ || (withText == 1 && tidied.slips.front()[OtherText])) {
            std::ranges::for_each(tidied.slips, [](Slips& one) { one.set(OtherText); });
        }
        return lines.empty() ? std::optional(std::move(tidied)) : std::nullopt;
    }

private:
    /// A number after a label is no row of a board of numbers.
    [[nodiscard]] bool fits(const Vocabulary::Reading& reading) {
        if (reading.isPhrase || reading.place == Place::WholeLine) {
            return true;
        }
        if (widths_.empty()) {
            for (const Case* asked : batch_) {
                for (const std::string_view line : splitLines(asked->expected)) {
                    widths_.insert(isWorded(line) && splitWords(line).size() > 1 ? 0
                                                                                 : splitWords(line).size());
                }
            }
        }
        return widths_.contains(splitWords(reading.text).size());
    }

    /// In lines; 0 if they do not start with one.
    [[nodiscard]] std::size_t lengthOfAnswer(const Case& asked, Lines lines) const {
        const std::size_t expected = splitLines(asked.expected).size();
        if (!problem_.answerLength) {
            return vocabulary_.linesAfter(lines.front()->reading).value_or(expected);
        }
        std::vector<std::string_view> words;
        const std::size_t most = std::min(lines.size(), std::max(expected, splitLines(asked.text).size()));
        for (std::size_t taken = 1; taken <= most; ++taken) {
            std::ranges::copy(splitWords(lines[taken - 1]->reading.text), std::back_inserter(words));
            if (problem_.answerLength(asked, words) == words.size()) {
                return taken;
            }
        }
        return 0;
    }

    const Problem& problem_;
    const Vocabulary& vocabulary_;
    const Batch& batch_;
    std::vector<Line> lines_;
    std::size_t count_ = 0;
    std::set<std::size_t> widths_; ///< Of the expected lines, in words.
};

} // namespace

const Vocabulary& Tidier::vocabulary() const {
    std::call_once(making_, [this] { vocabulary_.emplace(problem_, cases_); });
    return *vocabulary_;
}

std::optional<Tidier::Tidied> Tidier::tidy(const Batch& batch, const Run& run) const {
    const bool exitsLate = run.ending == Ending::Crash && run.exitStatus && run.excess == Excess::None;
    if ((run.ending != Ending::Finished && !exitsLate) || run.output.find(crashMark) != std::string::npos) {
        return std::nullopt;
    }
    const Output output(problem_, vocabulary(), batch, run.output);
    std::optional<Tidied> tidied;
    // An answer may be no line at all, or have blank ones.
    if (exitsLate && sameWords(run.output, problem_.outputOf(batch))) {
        tidied = {run.output, std::vector<Slips>(batch.size())};
    }
    for (const bool echoes : {false, true}) {
        for (const Place place : {Place::WholeLine, Place::AfterLabel, Place::InSentence}) {
            tidied = tidied ? std::move(tidied) : output.asAnswers(output.linesUpTo(place), echoes);
        }
    }
    // Without line ends, only the expected answers tell where each one stops.
    if (const std::string expected = tidied ? "" : problem_.outputOf(batch);
        !tidied && vocabulary().areSameButForSpace(run.output, expected)) {
        tidied = {expected, std::vector(batch.size(), Slips().set(Spacing))};
    }
    for (std::size_t i = 0; tidied && i < batch.size(); ++i) {
        tidied->slips[i][LateExit] = exitsLate;
    }
    return tidied;
}

bool Tidier::offersSeveral(const Case& asked, std::string_view output) const {
    const Batch batch{&asked};
    const Output read(problem_, vocabulary(), batch, output);
    const auto mentions = [this](std::string_view text, bool ofPhrases) {
        std::set<std::string> different;
        for (const std::string_view line : splitLines(text)) {
            for (const Vocabulary::Reading& reading : vocabulary().mentionedIn(line)) {
                if (reading.isPhrase == ofPhrases) {
                    different.insert(reading.text);
                }
            }
        }
        return different.size();
    };
    // Lines left from debugging hold a few numbers too.
    constexpr std::size_t few = 6;
    return read.afterEcho(asked, read.linesUpTo(Place::WholeLine)).size() >
               splitLines(asked.expected).size() ||
           mentions(output, true) > mentions(asked.expected, true) ||
           mentions(output, false) > mentions(asked.text + asked.expected, false) + few;
}

} // namespace chalkgrid::check
