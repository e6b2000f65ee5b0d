#include "ui/runner/program/find_program.h"

#include "engine/check/sample.h"
#include "engine/core/input_error.h"
#include "ui/base/files.h"
#include "ui/runner/handin/choice.h"

#include <QDir>

namespace chalkgrid::ui {
namespace {

using check::SampleResult;

constexpr qsizetype mostContenders = 100;
constexpr int mostTried = 24;

Sources startersOf(const ProgrammingTask& task) {
    Sources starters;
    for (const QFileInfo& file : QDir(task.packageFolder() + "/attachments").entryInfoList(QDir::Files)) {
        starters.emplace_back(file.fileName(), readFile(file.filePath()));
    }
    for (const auto& [name, bytes] : task.describeCall ? startersFor(*task.function) : Files()) {
        starters.emplace_back(name, bytes);
    }
    for (const Language* language : task.makeStarter ? allLanguages() : std::vector<const Language*>()) {
        const auto [name, bytes] = task.makeStarter(*language);
        starters.emplace_back(name, bytes);
    }
    return starters;
}

bool isAmong(const SourceFile& file, const Sources& others) {
    return std::ranges::any_of(others, [&](const SourceFile& other) { return file.saysTheSameAs(other); });
}

bool isNamed(const SourceFile& file, const QString& main) {
    return !main.isEmpty() &&
           (u'/' + file.name).endsWith(u'/' + QDir::cleanPath(QDir::fromNativeSeparators(main)));
}

QStringList namesOf(const SourceRefs& files) {
    QStringList names;
    for (const SourceFile* file : files) {
        names << file->name;
    }
    return names;
}

/// A contender, and what building and running it have shown so far.
struct Attempt {
    const SourceFile* start = nullptr;
    bool hasDriver = false;
    std::unique_ptr<BuiltProgram> built;
    std::optional<CheckError> error;
    std::optional<SampleResult> sample;
    std::optional<Driver> driver;

    [[nodiscard]] bool isMade() const { return built || error; }
};

class ProgramFinder {
public:
    ProgramFinder(const ProgrammingTask& task, HandInFiles files, const Sources& shared, Toolbox& toolbox,
                  check::Seconds timeout)
        : task_(task), files_(std::move(files)), shared_(shared), toolbox_(toolbox), timeout_(timeout) {}

    FoundProgram find(const QString& main) {
        dropStartersAndSamples(main);
        addSharedFiles();
        SourceRefs starts = main.isEmpty() ? ownStarts() : startsNamed(main);
        if (starts.size() > mostContenders) {
            throw needsAChoice(starts);
        }
        for (const SourceFile* start : std::as_const(starts)) {
            attempts_.push_back({.start = start, .hasDriver = task_.driverFor(*start).has_value()});
        }
        tryCoursesDrivers();
        if (attempts_.empty()) {
            attempts_.push_back({.start = &likeliestWithoutMain()});
        }
        return finish(attempts_.size() == 1 ? attempts_.front() : choose());
    }

private:
    void dropStartersAndSamples(const QString& main) {
        const Sources starters = startersOf(task_);
        const bool hadSources = !files_.sources.empty();
        const QString asked = files_.isOneFile ? files_.sources.front().name : main;
        std::erase_if(files_.sources, [&](const SourceFile& file) {
            return !isNamed(file, asked) && isAmong(file, starters);
        });
        if (files_.sources.empty() && !files_.unopened.empty()) {
            const auto& [name, cause] = *files_.unopened.begin();
            throw CheckError{CheckError::Kind::Unreadable,
                             RunnerText::tr("The archive %1 was not opened. %2").arg(name, cause)};
        }
        if (files_.sources.empty() && hadSources) {
            throw CheckError{.message =
                                 (RunnerText::tr("There are only starter files, and none has been changed.") +
                                  u' ' + files_.aboutOthers())
                                     .trimmed()};
        }
        // A program that reads input.txt if it is there must find, as on a judge, that it is not.
        std::erase_if(files_.data, [&](const auto& file) {
            try {
                return file.second.trimmed().isEmpty() ||
                       file.first.contains(
                           QRegularExpression(R"((?i)(?<![a-z])(?:in|input|out|output)(?![a-z]))")) ||
                       !task_.problemUntil(toolbox_.stop).read(file.second.toStdString()).empty();
            } catch (const InputError&) {
                return false;
            }
        });
    }

