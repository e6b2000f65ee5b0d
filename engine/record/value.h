#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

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
    bool comparesContents = false; ///< Its == never asks whether two texts are one object. And a < b < c.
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
    std::optional<long long> number; ///< Also of a truth value or an enumerator.
    std::vector<ValuePtr> items;
    std::vector<std::string> keys; ///< Of a record: one for each item.
    bool isCut = false;            ///< It has more items than were recorded.
    int room = 0;              ///< The size of a text's array, or of a list that is cut, if that is known.
    std::int64_t identity = 0; ///< The same for one list under two names; 0 if it is not known.

    /// Of a text or a list, as far as it is recorded.
    [[nodiscard]] int length() const;
    /// Null past the end.
    [[nodiscard]] ValuePtr item(long long index) const;
};

struct Variable {
    std::string name;
    ValuePtr value;
};

using Variables = std::vector<Variable>;

[[nodiscard]] ValuePtr integerValue(long long number);
[[nodiscard]] ValuePtr characterValue(long long code);
/// Null if there is none. The name may go on to a member, as `ocean.grid` does.
[[nodiscard]] ValuePtr valueNamed(const Variables& variables, std::string_view name);

/// As the language would write it, cut to about `mostBytes`.
[[nodiscard]] std::string written(const Value& value, Syntax syntax, std::size_t mostBytes = 2000);
/// In its contents. Either may be null.
[[nodiscard]] bool sameValue(const ValuePtr& a, const ValuePtr& b);
/// Whether two of its items are one and the same list.
[[nodiscard]] bool sharesRows(const Value& value);

} // namespace chalkgrid::record
