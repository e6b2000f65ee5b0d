#pragma once

#include "ui/games/grid/drawn_exercise.h"

namespace chalkgrid::ui {

/// An exercise as the form's fields hold it, valid or not.
struct Draft {
    Q_DECLARE_TR_FUNCTIONS(Draft)

public:
    using Table = QList<QStringList>;
    // The columns of the tables.
    enum OfPiece : std::uint8_t { PieceText, PieceName, PieceShape, PieceColour, PieceCount };
    enum OfParameter : std::uint8_t { ParameterName, ParameterKind, ParameterValues };
    enum OfMistake : std::uint8_t {
        MistakeLabel,
        MistakeTitle,
        MistakeHint,
        MistakeFile,
        MistakeReplace,
        MistakeWith
    };

    QString title;
    QString question;
    QString statement;
    grid::Range rows{1, 12};
    grid::Range columns{1, 12};
    bool isSquare = false;
    bool hasNumbers = false; ///< In place of the pieces.
    grid::Range numbers{0, 99};
    Table pieces; ///< A count is such as "1" or "0 to 4".
    bool falls = false;
    bool hasTurns = false;
    QStringList turns; ///< Unless these are pieces, all but the empty one are played, in their order.
    Table parameters; ///< Values are such as "1 to 5", "0 = left, 1 = up", "UDLR, 1 to 12" or "from 1, on .".
    QString separator;
    QString input;
    grid::AnswerKind answer = grid::AnswerKind::Words;
    QString solution;
    QString judge;
    Table mistakes;
    Files programs;

    QString function; ///< Empty for a whole program.
    Function::CellType cell = Function::CellType::Char;
    Function::Result result = Function::Result::Int;
    QStringList arguments;        ///< In their order, which is passed over unless they are the parameters.
    bool isResultGuessed = false; ///< Only a run can show what it is.

    Files origin; ///< The exercise that it began as, for its examples; empty for none.

    /// One that works as it is, to change.
    [[nodiscard]] static Draft blank();
    [[nodiscard]] static Draft of(const ExerciseDefinition& definition);
    /// Throws FileError.
    [[nodiscard]] static Draft restored(const QByteArray& bytes);
    [[nodiscard]] QByteArray saved() const;

    /// What the column of kinds holds in every language, which is nothing for a number or a choice.
    [[nodiscard]] static QString nameOf(grid::Parameter::Kind kind);
    [[nodiscard]] static QStringList rowOf(const grid::Parameter& parameter, const grid::Form& form,
                                           const QStringList& labels = {});
    [[nodiscard]] static QStringList rowOf(const ExerciseDefinition::Mistake& mistake);
    /// The values of a parameter that has just become of this kind.
    [[nodiscard]] static QString usualValues(const QString& kind);

    /// The sizes if wanted, the board, and a line for each parameter.
    [[nodiscard]] QString usualInput(bool withSizes) const;
    /// In Python. It reads that input, and answers in the chosen kind.
    [[nodiscard]] QByteArray starter() const;
    /// Without the mistakes whose text to replace is no longer in the solution.
    [[nodiscard]] Draft withoutStaleMistakes() const;
    [[nodiscard]] SourceFile solutionFile() const { return {solution, programs.at(solution)}; }

    /// With the kind of answer that goes with it.
    void setResult(Function::Result kind);
    /// With the separator and the function's type of cell that go with that.
    void setHasNumbers(bool has);

    /// Examples, with the form that they are written in.
    struct Examples {
        grid::Form form;
        std::vector<ExerciseDefinition::Example> boards;
    };
    [[nodiscard]] Examples originalExamples() const;
    /// In the oldest version of the format that can hold it. Throws FileError.
    [[nodiscard]] DrawnExercisePtr drawn(const Examples& examples) const;
    [[nodiscard]] DrawnExercisePtr drawn() const { return drawn(originalExamples()); }
};

} // namespace chalkgrid::ui