    [[nodiscard]] bool couldBeProgram(const SourceFile& file, const Sources& among) const {
        const SourceRefs parts = reachedFrom({&file}, among, &SourceFile::includes);
        return task_.driverFor(file) ||
               std::ranges::any_of(parts, [](const SourceFile* part) { return part->outline.hasMain; });
    }

    /// A shared file that is right by itself is a model answer, and no student's program gets to use it.
    [[nodiscard]] bool isModelAnswer(const SourceFile& file) const {
        return toolbox_.once("shared " + file.name, [&] {
            Sources alone{file};
            std::ranges::copy_if(shared_, std::back_inserter(alone), [&](const SourceFile& other) {
                // A header that declares the exercise's class is no answer, though another file may complete
                // it.
                return other.name != file.name && (!file.isHeader || !couldBeProgram(other, shared_));
            });
            Attempt attempt = attemptFrom(alone.front(), alone);
            // A course's driver is right too, with the model's library beside it.
            return sampleOf(attempt) == SampleResult::Right && (attempt.hasDriver || task_.isAttempt(file));
        });
    }

    void addSharedFiles() {
        Sources all = files_.sources;
        SourceRefs own;
        std::ranges::copy_if(shared_, std::back_inserter(all), [&](const SourceFile& file) {
            return std::ranges::none_of(files_.sources, [&](const SourceFile& students) {
                return students.fileName().compare(file.fileName(), Qt::CaseInsensitive) == 0;
            });
        });
        for (std::size_t i = 0; i < files_.sources.size(); ++i) {
            own << &all[i];
        }
        // A program among the shared files comes along only if the student's files name it, or it names them.
        SourceRefs wanted = own;
        for (const SourceFile& file : all) {
            if (file.isShared && file.outline.hasMain && drives(file, own)) {
                wanted << &file;
            }
        }
        wanted = reachedFrom(wanted, all, &SourceFile::uses);
        for (const SourceFile& file : all) {
            if (!file.isShared || !couldBeProgram(file, all) ||
                (wanted.contains(&file) && !isModelAnswer(file))) {
                sources_.push_back(file);
            }
        }
    }

    static bool drives(const SourceFile& driver, const SourceRefs& files) {
        return std::ranges::any_of(
            files, [&](const SourceFile* file) { return !file->isShared && driver.uses(*file); });
    }

    [[nodiscard]] SourceRefs ownFiles() const {
        SourceRefs own;
        for (const SourceFile& file : sources_) {
            if (!file.isShared) {
                own << &file;
            }
        }
        return own;
    }

    [[nodiscard]] SourceRefs ownStarts() const {
        SourceRefs starts = ownFiles();
        starts.removeIf([&](const SourceFile* file) { return !couldBeProgram(*file, sources_); });
        // A header is the work only where no file that includes it is.
        const SourceRefs all = starts;
        starts.removeIf([&](const SourceFile* file) {
            return file->isHeader && std::ranges::any_of(all, [&](const SourceFile* other) {
                       return !other->isHeader && other->includes(*file) &&
                              (task_.driverFor(*other) || !task_.driverFor(*file));
                   });
        });
        // The file that was handed in is the program, or the way to the library that is.
        if (files_.isOneFile && starts.contains(&sources_.front())) {
            starts.removeIf([&](const SourceFile* file) {
                return file != &sources_.front() &&
                       (!task_.driverFor(*file) || task_.driverFor(sources_.front()));
            });
        }
        return starts;
    }

