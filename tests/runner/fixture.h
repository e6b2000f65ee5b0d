#pragma once

#include "tests/qt_main.h"
#include "ui/base/archive.h"
#include "ui/marking/class_check.h"
#include "ui/window/games.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace chalkgrid::ui {

using DeskFiles = QMap<QString, QByteArray>;

/// One of the right programs, perhaps with a piece replaced.
inline QByteArray program(const QString& name, const QByteArray& usual = {}, const QByteArray& other = {}) {
    QByteArray text = readFile(CHALKGRID_SOURCE_DIR "/tests/programs/" + name);
    if (!text.contains(usual)) {
        qFatal("%s no longer has %s", qPrintable(name), usual.constData());
    }
    return usual.isEmpty() ? text : text.replace(usual, other);
}

/// The game's task with a few cases of each group, which is all that running programs needs.
inline const ProgrammingTask& briefTask(const QString& game) {
    static std::map<QString, ProgrammingTask> tasks;
    const ProgrammingTask& full = findGame(game)->task();
    ProgrammingTask& task = tasks[game];
    if (task.id.isEmpty()) {
        std::tie(task.id, task.problemUntil, task.function, task.findDriver, task.ownWords) =
            std::tie(full.id, full.problemUntil, full.function, full.findDriver, full.ownWords);
        task.generate = [&full](const StopToken& stop) {
            Suite suite = full.suite();
            std::map<int, int> taken;
            std::erase_if(suite.cases, [&, most = full.problemUntil(stop).batchLimit > 1 ? 30 : 2](
                                           const check::Case& one) { return ++taken[one.group] > most; });
            return suite;
        };
    }
    return task;
}

/// Sets an environment variable for as long as it lives.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const QByteArray& value) : name_(name), before_(qgetenv(name)) {
        qputenv(name, value);
    }
    ~ScopedVariable() { before_.isNull() ? qunsetenv(name_) : qputenv(name_, before_); }

private:
    const char* name_;
    QByteArray before_;
};

/// A teacher's folder, with hand-ins in it.
struct Desk {
    explicit Desk(const DeskFiles& files = {}) {
        for (const auto& [name, bytes] : files.asKeyValueRange()) {
            storeFile(path(name), bytes);
        }
        options.settings.patience = check::Seconds(1);
        options.settings.timeout = check::Seconds(20);
        if (QFile::exists(path("course"))) {
            options.extras.shared = {pathOf(path("course"))};
        }
    }

    [[nodiscard]] QString path(const QString& name = {}) const { return folder.filePath(name); }

    [[nodiscard]] CheckResult check(const QString& game, const QString& handIn = "work",
                                    const QString& main = {}) const {
        return checkSubmission(briefTask(game), HandIn{pathOf(path(handIn)), main}, options, {});
    }

    QTemporaryDir folder;
    CheckOptions options;
};

/// Such as "passes a.py", "fails a.py: reads-a-file" or "needs a look: " and the message.
inline QString summaryOf(const CheckResult& result) {
    if (const auto* error = std::get_if<CheckError>(&result)) {
        const std::array kinds{"no program", "compile error", "needs a look",
                               "unreadable", "missing tool",  "setup"};
        return kinds.at(static_cast<int>(error->kind)) +
               (": " + error->message + u' ' + error->details).trimmed();
    }
    const auto& report = std::get<ProgramReport>(result);
    QStringList ids;
    for (const check::Finding& finding : report.findings) {
        ids << QString::fromStdString(finding.mistake.id);
    }
    ids.sort();
    return (report.passed() ? "passes " : "fails ") + report.program +
           (ids.isEmpty() ? "" : ": " + ids.join(u' '));
}

/// The summary must be the same as `wanted`, in which * stands for any text.
#define VERIFY_RESULT(result, wanted)                                                                        \
    do {                                                                                                     \
        const QString got = summaryOf(result);                                                               \
        if (onWindows && got.contains("is not on the PATH")) {                                               \
            QSKIP(qPrintable(got));                                                                          \
        }                                                                                                    \
        const QString pattern = QRegularExpression::escape(wanted).replace("\\*", "[\\s\\S]*");              \
        QVERIFY2(got.contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern))),             \
                 qPrintable(got));                                                                           \
    } while (false)

} // namespace chalkgrid::ui
