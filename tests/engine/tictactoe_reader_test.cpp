#include "engine/core/encoding.h"
#include "engine/core/random.h"
#include "engine/tictactoe/exercise_form.h"
#include "engine/tictactoe/notation.h"
#include "tests/engine/reader_cases.h"

namespace chalkgrid::tictactoe::tictactoe_reader_test {
namespace {

/// Rows joined by slashes, and boards by spaces.
Describe boardsOfSize(std::optional<Size> size) {
    return [size](std::string_view text) {
        std::string boards;
        const Notes notes = readBoards(text, size, [&](const Board& board) {
            std::string rows = write(board);
            rows.pop_back();
            std::ranges::replace(rows, '\n', '/');
            boards += (boards.empty() ? "" : " ") + rows;
        });
        return boards + placesOf(notes);
    };
}

const Describe boardsIn = boardsOfSize(std::nullopt);
const std::string one = "X_X/OO_/___";
const std::string two = one + " X__/___/___";

TEST(TicTacToeReader, ReadsEverySavingOfEveryForm) {
    for (const char* text :
         {"1\nX_X\nOO_\n___\n", "X_XOO____\nend\n", "X,,X\nO,O,\n,,\n", "[\"X X\",\n\"OO \",\"   \"]\n",
          "X |   | X\n--+---+--\nO | O |\n--+---+--\n  |   |\n", "1 0 1\n2 2 0\n0 0 0\n",
          "x,b,x,o,o,b,b,b,b,negative\n", "X___\n_O__\n", "X\t\tX\nO\tO\t\n\t\t\n"}) {
        SCOPED_TRACE(text);
        expectEverySaving(boardsIn, text);
    }
}

TEST(TicTacToeReader, ReadsEveryForm) {
    expectAccepted(
        boardsIn,
        {{"the exercise's", "2\nX_X\nOO_\n___\nX__\n___\n___\n", two},
         {"blank lines", "2\n\nX_X\nOO_\n___\n\nX__\n___\n___\n", two},
         {"no count", "X_X\nOO_\n___\nX__\n___\n___\n", two},
         {"a count of none", "0\n", ""},
         {"double spacing", "X_X\n\nOO_\n\n___\n", one},
         {"other letters", "x.x\noo-\nbB_\n", one},
         {"zero for O", "x.x\n00.\n…\n", one},
         {"zero beside empty fields", "0,,\n,,\n,,\n", "O__/___/___"},
         {"one a line", "X_XOO____\nX__/___/___\nEND\n", two},
         {"dashes, one a line", "X-XOO----\n---------\n", one + " ___/___/___"},
         {"spaces", "X _ X\nO O _\n_ _ _\n", one},
         {"semicolons", "X;;X\nO;O;\n;;\n", one},
         {"tabs under a count", "1\nX\t\tX\nO\tO\t\n\t\t\n", one},
         {"separators that part boards", "X,,X\nO,O,\n,,\n,,\nX,,\n,,\n,,\n", two},
         {"tabs that part boards", "X\t\tX\nO\tO\t\n\t\t\n\t\t\nX\t\t\n\t\t\n\t\t\n", two},
         {"empty quotes that part boards", repeated("X,,\n,,\n,,\n\"\",\"\",\"\"\n", 2) + "X,,\n,,\n,,\n",
          "X__/___/___ X__/___/___ X__/___/___"},
         {"separators that part lines", "X,,X,O,O,,,,\n,,,,,,,,\nX,,,,,,,,\n", two},
         {"separators that are one board of seven",
          repeated("X,,,,,,,,\n", 3) + ",,,,,,,,\n" + repeated("X,,,,,,,,\n", 3),
          repeated("X__/___/___ ", 3) + "___/___/___" + repeated(" X__/___/___", 3)},
         {"lists", "[\"X X\",\"OO \",\"   \"]\n{'X__','___','___'}", two},
         {"matrix", "1 0 1\n2 2 0\n0 0 0\n", one},
         {"matrix from a spreadsheet", "1\t0\t1\n2\t2\t0\n0\t0\t0\n", one},
         {"a leading zero is no count", "000\n010\n000\n", "___/_X_/___"},
         {"title", "Week three\n1\nX_X\nOO_\n___\n", one + " (note 1:1)"}});
}

TEST(TicTacToeReader, SaysThatAnEmptyRowUnderTheTitleCounts) {
    const auto mentionsRow = [](std::string_view text) {
        const std::string note = readBoards(text, std::nullopt, [](const Board&) {}).at(0).phrase.text();
        return note.find("empty row under it counts as part of the board") != std::string::npos;
    };
    const std::string titled = "Week three,,\n,,\nX,,X\nO,O,\n,,\n";
    EXPECT_EQ(boardsIn(titled), "___/X_X/OO_ (note 1:1)");
    EXPECT_TRUE(mentionsRow(titled));
    EXPECT_FALSE(mentionsRow("Week three\n1\n,,\nX,,X\nO,O,\n"));
    EXPECT_FALSE(mentionsRow("Endgames\n,,,,,,,,,\nx,b,b,b,b,b,b,b,b,false\n"));
}

TEST(TicTacToeReader, ReadsDrawnGrids) {
    expectAccepted(
        boardsIn,
        {{"open", " X |   | X \n---+---+---\n O | O |   \n---+---+---\n   |   |   \n", one},
         {"only the middle column", "   | X |\n---+---+---\n   | O |\n---+---+---\n   |   |\n",
          "_X_/_O_/___"},
         {"no rules", "X| |X\nO|O| \n | | \n", one},
         {"framed", "+---+---+---+\n| X |   | X |\n| O | O |   |\n|   |   |   |\n+---+---+---+\n", one},
         {"framed with plain rules",
          "-------------\n| X |   | X |\n| O | O |   |\n|   |   |   |\n-------------\n", one},
         {"framed with no rules", "|X|_|_|_|\n|_|O|_|_|\n", "X___/_O__"},
         {"five wide, with empty sides", "  | X |   |   |\n-----------------\n  |   | O |   |\n",
          "_X___/__O__"},
         {"Markdown", "| X | | X |\n| --- | --- | --- |\n| O | O | |\n| | | |\n", one},
         {"box drawing", "┌─┬─┬─┐\n│X│ │X│\n├─┼─┼─┤\n│O│O│ │\n├─┼─┼─┤\n│ │ │ │\n└─┴─┴─┘\n", one}});
}

TEST(TicTacToeReader, ReadsTheEndgameTable) {
    const std::string rows = "x,b,x,o,o,b,b,b,b,positive\nx,b,b,b,b,b,b,b,b,FALSE\n";
    const std::string header = "TL,TM,TR,ML,MM,MR,BL,BM,BR,class\n";
    const std::string emptyRow = ",,,,,,,,,\n";
    expectAccepted(boardsIn, {{"bare", rows, two},
                              {"header", header + rows, two + " (note 1:1)"},
                              {"title and empty rows", "Endgames\n" + emptyRow + header + rows + emptyRow,
                               two + " (note 1:1) (note 3:1)"},
                              {"quoted", "'x','b','x','o','o','b','b','b','b','true'\n", one},
                              {"tabs", "x\tb\tx\to\to\tb\tb\tb\tb\tnegative\n", one}});
}

TEST(TicTacToeReader, TellsTheSizeFromTheText) {
    expectAccepted(boardsIn, {{"two by four", "X___\n_O__\n\n____\n___X\n", "X___/_O__ ____/___X"},
                              {"slashes", "XO/__\n", "XO/__"},
                              {"three wide is classic", "X_X\nOO_\n___\nX__\n___\n___\n", two},
                              {"a block is one board", "X,\n,\n,\nO,\n,\n", "X_/__/__/O_/__"},
                              {"squares parted by separators", "X,,,\n" + repeated(",,,\n", 7) + ",,,O\n",
                               "X___/____/____/____ ____/____/____/___O"}});
    expectAccepted(boardsOfSize(Size{3, 2}), {{"given", "2\nX_X\nOO_\n___\nX__\n", "X_X/OO_ ___/X__"},
                                              {"given, one a line", "X_XOO_\n", "X_X/OO_"}});
}

TEST(TicTacToeReader, SaysWhereAndHowToMend) {
    expectRefused(boardsIn,
                  {{"", 1, 1, "no board", "Write three rows"},
                   {"X_X\nO_?\n___\n", 2, 3, "'?' is not", "Use X, O"},
                   {"X_Y\nOO_\n___\n", 1, 3, "'Y' is not", "Use X, O"},
                   {"X_X\nOO\n___\n", 2, 3, "2 wide", "Write _"},
                   {"X___\n____\n___\n____\n", 3, 4, "3 wide", "Write _"},
                   {"X,,X\nO,\n,,\n", 2, 3, "2 wide", "Write _"},
                   {"X_X\nOO_\n", 2, 1, "after 2 of its 3 rows", "Add the rest"},
                   {"2\nX_X\nOO_\n___\n", 1, 1, "count says 2", "Correct the count"},
                   {repeated("9", 30) + "\nX_X\nOO_\n___\n", 1, 1, "boards is 1", "Correct the count"},
                   {"X_X\nO1_\n___\n", 2, 2, "only 0, 1 and 2", "Write X or O"},
                   {"1,0,1,\n2,2,0,\n0,0,0,\n", 1, 1, "only 0, 1 and 2", "Write X or O"},
                   {"X,O,\nX,OO,\n,,\n", 2, 3, "more than one cell", "one character between"},
                   {"XO\n__\n\nXO__\n____\n", 4, 1, "2 by 4", "one size"},
                   {"X_XOO____\nend\nX________\n", 3, 1, "after the closing line", "Move 'end'"},
                   {repeated("__________\n", 10), 1, 4, "10 wide", "2 to 8"},
                   {"\x01", 1, 1, "not plain text", "UTF-8"},
                   {std::string(maxTextBytes + 1, '\n'), 1, 1, "64 MiB", "Split"}});
}

TEST(TicTacToeReader, ReadsWhatIsWritten) {
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        Board board({random.between(minSide, maxSide), random.between(minSide, maxSide)});
        for (const Cell cell : board.cells()) {
            board.set(cell, static_cast<Mark>(random.below(3)));
        }
        const bool needsSize = board.size().width == classicSize.width;
        std::vector<Board> read;
        readBoards(write(board), needsSize ? std::optional(board.size()) : std::nullopt,
                   [&](const Board& next) { read.push_back(next); });
        ASSERT_EQ(read, std::vector{board});
    }
}

TEST(TicTacToeReader, FastLaneAgreesWithTheGeneralPath) {
    Random random(1);
    int taken = 0;
    constexpr int rounds = 20'000;
    for (int round = 0; round < rounds; ++round) {
        const int count = random.between(1, 4);
        const std::string lineEnd = random.oneIn(2) ? "\n" : "\r\n";
        std::string text = random.oneIn(2) ? std::to_string(count) + lineEnd : "";
        for (int cell = 1; cell <= 9 * count; ++cell) {
            text += random.pick(std::string_view("XO_"));
            text += repeated(lineEnd, cell % 9 == 0 ? random.between(1, 2) : cell % 3 == 0 ? 1 : 0);
        }
        if (random.oneIn(2)) {
            text.replace(random.below(static_cast<int>(text.size())), random.below(3), random.below(2),
                         random.pick(std::string_view("XO_x01\n\r ")));
        }
        std::vector<Board> fast;
        if (!readExerciseForm(text, [&](const Board& board) { fast.push_back(board); })) {
            ASSERT_TRUE(fast.empty()) << text;
            continue;
        }
        ++taken;
        // A trailing space changes nothing, but leaves the fast lane.
        std::vector<Board> general;
        ASSERT_FALSE(readExerciseForm(text + ' ', [](const Board&) {}));
        ASSERT_TRUE(readBoards(text + ' ', std::nullopt, [&](const Board& board) {
                        general.push_back(board);
                    }).empty());
        ASSERT_EQ(fast, general) << text;
    }
    EXPECT_GT(taken, rounds / 2);
    EXPECT_LT(taken, rounds);
}

} // namespace
} // namespace chalkgrid::tictactoe::tictactoe_reader_test