    [[nodiscard]] SourceRefs startsNamed(const QString& main) const {
        SourceRefs named = ownFiles();
        named.removeIf([&](const SourceFile* file) { return !isNamed(*file, main); });
        if (const auto exact = std::ranges::find(named, main, &SourceFile::name); exact != named.end()) {
            return {*exact};
        }
        if (named.isEmpty()) {
            throw CheckError{.kind = CheckError::Kind::NeedsALook,
                             .message = RunnerText::tr("There is no source file %1. There are: %2.")
                                            .arg(main, namesOf(ownFiles()).join(", ")),
                             .choices = namesOf(ownFiles())};
        }
        return named;
    }

    /// The course may supply main for a student's library.
    void tryCoursesDrivers() {
        const SourceRefs own = ownFiles();
        for (const SourceFile& file : sources_) {
            if (!file.isShared || !file.outline.hasMain || !drives(file, own) ||
                std::ranges::any_of(attempts_, [&](Attempt& one) {
                    return !one.start->isShared && (one.hasDriver || (readsInput(one) && answers(one)));
                })) {
                continue;
            }
            Attempt attempt = attemptFrom(file);
            // The files that it drives have had their turn as programs.
            if (answers(attempt)) {
                std::erase_if(attempts_, [&](const Attempt& one) {
                    return !one.start->isShared && file.uses(*one.start);
                });
            }
            if (attempts_.empty() || answers(attempt)) {
                attempts_.push_back(std::move(attempt));
            }
        }
    }

    /// Building it tells whether main is missing, or only mistyped.
    [[nodiscard]] const SourceFile& likeliestWithoutMain() const {
        const SourceFile* file = std::ranges::min(ownFiles(), {}, [&](const SourceFile* one) {
            return std::tuple(one->isHeader, !one->has(R"(\bmain\b)"), !task_.isAttempt(*one),
                              one->name.count(u'/'));
        });
        if (file->isHeader) {
            throw CheckError{
                .message = (RunnerText::tr("There are only headers. Choose the source file, or its folder.") +
                            u' ' + files_.aboutOthers())
                               .trimmed()};
        }
        return *file;
    }

    [[nodiscard]] Recipe recipeFor(const SourceFile& start, const Sources& sources,
                                   const std::optional<Driver>& driver) const {
        Recipe recipe{sources, start, driver};
        for (const SourceFile& file : sources) {
            if (&file != &start && couldBeProgram(file, sources)) {
                recipe.rivals << &file;
            }
        }
        return recipe;
    }

    [[nodiscard]] Attempt build(const SourceFile& start, const Sources& sources,
                                const std::optional<Driver>& driver) const {
        Recipe recipe = recipeFor(start, sources, driver);
        recipe.budget = budget_;
        Attempt attempt{.start = &start, .hasDriver = driver.has_value(), .driver = driver};
        try {
            attempt.built = std::make_unique<BuiltProgram>(toolbox_, recipe, toolbox_.stop, files_.data);
        } catch (const CheckError& error) {
            attempt.error = error;
        }
        return attempt;
    }

    [[nodiscard]] Attempt attemptFrom(const SourceFile& start) const { return attemptFrom(start, sources_); }

    [[nodiscard]] Attempt attemptFrom(const SourceFile& start, const Sources& sources) const {
        Attempt attempt = build(start, sources, task_.driverFor(start));
        // A whole program may use the exercise's names for things of its own.
        if (attempt.hasDriver && start.outline.hasMain && start.has(start.language->facts.readsInput) &&
            !isDriversOwn(start) && sampleOf(attempt) != SampleResult::Right) {
            Attempt whole = build(start, sources, std::nullopt);
            if (!attempt.built ||
                (answers(whole) && (!answers(attempt) || rightOf(whole) > rightOf(attempt)))) {
                return attempt.built || whole.built || !task_.describeCall ? std::move(whole)
                                                                           : std::move(attempt);
            }
        }
        return attempt;
    }

