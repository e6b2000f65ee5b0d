#pragma once

#include "engine/check/problem.h"

#include <bitset>
#include <map>

namespace chalkgrid::check {

/// A way to get the form of an answer wrong, whatever it says.
enum Slip : std::uint8_t { OtherText, LetterCase, Spacing, LateExit };
using Slips = std::bitset<LateExit + 1>;

/// The lines that an exercise's answers are made of: its phrases, and the characters of its rows.
class Vocabulary {
public:
    /// From the surest on.
    enum class Place : std::uint8_t { WholeLine, AfterLabel, InSentence };

    struct Reading {
        std::string text; ///< As the exercise would write it.
        Slips slips;
        bool isPhrase = false;
        Place place = Place::WholeLine;
    };

    Vocabulary(const Problem& problem, const std::vector<Case>& cases);

    /// The one line of an answer, right or wrong, that this line holds.
    [[nodiscard]] std::optional<Reading> read(std::string_view line) const;
    /// The phrases, or else the rows, among a line's words.
    [[nodiscard]] std::vector<Reading> mentionedIn(std::string_view line) const;
    /// Whether the answers differ at most in their white space, and no two numbers run together.
    [[nodiscard]] bool areSameButForSpace(std::string_view one, std::string_view other) const;
    /// How many lines there are in every answer that starts so, if that is one number.
    [[nodiscard]] std::optional<std::size_t> linesAfter(const Reading& first) const;

private:
    struct Phrase {
        std::string pattern;
        std::size_t count = 0;
        bool isCommon = false;
        std::size_t fewestLines = SIZE_MAX; ///< Of the answers that it starts.
        std::size_t mostLines = 0;
    };

    void addRow(std::string_view row);
    [[nodiscard]] std::optional<Reading> asPhrase(std::string_view text, bool mustBeCommon) const;
    [[nodiscard]] std::optional<Reading> asRow(std::string_view text, Letters letters) const;
    [[nodiscard]] std::optional<Reading> asWhole(std::string_view text) const;

    std::map<std::string, Phrase> phrases_; ///< By their patterns in lower case.
    std::size_t mostPhraseWords_ = 0;
    std::bitset<256> alphabet_;
    bool spacesArePieces_;
    bool rowsAreSpaced_ = false;
    bool rowsAreNumbers_ = true;
};

} // namespace chalkgrid::check
