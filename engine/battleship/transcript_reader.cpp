#include "engine/battleship/transcript_reader.h"

#include "engine/battleship/writer.h"

#include <map>
#include <utility>

namespace chalkgrid::battleship {
namespace {

struct PrintedBoard {
    Grid<int> cells;
    TextLines rows;

    [[nodiscard]] TextPosition positionOf(Cell cell) const {
        return rows[cell.y].positionOf(wordsOf(rows[cell.y].text, maxSide)[cell.x]);
    }
};

PrintedBoard readBoard(TextLines rows) {
    const int width = static_cast<int>(wordsOf(rows.front().text, maxSide + 1).size());
    if (width > maxSide || std::ssize(rows) > maxSide) {
        throw InputError(rows.front().start(),
                         {"An ocean is at most %1 wide and %1 high. Print a smaller one.", maxSide});
    }
    PrintedBoard board{Grid<int>({width, static_cast<int>(rows.size())}), rows};
    for (int y = 0; y < std::ssize(rows); ++y) {
        const std::vector<std::string_view> words = wordsOf(rows[y].text, maxSide + 1);
        if (std::ssize(words) != width) {
            throw InputError(rows[y].start(),
                             {"This row is %1 wide, but the first is %2 wide. Give every cell a number.",
                              words.size(), width});
        }
        for (int x = 0; x < width; ++x) {
            const int value = integerOf(words[x]).value_or(damage);
            if (value < miss || value == damage || value > damage + maxBoats) {
                throw InputError(board.positionOf({x, y}),
                                 {"No cell can hold %1. Use 0, -1, a boat's ID, or 100 plus the ID.", value});
            }
            board.cells[{x, y}] = value;
        }
    }
    return board;
}

std::vector<Boat> boatsOn(const PrintedBoard& board) {
    std::map<int, Cells> hulls;
    for (const Cell cell : board.cells.cells()) {
        if (const int id = boatIdOf(board.cells[cell]); id != 0) {
            hulls[id].push_back(cell);
        }
    }
    std::vector<Boat> boats;
    for (const auto& [id, hull] : hulls) {
        const bool vertical = hull.size() > 1 && hull[1].x == hull[0].x;
        const Boat boat{id, hull[0], vertical ? Orientation::Vertical : Orientation::Horizontal,
                        std::min(static_cast<int>(hull.size()), maxBoatLength)};
        if (const auto stray = std::ranges::mismatch(hull, boat.cells()).in1; stray != hull.end()) {
            throw InputError(board.positionOf(*stray),
                             {"Boat %1 is not one straight run of at most %2 cells. Correct this cell.", id,
                              maxBoatLength});
        }
        boats.push_back(boat);
    }
    return boats;
}

/// The words after `label:`, however they are spaced; nothing if the line has another label.
std::optional<std::vector<std::string_view>> valuesAfter(std::string_view label, const TextLine& line) {
    const std::size_t colon = line.text.find(':');
    std::string found;
    for (const std::string_view word : wordsOf(line.text.substr(0, colon), 3)) {
        found += word;
    }
    if (colon == std::string_view::npos || !equalsIgnoringCase(found, label)) {
        return std::nullopt;
    }
    return wordsOf(line.text.substr(colon + 1), 4);
}

/// A command that waits for the next board, which tells where the boats are.
struct Pending {
    Command command;
    const TextLine* line = nullptr;
    std::string_view claimedResult;
};

class TranscriptReader {
public:
    explicit TranscriptReader(const Text& text) : text_(text) {}

    Reading read() {
        for (TextLines lines = text_.lines(); !lines.empty();) {
            const auto end = std::ranges::find_if_not(lines, isPrintedRow);
            if (end == lines.begin()) {
                readWords(lines.front());
                lines = lines.subspan(1);
            } else {
                readBoards(TextLines(lines.begin(), end));
                lines = TextLines(end, lines.end());
            }
        }
        flush();
        return std::move(reading_);
    }

private:
    [[nodiscard]] bool afterShot() const {
        return !pending_.empty() && pending_.back().command.shot() != nullptr;
    }

    void readWords(const TextLine& line) {
        if (const auto words = valuesAfter("shot", line)) {
            if (words->size() < 2 || !integerOf((*words)[0]) || !integerOf((*words)[1])) {
                throw InputError(line.start(), {"This shot has no place. Write it as in: Shot: 1, 3  HIT"});
            }
            const Cell target{*integerOf((*words)[0]), *integerOf((*words)[1])};
            pending_.push_back({{Shot{target}}, &line, words->size() > 2 ? (*words)[2] : ""});
        } else if (valuesAfter("hits", line)) {
            if (!afterShot()) {
                pending_.push_back({{PrintStats{}}, &line});
            }
        } else if (const std::string_view said = trimmed(line.text);
                   !said.empty() && !valuesAfter("misses", line) && !valuesAfter("duplicates", line) &&
                   !valuesAfter("boatssunk", line)) {
            pending_.push_back({{Say{std::string(text_.original(line.start(), said.size()))}}, &line});
        }
    }