    /// A starter for a judge has the driver's text, and with it a main.
    static bool isDriversOwn(const SourceFile& file) { return file.has(R"(\bCHALKGRID_DRIVER\b)"); }

    [[nodiscard]] int rightOf(const Attempt& attempt) const {
        return check::countRight(task_.problemForSuite(toolbox_.stop), task_.suite().cases,
                                 attempt.built->runner(toolbox_.stop), timeout_);
    }

    /// Work that has functions and reads nothing was meant as the function, and has it wrong.
    void requireFunction(Attempt& attempt) const {
        const SourceFile& start = *attempt.start;
        const bool hasOwnFunctions = std::ranges::any_of(
            start.outline.functions, [](const Signature& one) { return one.name != u"main"; });
        if (!task_.function || attempt.hasDriver || start.isShared || readsInput(attempt)) {
            return;
        }
        if (const std::optional<Driver> driver = driverForBroken(*task_.function, start)) {
            if (Attempt broken = build(start, sources_, driver); broken.error) {
                attempt = std::move(broken);
                return;
            }
        }
        if (hasOwnFunctions ? task_.describeCall || !start.outline.hasMain
                            : !start.outline.hasMain && task_.describeCall) {
            attempt = {.start = &start, .error = lackOf(*task_.function, start)};
        }
    }

    void make(Attempt& attempt) const {
        if (!attempt.isMade()) {
            attempt = attemptFrom(*attempt.start);
        }
    }

    SampleResult sampleOf(Attempt& attempt) const {
        make(attempt);
        if (!attempt.sample && attempt.built) {
            const auto run = [&, program = attempt.built->runner(toolbox_.stop)](const std::string& input,
                                                                                 check::Limits limits) {
                check::Run ran = program(input, limits);
                budget_->spend(ran.took);
                return ran;
            };
            attempt.sample =
                check::trySample(task_.problemForSuite(toolbox_.stop), task_.suite().cases, run, timeout_);
        } else if (!attempt.sample) {
            attempt.sample = SampleResult::NoAnswer;
        }
        return *attempt.sample;
    }

    bool answers(Attempt& attempt) const { return check::hasAnswers(sampleOf(attempt)); }

    [[nodiscard]] bool readsInput(const Attempt& attempt) const {
        return attempt.hasDriver ||
               std::ranges::any_of(
                   reachedFrom({attempt.start}, sources_, &SourceFile::uses), [](const SourceFile* part) {
                       return part->text.contains(codePattern(part->language->facts.readsInput));
                   });
    }

    /// Throws if it was the teacher's computer that kept it from answering.
    void ruleOutTeachersTrouble(const Attempt& attempt) const {
        if (attempt.error && attempt.error->isTeachers()) {
            throw CheckError(*attempt.error);
        }
        if (attempt.built) {
            attempt.built->requireRoom();
        }
        verifyTools(toolbox_, *attempt.start->language);
    }

    static CheckError needsAChoice(const SourceRefs& files) {
        return {.kind = CheckError::Kind::NeedsALook,
                .message =
                    RunnerText::tr("Several files could be the program: %1.").arg(namesOf(files).join(", ")),
                .choices = namesOf(files)};
    }

    [[nodiscard]] Contender contenderOf(const Attempt& attempt) const {
        const SourceFile& file = *attempt.start;
        return {&file, !attempt.sample || check::hasAnswers(*attempt.sample),
                attempt.hasDriver || task_.isAttempt(file), attempt.hasDriver, isAmong(file, shared_)};
    }

    /// One that has not been tried counts as answering, so a file that would give way even then is never
    /// built.
    SourceRefs tryUntilDecided(std::vector<Contender>& contenders) {
        for (int tried = 0;; ++tried) {
            SourceRefs left;
            for (const Contender& contender : narrowDown(contenders)) {
                left << contender.file;
            }
            const auto next = std::ranges::find_if(
                attempts_, [&](const Attempt& one) { return !one.sample && left.contains(one.start); });
            if (next == attempts_.end() && (left.size() == 1 || !budget_->isSpent())) {
                return left;
            }
            if (budget_->isSpent() || tried == mostTried) {
                CheckError error = needsAChoice(left);
                error.restsOnTime = true;
                throw error;
            }
            sampleOf(*next);
            contenders[next - attempts_.begin()] = contenderOf(*next);
        }
    }

