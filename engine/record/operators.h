#pragma once

#include "engine/core/grid.h"
#include "engine/record/tokens.h"

// What the languages' operators and commonest functions make of recorded values. Null is unknown, both as an
// operand and as a result.
namespace chalkgrid::record {

using Number = std::optional<long long>;

/// Nothing unless it is small enough that no product of two overflows.
[[nodiscard]] Number numberOf(const ValuePtr& value);
[[nodiscard]] std::optional<bool> truthOf(const ValuePtr& value, Syntax syntax);
/// Of a pair of integers, with the first as y.
[[nodiscard]] std::optional<Cell> placeOf(const ValuePtr& value);
[[nodiscard]] bool isMap(const ValuePtr& value);
[[nodiscard]] bool isIntegerType(std::string_view name);
/// Whether it is known to have no such index. A negative one counts, even where the language wraps it round.
[[nodiscard]] bool liesOutside(const ValuePtr& list, long long index);

[[nodiscard]] ValuePtr truthValue(bool truth);
[[nodiscard]] ValuePtr literalOf(const Token& token);
[[nodiscard]] ValuePtr negated(const ValuePtr& value, Syntax syntax);
/// Also for `in` and `is`.
[[nodiscard]] ValuePtr compared(const ValuePtr& a, std::string_view sign, const ValuePtr& b, Syntax syntax);
/// Also for division and the remainder.
[[nodiscard]] Number multiplied(long long a, std::string_view sign, long long b, Syntax syntax);
[[nodiscard]] ValuePtr lengthOf(const ValuePtr& whole);
[[nodiscard]] ValuePtr memberOf(const ValuePtr& whole, std::string_view key);
[[nodiscard]] ValuePtr indexed(const ValuePtr& whole, const ValuePtr& index, Syntax syntax);
[[nodiscard]] ValuePtr calledBuiltIn(std::string_view name, const ValuePtr& argument, Syntax syntax);
[[nodiscard]] ValuePtr calledMethod(const ValuePtr& whole, std::string_view name, const ValuePtr& argument,
                                    Syntax syntax);

} // namespace chalkgrid::record
