#include "engine/check/vocabulary.h"

#include "engine/core/text.h"

#include <algorithm>

namespace chalkgrid::check {
namespace {

constexpr std::string_view digits = "0123456789";
/// What a printed list or table puts between its cells.
constexpr std::string_view betweenCells = " \t[](),'\"|";
constexpr std::string_view punctuation = ".,!;:'\"()*";

bool isLetter(char character) {
    return (lowerCased(character) >= 'a' && lowerCased(character) <= 'z') || (character & 0x80) != 0;
}

char inOtherCase(char character) {
    return character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A')
                                                : lowerCased(character);
}

std::string inLowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerCased);
    return lower;
}

bool couldBePhrase(std::string_view line) {
    return std::ranges::any_of(line, isLetter) && line.find(anyNumber) == std::string_view::npos;
}

std::string joinedWords(Words words, std::string_view between) {
    std::string text;
    for (const std::string_view word : words) {
        text.append(text.empty() ? "" : between).append(word);
    }
    return text;
}

bool areSingleCells(Words words) {
    return std::ranges::all_of(words, [](std::string_view word) { return word.size() == 1; });
}

/// "It is not valid" does not say "valid", and "Invalid, try again" is no verdict.
std::ptrdiff_t denialsIn(std::string_view text) {
    return std::ranges::count_if(splitWords(text), [](std::string_view any) {
        const std::string word = inLowerCase(trimmed(any, punctuation));
        return word == "not" || word == "no" || word == "never" || word == "again" || word == "false" ||
               word == "cannot" || word.ends_with("n't");
    });
}

} // namespace

Vocabulary::Vocabulary(const Problem& problem, const std::vector<Case>& cases)
    : spacesArePieces_(problem.spacesArePieces) {
    std::size_t lettered = 0;
    for (const Case& asked : cases) {
        const std::vector<std::string_view> lines = splitLines(asked.expected);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (spacesArePieces_ || !couldBePhrase(lines[i])) {
                addRow(lines[i]);
                continue;
            }
            std::string pattern = patternOf(lines[i]);
            Phrase& phrase = phrases_[inLowerCase(pattern)];
            // Where two answers differ only by their case, that is their content.
            if (phrase.count++ > 0 && phrase.pattern != pattern) {
                addRow(phrase.pattern);
                addRow(pattern);
            }
            phrase.pattern = std::move(pattern);
            ++lettered;
            if (i == 0) {
                phrase.fewestLines = std::min(phrase.fewestLines, lines.size());
                phrase.mostLines = std::max(phrase.mostLines, lines.size());
            }
        }
    }
    constexpr std::size_t few = 40;
    for (auto& [key, phrase] : phrases_) {
        phrase.isCommon = phrases_.size() <= few || phrase.count * few >= lettered;
        if (phrase.isCommon) {
            mostPhraseWords_ = std::max(mostPhraseWords_, splitWords(key).size());
        } else {
            std::string row = phrase.pattern;
            std::ranges::replace(row, anyNumber, '0');
            addRow(row);
        }
    }
    for (const char digit : digits) {
        if (alphabet_[static_cast<unsigned char>(digit)]) {
            std::ranges::for_each(digits, [this](unsigned char any) { alphabet_.set(any); });
        }
    }
    alphabet_[' '] = spacesArePieces_;
}

void Vocabulary::addRow(std::string_view row) {
    for (const char character : row) {
        alphabet_.set(static_cast<unsigned char>(character));
    }
    rowsAreSpaced_ = rowsAreSpaced_ || row.find(' ') != std::string_view::npos;
    rowsAreNumbers_ = rowsAreNumbers_ && row.find_first_not_of("-0123456789 ") == std::string_view::npos;
}

std::optional<Vocabulary::Reading> Vocabulary::asPhrase(std::string_view text, bool mustBeCommon) const {
    if (!couldBePhrase(text)) {
        return std::nullopt;
    }
    std::vector<std::string_view> numbers;
    const std::string pattern = patternOf(text, &numbers);
    const auto found = phrases_.find(inLowerCase(pattern));
    if (found == phrases_.end() || (mustBeCommon && !found->second.isCommon)) {
        return std::nullopt;
    }
    Reading reading{.isPhrase = true};
    reading.slips[LetterCase] = pattern != found->second.pattern;
    auto next = numbers.begin();
    for (const char& character : found->second.pattern) {
        reading.text += character == anyNumber ? *next++ : std::string_view(&character, 1);
    }
    return reading;
}