    /// Blank lines part boards only where other rows have none between them.
    void readBoards(TextLines rows) {
        const auto afterGap = [](const TextLine& line) { return line.afterGap; };
        const bool spaced = rows.size() > 1 && std::ranges::all_of(rows.subspan(1), afterGap);
        while (!rows.empty()) {
            const auto end = spaced ? rows.end() : std::find_if(rows.begin() + 1, rows.end(), afterGap);
            addBoard(readBoard(TextLines(rows.begin(), end)), spaced);
            rows = TextLines(end, rows.end());
        }
    }

    /// Whether the board keeps every boat and every shot of the game so far.
    [[nodiscard]] bool continuesGame(const Grid<int>& cells) const {
        return std::ranges::equal(ocean_.cells.values(), cells.values(), [](int was, int is) {
            return was == water || was == is || was + damage == is;
        });
    }

    void addBoard(const PrintedBoard& board, bool spaced) {
        const bool printedByShot = afterShot();
        const bool newGame = reading_.games.empty() || board.cells.size() != ocean_.cells.size() ||
                             (!printedByShot && !continuesGame(board.cells));
        if (newGame) {
            reading_.games.push_back({board.cells.size()});
            ocean_ = Ocean(board.cells.size());
        }
        // After a shot, a cell that the rules don't explain is the program's mistake, not news about the
        // game.
        std::vector<Pending> unseen;
        if (newGame || !printedByShot) {
            unseen = unseenPlacements(board);
            addUnseenShots(board, unseen);
        } else if (ocean_.boats.empty() || std::ranges::any_of(pending_, announcesBoat)) {
            unseen = unseenPlacements(board);
        }
        const auto firstUse = std::ranges::find_if(pending_, [](const Pending& pending) {
            return pending.command.shot() != nullptr ||
                   std::holds_alternative<PrintStats>(pending.command.action);
        });
        pending_.insert(firstUse, unseen.begin(), unseen.end());
        flush();
        if (!printedByShot) {
            reading_.games.back().commands.push_back({PrintBoard{spaced}});
        }
        for (const Cell cell : board.cells.cells()) {
            if (!doubted_ && board.cells[cell] != ocean_.cells[cell]) {
                doubt(board.positionOf(cell), std::to_string(board.cells[cell]),
                      std::to_string(ocean_.cells[cell]));
            }
        }
    }

    static bool announcesBoat(const Pending& pending) {
        return pending.command == Command{Say{std::string(placementLine(true))}};
    }

    /// Gives each new boat to a line that announces one, and returns the rest.
    std::vector<Pending> unseenPlacements(const PrintedBoard& board) {
        std::vector<Pending> rest;
        for (const Boat& boat : boatsOn(board)) {
            if (ocean_.findBoat(boat.id) != nullptr) {
                continue;
            }
            if (const auto line = std::ranges::find_if(pending_, announcesBoat); line != pending_.end()) {
                line->command = {boat};
            } else {
                rest.push_back({{boat, true}});
            }
        }
        return rest;
    }

    void addUnseenShots(const PrintedBoard& board, std::vector<Pending>& unseen) const {
        // For each cell: whether the first `Shot:` line that names it claims to be the first shot there.
        std::map<Cell, bool> named;
        for (const Pending& pending : pending_) {
            if (const Shot* shot = pending.command.shot()) {
                named.emplace(shot->target, !equalsIgnoringCase(pending.claimedResult, "duplicate"));
            }
        }
        for (const Cell cell : board.cells.cells()) {
            if (wasShot(board.cells[cell]) && !wasShot(ocean_.cells[cell]) && !named[cell]) {
                unseen.push_back({{Shot{cell}, true}});
            }
        }
    }

    void flush() {
        for (Pending& pending : std::exchange(pending_, {})) {
            if (const Shot* shot = pending.command.shot();
                shot != nullptr && !pending.claimedResult.empty()) {
                const std::string_view result = nameOf(shoot(ocean_, shot->target));
                if (!doubted_ &&
                    !std::ranges::equal(result, pending.claimedResult, {}, lowerCased, lowerCased)) {
                    const TextPosition position = pending.line->positionOf(pending.claimedResult);
                    doubt(position, text_.excerpt(position, pending.claimedResult.size()), result);
                }
            } else {
                apply(ocean_, pending.command);
            }
            reading_.games.back().commands.push_back(std::move(pending.command));
        }
    }

    void doubt(TextPosition position, std::string_view printed, std::string_view right) {
        reading_.notes.push_back(
            {position,
             {"The text has %1 here, but the rules give %2. The game follows the rules.", printed, right}});
        doubted_ = true;
    }

    const Text& text_;
    Reading reading_;
    Ocean ocean_{Size{}};
    std::vector<Pending> pending_;
    bool doubted_ = false; ///< One mistake shows on every later board, so only the first is noted.
};

} // namespace

bool isPrintedRow(const TextLine& line) {
    const std::vector<std::string_view> words = wordsOf(line.text, maxSide + 1);
    return !words.empty() &&
           std::ranges::all_of(words, [](std::string_view word) { return integerOf(word).has_value(); });
}

Reading readTranscript(const Text& text) {
    return TranscriptReader(text).read();
}

} // namespace chalkgrid::battleship
