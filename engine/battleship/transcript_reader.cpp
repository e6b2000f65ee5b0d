#include "engine/battleship/transcript_reader.h"

#include "engine/battleship/printed_board.h"
#include "engine/battleship/writer.h"
#include "engine/core/table_fields.h"

#include <map>
#include <utility>

namespace chalkgrid::battleship {
namespace {

/// What follows these words at the start of the text, whatever the spacing and the case of either.
std::optional<std::string_view> after(std::string_view words, std::string_view text) {
    for (const char wanted : words) {
        if (wanted == ' ') {
            continue;
        }
        text.remove_prefix(std::min(text.find_first_not_of(separatorsAndQuotes), text.size()));
        if (text.empty() || lowerCased(text.front()) != lowerCased(wanted)) {
            return std::nullopt;
        }
        text.remove_prefix(1);
    }
    return text;
}

using Count = int Stats::*;

constexpr std::array<std::pair<std::string_view, Count>, 4> countLabels{{{"Hits:", &Stats::hits},
                                                                         {"Misses:", &Stats::misses},
                                                                         {"Duplicates:", &Stats::duplicates},
                                                                         {"Boats Sunk:", &Stats::sunk}}};

bool isFromProgram(const TextLine& line) {
    return after("Shot:", line.text) || after(countLabels.front().first, line.text) ||
           after(placementLine(true), line.text);
}

/// Empty if the row has none.
std::string_view dividerIn(const TextLine& row) {
    const std::size_t divider =
        row.text.find_first_of(hasAnyOf(row.text, listDividers) ? listDividers : "\t");
    return divider == std::string_view::npos ? "" : row.text.substr(divider, 1);
}

bool isEmptySheet(TextLines lines) {
    return !lines.empty() && std::ranges::all_of(lines, [](const TextLine& line) {
        return isEmptyRow(line.text) && hasAnyOf(line.text, listDividers);
    });
}

/// A line that waits for the next board, which tells where the boats are.
struct Pending {
    std::optional<Command> command;
    const TextLine* line = nullptr;
    std::string_view claim;     ///< The result of its shot or the value of its count, as printed.
    Count count = nullptr;      ///< On a line of the statistics.
    bool announcesBoat = false; ///< An accepted placement whose boat is not known yet.

    [[nodiscard]] const Shot* shot() const { return command ? command->shot() : nullptr; }
};

class TranscriptReader {
public:
    explicit TranscriptReader(const Text& text)
        : text_(text), water_(waterIn(text.lines(), std::ranges::any_of(text.lines(), isFromProgram))) {
        if (const auto row = std::ranges::find_if(text.lines(), isPrintedRow); row != text.lines().end()) {
            divider_ = dividerIn(*row);
            fieldsInRow_ = countFields(row->text, divider_);
        }
    }

    Reading read() {
        for (TextLines lines = text_.lines(); !lines.empty();) {
            const auto end = std::ranges::find_if_not(
                lines, [](const TextLine& line) { return isPrintedRow(line) || isEmptyRow(line.text); });
            if (end == lines.begin()) {
                readWords(lines.front());
                lines = lines.subspan(1);
            } else {
                readBoards(TextLines(lines.begin(), end));
                lines = TextLines(end, lines.end());
            }
        }
        if (reading_.games.empty()) {
            throw InputError(
                text_.lines().back().start(),
                {"This transcript has no board, so the boats are unknown. Add a printed board."});
        }
        playPending();
        return std::move(reading_);
    }

private:
    void readWords(const TextLine& line) {
        if (std::optional<std::string_view> rest = after("Shot:", line.text)) {
            const std::optional<int> x = integerOf(takeWord(*rest, separatorsAndQuotes));
            const std::optional<int> y = integerOf(takeWord(*rest, separatorsAndQuotes));
            if (!x || !y) {
                throw InputError(line.start(), {"This shot has no place. Write it as in: Shot: 1, 3  HIT"});
            }
            pending_.push_back({Command{Shot{{*x, *y}}}, &line, takeWord(*rest, separatorsAndQuotes)});
            afterShot_ = true;
            return;
        }
        for (const auto& [label, count] : countLabels) {
            if (std::optional<std::string_view> rest = after(label, line.text)) {
                const bool startsStats = count == &Stats::hits && !afterShot_;
                pending_.push_back({startsStats ? std::optional(Command{PrintStats{}}) : std::nullopt, &line,
                                    takeWord(*rest, separatorsAndQuotes), count});
                return;
            }
        }
        pending_.push_back({.command = Command{Say{captionOf(line)}},
                            .announcesBoat = after(placementLine(true), line.text).has_value()});
        afterShot_ = false;
    }

