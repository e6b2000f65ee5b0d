#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace chalkgrid::ui {

/// Why a program has no report.
struct CheckError {
    enum class Kind : std::uint8_t {
        NoProgram,
        CompileError,
        NeedsALook, ///< It is unclear what the student meant.
        Unreadable, ///< There may be a program in it, but Chalkgrid cannot get at it.
        MissingTool,
        Setup, ///< A broken tool, a full disk, or an option that no program could work with.
    };

    Kind kind = Kind::NoProgram;
    QString message;
    QString details;          ///< A tool's own words.
    QStringList choices;      ///< The files that could be the program.
    QString program;          ///< The file that was built.
    bool restsOnTime = false; ///< With other timing, there might be a report.
    std::string input;        ///< On which a teacher's program went wrong.

    /// It says nothing about the student.
    [[nodiscard]] bool isTeachers() const { return kind == Kind::MissingTool || kind == Kind::Setup; }
};

class RunnerText {
    Q_DECLARE_TR_FUNCTIONS(Runner)
};

} // namespace chalkgrid::ui
