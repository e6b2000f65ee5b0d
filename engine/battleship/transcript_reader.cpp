#include "engine/battleship/transcript_reader.h"

#include "engine/battleship/printed_board.h"
#include "engine/battleship/writer.h"
#include "engine/core/table_fields.h"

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

bool belongsToBoard(const TextLine& line) {
    return isPrintedRow(line) || isEmptyRow(line.text);
}

/// What a line between boards says. With neither a shot nor a count it is a caption.
struct Statement {
    TextLine line;
    std::optional<Shot> shot;
    Count count = nullptr;      ///< On a line of the statistics.
    std::string_view claim;     ///< The result of its shot or the value of its count, as printed.
    bool announcesBoat = false; ///< An accepted placement, whose boat only a board can tell.

    [[nodiscard]] bool isCaption() const { return !shot && count == nullptr; }
    /// Whether statistics and a board after it belong to a shot, given whether those before it would.
    [[nodiscard]] bool leavesShotOpen(bool wasOpen) const { return shot || (count != nullptr && wasOpen); }
};

Statement statementOf(const TextLine& line) {
    if (std::optional<std::string_view> rest = after("Shot:", line.text)) {
        const std::optional<int> x = integerOf(takeWord(*rest, separatorsAndQuotes));
        const std::optional<int> y = integerOf(takeWord(*rest, separatorsAndQuotes));
        if (!x || !y) {
            throw InputError(line.start(), {"This shot has no place. Write it as in: Shot: 1, 3  HIT"_tr});
        }
        return {.line = line, .shot = Shot{{*x, *y}}, .claim = takeWord(*rest, separatorsAndQuotes)};
    }
    for (const auto& [label, count] : countLabels) {
        if (std::optional<std::string_view> rest = after(label, line.text)) {
            return {.line = line, .count = count, .claim = takeWord(*rest, separatorsAndQuotes)};
        }
    }
    return {.line = line, .announcesBoat = after(placementLine(true), line.text).has_value()};
}

/// The lines that wait for the next board, which tells where the boats are. They are read again rather than
/// kept, since there may be millions.
struct Pending {
    TextLines lines;
    std::size_t announcedBoats = 0;

    template <class Visit>
    void forEachStatement(Visit visit) const {
        for (const TextLine& line : lines) {
            if (!isEmptyRow(line.text)) {
                visit(statementOf(line));
            }
        }
    }
};

/// What a board adds to the lines before it.
struct News {
    std::vector<Boat> announced; ///< For the first lines that announce one.
    std::vector<Command> unseen; ///< What no line accounts for.
};

class TranscriptReader {
public:
    TranscriptReader(const Text& text, const GameSink& sink)
        : text_(text), sink_(sink),
          water_(waterIn(text.lines(), std::ranges::any_of(text.lines(), isFromProgram))) {
        if (const auto row = std::ranges::find_if(text.lines(), isPrintedRow); row != text.lines().end()) {
            divider_ = dividerIn(*row);
            fieldsInRow_ = countFields(row->text, divider_);
        }
    }

    void read() {
        std::optional<TextLine> last;
        for (TextLines lines = text_.lines(); !lines.empty();) {
            const std::optional<TextLine> above = last;
            const LineIterator first = lines.begin();
            for (; !lines.empty() && belongsToBoard(lines.front()); lines.advance(1)) {
                last = lines.front();
            }
            if (lines.begin() == first) {
                last = lines.front();
                lines.advance(1);
                addPending({first, lines.begin()});
            } else {
                readBoards({first, lines.begin()}, above,
                           lines.empty() ? std::nullopt : std::optional(lines.front()));
            }
        }
        if (!hasGame_) {
            throw InputError(
                last.value().start(),
                {"This transcript has no board, so the boats are unknown. Add a printed board."_tr});
        }
        playPending({});
    }

private:
    void addPending(TextLines oneLine) {
        const Statement statement = statementOf(oneLine.front());
        pending_.lines = {(pending_.lines.empty() ? oneLine : pending_.lines).begin(), oneLine.end()};
        pending_.announcedBoats += statement.announcesBoat ? 1 : 0;
        afterShot_ = statement.leavesShotOpen(afterShot_);
    }