    Attempt& choose() {
        // Such as a test with its boards written into it.
        const bool anyReads =
            std::ranges::any_of(attempts_, [&](const Attempt& one) { return readsInput(one); });
        std::vector<Contender> contenders;
        for (Attempt& attempt : attempts_) {
            if (anyReads && !attempt.sample && !readsInput(attempt)) {
                attempt.sample = SampleResult::NoAnswer;
            }
            contenders.push_back(contenderOf(attempt));
        }
        const SourceRefs left = tryUntilDecided(contenders);
        const bool anyAnswers = std::ranges::any_of(
            attempts_, [](const Attempt& one) { return one.sample && check::hasAnswers(*one.sample); });
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            if (attempts_[i].isMade() && !contenders[i].answers && (contenders[i].isAttempt || !anyAnswers)) {
                ruleOutTeachersTrouble(attempts_[i]);
            }
            contenders[i].answers = contenders[i].answers && attempts_[i].sample;
        }
        if (left.size() > 1) {
            CheckError error = needsAChoice(left);
            error.restsOnTime = anyHangs();
            throw error;
        }
        const SourceRefs parts = reachedFrom(left, sources_, &SourceFile::uses);
        for (const Contender& other : contenders) {
            if ((other.answers || other.isAttempt) && !parts.contains(other.file) &&
                !other.file->uses(*left.front())) {
                passedOver_ << other.file->name;
            }
        }
        return *std::ranges::find(attempts_, left.front(), &Attempt::start);
    }

    [[nodiscard]] bool anyHangs() const {
        return std::ranges::count(attempts_, SampleResult::Hangs, &Attempt::sample) > 0;
    }

    FoundProgram finish(Attempt& attempt) {
        const bool restsOnTime = anyHangs();
        requireFunction(attempt);
        make(attempt);
        FoundProgram found{.hasDriver = attempt.hasDriver || attempt.start->isShared,
                           .passedOver = passedOver_,
                           .restsOnTime = restsOnTime};
        for (const auto& [name, cause] : files_.unopened) {
            found.passedOver << RunnerText::tr("%1 (%2)").arg(name, cause.chopped(1));
        }
        for (const SourceFile* part : reachedFrom({attempt.start}, sources_, &SourceFile::uses)) {
            if (!part->isShared) {
                found.sources.push_back(*part);
            }
        }
        found.name = found.sources.front().name;
        if (attempt.error) {
            ruleOutTeachersTrouble(attempt);
            attempt.error->program = found.name;
            attempt.error->restsOnTime = attempt.error->restsOnTime || restsOnTime;
            throw CheckError(*attempt.error);
        }
        found.built = std::move(attempt.built);
        found.allSources = std::make_shared<const Sources>(sources_);
        found.builtBy.emplace(recipeFor(found.allSources->at(attempt.start - sources_.data()),
                                        *found.allSources, attempt.driver));
        found.data = files_.data;
        return found;
    }

    const ProgrammingTask& task_;
    HandInFiles files_;
    const Sources& shared_;
    Toolbox& toolbox_;
    check::Seconds timeout_;
    std::shared_ptr<TimeBudget> budget_ = std::make_shared<TimeBudget>();
    Sources sources_; ///< The student's, then the shared ones that they may use.
    std::vector<Attempt> attempts_;
    QStringList passedOver_;
};

} // namespace

FoundProgram findProgram(const ProgrammingTask& task, HandInFiles files, const Sources& shared,
                         const QString& main, Toolbox& toolbox, check::Seconds timeout) {
    return ProgramFinder(task, std::move(files), shared, toolbox, timeout).find(main);
}

} // namespace chalkgrid::ui
