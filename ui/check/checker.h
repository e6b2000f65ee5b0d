#pragma once

#include "engine/check/check.h"
#include "ui/check/course.h"
#include "ui/check/process.h"

#include <QThread>

#include <variant>

namespace chalkgrid::ui {

struct CheckOptions {
    check::Settings settings{.workers = QThread::idealThreadCount()};
    int megabytes = 2048;
    Extras extras;
};

/// A source file or a folder of them, or a command and its arguments.
using Submission = std::variant<QString, QStringList>;

using CheckResult = std::variant<check::Report, Obstacle>;

[[nodiscard]] inline bool hasPassed(const CheckResult& result) {
    const auto* report = std::get_if<check::Report>(&result);
    return report != nullptr && report->passed();
}

/// Builds it if need be, and checks it. It blocks until then, and throws Cancelled.
[[nodiscard]] CheckResult checkSubmission(const Course& course, const Submission& submission,
                                          const CheckOptions& options, const CancelFlag& cancelled);

struct Student {
    QString name;
    QString path;
    CheckResult result;
};

/// Checks each source file and each subfolder of the folder as one student's work, several at a time.
/// `onProgress` is told, from any thread, how many are done and how many there are.
/// Throws Obstacle if there is nobody, and Cancelled.
[[nodiscard]] std::vector<Student> checkClass(const Course& course, const QString& folder,
                                              CheckOptions options, const CancelFlag& cancelled,
                                              const std::function<void(int, int)>& onProgress = {});

} // namespace chalkgrid::ui
