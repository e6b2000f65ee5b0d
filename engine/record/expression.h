#pragma once

#include "engine/core/grid.h"
#include "engine/record/code.h"

#include <functional>

// Works out what a line does from the recorded values alone. No code is run, and what would need that is
// unknown.
namespace chalkgrid::record {

/// A place that a line's subscripts point at. The first subscript is the index's y.
struct Access {
    enum class Form : std::uint8_t {
        Pair, ///< a[i][j], or d[i, j].
        Flat, ///< a[i * w + j].
        Item, ///< a[i], whose index is in y: a row of a table, or a cell of a row.
    };

    Form form = Form::Pair;
    std::string name; ///< As valueNamed takes it, unless it has a [] in it.
    ValuePtr container;
    Cell index;
    std::string spelling; ///< Of its subscripts.
    const Token* end = nullptr;
    bool hasFixedColumn = false;
    bool isAssigned = false;
    bool isOutside = false; ///< The container has no such item.
};

/// Each gives null for what it does not know.
struct Scope {
    Syntax syntax;
    int width = 0; ///< Of the board.
    std::function<ValuePtr(std::string_view name, const Token& where)> valueOf;
    std::function<ValuePtr(std::string_view function)> resultOf;
    const Code* code = nullptr;
};

struct Outcome {
    std::optional<bool> truth;
    std::vector<const Token*>
        surelyRead; ///< The ends of the accesses that no && or || keeps from being read.
};

[[nodiscard]] std::vector<Access> accessesOf(Tokens line, const Scope& scope);
/// What the line works out in the form y * width + x.
[[nodiscard]] Cells cellNumbersOf(Tokens line, const Scope& scope);
[[nodiscard]] Outcome outcomeOf(Tokens test, const Scope& scope);

} // namespace chalkgrid::record
