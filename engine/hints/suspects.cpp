#include "engine/hints/suspects.h"

#include "engine/hints/trials.h"

#include <algorithm>

namespace chalkgrid::hints {
namespace {

using Reason = Suspect::Reason;

/// Below this, an edit that helps is as likely to be luck as a sign.
constexpr double leastGain = 0.25;

class Ranking {
public:
    Ranking(const Subject& subject, const Trials& trials) : subject_(subject), trials_(trials) {}

    void addTrials() {
        for (const Trial& trial : trials_.helpful()) {
            if (trial.gain() >= leastGain && trial.isSettled) {
                const bool isIdle = isNeverTrue(trial.edit.line) && trial.edit.deed == Deed::Changes;
                add(trial.edit.line, trial.merit() + (isIdle ? 0.1 : 0),
                    {.reason = isIdle           ? Reason::NeverTrue
                               : trial.isProven ? Reason::Mends
                                                : Reason::Helps,
                     .deed = trial.edit.deed,
                     .otherLine = trial.edit.otherLine % linesAFile,
                     .mended = trial.mended,
                     .failing = isIdle ? static_cast<int>(trials_.failing().size()) : trial.failing,
                     .broken = trial.broken,
                     .passing = isIdle ? static_cast<int>(trials_.passing().size()) : trial.passing});
            }
        }
    }

    /// Of the loops that go on, the outermost turns least.
    void addEndlessLoop() {
        std::optional<std::pair<int, int>> least;
        for (const auto& [line, turns] : trials_.endlessLines()) {
            const record::Code& code = subject_.files()[line / linesAFile];
            const Statement* test = code.testOn(line % linesAFile);
            if (test != nullptr && test->isLoop() && (!least || turns < least->first)) {
                least = {turns, line};
            }
        }
        if (least) {
            add(least->second, 0.7, {.reason = Reason::NeverEnds});
        }
    }

    void addCrash(int line, Reason reason) {
        const Tokens tokens = subject_.files()[line / linesAFile].line(line % linesAFile);
        if (reason == Reason::Crashes || record::mentions(tokens, {"[", "/", "%", "->", "*", "."})) {
            add(line, 0.6, {.reason = reason});
        }
    }

    [[nodiscard]] std::vector<Suspect> best() {
        constexpr std::size_t most = 5;
        std::ranges::stable_sort(found_, std::greater(), &std::pair<double, Suspect>::first);
        std::vector<Suspect> suspects;
        for (const auto& [merit, suspect] : found_) {
            if (suspects.size() < most && merit > found_.front().first - 0.7) {
                suspects.push_back(suspect);
            }
        }
        return suspects;
    }

private:
    [[nodiscard]] bool wasRun(std::pair<int, int> lines) const {
        const auto runs = [&](const Test& test) { return test.runs(lines); };
        return std::ranges::any_of(trials_.failing(), runs) || std::ranges::any_of(trials_.passing(), runs);
    }

    [[nodiscard]] bool isNeverTrue(int line) const {
        const int base = line - line % linesAFile;
        const Statement* test = subject_.files()[line / linesAFile].testOn(line - base);
        if (test == nullptr || test->kind != Statement::Kind::If || !test->inlineBody.empty()) {
            return false;
        }
        const std::pair body(base + test->headEnd + 1, base + test->lastLine);
        const bool isCounted = std::ranges::any_of(subject_.sites(), [&](const Site& site) {
            return site.kind == Site::Kind::Statement && site.line >= body.first &&
                   site.line <= body.second && subject_.files()[site.file].parentOf(*site.statement) == test;
        });
        return isCounted && wasRun({line, line}) && !wasRun(body);
    }