std::optional<Vocabulary::Reading> Vocabulary::asRow(std::string_view text, Letters letters) const {
    Reading reading;
    for (const char character : text) {
        if (alphabet_[static_cast<unsigned char>(character)]) {
            reading.text += character;
        } else if (!spacesArePieces_ && betweenCells.find(character) != std::string_view::npos) {
            reading.text += ' ';
        } else if (letters == Letters::AnyCase &&
                   alphabet_[static_cast<unsigned char>(inOtherCase(character))]) {
            reading.text += inOtherCase(character);
            reading.slips.set(LetterCase);
        } else {
            return std::nullopt;
        }
    }
    if (spacesArePieces_) {
        return reading;
    }
    const std::vector<std::string_view> cells = splitWords(reading.text);
    if (cells.empty() ||
        (!rowsAreSpaced_ && cells.size() > 1 && (rowsAreNumbers_ || !areSingleCells(cells)))) {
        return std::nullopt;
    }
    reading.text = joinedWords(cells, rowsAreSpaced_ ? " " : "");
    reading.slips[Spacing] = !sameWords(reading.text, text, Letters::AnyCase);
    return reading;
}

std::optional<Vocabulary::Reading> Vocabulary::asWhole(std::string_view text) const {
    std::optional<Reading> reading = asRow(text, Letters::Exact);
    if (std::optional<Reading> phrase = asPhrase(text, false); phrase && (!reading || phrase->slips.none())) {
        return phrase;
    }
    reading = reading ? reading : asRow(text, Letters::AnyCase);
    // On a small board of letters, the rows are so few that each is a phrase.
    if (const std::vector<std::string_view> cells = splitWords(reading ? "" : text);
        cells.size() > 1 && areSingleCells(cells) && (reading = asPhrase(joinedWords(cells, ""), false))) {
        reading->slips.set(Spacing);
    }
    return reading;
}

std::vector<Vocabulary::Reading> Vocabulary::mentionedIn(std::string_view line) const {
    const std::vector<std::string_view> words = splitWords(line);
    std::vector<Reading> phrases;
    std::vector<Reading> rows;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (std::optional<Reading> row =
                asRow(rowsAreNumbers_ ? trimmed(words[at], punctuation) : words[at], Letters::Exact)) {
            rows.push_back(std::move(*row));
        }
        for (std::size_t length = std::min(mostPhraseWords_, words.size() - at); length > 0; --length) {
            // Before a colon it is a label, as in "Valid: True".
            const std::string_view span = spanning(words[at], words[at + length - 1]);
            if (std::optional<Reading> phrase =
                    span.ends_with(':') ? std::nullopt : asPhrase(trimmed(span, punctuation), true)) {
                phrases.push_back(std::move(*phrase));
                at += length - 1;
                break;
            }
        }
    }
    return phrases.empty() ? rows : phrases;
}

std::optional<Vocabulary::Reading> Vocabulary::read(std::string_view line) const {
    if (std::optional<Reading> whole = asWhole(line); whole || spacesArePieces_) {
        return whole;
    }
    const auto foundAt = [](Place place, Reading reading) {
        reading.place = place;
        reading.slips.set(OtherText);
        return reading;
    };
    // A prompt for each row of the board may stand before the answer, and only the last few can end there.
    constexpr std::string_view labelEnds = ":?>=";
    std::size_t end = line.size();
    std::optional<Reading> labelled;
    for (int tries = 0; tries < 3 && end > 0 && (end = line.find_last_of(labelEnds, end - 1)) < line.size();
         ++tries) {
        if (std::optional<Reading> rest = asWhole(trimmed(line.substr(end + 1), " \t"))) {
            labelled = foundAt(Place::AfterLabel, std::move(*rest));
        }
    }
    if (labelled || labelEnds.find(line.back()) != std::string_view::npos) {
        return labelled;
    }
    // Prompts may number the rows.
    std::vector<Reading> mentioned = mentionedIn(line);
    if (mentioned.size() > 1) {
        mentioned = mentionedIn(line = line.substr(line.find_last_of(labelEnds) + 1));
    }
    return mentioned.size() == 1 && denialsIn(line) == denialsIn(mentioned.front().text)
               ? std::optional(foundAt(Place::InSentence, mentioned.front()))
               : std::nullopt;
}

bool Vocabulary::areSameButForSpace(std::string_view one, std::string_view other) const {
    if (spacesArePieces_ || (rowsAreNumbers_ && alphabet_['0'])) {
        return !spacesArePieces_ && sameWords(one, other);
    }
    return joinedWords(splitWords(one), "") == joinedWords(splitWords(other), "");
}

std::optional<std::size_t> Vocabulary::linesAfter(const Reading& first) const {
    const auto found = phrases_.find(inLowerCase(patternOf(first.text)));
    return found != phrases_.end() && found->second.isCommon &&
                   found->second.fewestLines == found->second.mostLines
               ? std::optional(found->second.mostLines)
               : std::nullopt;
}

} // namespace chalkgrid::check
