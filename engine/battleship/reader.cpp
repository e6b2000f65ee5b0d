#include "engine/battleship/reader.h"

#include "engine/battleship/transcript_reader.h"

#include <limits>
#include <utility>

namespace chalkgrid::battleship {
namespace {

/// The words of one line of a script, taken from the left.
class Words {
public:
    Words(const Text& text, const TextLine& line)
        : text_(text), line_(line), words_(wordsOf(line.text.substr(0, line.text.find('#')), mostWords)) {}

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
            fail({"%1 is missing. Write: %2", name, usage});
        }
        const std::string_view word = words_[next_];
        const std::optional<int> value = integerOf(word);
        if (!value && !isDigits(word.substr(word.starts_with('-') ? 1 : 0))) {
            fail({"%1 must be a whole number, not '%2'. Write: %3", name, current(), usage});
        }
        if (!value || *value < low || *value > high) {
            fail({"%1 is %2. Choose a number from %3 to %4.", name, current(), low, high});
        }
        ++next_;
        return *value;
    }

    /// Everything after the last word taken and one separator, comment signs too.
    [[nodiscard]] std::string restOfLine() {
        const std::string_view last = words_[next_ - 1];
        std::string_view rest = line_.text.substr(last.data() + last.size() - line_.text.data());
        rest.remove_prefix(rest.empty() || rest.front() == '#' ? 0 : 1);
        next_ = words_.size();
        tookRest_ = true;
        return std::string(text_.originalRest(line_, rest));
    }

    [[nodiscard]] std::optional<TextPosition> comment() const {
        const std::size_t sign = line_.text.find('#');
        return tookRest_ || sign == std::string_view::npos
                   ? std::nullopt
                   : std::optional(line_.positionOf(line_.text.substr(sign)));
    }

    void requireDone() const {
        if (!done()) {
            fail({"'%1' is one word too many. Remove it, or start a comment with #.", current()});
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
    const TextLine& line_;
    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
    bool tookRest_ = false;
};

Game readOcean(Words& words) {
    constexpr const char* usage = "ocean WIDTH HEIGHT [BOATS]";
    Game game;
    game.size.width = words.number("WIDTH", usage, 1, maxSide);
    game.size.height = words.number("HEIGHT", usage, 1, maxSide);
    game.boatLimit = words.done() ? maxBoats : words.number("BOATS", usage, 0, maxBoats);
    return game;
}

Boat readBoat(Words& words) {
    constexpr const char* usage = "place ID X Y h|v [LENGTH]";
    Boat boat{words.number("ID", usage), {words.number("X", usage), words.number("Y", usage)}};
    if (words.take("v") || words.take("vertical")) {
        boat.orientation = Orientation::Vertical;
    } else if (!words.take("h") && !words.take("horizontal")) {
        words.fail({"The direction belongs here. Write h for horizontal or v for vertical."});
    }
    boat.length = words.done() ? courseBoatLength : words.number("LENGTH", usage, 1, maxBoatLength);
    return boat;
}

Command readCommand(Words& words, bool quiet) {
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
        return {Say{words.restOfLine()}, quiet};
    }
    if (words.done()) {
        words.fail({"'quiet' needs a command after it, as in: quiet shot 1 2"});
    }
    words.fail(
        {"'%1' is not a command. Use ocean, place, shot, stats, board, say or quiet.", words.current()});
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

Reading readScript(const Text& text) {
    Reading reading;
    // `say` needs no ocean, and `ocean` prints nothing, so these can move below it.
    std::vector<Command> opening;
    bool first = true;
    const auto noteComment = [&](const Words& words) {
        if (!reading.firstComment) {
            reading.firstComment = words.comment();
        }
    };
    for (const TextLine& line : text.lines()) {
        Words words(text, line);
        if (words.done()) {
            noteComment(words);
            continue;
        }
        if (std::exchange(first, false) && isTitle(text, line)) {
            reading.notes.push_back(skippedTitleNote(text, line));
            continue;
        }
        const bool quiet = words.take("quiet");
        if (words.take("ocean")) {
            reading.games.push_back(readOcean(words));
            reading.games.back().commands = std::exchange(opening, {});
        } else {
            Command command = readCommand(words, quiet);
            if (reading.games.empty() && !std::holds_alternative<Say>(command.action)) {
                throw InputError(line.start(),
                                 {"There is no ocean yet. Start with a line such as: ocean 8 8"});
            }
            (reading.games.empty() ? opening : reading.games.back().commands).push_back(std::move(command));
        }
        words.requireDone();
        noteComment(words);
    }
    if (reading.games.empty()) {
        throw InputError({}, {"There is no game here. Start with a line such as: ocean 8 8"});
    }
    return reading;
}

} // namespace

Reading readGames(std::string_view bytes) {
    const Text text(bytes);
    return isTranscript(text) && !isScript(text) ? readTranscript(text) : readScript(text);
}

} // namespace chalkgrid::battleship
