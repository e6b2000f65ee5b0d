#pragma once

#include "engine/hints/phrase.h"
#include "engine/hints/workshop.h"

namespace chalkgrid::hints {

using record::Statement;

/// Enough to tell which things may stand in for each other. Python's go by how they are used.
struct Type {
    std::string base; ///< "int" for every kind of integer.
    int rank = 0;     ///< The subscripts that it takes.

    [[nodiscard]] bool isCountable() const { return rank == 0 && (base == "int" || base == "char"); }
    friend bool operator==(const Type&, const Type&) = default;
};

/// One of the names that a statement or a parameter declares.
struct Declarator {
    int name = 0;
    Type type;
    Range sizes; ///< Its brackets, or a constructor's.
    Range value;
};

/// None if the range is no declaration.
[[nodiscard]] std::vector<Declarator> declaratorsIn(const Phrase& phrase, Range range);

struct Name {
    std::string_view text; ///< Where it is declared, or first given a value.
    Type type;
    const Statement* block = nullptr; ///< That it is known in; null for the whole file.
    const Statement* origin = nullptr;
    std::string firstValue; ///< Empty where none is given.
};

[[nodiscard]] std::vector<Name> namesIn(const record::Code& code, Grammar grammar);

/// What an edit at one place can draw on.
struct Scope {
    struct Operand {
        std::string text;
        Type type;
    };

    Grammar grammar = Grammar::C;
    std::vector<const Name*> names;       ///< The nearest first.
    std::vector<Operand> operands;        ///< With subscripts or calls, from the same function.
    std::vector<std::string> comparisons; ///< Likewise.
    std::vector<std::string> numbers;
    std::vector<std::string> quoted;
    std::vector<std::string> answers; ///< Lines that a right program prints.

    [[nodiscard]] bool isPython() const { return grammar == Grammar::Python; }
    [[nodiscard]] const Name* find(std::string_view name) const;
    /// With no base where that is not known.
    [[nodiscard]] Type typeOf(const Phrase& phrase, Range operand) const;
    [[nodiscard]] std::string truth(bool value) const;
};

} // namespace chalkgrid::hints
