#pragma once

#include "engine/grid/check/cases.h"
#include "ui/runner/languages/function.h"
#include "ui/runner/program/line_hints.h"

#include <QJsonObject>
#include <QStringList>

namespace chalkgrid::ui {

inline const QString manifestName = QStringLiteral("exercise.json");
inline const QString statementName = QStringLiteral("statement.md");

/// In the order of grid::AnswerKind.
inline const QStringList answerNames{"words", "board", "cells", "path"};

/// An exercise's files, read. Nothing in it has been run.
struct ExerciseDefinition {
    /// As the teacher named them; either may be empty.
    struct Look {
        QString colour;
        QString shape;
    };
    struct Example {
        QString title;
        QString notes;
        grid::Board board;
    };
    struct Mistake {
        QString source; ///< A file, or one of `edited`. Empty in a students' copy.
        QString replace;
        QString with;
        check::Mistake words;
    };
    /// The textbook search that the exercise is about: for a route, or else a flood fill. These are pieces.
    struct Search {
        std::vector<int> through;
        std::optional<std::pair<int, int>> ends;
    };
    /// What a students' copy has in place of the programs.
    struct StoredCase {
        check::Case made;
        std::map<int, check::Answer> mistakes; ///< The answers of those that get it wrong.
    };

    Files files;
    QJsonObject manifest;
    QString title;
    QString question;
    QString statement; ///< Markdown.
    grid::Form form;
    std::vector<Look> looks;         ///< One for each piece.
    std::vector<QStringList> labels; ///< For each parameter, what its choices are called.
    std::optional<Function> function;
    std::optional<Search> search;
    /// Its statement is a bundled one, so its words are shown in the spoken language.
    bool isTranslated = false;
    QString solution; ///< Empty in a students' copy.
    QString judge;
    std::vector<Example> examples;
    std::vector<Mistake> mistakes;
    Files edited; ///< The solution, as the mistakes that have no file change it.
    QString casesName;
    HintStep lastHint = HintStep::Repair; ///< Only a students' copy has a limit.
    std::vector<std::string> storedGroups;
    std::map<std::string, StoredCase> stored; ///< By their inputs.

    /// All but the manifest, the statement and the stored cases.
    [[nodiscard]] Files programFiles() const;
    /// Those, and the edited solutions.
    [[nodiscard]] Files runnableFiles() const;
    /// With how the function is declared, if there is one.
    [[nodiscard]] QString fullStatement() const;
    /// A piece's or a parameter's name, for people.
    [[nodiscard]] QString worded(const std::string& name) const;
    /// The value of a parameter, for people.
    [[nodiscard]] QString labelOf(std::size_t parameter, const grid::Value& value) const;
};

/// Throws FileError, whose position is in the manifest.
[[nodiscard]] ExerciseDefinition readExercise(Files files);

/// Rows and parameters, as an example has them. Throws DataError.
[[nodiscard]] grid::Board readBoardMembers(const grid::Form& form, const QJsonObject& rows,
                                           const QJsonObject& values);
[[nodiscard]] QJsonArray rowsAsJson(const grid::Form& form, const grid::Board& board);
[[nodiscard]] QJsonObject valuesAsJson(const grid::Form& form, const grid::Board& board);

/// The file of a students' copy's cases.
[[nodiscard]] QByteArray writeStoredCases(const std::vector<std::string>& groups,
                                          const std::vector<ExerciseDefinition::StoredCase>& cases);
/// Fills in `stored` and `storedGroups`. Throws FileError and DataError.
void readStoredCases(ExerciseDefinition& definition);

} // namespace chalkgrid::ui
