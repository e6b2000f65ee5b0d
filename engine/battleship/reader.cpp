#include "engine/battleship/reader.h"

#include "engine/battleship/say_text.h"
#include "engine/battleship/transcript_reader.h"
#include "engine/core/table_fields.h"

#include <limits>
#include <utility>

namespace chalkgrid::battleship {
namespace {

/// Quotes are spacing too, if the first of them opens a cell.
std::string_view spacingIn(std::string_view command) {
    const std::size_t quote = command.find('"');
    const bool opensCell =
        quote == 0 || (quote != std::string_view::npos && hasAnyOf(command.substr(quote - 1, 1), separators));
    return opensCell ? " \t,;\"" : separators;
}

/// The words of one line of a script, taken from the left.
class Words {
public:
    Words(const Text& text, const TextLine& line) : text_(text), line_(line) {
        const std::string_view command = line.text.substr(0, line.text.find('#'));
        words_ = wordsOf(command, mostWords, spacingIn(command));
    }

    [[nodiscard]] bool done() const { return next_ == words_.size(); }

    bool take(std::string_view keyword) {
        const bool found = !done() && equalsIgnoringCase(words_[next_], keyword);
        next_ += found ? 1 : 0;
        return found;
    }

    bool takeNumber() {
        const bool found = !done() && integerOf(words_[next_]);
        next_ += found ? 1 : 0;
        return found;
    }

    int number(const char* name, const char* usage, int low = std::numeric_limits<int>::min(),
               int high = std::numeric_limits<int>::max()) {
        if (done()) {
            fail({"%1 is missing. Write: %2"_tr, name, usage});
        }
        const std::string_view word = words_[next_];
        const std::optional<int> value = integerOf(word);
        if (!value && !isDigits(word.substr(word.starts_with('-') ? 1 : 0))) {
            fail({"%1 must be a whole number, not '%2'. Write: %3"_tr, name, current(), usage});
        }
        if (!value || *value < low || *value > high) {
            fail({"%1 is %2. Choose a number from %3 to %4."_tr, name, current(), low, high});
        }
        ++next_;
        return *value;
    }

    [[nodiscard]] std::string_view lastTaken() const { return words_[next_ - 1]; }

    /// Everything after the last word taken, comment signs too.
    [[nodiscard]] std::string restOfLine(std::optional<Sheet> sheet) {
        const std::string_view last = lastTaken();
        next_ = words_.size();
        tookRest_ = true;
        return sayText(text_, line_, last, sheet);
    }

    [[nodiscard]] std::optional<TextPosition> comment() const {
        const std::size_t sign = line_.text.find('#');
        return tookRest_ || sign == std::string_view::npos
                   ? std::nullopt
                   : std::optional(line_.positionOf(line_.text.substr(sign)));
    }

    void requireDone() const {
        if (!done()) {
            fail({"'%1' is one word too many. Remove it, or start a comment with #."_tr, current()});
        }
    }

    [[nodiscard]] std::string current() const { return text_.excerpt(position(), words_[next_].size()); }

    [[nodiscard]] TextPosition position() const {
        return line_.positionOf(done() ? words_.back().substr(words_.back().size()) : words_[next_]);
    }

    [[noreturn]] void fail(Phrase cause) const { throw InputError(position(), std::move(cause)); }

private:
    static constexpr std::size_t mostWords = 9;

