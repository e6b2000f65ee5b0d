#include "ui/marking/class_check.h"

#include "engine/check/parallel.h"
#include "ui/base/text.h"
#include "ui/base/translation.h"
#include "ui/marking/concerns.h"
#include "ui/marking/result_cache.h"
#include "ui/runner/program/check_wording.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

namespace chalkgrid::ui {
namespace {

class Digest {
public:
    Digest& operator<<(QByteArrayView bytes) {
        hash_.addData(QByteArray::number(bytes.size()) + ':');
        hash_.addData(bytes);
        return *this;
    }

    Digest& operator<<(const Sources& sources) {
        for (const SourceFile& source : sources) {
            *this << source.name.toUtf8() << source.saved;
        }
        return *this;
    }

    [[nodiscard]] QByteArray result() const { return hash_.result().toHex(); }

private:
    QCryptographicHash hash_{QCryptographicHash::Sha256};
};

void addRest(Digest& digest, const HandInFiles& files) {
    for (const auto& [name, bytes] : files.data) {
        digest << name.toUtf8() << bytes;
    }
    for (const auto& [name, cause] : files.unopened) {
        digest << name.toUtf8() << cause.toUtf8();
    }
}

/// Why an archive stays shut is part of the work's fingerprint, which no language may change.
HandInFiles asReviewsKnow(const HandInFiles& files, const HandIn& handIn, const Extras& extras) {
    if (files.unopened.empty() || spokenLanguage() == QLocale::English) {
        return files;
    }
    // InEnglish leaves the separator of thousands as it is.
    static const QRegularExpression thousands(R"((?<=\d)\D(?=000 files\.\z))");
    const InEnglish english;
    HandInFiles known = gather(handIn, extras);
    for (auto& [name, cause] : known.unopened) {
        cause.replace(thousands, ",");
    }
    return known;
}

/// By which the reviews of Chalkgrid 1.0 know the work. It read no notebooks, and some files in other ways.
QByteArray fingerprintInVersion1(const HandIn& handIn, const HandInFiles& files) {
    Sources sources = files.sources;
    // Of work with such files, 1.0's reviews do not tell whether it has changed.
    if (std::ranges::any_of(sources, [](const SourceFile& source) {
            return source.isNotebook || source.name.endsWith(".pyw");
        })) {
        return {};
    }
    for (SourceFile& source : sources) {
        const bool wasTakenForLatin1 = source.name.endsWith(".java", Qt::CaseInsensitive) &&
                                       encodingOf(source.saved) == QStringConverter::Latin1;
        source.saved = wasTakenForLatin1 ? QString::fromLatin1(source.saved).toUtf8() : source.toKeep();
    }
    Digest digest;
    digest << sources;
    addRest(digest, sources.empty() ? HandInFiles{.unopened = files.unopened} : files);
    if (sources.empty()) {
        const QFileInfo file(textOf(handIn.path));
        digest << file.fileName().toUtf8() << QByteArray::number(file.isFile() ? file.size() : 0);
    }
    return digest.result();
}

/// Of all that a verdict depends on, but the hand-in. Results and hints hold sentences, so the language
/// counts too.
QByteArray fingerprintOfCheck(const ProgrammingTask& task, const CheckOptions& options) {
    Digest digest;
    digest << QByteArray::number(cachedForm) << QByteArray::number(spokenLanguage()) << task.id.toUtf8()
           << task.fingerprint << gatherShared(options.extras) << Toolbox::fingerprintOfTools()
           << options.dropped.join(u'\0').toUtf8()
           << QString("%1 %2 %3 %4")
                  .arg(options.settings.timeout.count())
                  .arg(options.settings.patience.count())
                  .arg(options.megabytes)
                  .arg(options.confine ? "confined" + whyNoConfinement() : "")
                  .toUtf8();
    return digest.result();
}

/// A class holds hundreds of reports, and nobody reads on for long past the right answer's length.
void trim(ProgramReport& report) {
    constexpr std::size_t mostBytes = 16 << 10;
    const auto trimOne = [](check::Failure& failure) {
        for (std::string* text : {&failure.run.output, &failure.answer.text}) {
            *text = text->substr(0, 2 * failure.expected.size() + mostBytes);
        }
    };
    std::erase_if(report.further,
                  [](const check::Failure& failure) { return failure.expected.size() > mostBytes; });
    std::ranges::for_each(report.further, trimOne);
    if (report.smallest) {
        trimOne(*report.smallest);
    }
}

/// For their feedback page.
void keepCode(Student& student, const Sources& sources) {
    constexpr qsizetype mostFiles = 6;
    constexpr qsizetype mostCharacters = 40'000;
    const auto start = std::ranges::find(sources, CheckWording::programOf(student.result), &SourceFile::name);
    for (const SourceFile* file :
         start == sources.end() ? SourceRefs()
                                : reachedFrom({&*start}, sources, &SourceFile::uses).mid(0, mostFiles)) {
        student.code.emplace_back(file->name, file->whole.left(mostCharacters));
    }
}

void assess(Student& student, const std::shared_ptr<const check::Scheme>& scheme) {
    const auto* report = std::get_if<ProgramReport>(&student.result);
    student.scheme = report != nullptr ? scheme : nullptr;
    if (report != nullptr) {
        student.tally = scheme->tallyOf([&](std::size_t i) { return report->said[i] == check::Said::Right; });
    }
    student.concerns = concernsOf(student);
}

void checkStudent(Student& student, Checker& checker, const ClassOptions& options,
                  const QByteArray& ofCheck) {
    student.code.clear();
    student.failedWork.reset();
    HandInFiles files;
    HandInFiles known;
    std::optional<CheckError> obstacle = student.obstacle;
    try {
        files = obstacle ? files : gather(student.handIn, options.check.extras);
        known = asReviewsKnow(files, student.handIn, options.check.extras);
    } catch (CheckError& error) {
        if (student.handIn.unpackedIn) {
            error.message.remove(textOf(student.handIn.path.parent_path()) + u'/');
        }
        obstacle = error;
    }
    Digest digest;
    addRest(digest << known.sources, known);
    for (const HandedFile& file : files.sources.empty() ? filesToRead(student.handIn, options.check.extras)
                                                        : std::vector<HandedFile>()) {
        digest << file.name.toUtf8() << file.bytes;
    }
    // Where nothing can be read, only the attempt tells new work from old.
    if (files.sources.empty() &&
        (!files.unopened.empty() || !obstacle || obstacle->kind != CheckError::Kind::NoProgram)) {
        const QFileInfo file(textOf(student.handIn.path));
        digest << file.fileName().toUtf8() << QByteArray::number(file.isFile() ? file.size() : 0);
    }
    student.fingerprint = digest.result();
    student.formerFingerprint = fingerprintInVersion1(student.handIn, known);
    if (options.recall) {
        options.recall(student);
    }
    if (obstacle) {
        student.result = *obstacle;
        return;
    }

    const bool hasMain = std::ranges::any_of(files.sources, [&](const SourceFile& file) {
        return !files.isOneFile && (u'/' + file.name).endsWith(u'/' + options.main);
    });
    student.handIn.main = student.review.main.isEmpty() && hasMain ? options.main : student.review.main;
    student.cacheKey =
        (digest << ofCheck << student.handIn.main.toUtf8() << (files.isOneFile ? "file" : "folder")).result();
    const HandIn work{.main = student.handIn.main, .files = std::make_shared<const HandInFiles>(files)};
    if (std::optional<CheckResult> cached = cachedResult(options.cache, student.cacheKey)) {
        student.result = std::move(*cached);
    } else {
        student.result = checker.check(work);
        if (auto* report = std::get_if<ProgramReport>(&student.result)) {
            trim(*report);
        }
        cacheResult(options.cache, student.cacheKey, student.result);
    }
    keepCode(student, files.sources);
    if (std::holds_alternative<ProgramReport>(student.result) && !hasPassed(student.result)) {
        student.failedWork = work;
    }
}

} // namespace

void checkClass(const ProgrammingTask& task, ClassRun& run, ClassOptions options, const StopToken& stop,
                const Progress& progress) {
    const qsizetype count = std::ssize(run.students);
    check::Settings& settings = options.check.settings;
    const int workers = static_cast<int>(std::min<qsizetype>(settings.workers, count));
    settings.workers /= workers;
    settings.onProgress = nullptr;
    settings.isHasty = false; // A mark needs every case.
    Checker checker(task, options.check, run.folder, stop);
    // An exercise that cannot be checked is no student's trouble.
    const std::vector<check::Case> cases = checker.cases(stop);
    const check::Problem problem = task.problemForSuite(stop);
    run.scheme = std::make_shared<const check::Scheme>(problem, cases, task.suite().samples,
                                                       workers * settings.workers);
    run.dropped = std::ssize(task.suite().cases) - std::ssize(cases);
    const QByteArray ofCheck = fingerprintOfCheck(task, options.check);
    options.cache.dropOld();
    std::atomic<qsizetype> done = 0;
    progress(0, count);
    check::forEachInParallel(run.students.size(), workers, [&](std::size_t i) {
        checkStudent(run.students[i], checker, options, ofCheck);
        assess(run.students[i], run.scheme);
        progress(++done, count);
    });
    if (run.dropped > 0) {
        holdWhoStillFail(run.students);
    }
    // The games' own rules are beyond dispute.
    if (problem.objection) {
        run.dispute = findDispute(run.students, cases, options.upheld);
    }
}

bool addHints(const ProgrammingTask& task, ClassRun& run, CheckOptions options, const DiskCache& cache,
              const StopToken& stop, const Progress& progress) {
    constexpr check::Seconds timeForEach{10};
    std::map<QByteArray, std::vector<Student*>> alike;
    for (Student& student : run.students) {
        if (student.failedWork && options.lastHint != HintStep::None) {
            alike[student.cacheKey].push_back(&student);
        }
    }
    if (alike.empty()) {
        return false;
    }
    const int workers = std::min(options.settings.workers, static_cast<int>(alike.size()));
    options.settings.workers /= workers;
    std::optional<Checker> checker;
    try {
        checker.emplace(task, options, run.folder, stop);
    } catch (const CheckError&) {
        return false; // No trouble with hints may cost a mark.
    }
    std::atomic<qsizetype> done = 0;
    std::atomic<bool> hasAny = false;
    check::forEachInParallel(alike.size(), workers, [&](std::size_t i) {
        progress(done++, std::ssize(alike));
        const auto& [key, students] = *std::next(alike.begin(), static_cast<std::ptrdiff_t>(i));
        const LineHints found = rememberedHints(
            cache, fingerprintOf(key + QByteArray::number(static_cast<int>(checker->lastHint()))),
            [&, &first = *students.front()] {
                try {
                    return checker->findHints(checker->build(*first.failedWork),
                                              std::get<ProgramReport>(first.result), stop, timeForEach);
                } catch (const CheckError&) {
                    return LineHints();
                }
            });
        for (Student* student : students) {
            std::get<ProgramReport>(student->result).hints = found;
        }
        if (!found.suspects.empty()) {
            hasAny = true;
        }
    });
    return hasAny;
}

} // namespace chalkgrid::ui
