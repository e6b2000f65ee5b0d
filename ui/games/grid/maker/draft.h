#pragma once

#include "ui/games/grid/drawn_exercise.h"

namespace chalkgrid::ui {

/// An exercise as the form's fields hold it, valid or not.
struct Draft {
    Q_DECLARE_TR_FUNCTIONS(Draft)

public:
    QString title;
    QString question;
    QString statement;
    grid::Range rows{1, 12};
    grid::Range columns{1, 12};
    QList<QStringList> pieces;     ///< Text, name, shape, colour, and a count such as "1" or "0 to 4".
    QList<QStringList> parameters; ///< A name, and values such as "1 to 5" or "0 = left, 1 = up".
    QString separator;
    QString input;
    grid::AnswerKind answer = grid::AnswerKind::Words;
    QString solution;
    QString judge;
    QList<QStringList> mistakes; ///< File, title, hint.
    Files programs;
    /// The examples, with the form that they are written in.
    grid::Form examplesForm;
    std::vector<ExerciseDefinition::Example> examples;

    /// One that works as it is, to change.
    [[nodiscard]] static Draft blank();
    [[nodiscard]] static Draft of(const ExerciseDefinition& definition);

    /// The sizes if wanted, the board, and a line for each parameter.
    [[nodiscard]] QString usualInput(bool withSizes) const;
    /// In Python. It reads that input, and answers in the chosen kind.
    [[nodiscard]] QByteArray starter() const;

    /// Throws FileError.
    [[nodiscard]] DrawnExercisePtr drawn() const;
};

} // namespace chalkgrid::ui