    /// A spreadsheet gives a caption as many fields as a row.
    [[nodiscard]] std::string captionOf(const TextLine& line) const {
        if (!divider_.empty()) {
            std::string whole = text_.original({line.number, 1}, line.text.size());
            if (countFields(whole, divider_) == fieldsInRow_) {
                std::string caption = textOfFields(std::move(whole), divider_.front());
                caption.erase(0, trimmed(caption).data() - caption.data());
                caption.resize(trimmed(caption).size());
                return caption;
            }
        }
        return text_.originalRest(line, line.text.substr(line.start().column - 1));
    }

    /// Also looks at the lines on both sides, where a row with a mistake would pass for a caption.
    void readBoards(TextLines lines, const std::optional<TextLine>& above,
                    const std::optional<TextLine>& below) {
        PrintedRun run(lines, water_);
        const bool underCaption = above && !isFromProgram(*above);
        if (underCaption && !run.shapes().empty()) {
            requireNoDamagedRow(text_, *above, run.firstRow());
        }
        if (below && !run.shapes().empty() && !isFromProgram(*below)) {
            requireNoDamagedRow(text_, *below, run.lastRow());
        }
        // Empty rows with no number among them only part two captions.
        if (std::ranges::none_of(lines, isPrintedRow) && (above || below)) {
            return;
        }
        bool isFirst = true;
        splitIntoBoards(run, ocean_.cells.size(), afterShot_, [&](const PrintedBoard& board) {
            if (std::exchange(isFirst, false) && underCaption && isEmptyRow(run.firstRow().line.text)) {
                sink_.onNote({board.positionOf({0, 0}),
                              {"The empty row under the title counts as part of the board; "
                               "remove that row if it is not."_tr}});
            } else if (const std::optional<Cell> edge = board.emptyEdge()) {
                sink_.onNote(
                    {board.positionOf(*edge),
                     {"The empty cells along this edge count as open water, so the ocean is %1 wide and %2 "
                      "high. Remove them if they are no part of it."_tr,
                      board.cells().size().width, board.cells().size().height}});
            }
            addBoard(board);
        });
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
        if (std::exchange(hasGame_, true)) {
            sink_.onNote({board.positionOf({0, 0}),
                          {"This board does not follow from the last one, so it starts a new game."_tr}});
        }
        sink_.onGame(board.cells().size(), maxBoats);
        ocean_ = Ocean(board.cells().size());
        doubted_ = hasUnseenShots_ = countsDiffer_ = false;
    }

    void addBoard(const PrintedBoard& board) {
        // What a shot's board shows against the rules is the program's mistake. Only other boards, and those
        // after a placement, bring news of the game.
        const bool printedByShot = std::exchange(afterShot_, false);
        const bool placed = pending_.announcedBoats > 0;
        const bool newGame = board.cells().size() != ocean_.cells.size() ||
                             ((placed || !printedByShot) && !continuesGame(board.cells()));
        if (newGame) {
            startGame(board);
        }
        News news;
        const bool bringsNews = newGame || (!printedByShot && !doubted_);
        if (bringsNews || placed || ocean_.boats.empty()) {
            addPlacements(board, news);
        }
        if (bringsNews) {
            addShots(board, news);
        }
        playPending(std::move(news));
        if (!printedByShot) {
            sink_.onCommand({PrintBoard{board.isSpaced()}});
        }
        const auto [printed, right] = std::ranges::mismatch(board.cells().values(), ocean_.cells.values());
        if (right != ocean_.cells.values().end()) {
            const Cell cell =
                ocean_.cells.size().cellAt(static_cast<int>(right - ocean_.cells.values().begin()));
            doubt(board.positionOf(cell), std::to_string(*printed), std::to_string(*right));
        }
    }

