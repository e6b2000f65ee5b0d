#pragma once

#include "ui/runner/languages/language.h"
#include "ui/runner/system/check_error.h"

namespace chalkgrid::ui {

/// What a task asks for, where that is a function on a board.
struct Function {
    enum class CellType : std::uint8_t { Char, Int, Bool, Rows };
    enum class Result : std::uint8_t { Int, Bool, Text, Ints, Cells, Board, InPlace };
    struct Argument {
        enum class Kind : char { Board = '#', Int = 'i', Bool = 'b', Text = 't' };

        QString name;
        Kind kind = Kind::Board;
    };

    /// As exercise.json and the drivers have them, in the order of the enumerations.
    static const QStringList cellNames;
    static const QStringList resultNames;

    QString name;
    CellType cell = CellType::Rows;
    Result result = Result::Board;
    std::vector<Argument> arguments{{"board"}};
    QString owner; ///< The class that it must be in; empty for any or none.

    // How a case is written.

    /// The input, with each field as `field` gives it.
    QString layout = field(0, '#') + u'\n';
    QString separator;
    QStringList pieces;     ///< None for numbers.
    bool isIndexed = false; ///< As a number, a piece is its place among those, and not its text.

    bool hasMany = false; ///< An input has several, with a blank line between them.

    /// `argument` is -1 for none. `kind` is an argument's, or 'p' for an integer that is written 1 higher.
    [[nodiscard]] static QString field(int argument, char kind);

    [[nodiscard]] bool hasLetters() const { return cell == CellType::Char || cell == CellType::Rows; }
    [[nodiscard]] bool givesBoard() const { return result >= Result::Board; }
    /// As it is given, in camelCase and in snake_case.
    [[nodiscard]] QStringList spellings() const;
    /// All that a driver needs: the layout, the separator, the cell, the result, flags, the owner, the name,
    /// and the pieces.
    [[nodiscard]] QStringList form(const QStringList& flags = {}, const QString& itsOwner = {},
                                   const QString& itsName = {}) const;
};

/// How a source's function is given its arguments.
struct Call {
    /// Besides the arguments, an array needs its sizes, and so does one that is returned.
    enum class Use : std::uint8_t { Argument, Rows, Columns, Widths, ResultCount, ResultWidths, Output };

    Signature signature;
    std::vector<Use> uses; ///< For each parameter that is not left to its default.
    std::size_t board = 0; ///< Its place among them.
};

/// Nothing unless the source has the function, with a signature that fits.
[[nodiscard]] std::optional<Call> findCall(const Function& wanted, const SourceFile& source);
[[nodiscard]] std::optional<Driver> driverFor(const Function& wanted, const SourceFile& source);

/// For a source in which the function is named and was not found, so that its compiler can say why.
[[nodiscard]] std::optional<Driver> driverForBroken(const Function& wanted, const SourceFile& source);
/// How a source that has no such function differs, and what to write.
[[nodiscard]] CheckError lackOf(const Function& wanted, const SourceFile& source);

/// In every language, each with its driver, for a judge.
[[nodiscard]] Files startersFor(const Function& wanted);

/// As string literals with commas between them, which all the languages write alike.
[[nodiscard]] QString asLiterals(const QStringList& texts);

} // namespace chalkgrid::ui
