#include "ui/runner/class_check.h"

#include "engine/check/parallel.h"

namespace chalkgrid::ui {
namespace {

namespace fs = std::filesystem;

/// Such as a notebook, another language, or judge.py.txt: a student's, though it cannot be checked.
bool looksLikeWork(const Path& file) {
    static const QRegularExpression ending(
        R"(\.(?:ipynb|pyc|pyw|class|jar|exe|out|cs|go|js|kt|pas|php|rb|rs|scala|swift|ts)\z)",
        QRegularExpression::CaseInsensitiveOption);
    return isArchive(file) || textOf(file.filename()).contains(ending) || languageOf(textOf(file.stem()));
}

/// A header is the course's, unless there is a program in it.
bool holdsAProgram(const ProgrammingTask& task, const Path& header) {
    try {
        const SourceFile source = loadSource(header, textOf(header.filename()));
        return source.outline.hasMain || (task.driverFor(source) && task.isAttempt(source));
    } catch (const CheckError&) {
        return true;
    }
}

void nameApart(std::vector<Student>& students) {
    const std::vector<Student> plainly = students;
    QSet<QString> taken;
    for (Student& student : students) {
        const QString name = std::ranges::count(plainly, student.name, &Student::name) > 1
                                 ? textOf(student.handIn.path.filename())
                                 : student.name;
        student.name = name;
        for (int number = 2; taken.contains(student.name); ++number) {
            student.name = QString("%1 (%2)").arg(name, QString::number(number));
        }
        taken << student.name;
    }
}

/// What can be told before its turn comes.
std::optional<CheckError> reasonNotToCheck(const Path& entry, const Path& folder) {
    std::error_code error;
    if (fs::is_symlink(entry, error) && fs::exists(entry, error) && liesIn(entry, folder)) {
        return CheckError{
            CheckError::Kind::NeedsALook,
            RunnerText::tr("%1 is a link to a classmate's work.").arg(textOf(entry.filename()))};
    }
    return std::nullopt;
}

} // namespace

std::vector<CheckError> ClassRun::teachersTrouble() const {
    std::vector<CheckError> causes;
    for (const Student& student : students) {
        const auto* error = std::get_if<CheckError>(&student.result);
        if (error != nullptr && error->isTeachers() &&
            std::ranges::count(causes, error->message, &CheckError::message) == 0) {
            causes.push_back(*error);
        }
    }
    return causes;
}

ClassRun listClass(const ProgrammingTask& task, const Path& folder, const Extras& extras,
                   const std::function<bool(const Path&)>& isOurs) {
    ClassRun run{folder};
    std::vector<Path> headers;
    std::error_code error;
    for (const Path& entry : fs::is_directory(folder, error) ? entriesOf(folder) : std::vector<Path>()) {
        const QString name = textOf(entry.filename());
        const bool isShared = std::ranges::any_of(
            extras.shared, [&](const Path& shared) { return fs::equivalent(shared, entry, error); });
        if (name == "__MACOSX" || isShared || extras.leavesOut(entry) || isOurs(entry)) {
            continue;
        }
        const bool isFile = fs::is_regular_file(entry, error);
        if (isFile && languageOf(name) == Language::Header) {
            headers.push_back(entry);
        } else if (!isFile || languageOf(name) || looksLikeWork(entry)) {
            run.students.push_back({fs::is_directory(entry, error) ? name : textOf(entry.stem()),
                                    {.path = entry, .neighbours = std::vector<Path>()}});
        } else {
            run.otherFiles << name;
        }
    }
    std::vector<Path> courses;
    for (const Path& header : headers) {
        const auto owner = std::ranges::find_if(run.students, [&](const Student& student) {
            return student.handIn.path.stem() == header.stem() && student.handIn.path != header &&
                   languageOf(textOf(student.handIn.path));
        });
        if (owner != run.students.end()) {
            owner->handIn.neighbours->push_back(header);
        } else if (holdsAProgram(task, header)) {
            run.students.push_back(
                {textOf(header.stem()), {.path = header, .neighbours = std::vector<Path>()}});
        } else {
            courses.push_back(header);
            run.otherFiles << textOf(header.filename());
        }
    }
    if (run.students.empty()) {
        throw CheckError{
            .message =
                RunnerText::tr("%1: expected a folder with a source file or a subfolder for each student.")
                    .arg(textOf(folder))};
    }
    for (Student& student : run.students) {
        std::ranges::copy(courses, std::back_inserter(*student.handIn.neighbours));
    }
    std::ranges::stable_sort(run.students, {}, [](const Student& student) {
        return textOf(student.handIn.path.filename()).toLower();
    });
    nameApart(run.students);
    return run;
}

void checkClass(const ProgrammingTask& task, ClassRun& run, CheckOptions options, const QString& main,
                const std::stop_token& stop, const Progress& progress) {
    const qsizetype count = std::ssize(run.students);
    const int workers = static_cast<int>(std::min<qsizetype>(options.settings.workers, count));
    options.settings.workers /= workers;
    options.settings.onProgress = nullptr;
    Checker checker(task, options, run.folder, stop);
    // An exercise that cannot be checked is no student's trouble.
    std::ignore = task.suite(stop);
    std::atomic<qsizetype> done = 0;
    progress(0, count);
    check::forEachInParallel(run.students.size(), workers, [&](std::size_t i) {
        Student& student = run.students[i];
        if (std::error_code error; !main.isEmpty() && fs::exists(student.handIn.path / pathOf(main), error)) {
            student.handIn.main = main;
        }
        const std::optional<CheckError> reason = reasonNotToCheck(student.handIn.path, run.folder);
        student.result = reason ? CheckResult(*reason) : checker.check(student.handIn);
        progress(++done, count);
    });
}

} // namespace chalkgrid::ui