    /// A spreadsheet gives a caption as many fields as a row.
    [[nodiscard]] std::string captionOf(const TextLine& line) const {
        const std::string_view whole = text_.original({line.number, 1}, line.text.size());
        if (!divider_.empty() && countFields(whole, divider_) == fieldsInRow_) {
            return std::string(trimmed(textOfFields(whole, divider_.front())));
        }
        return std::string(text_.originalRest(line, line.text.substr(line.start().column - 1)));
    }

    /// Also looks at the lines on both sides, where a row with a mistake would pass for a caption.
    void readBoards(TextLines lines) {
        const std::vector<PrintedRow> rows = printedRowsOf(lines, water_);
        const bool underCaption =
            &lines.front() != &text_.lines().front() && !isFromProgram(*(&lines.front() - 1));
        if (underCaption && !rows.empty()) {
            requireNoDamagedRow(text_, *(&lines.front() - 1), rows.front());
        }
        if (&lines.back() != &text_.lines().back() && !rows.empty() && !isFromProgram(*(&lines.back() + 1))) {
            requireNoDamagedRow(text_, *(&lines.back() + 1), rows.back());
        }
        // Empty rows with no number among them only part two captions.
        if (std::ranges::none_of(lines, isPrintedRow) && lines.size() < text_.lines().size()) {
            return;
        }
        for (const PrintedRows boardRows : splitIntoBoards(rows, ocean_.cells.size(), afterShot_)) {
            const PrintedBoard board(boardRows);
            const TextLine& top = *boardRows.front().line;
            if (underCaption && &top == rows.front().line && isEmptyRow(top.text)) {
                reading_.notes.push_back({board.positionOf({0, 0}),
                                          {"The empty row under the title counts as part of the board; "
                                           "remove that row if it is not."}});
            } else if (const std::optional<Cell> edge = board.emptyEdge()) {
                reading_.notes.push_back(
                    {board.positionOf(*edge),
                     {"The empty cells along this edge count as open water, so the ocean is %1 wide and %2 "
                      "high. Remove them if they are no part of it.",
                      board.cells().size().width, board.cells().size().height}});
            }
            addBoard(board);
        }
    }

    /// Whether the board keeps every boat and shot so far. Of a program that has gone wrong, only the boats
    /// count.
    [[nodiscard]] bool continuesGame(const Grid<int>& cells) const {
        return std::ranges::equal(ocean_.cells.values(), cells.values(), [&](int was, int is) {
            return doubted_ ? was <= water || is != water
                            : was == water || was == is || (!wasShot(was) && was + damage == is);
        });
    }

    void startGame(const PrintedBoard& board) {
        if (!reading_.games.empty()) {
            reading_.notes.push_back(
                {board.positionOf({0, 0}),
                 {"This board does not follow from the last one, so it starts a new game."}});
        }
        reading_.games.push_back({board.cells().size()});
        ocean_ = Ocean(board.cells().size());
        doubted_ = hasUnseenShots_ = countsDiffer_ = false;
    }

    void addBoard(const PrintedBoard& board) {
        // What a shot's board shows against the rules is the program's mistake. Only other boards, and those
        // after a placement, bring news of the game.
        const bool printedByShot = std::exchange(afterShot_, false);
        const bool placed = std::ranges::any_of(pending_, &Pending::announcesBoat);
        const bool newGame = board.cells().size() != ocean_.cells.size() ||
                             ((placed || !printedByShot) && !continuesGame(board.cells()));
        if (newGame) {
            startGame(board);
        }
        std::vector<Pending> unseen;
        const bool bringsNews = newGame || (!printedByShot && !doubted_);
        if (bringsNews || placed || ocean_.boats.empty()) {
            addPlacements(board, unseen);
        }
        if (bringsNews) {
            addShots(board, unseen);
        }
        const auto firstUse = std::ranges::find_if(pending_, [](const Pending& pending) {
            return pending.shot() != nullptr || pending.count != nullptr;
        });
        pending_.insert(firstUse, unseen.begin(), unseen.end());
        playPending();
        if (!printedByShot) {
            reading_.games.back().commands.push_back({PrintBoard{board.isSpaced()}});
        }
        const auto [printed, right] = std::ranges::mismatch(board.cells().values(), ocean_.cells.values());
        if (right != ocean_.cells.values().end()) {
            const Cell cell =
                ocean_.cells.size().cellAt(static_cast<int>(right - ocean_.cells.values().begin()));
            doubt(board.positionOf(cell), std::to_string(*printed), std::to_string(*right));
        }
    }

