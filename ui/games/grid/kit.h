#pragma once

#include "ui/games/grid/piece_set.h"
#include "ui/runner/exercise/grid_exercise.h"

namespace chalkgrid::ui {

/// An exercise with its pieces' looks: what all its scenes share.
struct Kit {
    /// Throws FileError.
    explicit Kit(Files files)
        : exercise(std::make_shared<const GridExercise>(std::move(files))), pieces(exercise->definition()) {}

    GridExercisePtr exercise;
    PieceSet pieces;

    [[nodiscard]] const ExerciseDefinition& definition() const { return exercise->definition(); }
    [[nodiscard]] const grid::Form& form() const { return exercise->form(); }
};

using KitPtr = std::shared_ptr<const Kit>;

} // namespace chalkgrid::ui
