#pragma once

#include "ui/games/grid/piece_set.h"
#include "ui/runner/exercise/exercise.h"

namespace chalkgrid::ui {

/// An exercise with its pieces' looks: what all its scenes share.
struct DrawnExercise {
    /// Throws FileError.
    explicit DrawnExercise(Files files)
        : exercise(std::make_shared<const Exercise>(std::move(files))), pieces(exercise->definition()) {}

    ExercisePtr exercise;
    PieceSet pieces;

    [[nodiscard]] const ExerciseDefinition& definition() const { return exercise->definition(); }
    [[nodiscard]] const grid::Form& form() const { return exercise->form(); }
};

using DrawnExercisePtr = std::shared_ptr<const DrawnExercise>;

} // namespace chalkgrid::ui