    /// Gives each new boat to a line that announces one; the rest were placed unseen.
    void addPlacements(const PrintedBoard& board, std::vector<Pending>& unseen) {
        auto line = pending_.begin();
        for (const Boat& boat : board.boats()) {
            if (ocean_.findBoat(boat.id) != nullptr) {
                continue;
            }
            line = std::ranges::find_if(line, pending_.end(), &Pending::announcesBoat);
            if (line != pending_.end()) {
                *line = {Command{boat}};
            } else {
                unseen.push_back({Command{boat, true}});
            }
        }
    }

    /// Adds the shots that the board shows and no line accounts for.
    void addShots(const PrintedBoard& board, std::vector<Pending>& unseen) {
        // For each cell: whether the first `Shot:` line that names it claims to be the first shot there.
        std::map<Cell, bool> named;
        for (const Pending& pending : pending_) {
            if (const Shot* shot = pending.shot()) {
                named.emplace(shot->target, !equalsIgnoringCase(pending.claim, "duplicate"));
            }
        }
        for (const Cell cell : board.cells().cells()) {
            if (wasShot(board.cells()[cell]) && !wasShot(ocean_.cells[cell]) && !named[cell]) {
                unseen.push_back({Command{Shot{cell}, true}});
                hasUnseenShots_ = true;
            }
        }
    }

    void playPending() {
        for (Pending& pending : std::exchange(pending_, {})) {
            if (const Shot* shot = pending.shot()) {
                checkClaim(pending, nameOf(shoot(ocean_, shot->target)));
            } else if (pending.command) {
                apply(ocean_, *pending.command);
            }
            if (pending.count != nullptr) {
                checkClaim(pending, std::to_string(ocean_.stats.*pending.count));
            }
            if (pending.command) {
                reading_.games.back().commands.push_back(std::move(*pending.command));
            }
        }
    }

    void checkClaim(const Pending& pending, std::string_view right) {
        if (!pending.claim.empty() && !std::ranges::equal(right, pending.claim, {}, lowerCased, lowerCased)) {
            const TextPosition position = pending.line->positionOf(pending.claim);
            const std::string printed = text_.excerpt(position, pending.claim.size());
            // A board tells neither when unseen shots were fired nor how many were duplicates.
            if (pending.count == nullptr || !hasUnseenShots_) {
                doubt(position, printed, right);
            } else if (!std::exchange(countsDiffer_, true)) {
                reading_.notes.push_back(
                    {position,
                     {"The text does not show every shot, so the game counts %2 here, not %1.", printed,
                      right}});
            }
        }
    }

    /// One mistake shows on every later board, so only a game's first is noted.
    void doubt(TextPosition position, std::string_view printed, std::string_view right) {
        if (!std::exchange(doubted_, true)) {
            reading_.notes.push_back(
                {position,
                 {"The text has %1 here, but the rules give %2. The game follows the rules.", printed,
                  right}});
        }
    }

    const Text& text_;
    Water water_;
    std::string_view divider_; ///< In the first row, if it has one.
    int fieldsInRow_ = 0;
    Reading reading_;
    Ocean ocean_{Size{}};
    std::vector<Pending> pending_;
    bool afterShot_ = false; ///< Statistics and a board that come now belong to the last shot.
    bool hasUnseenShots_ = false;
    bool countsDiffer_ = false;
    bool doubted_ = false;
};

} // namespace

bool isTranscript(const Text& text) {
    return isEmptySheet(text.lines()) || std::ranges::any_of(text.lines(), [](const TextLine& line) {
               return isPrintedRow(line) || after("Shot:", line.text);
           });
}

Reading readTranscript(const Text& text) {
    return TranscriptReader(text).read();
}

} // namespace chalkgrid::battleship
