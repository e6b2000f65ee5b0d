#include "engine/hints/trials.h"

#include "engine/check/parallel.h"
#include "engine/check/survey.h"
namespace chalkgrid::hints {
namespace {

using check::Batch;
using check::Ending;

constexpr long long mostStepsOfATest = 1'500'000;

bool hasLongNumber(const check::Case& one) {
    int digits = 0;
    return std::ranges::any_of(one.text + one.expected,
                               [&](char c) { return (digits = c >= '0' && c <= '9' ? digits + 1 : 0) >= 9; });
}

/// Spread over the sizes, and from each group in turn, so that a rare answer counts as much as a common one.
Batch mixtureOf(const Batch& cases, std::size_t most) {
    std::map<int, Batch> groups;
    for (const check::Case* one : cases) {
        groups[one->group].push_back(one);
    }
    std::vector<std::pair<std::size_t, const check::Case*>> ranked;
    for (auto& [group, members] : groups) {
        std::ranges::sort(members, check::isSmaller);
        for (std::size_t rank = 0; const check::Case* one : spread(members, most)) {
            ranked.emplace_back(rank++, one);
        }
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<std::size_t, const check::Case*>::first);
    Batch mixture;
    for (std::size_t i = 0; i < std::min(most, ranked.size()); ++i) {
        mixture.push_back(ranked[i].second);
    }
    return mixture;
}

std::string keyOf(const Edit& edit) {
    std::string key;
    for (const Change& change : edit.changes) {
        key += std::to_string(change.site) + change.text;
    }
    return key;
}

} // namespace

double Trial::gain() const {
    return static_cast<double>(mended) / std::max(failing, 1) -
           static_cast<double>(broken) / std::max(passing, 1);
}

double Trial::merit() const {
    return gain() + (isFlawless() ? 0.6 : 0) - (isSettled ? 0 : 0.15) - 0.006 * edit.cost;
}

Trials::Trials(const Workshop& workshop, const Subject& subject, const Failed& failed, check::Seconds time)
    : workshop_(workshop), subject_(subject), failed_(failed), time_(time), builder_(workshop, subject),
      bench_(failed.problem, subject, check::Seconds(1)) {
    if (const EditedProgram unedited = builder_.buildUnedited()) {
        makeTests(unedited);
    }
    if (failing_.empty()) {
        return;
    }
    Edits edits = firstEdits();
    const auto alone =
        std::ranges::stable_partition(edits, [&](const Edit& edit) { return !builder_.needsOwnBuild(edit); });
    tryTogether({edits.begin(), alone.begin()}, 0.5);
    if (helpful_.empty() || !helpful_.front().isFlawless() || helpful_.front().edit.cost > 20) {
        tryAlone({alone.begin(), alone.end()});
    }
    for (int depth = 0; !prove() && depth < 2 && hasTime(depth == 0 ? 0.6 : 0.25); ++depth) {
        tryTogether(nextEdits(), 0.75);
    }
}

void Trials::makeTests(const EditedProgram& unedited) {
    const check::Report& report = failed_.report;
    std::array<Batch, 2> known;
    for (std::size_t i = 0; i < failed_.cases.size(); ++i) {
        known[report.said[i] == check::Said::Right ? 0 : 1].push_back(&failed_.cases[i]);
    }

    const auto run = [&](const std::vector<Batch>& batches, long long mostSteps, double share) {
        std::vector<std::optional<Test>> tests(batches.size());
        check::forEachInParallel(batches.size(), workshop_.workers, [&](std::size_t i) {
            if (i < 4 || hasTime(share)) {
                tests[i] = bench_.testOf(batches[i], unedited, mostSteps);
            }
        });
        for (std::optional<Test>& test : tests) {
            if (test && !test->unedited.counts.empty()) {
                (test->passes ? passing_ : failing_).push_back(std::move(*test));
            }
        }
    };
    run(check::piecesOf(mixtureOf(known[0], 240), 1), mostStepsOfATest, 0.08);
    failing_.clear(); // They are slow, or their memory is not their own, which says nothing of the fault.

    const bool hangs =
        report.smallest->run.ending != Ending::Finished && report.smallest->run.ending != Ending::Crash;
    const bool recurses = report.smallest->run.excess == check::Excess::Stack;
    const long long mostSteps = hangs || recurses ? 30'000 : mostStepsOfATest;
    // A failure that takes several boards shows in no board alone.
    const Batch smallest = check::batchOf(report.smallest->cases);
    // Long enough to be past whatever a program does before it gets stuck.
    long long before = 0;
    if (hangs || recurses) {
        const long long distant = subject_.isPython() ? 200'000 : 4'000'000;
        const std::map<int, int> sooner =
            bench_.testOf(smallest, unedited, recurses ? mostSteps : distant).unedited.counts;
        const TrialRun later =
            bench_.testOf(smallest, unedited, recurses ? 2 * mostSteps : 2 * distant).unedited;
        for (const auto& [line, count] : later.counts) {
            const int more = count - (sooner.contains(line) ? sooner.at(line) : 0);
            before += more == 0 ? count : 0;
            if (more > 0 && hangs && later.run.ending == Ending::Timeout) {
                endless_[line] = more;
            }
        }
    }
    const long long mostOfFailing = mostSteps + 2 * before;
    std::vector<Batch> batches = check::piecesOf(mixtureOf(known[1], 64), smallest.size() > 1 ? 6 : 1);
    std::erase_if(batches, [&](const Batch& batch) {
        return batch.size() == 1 && batch.front()->text == smallest.front()->text;
    });
    batches.insert(batches.begin(), smallest);
    run(batches, mostOfFailing, 0.16);
    if (smallest.size() == 1 && failing_.size() < 24) {
        const std::size_t distant = passing_.size();
        run(boardsBesideFailures(), mostOfFailing, 0.2);
        // Near misses tell most, so every third is one.
        for (std::size_t beside = distant, place = 1; beside < passing_.size() && place < beside;
             ++beside, place += 3) {
            std::rotate(passing_.begin() + place, passing_.begin() + beside, passing_.begin() + beside + 1);
        }
    }
    for (Test& test : failing_) {
        if (test.unedited.run.ending == Ending::Timeout) {
            test.mostSteps = 200 * std::ssize(test.input) + 5000 + 3 * before;
        }
    }
    // The slow ones come last, so that few edits get to them.
    for (std::vector<Test>* tests : {&failing_, &passing_}) {
        std::vector<long long> steps;
        std::ranges::transform(*tests, std::back_inserter(steps), &Test::mostSteps);
        std::ranges::sort(steps);
        const long long usual = std::max(30'000LL, steps.empty() ? 0 : steps[steps.size() / 4]);
        std::ranges::stable_sort(*tests, {}, [&](const Test& test) {
            return test.mostSteps <= usual || test.batch == smallest ? 0 : test.mostSteps;
        });
    }
}

std::vector<Batch> Trials::boardsBesideFailures() {
    constexpr std::size_t most = 60;
    std::set<std::string> seen;
    for (const Test& test : failing_) {
        seen.insert(test.batch.front()->text);
    }
    std::vector<Batch> batches;
    for (const Test& test : failing_) {
        for (const check::Candidate& candidate :
             spread(failed_.problem.simplify(*test.batch.front(), {}), most / failing_.size())) {
            if (std::optional<check::Case> made = candidate(); made && seen.insert(made->text).second) {
                batches.push_back({&beside_.emplace_back(std::move(*made))});
            }
        }
    }
    return batches;
}

Edits Trials::firstEdits() const {
    const std::size_t most = subject_.grammar == Grammar::Java ? 2500 : 5000;
    Edits edits = editsOfShape(subject_, std::ranges::any_of(failed_.report.smallest->cases, hasLongNumber),
                               failed_.report.memoryEffect != check::MemoryEffect::None);
    std::vector<int> penalties(subject_.sites().size());
    for (int site = 0; site < std::ssize(subject_.sites()); ++site) {
        const auto shareOf = [&](const std::vector<Test>& tests) {
            return static_cast<double>(std::ranges::count_if(
                       tests, [&](const Test& test) { return test.runs(subject_.sites()[site].runsWith); })) /
                   static_cast<double>(std::max<std::size_t>(tests.size(), 1));
        };
        if (const double ofFailing = shareOf(failing_); ofFailing > 0) {
            penalties[site] = static_cast<int>(20 * (1 - ofFailing) + 8 * shareOf(passing_));
            std::ranges::move(editsWithin(subject_, site), std::back_inserter(edits));
            std::ranges::move(statementEditsAt(subject_, site), std::back_inserter(edits));
        }
    }
    std::ranges::stable_sort(edits, {}, [&](const Edit& edit) {
        return (edit.cost == costOfForcing ? 20 : edit.cost) + penalties[edit.changes.front().site];
    });
    edits.resize(std::min(edits.size(), most));
    return edits;
}

Edits Trials::nextEdits() {
    const std::size_t most = subject_.grammar == Grammar::Java ? 1500 : 4000;
    Edits edits;
    std::map<int, int> ofLine;
    std::vector<const Trial*> best;
    for (const Trial& trial : helpful_) {
        if (trial.gain() > 0.05 && trial.edit.cost != costOfForcing && best.size() < 10 &&
            ++ofLine[trial.edit.line] <= 3) {
            best.push_back(&trial);
        }
    }
    for (const Trial* trial : best) {
        if (!deepened_.insert(keyOf(trial->edit)).second) {
            continue;
        }
        std::ranges::move(editsAfter(subject_, trial->edit), std::back_inserter(edits));
        for (const Trial* other : best) {
            const auto isApart = [&](const Change& change) {
                return !change.span &&
                       std::ranges::count(trial->edit.changes, change.site, &Change::site) == 0;
            };
            if (other > trial && trial->edit.otherLine == 0 && other->edit.otherLine == 0 &&
                subject_.fileOf(other->edit) == subject_.fileOf(trial->edit) &&
                std::ranges::all_of(other->edit.changes, isApart)) {
                Edit& both = edits.emplace_back(trial->edit);
                both.changes.insert(both.changes.begin(), other->edit.changes.begin(),
                                    other->edit.changes.end());
                both.cost += other->edit.cost + 10;
                both.otherLine = other->edit.line != both.line ? other->edit.line : 0;
                both.isBold = both.isBold || other->edit.isBold;
            }
        }
    }
    std::vector<const Trial*> blunt;
    for (const Trial& trial : helpful_) {
        const Change& change = trial.edit.changes.front();
        const bool drops = subject_.sites()[change.site].kind == Site::Kind::Statement &&
                           isAnyOf(change.text, {"", "{}", "pass"});
        if (trial.edit.changes.size() == 1 &&
            (drops || (trial.edit.cost == costOfForcing &&
                       subject_.sites()[change.site].kind == Site::Kind::Condition)) &&
            2 * trial.mended > trial.failing) {
            blunt.push_back(&trial);
        }
    }
    const auto promiseOf = [&](const Trial* trial) {
        const bool isTestOfIf =
            trial->edit.cost == costOfForcing &&
            subject_.sites()[trial->edit.changes.front().site].statement->kind == Statement::Kind::If;
        return static_cast<double>(trial->mended) / trial->failing + 0.3 * trial->gain() +
               (isTestOfIf ? 0.3 : 0);
    };
    std::ranges::stable_sort(blunt, std::greater(), promiseOf);
    for (std::size_t i = 0; i < std::min<std::size_t>(blunt.size(), 6); ++i) {
        if (deepened_.insert(keyOf(blunt[i]->edit)).second) {
            std::ranges::move(editsSometimes(subject_, blunt[i]->edit), std::back_inserter(edits));
        }
    }
    std::ranges::stable_sort(edits, {}, &Edit::cost);
    edits.resize(std::min(edits.size(), most));
    return edits;
}

bool Trials::screen(Trial& trial, const EditedProgram& program) {
    int triesLeft = 3;
    for (const Test& test : failing_) {
        if (bench_.reaches(test, trial.edit)) {
            const auto [isRight, hasFinished] = bench_.tryOut(test, program);
            triesLeft -= hasFinished ? 1 : 2;
            trial.mended += isRight ? 1 : 0;
        }
        ++trial.failing;
        if (trial.mended > 0 || triesLeft <= 0) {
            break;
        }
    }
    if (trial.mended == 0) {
        return false;
    }
    extend(trial, program, 4, 4, false);
    if (trial.gain() > 0 || trial.edit.cost == costOfForcing) {
        extend(trial, program, 8, 12, false);
    }
    return true;
}

bool Trials::passes(const Test& test, const Trial& trial, const EditedProgram& program) {
    return bench_.reaches(test, trial.edit) ? bench_.tryOut(test, program).passes : test.passes;
}

void Trials::extend(Trial& trial, const EditedProgram& program, int failing, int passing, bool stopsAtFlaw) {
    const auto passes = [&](const Test& test) {
        const bool isRight = this->passes(test, trial, program);
        if (const std::scoped_lock lock(mutex_); !isRight && stopsAtFlaw) {
            sharp_.push_back(&test);
        }
        return isRight;
    };
    const auto goesOn = [&] { return hasTime(1.1) && (!stopsAtFlaw || trial.isFlawless()); };
    for (; trial.failing < std::min<int>(failing, static_cast<int>(failing_.size())) && goesOn();
         ++trial.failing) {
        trial.mended += passes(failing_[trial.failing]) ? 1 : 0;
    }
    for (; trial.passing < std::min<int>(passing, static_cast<int>(passing_.size())) && goesOn();
         ++trial.passing) {
        trial.broken += passes(passing_[trial.passing]) ? 0 : 1;
    }
}

/// Tries the best of each line on more tests, so that none ranks high by luck.
void Trials::settle(std::vector<std::pair<Trial, EditedProgram>> found) {
    std::erase_if(found, [](const auto& one) { return !one.second; });
    const auto meritOf = [](const auto& one) { return one.first.merit(); };
    for (int round = 0; round < 40 && hasTime(round == 0 ? 1.1 : 0.9); ++round) {
        std::ranges::stable_sort(found, std::greater(), meritOf);
        std::map<int, int> ofLine;
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < found.size() && found[i].first.gain() > 0; ++i) {
            const Trial& trial = found[i].first;
            if (++ofLine[trial.edit.line] <= 2 && ofLine.size() <= 8 && !trial.isSettled) {
                open.push_back(i);
            }
        }
        const std::size_t known = sharp_.size();
        check::forEachInParallel(open.size(), workshop_.workers, [&](std::size_t i) {
            auto& [trial, program] = found[open[i]];
            extend(trial, program, 24, 40, trial.isFlawless());
            extend(trial, program, 24, 40, false);
            extend(trial, program, 64, 120, true);
            trial.isSettled = hasTime(1.1);
        });
        check::forEachInParallel(
            known < sharp_.size() ? found.size() : 0, workshop_.workers, [&](std::size_t i) {
                auto& [trial, program] = found[i];
                for (std::size_t test = known; test < sharp_.size() && trial.isFlawless(); ++test) {
                    trial.isRefuted = !passes(*sharp_[test], trial, program);
                }
            });
    }
    for (auto& [trial, program] : found) {
        helpful_.push_back(std::move(trial));
    }
    std::ranges::stable_sort(helpful_, std::greater(), &Trial::merit);
}

void Trials::tryTogether(Edits edits, double share) {
    const std::vector<EditedProgram> programs = builder_.build(edits);
    // A slow build is not to be in vain.
    share = std::clamp(shareSpent() + 0.2, share, 0.9);
    std::vector<std::pair<Trial, EditedProgram>> found(edits.size());
    check::forEachInParallel(edits.size(), workshop_.workers, [&](std::size_t i) {
        if (Trial trial{edits[i]}; programs[i] && hasTime(share) && screen(trial, programs[i])) {
            found[i] = {std::move(trial), programs[i]};
        }
    });
    settle(std::move(found));
}

void Trials::tryAlone(const Edits& edits) {
    const double until = std::min(0.6, shareSpent() + 0.15);
    std::vector<std::pair<Trial, EditedProgram>> found(edits.size());
    check::forEachInParallel(edits.size(), workshop_.workers, [&](std::size_t i) {
        Trial trial{edits[i]};
        if (const EditedProgram program = hasTime(until) ? builder_.buildAlone(edits[i]) : nullptr;
            program && screen(trial, program)) {
            found[i] = {std::move(trial), program};
        }
    });
    settle(std::move(found));
}

bool Trials::prove() {
    for (Trial& trial : helpful_) {
        if (trial.isFlawless() && trial.isSettled && hasTime(1) && proofsLeft_-- > 0) {
            trial.isProven = passesEverything(trial.edit);
            trial.isRefuted = !trial.isProven;
            if (trial.isProven) {
                break;
            }
        }
    }
    std::ranges::stable_sort(helpful_, std::greater(), &Trial::merit);
    return std::ranges::any_of(helpful_, &Trial::isProven);
}

bool Trials::passesEverything(const Edit& edit) {
    constexpr std::size_t mostFresh = 60;
    const check::Problem& problem = failed_.problem;
    // Large cases made simpler are boards that nothing has been tried on.
    for (std::size_t i = 0;
         i < std::min(failed_.cases.size(), 2 * mostFresh) && fresh_.size() < mostFresh && proofsLeft_ == 4;
         ++i) {
        const std::vector<check::Candidate> simpler = problem.simplify(failed_.cases[i], {});
        const std::optional<check::Case> made =
            simpler.empty() ? std::nullopt : simpler[(7 * i + simpler.size() / 2) % simpler.size()]();
        if (made && std::ranges::count(failed_.cases, made->text, &check::Case::text) == 0) {
            fresh_.push_back(*made);
        }
    }
    std::vector<Batch> batches = problem.plan(failed_.cases);
    std::ranges::move(check::piecesOf(check::batchOf(fresh_), problem.batchLimit),
                      std::back_inserter(batches));
    batches.push_back(check::batchOf(failed_.report.smallest->cases));
    const std::vector<check::Program> programs = workshop_.buildPlain(subject_.allEdited(edit));
    std::atomic<bool> passes = !programs.empty();
    check::forEachInParallel(batches.size() * programs.size(), workshop_.workers, [&](std::size_t i) {
        if (passes) {
            const Batch& batch = batches[i % batches.size()];
            check::Run run = programs[i / batches.size()](
                problem.inputOf(batch), {failed_.timeout, (1 << 20) + 2 * problem.outputOf(batch).size()});
            if (!problem.judge(batch, run) || !hasTime(1.25)) {
                passes = false;
            }
        }
    });
    return passes;
}

} // namespace chalkgrid::hints
