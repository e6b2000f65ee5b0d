#pragma once

#include "ui/model/paint/theme.h"
#include "ui/runner/exercise/definition.h"

#include <QCoreApplication>
#include <QPainter>

namespace chalkgrid::ui {

/// How an exercise's pieces look. Those that the teacher left open differ from the rest in shape and colour.
class PieceSet {
    Q_DECLARE_TR_FUNCTIONS(PieceSet)

public:
    enum class Shape : std::uint8_t {
        Disc,
        Triangle,
        Diamond,
        Star,
        Cross,
        Ring,
        Hexagon,
        Square,
        Bricks,
        Flag,
        Crown,
        Mine,
        Text,   ///< On a tile.
        Letter, ///< Without one.
        None,
    };

    /// As exercise.json has them; the shapes in the order of Shape.
    [[nodiscard]] static const QStringList& shapeNames();
    [[nodiscard]] static const QStringList& colourNames();

    explicit PieceSet(const ExerciseDefinition& definition);

    [[nodiscard]] Shape shapeOf(int piece) const { return numbers_ ? Shape::Text : looks_[piece].shape; }
    [[nodiscard]] bool isBlank(int piece) const { return shapeOf(piece) == Shape::None; }
    /// For a legend, such as "a disc". Empty for a piece that shows its text.
    [[nodiscard]] QString describe(int piece) const;
    /// Of the shapes and colours that are not known, and were chosen instead.
    [[nodiscard]] const QStringList& notes() const { return notes_; }

    /// `cell` is a square.
    void paint(QPainter& painter, const QRectF& cell, const Theme& theme, int piece) const;
    /// As large as fits.
    static void paintText(QPainter& painter, const QRectF& cell, const QString& text, const QColor& colour);

private:
    struct Look {
        Shape shape = Shape::None;
        QString colour;
        QString text;
        bool isLabelled = false; ///< Another piece has its shape, so it shows its text too.
    };

    void paintNumber(QPainter& painter, const QRectF& cell, const Theme& theme, int number) const;
    void chooseShapes(const ExerciseDefinition& definition);
    void chooseColours(const ExerciseDefinition& definition);

    std::optional<grid::Range> numbers_;
    std::vector<Look> looks_;
    QStringList notes_;
};

} // namespace chalkgrid::ui