    /// A block of some size, or else the lines around, so that it gives less away than the line does.
    void addPart(Suspect& suspect) const {
        constexpr int leastLines = 5;
        const record::Code& code = subject_.files()[suspect.file];
        const Statement* part = code.around(suspect.line, suspect.line);
        const Statement* function = code.functionFrom(part);
        while (part != nullptr && part != function && part->lastLine - part->firstLine + 1 < leastLines) {
            part = code.parentOf(*part);
        }
        const int lines = subject_.lineAt(suspect.file, code.text.find_last_not_of(" \t\r\n")) % linesAFile;
        if (part != nullptr && part->lastLine - part->firstLine < 6 * leastLines) {
            std::tie(suspect.partFirst, suspect.partLast) = std::pair(part->firstLine, part->lastLine);
        } else {
            suspect.partFirst =
                std::max(function != nullptr ? function->firstLine : 1, (suspect.line - 1) / 8 * 8);
            suspect.partLast =
                std::min(function != nullptr ? function->lastLine : lines, suspect.partFirst + 9);
        }
        if (function != nullptr) {
            const Phrase head(function->head);
            suspect.function = head[head.find({0, head.size}, {"("}) - 1];
        }
    }

    void add(int line, double merit, Suspect suspect) {
        suspect.file = line / linesAFile;
        suspect.line = line % linesAFile;
        const auto known = std::ranges::find_if(found_, [&](const auto& one) {
            return one.second.file == suspect.file && one.second.line == suspect.line;
        });
        if (known == found_.end()) {
            addPart(suspect);
            found_.emplace_back(merit, std::move(suspect));
        } else if (suspect.reason > Reason::NeverTrue) {
            known->first = std::max(known->first + 0.1, merit);
        } else if (suspect.reason == Reason::Mends && known->second.reason == Reason::Helps) {
            known->second.reason = Reason::Mends;
            known->second.deed = suspect.deed;
            known->second.otherLine = suspect.otherLine;
        }
    }

    const Subject& subject_;
    const Trials& trials_;
    std::vector<std::pair<double, Suspect>> found_;
};

/// Nothing if more than one line changes.
std::optional<Repair> repairOf(const Subject& subject, const Edit& edit) {
    const int file = subject.fileOf(edit);
    const std::string_view old = subject.files()[file].text;
    const std::string changed = subject.edited(edit);
    const Change& change = edit.changes.front();
    const std::size_t site = change.span ? change.span->first : subject.sites()[change.site].from;
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(old, changed).in1 - old.begin());
    for (const std::size_t within : {same, site}) {
        const std::size_t from = within == 0 ? 0 : old.rfind('\n', within - 1) + 1;
        const std::size_t end = std::min(old.find_first_of("\r\n", from), old.size());
        const std::size_t rest = old.size() - end;
        if (from <= same && changed.size() >= from + rest && changed.ends_with(old.substr(end))) {
            return Repair{file, subject.lineAt(file, from) % linesAFile,
                          std::string(old.substr(from, end - from)),
                          changed.substr(from, changed.size() - rest - from)};
        }
    }
    return std::nullopt;
}

} // namespace

Diagnosis findSuspects(const Workshop& workshop, const Failed& failed, check::Seconds time) {
    const Subject subject(workshop, wordsOfAnswers(failed.cases));
    const Trials trials(workshop, subject, failed, time);

    Ranking ranking(subject, trials);
    ranking.addTrials();
    ranking.addEndlessLoop();
    const check::Run& run = failed.report.smallest->run;
    if (failed.crashLine > 0) {
        ranking.addCrash(failed.crashLine, Reason::Crashes);
    } else if (run.ending == check::Ending::Crash && !run.exitStatus && run.excess == check::Excess::None &&
               !trials.failing().empty() && trials.failing().front().unedited.run.cause == run.cause &&
               trials.failing().front().batch == check::batchOf(failed.report.smallest->cases)) {
        ranking.addCrash(trials.failing().front().unedited.last, Reason::LastBeforeCrash);
    }
    const auto proven = std::ranges::find_if(trials.helpful(), &Trial::isProven);
    return {ranking.best(),
            proven == trials.helpful().end() ? std::nullopt : repairOf(subject, proven->edit)};
}

} // namespace chalkgrid::hints