    const Text& text_;
    TextLine line_;
    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
    bool tookRest_ = false;
};

bool hasEmptyCell(std::string_view cells) {
    return !fieldsAreCells(cells, listDividers, [](std::string_view cell) { return !cell.empty(); });
}

Game readOcean(Words& words, const NoteSink& onNote) {
    const std::string_view keyword = words.lastTaken();
    const TextPosition arguments = words.position();
    constexpr const char* usage = "ocean WIDTH HEIGHT [BOATS]";
    Game game;
    game.size.width = words.number("WIDTH", usage, 1, maxSide);
    game.size.height = words.number("HEIGHT", usage, 1, maxSide);
    // Were a side left out, the number of boats would pass for the height.
    if (words.done() && hasEmptyCell({keyword.data(), words.lastTaken().data() + words.lastTaken().size()})) {
        onNote({arguments,
                {"Passed over an empty cell, so the ocean is %1 wide and %2 high. Fill the cell if "
                 "a number is missing."_tr,
                 game.size.width, game.size.height}});
    }
    game.boatLimit = words.done() ? maxBoats : words.number("BOATS", usage, 0, maxBoats);
    return game;
}

Boat readBoat(Words& words) {
    constexpr const char* usage = "place ID X Y h|v [LENGTH]";
    Boat boat{words.number("ID", usage), {words.number("X", usage), words.number("Y", usage)}};
    if (words.take("v") || words.take("vertical")) {
        boat.orientation = Orientation::Vertical;
    } else if (!words.take("h") && !words.take("horizontal")) {
        words.fail({"The direction belongs here. Write h for horizontal or v for vertical."_tr});
    }
    boat.length = words.done() ? courseBoatLength : words.number("LENGTH", usage, 1, maxBoatLength);
    return boat;
}

Command readCommand(Words& words, bool quiet, std::optional<Sheet> sheet = std::nullopt) {
    if (words.take("place")) {
        return {readBoat(words), quiet};
    }
    if (words.take("shot")) {
        return {Shot{{words.number("X", "shot X Y"), words.number("Y", "shot X Y")}}, quiet};
    }
    if (words.take("stats")) {
        return {PrintStats{}, quiet};
    }
    if (words.take("board")) {
        return {PrintBoard{words.take("spaced")}, quiet};
    }
    if (words.take("say")) {
        return {Say{words.restOfLine(sheet)}, quiet};
    }
    if (words.done()) {
        words.fail({"'quiet' needs a command after it, as in: quiet shot 1 2"_tr});
    }
    if (const std::string word = words.current();
        !integerOf(word) && word.find_first_not_of("0123456789.+-Ee") == std::string::npos &&
        hasAnyOf(word, "0123456789")) {
        words.fail({"'%1' is neither a command nor a cell of an ocean. Write each cell as a whole number, "
                    "such as 0, -1 or 101."_tr,
                    word});
    }
    words.fail(
        {"'%1' is not a command. Use ocean, place, shot, stats, board, say or quiet."_tr, words.current()});
}

/// Whether the line starts with one of these commands and at least so many numbers.
bool startsWithNumbers(Words words, std::initializer_list<std::string_view> keywords, int count) {
    words.take("quiet");
    bool fits = std::ranges::any_of(keywords, [&](std::string_view keyword) { return words.take(keyword); });
    for (; fits && count > 0; --count) {
        fits = words.takeNumber();
    }
    return fits;
}

/// A program may print "Place 3 boats" or "Shot 1, 3 HIT", but hardly what only a script would say.
bool isScript(const Text& text) {
    return std::ranges::any_of(text.lines(), [&](const TextLine& line) {
        return startsWithNumbers({text, line}, {"ocean", "place"}, 2);
    });
}

bool isTitle(const Text& text, const TextLine& line) {
    if (startsWithNumbers({text, line}, {"ocean", "place", "shot"}, 1)) {
        return false;
    }
    try {
        Words words(text, line);
        const bool quiet = words.take("quiet");
        readCommand(words, quiet);
        words.requireDone();
        return false;
    } catch (const InputError&) {
        return std::ranges::any_of(text.lines(), [&](const TextLine& other) {
            return startsWithNumbers({text, other}, {"ocean"}, 1);
        });
    }
}

/// For a `say` above the first ocean.
std::optional<Sheet> firstSheetOf(const Text& text) {
    for (const TextLine& line : text.lines()) {
        Words words(text, line);
        words.take("quiet");
        if (words.take("ocean") && startsWithNumbers({text, line}, {"ocean"}, 1)) {
            return sheetOf(line, words.lastTaken());
        }
    }
    return std::nullopt;
}

/// `say` needs no ocean, and `ocean` prints nothing, so the lines above the first one can move below it.
void readOpening(const Text& text, TextLines lines, std::optional<Sheet> sheet, const GameSink& sink) {
    for (const TextLine& line : lines) {
        if (Words words(text, line); !words.done()) {
            const bool quiet = words.take("quiet");
            sink.onCommand(readCommand(words, quiet, sheet));
        }
    }
}

std::optional<TextPosition> readScript(const Text& text, const GameSink& sink) {
    const std::optional<Sheet> firstSheet = firstSheetOf(text);
    std::optional<Sheet> sheet = firstSheet;
    std::optional<TextPosition> firstComment;
    LineIterator opening = text.lines().begin();
    bool first = true;
    bool hasOcean = false;
    const auto noteComment = [&](const Words& words) {
        if (!firstComment) {
            firstComment = words.comment();
        }
    };
    for (LineIterator at = text.lines().begin(); at != text.lines().end(); ++at) {
        const TextLine line = *at;
        Words words(text, line);
        if (words.done()) {
            noteComment(words);
            continue;
        }
        if (std::exchange(first, false) && isTitle(text, line)) {
            sink.onNote(skippedTitleNote(text, line));
            opening = std::ranges::next(at);
            continue;
        }
        const bool quiet = words.take("quiet");
        if (words.take("ocean")) {
            sheet = sheetOf(line, words.lastTaken());
            const Game game = readOcean(words, sink.onNote);
            sink.onGame(game.size, game.boatLimit);
            if (!std::exchange(hasOcean, true)) {
                readOpening(text, {opening, at}, firstSheet, sink);
            }
        } else if (Command command = readCommand(words, quiet, sheet); hasOcean) {
            sink.onCommand(std::move(command));
        } else if (!std::holds_alternative<Say>(command.action)) {
            throw InputError(line.start(),
                             {"There is no ocean yet. Start with a line such as: ocean 8 8"_tr});
        }
        words.requireDone();
        noteComment(words);
    }
    if (!hasOcean) {
        throw InputError({}, {"There is no game here. Start with a line such as: ocean 8 8"_tr});
    }
    return firstComment;
}

} // namespace

Reading readGames(std::string_view bytes) {
    Reading reading;
    reading.firstComment = readGames(
        bytes, {[&](Size size, int boatLimit) {
                    reading.games.push_back({size, boatLimit});
                },
                [&](Command command) { reading.games.back().commands.push_back(std::move(command)); },
                appendingTo(reading.notes)});
    return reading;
}

std::optional<TextPosition> readGames(std::string_view bytes, const GameSink& sink) {
    const Text text(bytes);
    if (isTranscript(text) && !isScript(text)) {
        readTranscript(text, sink);
        return std::nullopt;
    }
    return readScript(text, sink);
}

} // namespace chalkgrid::battleship
