#pragma once

#include "engine/core/grid.h"

#include <memory>
#include <optional>
#include <string>

// What a student's program did, line by line, whatever its language.
namespace chalkgrid::record {

/// Where languages differ in what a line means, or in how a value is written. The defaults are C's.
struct Syntax {
    std::string_view lineComment = "//";
    bool hasBlockComments = true;
    bool indentsBlocks = false;
    char quote = '"'; ///< Round a text, as it is written out.
    bool hasCastsAndIncrements = true;
    bool roundsDivisionDown = false; ///< With // and %, while / gives a fraction.
    bool countsBackFromEnd = false;  ///< With a negative index.
    bool readsTextWithInt = false;
};

struct Value;
/// Shared among the steps in which it does not change.
using ValuePtr = std::shared_ptr<const Value>;

struct Value {
    enum class Kind : std::uint8_t { Integer, Character, Text, List, Record, Other };

    Kind kind = Kind::Other;
    /// Of a text, itself. Of a list or a record, its two brackets, perhaps after the name of its type. Of
    /// anything else but an integer or a character, how it is written.
    std::string text;
    std::optional<long long>
        number; ///< Also of a truth value or an enumerator. Of a text, the size of its array.
    std::vector<ValuePtr> items;
    std::vector<std::string> keys; ///< Of a record: one for each item.
    bool isCut = false;            ///< It has more items than were recorded.
};

struct Variable {
    std::string name;
    ValuePtr value;
};

using Variables = std::vector<Variable>;

[[nodiscard]] ValuePtr integerValue(long long number);
[[nodiscard]] ValuePtr characterValue(long long code);

/// As the language would write it, cut to about `mostBytes`.
[[nodiscard]] std::string written(const Value& value, Syntax syntax, std::size_t mostBytes = 2000);
[[nodiscard]] bool sameValue(const Value& a, const Value& b);

/// Rows with a place for each cell. An array made for the largest board counts too.
[[nodiscard]] bool hasRowsOfBoard(const Value& value, Size board);
/// Whether it may be the board's cells, row after row. A pointer's length is not known, so it may.
[[nodiscard]] bool mayBeFlatBoard(const Value& value, Size board);
/// In rows, or as one list of just as many cells.
[[nodiscard]] bool hasShapeOfBoard(const Value& value, Size board);
/// What a variable of the board's shape holds for each cell, in a few characters.
[[nodiscard]] std::optional<Grid<std::string>> onBoard(const Value& value, Size board);

} // namespace chalkgrid::record
