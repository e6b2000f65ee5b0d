#pragma once

#include "app/cli/io.h"
#include "ui/model/board/game.h"
#include "ui/model/lesson/entry.h"
#include "ui/runner/program/checker.h"

#include <QJsonObject>

// What the commands that run students' programs share.
namespace chalkgrid::cli {

/// Turns the errors of the runner and of files into a Failure.
Exit reportingErrors(const std::function<Exit()>& work);

/// GAME and --rules.
struct GameArguments {
    std::string game;
    RulesOption rules;

    [[nodiscard]] Option gameOption();
    /// Naming an exercise's folder allows its programs to run. Throws Failure.
    [[nodiscard]] const ui::Game& chosenGame(bool confined = true) const;
    /// The chosen game with the lesson's variants of its rules, unless --rules names others.
    [[nodiscard]] const ui::Game& asTaughtIn(const ui::LessonContents& lesson, const ui::Game& chosen) const;
};

/// Generates the game's cases, and prints what the teacher should know of them.
void noteDoubts(const ui::Game& game);
/// On Windows, a path that is made straight from the bytes may take them for Latin-1.
[[nodiscard]] ui::Path pathNamed(const std::string& argument);

[[nodiscard]] QString decoded(const std::string& argument);
[[nodiscard]] QStringList decoded(const std::vector<std::string>& arguments);
void printJson(const QJsonObject& object);

[[nodiscard]] Option hintsOption(std::optional<std::string>& given);
/// Nothing if none is given. Throws Failure.
[[nodiscard]] std::optional<ui::HintStep> hintStepNamed(const std::optional<std::string>& name);

/// How source files are built and run.
struct SourceArguments {
    std::string main;
    std::vector<std::string> shared;
    std::vector<std::string> leftOut;
    std::optional<int> memory;
    bool unconfined = false;

    [[nodiscard]] std::vector<Option> options();
    [[nodiscard]] ui::CheckOptions checkOptions() const;
    /// Before the first run.
    void prepare() const;
};

} // namespace chalkgrid::cli
