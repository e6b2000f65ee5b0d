#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace chalkgrid {

/// English that the translations hold. It is written `"…"_tr`, which is how their script finds it.
struct Translatable {
    std::string_view english;

    operator std::string() const { return std::string(english); }
};

constexpr Translatable operator""_tr(const char* text, std::size_t size) {
    return {{text, size}};
}

/// Of a text written "singular|plural", the form that English has for the count.
[[nodiscard]] std::string_view englishForm(std::string_view forms, int count);

/// A sentence or a whole clause with %1 to %9 still in it, so that a user interface can translate it first.
class Phrase {
public:
    /// Gives a pattern in another language, in the form for the count if there is one.
    using Lookup = std::function<std::string(const std::string& pattern, std::optional<int> count)>;

    Phrase() = default;
    /// A value is a number, a text that stays as it is, or a Phrase.
    template <class... Values>
    Phrase(Translatable pattern, const Values&... values) : pattern_(pattern), values_{valueOf(values)...} {}
    /// For a pattern written "singular|plural", with %n for the count.
    template <class... Values>
    [[nodiscard]] static Phrase counted(Translatable pattern, std::integral auto count,
                                        const Values&... values) {
        Phrase phrase(pattern, values...);
        phrase.count_ = static_cast<int>(count);
        return phrase;
    }

    /// In English.
    [[nodiscard]] std::string text() const { return text({}); }
    [[nodiscard]] std::string text(const Lookup& lookup) const;

    [[nodiscard]] bool operator==(const Phrase& other) const = default;
    [[nodiscard]] bool operator<(const Phrase& other) const;

    /// For storing one.
    [[nodiscard]] auto members() { return std::tie(pattern_, values_, count_, isVerbatim_); }

private:
    static Phrase valueOf(const Phrase& value) { return value; }
    static Phrase valueOf(Translatable value) { return value; }
    static Phrase valueOf(std::string_view value);
    static Phrase valueOf(char value) { return valueOf(std::string_view(&value, 1)); }
    static Phrase valueOf(std::integral auto value) { return valueOf(std::to_string(value)); }

    std::string pattern_;
    std::vector<Phrase> values_;
    std::optional<int> count_;
    bool isVerbatim_ = false;
};

} // namespace chalkgrid
