#include "ui/check/checker.h"

#include "engine/check/parallel.h"
#include "ui/check/build.h"
#include "ui/check/class_results.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

namespace chalkgrid::ui {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(Checker)
};

check::Report checkLaunch(const Course& course, Launch launch, const CheckOptions& options,
                          const CancelFlag& cancelled) {
    launch.megabytes = options.megabytes;
    const auto run = [&](const std::string& input, check::Limits limits) {
        return runProcess(launch, input, limits, cancelled);
    };
    return check::checkProgram(course.exercise, course.cases(), run, options.settings);
}

std::vector<Student> studentsIn(const QString& folder, const Extras& extras) {
    std::vector<Student> students;
    const auto isShared = [&](const QFileInfo& entry) {
        return std::ranges::any_of(extras.shared,
                                   [&](const QString& path) { return QFileInfo(path) == entry; });
    };
    const QFileInfoList entries = QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                                                             QDir::Name | QDir::IgnoreCase);
    for (const QFileInfo& entry : entries) {
        const bool isWork = entry.isDir()
                                ? entry.fileName() != "__MACOSX" && !holdsClassResults(entry.filePath())
                                : languageOf(entry.fileName()).value_or(Language::Header) != Language::Header;
        if (isWork && !extras.leavesOut(entry) && !isShared(entry)) {
            students.push_back(
                {entry.isDir() ? entry.fileName() : entry.completeBaseName(), entry.filePath()});
        }
    }
    // Two with one name would share a feedback page.
    const std::vector<Student> plainly = students;
    for (Student& student : students) {
        if (std::ranges::count(plainly, student.name, &Student::name) > 1) {
            student.name = QFileInfo(student.path).fileName();
        }
    }
    return students;
}

} // namespace

CheckResult checkSubmission(const Course& course, const Submission& submission, const CheckOptions& options,
                            const CancelFlag& cancelled) {
    try {
        if (const auto* command = std::get_if<QStringList>(&submission)) {
            return checkLaunch(course, {command->value(0), command->mid(1)}, options, cancelled);
        }
        const Sources sources = gatherSources(std::get<QString>(submission), options.extras);
        const QTemporaryDir folder(QDir::temp().filePath("chalkgrid-XXXXXX"));
        if (!folder.isValid()) {
            return Obstacle{.message =
                                Text::tr("Cannot make a temporary folder: %1").arg(folder.errorString())};
        }
        return checkLaunch(course, build(course, sources, folder.path(), cancelled), options, cancelled);
    } catch (const Obstacle& obstacle) {
        return obstacle;
    }
}

std::vector<Student> checkClass(const Course& course, const QString& folder, CheckOptions options,
                                const CancelFlag& cancelled,
                                const std::function<void(int, int)>& onProgress) {
    std::vector<Student> students = studentsIn(folder, options.extras);
    if (students.empty()) {
        throw Obstacle{
            .message = Text::tr("%1: expected a folder with a source file or a subfolder for each student.")
                           .arg(folder)};
    }
    // A mistake in the teacher's own settings should not fail every student in turn.
    for (const QString& shared : options.extras.shared) {
        std::ignore = gatherSources(shared, {});
    }
    const int count = static_cast<int>(students.size());
    const int workers = std::min(options.settings.workers, count);
    options.settings.workers /= workers;
    options.settings.onProgress = nullptr;
    std::atomic<int> done = 0;
    const auto report = [&](int finished) {
        if (onProgress) {
            onProgress(finished, count);
        }
    };
    report(0);
    check::forEachInParallel(students.size(), workers, [&](std::size_t i) {
        students[i].result = checkSubmission(course, students[i].path, options, cancelled);
        report(++done);
    });
    return students;
}

} // namespace chalkgrid::ui
