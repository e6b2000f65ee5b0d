#pragma once

#include "ui/games/grid/maker/draft.h"

namespace chalkgrid::ui {

/// Fills in a draft from its solution, and leaves alone what the teacher has filled in herself.
class SignatureReader {
public:
    /// The draft is taken to fit its solution already.
    explicit SignatureReader(const Draft& draft = Draft::blank());

    /// The solution's functions that may take a board, the likeliest to be the exercise's first.
    [[nodiscard]] static QStringList functionsOf(const Draft& draft);

    /// Does nothing unless the solution has changed in what can be read from it.
    void follow(Draft& draft);
    /// Makes this the function that students write; empty for a whole program.
    void choose(Draft& draft, const QString& name);

    /// For a result that is only guessed, the kind that this output shows.
    [[nodiscard]] static Function::Result resultShownBy(const QString& output, const grid::Form& form,
                                                        Size board);

private:
    void readCells(Draft& draft, const SourceFile& source, const Signature& signature);
    void readParameters(Draft& draft, const SourceFile& source, const Signature& signature);
    static void readResult(Draft& draft, const Signature& signature);

    QString declaration_; ///< As it was last read.
    QString returns_;
    Draft filled_; ///< Fields that are still as these were not filled in by hand.
};

} // namespace chalkgrid::ui