    /// Gives each new boat to a line that announces one; the rest were placed unseen.
    void addPlacements(const PrintedBoard& board, News& news) const {
        for (const Boat& boat : board.boats()) {
            if (ocean_.findBoat(boat.id) != nullptr) {
                continue;
            }
            if (news.announced.size() < pending_.announcedBoats) {
                news.announced.push_back(boat);
            } else {
                news.unseen.push_back({boat, true});
            }
        }
    }

    /// Adds the shots that the board shows and no line accounts for.
    void addShots(const PrintedBoard& board, News& news) {
        // For each cell: whether the first `Shot:` line that names it claims to be the first shot there.
        Grid<std::optional<bool>> named(board.cells().size());
        pending_.forEachStatement([&](const Statement& statement) {
            if (statement.shot && named.contains(statement.shot->target) &&
                !named[statement.shot->target].has_value()) {
                named[statement.shot->target] = !equalsIgnoringCase(statement.claim, "duplicate");
            }
        });
        for (const Cell cell : board.cells().cells()) {
            if (wasShot(board.cells()[cell]) && !wasShot(ocean_.cells[cell]) && named[cell] != true) {
                news.unseen.push_back({Shot{cell}, true});
                hasUnseenShots_ = true;
            }
        }
    }

    void play(Command command) {
        apply(ocean_, command);
        sink_.onCommand(std::move(command));
    }

    /// What went unseen comes before the first line that could depend on it.
    void playPending(News news) {
        const auto playUnseen = [&] {
            for (Command& command : std::exchange(news.unseen, {})) {
                play(std::move(command));
            }
        };
        auto boat = news.announced.begin();
        bool afterShot = false;
        std::exchange(pending_, {}).forEachStatement([&](const Statement& statement) {
            if (statement.isCaption()) {
                play(statement.announcesBoat && boat != news.announced.end()
                         ? Command{*boat++}
                         : Command{Say{captionOf(statement.line)}});
            } else if (statement.shot) {
                playUnseen();
                checkClaim(statement, nameOf(shoot(ocean_, statement.shot->target)));
                sink_.onCommand({*statement.shot});
            } else {
                playUnseen();
                checkClaim(statement, std::to_string(ocean_.stats.*statement.count));
                if (statement.count == &Stats::hits && !afterShot) {
                    play({PrintStats{}});
                }
            }
            afterShot = statement.leavesShotOpen(afterShot);
        });
        playUnseen();
    }

    void checkClaim(const Statement& statement, std::string_view right) {
        if (!statement.claim.empty() &&
            !std::ranges::equal(right, statement.claim, {}, lowerCased, lowerCased)) {
            const TextPosition position = statement.line.positionOf(statement.claim);
            const std::string printed = text_.excerpt(position, statement.claim.size());
            // A board tells neither when unseen shots were fired nor how many were duplicates.
            if (statement.count == nullptr || !hasUnseenShots_) {
                doubt(position, printed, right);
            } else if (!std::exchange(countsDiffer_, true)) {
                sink_.onNote({position,
                              {"The text does not show every shot, so the game counts %2 here, not %1."_tr,
                               printed, right}});
            }
        }
    }

    /// One mistake shows on every later board, so only a game's first is noted.
    void doubt(TextPosition position, std::string_view printed, std::string_view right) {
        if (!std::exchange(doubted_, true)) {
            sink_.onNote({position,
                          {"The text has %1 here, but the rules give %2. The game follows the rules."_tr,
                           printed, right}});
        }
    }

    const Text& text_;
    const GameSink& sink_;
    Water water_;
    std::string_view divider_; ///< In the first row, if it has one.
    int fieldsInRow_ = 0;
    Ocean ocean_{Size{}};
    Pending pending_;
    bool hasGame_ = false;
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

void readTranscript(const Text& text, const GameSink& sink) {
    TranscriptReader(text, sink).read();
}

} // namespace chalkgrid::battleship
