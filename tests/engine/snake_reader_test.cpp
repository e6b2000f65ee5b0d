#include "engine/core/encoding.h"
#include "engine/snake/notation.h"
#include "engine/snake/random_board.h"
#include "tests/engine/reader_cases.h"

namespace chalkgrid::snake::snake_reader_test {
namespace {

/// Rows joined by slashes, boards by spaces, and a list in braces.
std::string boardsIn(std::string_view text) {
    std::string boards;
    const Notes notes = readBoards(text, [&](const Entry& entry) {
        std::string rows = write(draw(requireValid(entry)));
        rows.pop_back();
        std::ranges::replace(rows, '\n', '/');
        boards += (boards.empty() ? "" : " ") + (entry.form == Form::List ? '{' + rows + '}' : rows);
    });
    return boards + placesOf(notes);
}

TEST(SnakeReader, ReadsEverySavingOfEveryForm) {
    for (const char* text : {"10.\n2..\n\n01\n", "{\"10.\",\n\"2..\"}\n", "2 3\n10.\n2..\n", "1,0,\n2,,\n",
                             "1\t0\t\n2\t\t\n", "1 0 .\n2 . .\n"}) {
        SCOPED_TRACE(text);
        expectEverySaving(boardsIn, text);
    }
}

TEST(SnakeReader, ReadsRows) {
    expectAccepted(boardsIn, {{"rows", "10.\n2..\n34.\n", "10./2../34."},
                              {"several boards", "10.\n\n\n0\n1\n", "10. 0/1"},
                              {"walls and an apple", "#10\n@..\n", "#10/@.."},
                              {"slashes", "10./2..\n01/..\n", "10./2.. 01/.."},
                              {"spaces", "1 0 .\n2 . .\n", "10./2.."},
                              {"commas and spaces", "1, 0, .\n2, ., .\n", "10./2.."},
                              {"semicolons", "1;0;\n2;;\n", "10./2.."},
                              {"tabs", "\t1\t0\n\t2\t\n", ".10/.2."},
                              {"tabs that only indent", "\t10.\n\t2..\n", "10./2.."},
                              {"quoted fields", "\"1\",\"0\",\"\"\n", "10."},
                              {"a row of separators", ",,\n1,0,\n,,\n", ".../10./..."},
                              {"a row of tabs", "\t\t\n1\t0\t\n\t\t\n", ".../10./..."},
                              {"ellipsis", "10…\n2….\n", "10.../2...."},
                              {"ellipsis from Windows", "10\x85\n", "10..."},
                              {"title", "Week three\n10.\n", "10. (note 1:1)"},
                              {"title in Chinese", "贪吃蛇\n10.\n", "10. (note 1:1)"},
                              {"pasted answer", "10.\nReturns:\n.10\n\n01\n", "10. 01 (note 2:1)"},
                              {"the widest", "10" + repeated(".", 30), "10" + repeated(".", 30)},
                              {"the tallest", "1\n0\n" + repeated(".\n", 30), "1/0" + repeated("/.", 30)}});
}

TEST(SnakeReader, SaysThatAnEmptyRowUnderTheTitleCounts) {
    const auto noteOn = [](std::string_view text) {
        return readBoards(text, [](const Entry&) {}).at(0).phrase.text();
    };
    for (const char* text : {"Week three,\n,\n0,\n1,\n", "Week three\t\n\t\n0\t\n1\t\n",
                             "sep=;\nWeek three;\n\"\";\"\"\n0;\n1;\n"}) {
        EXPECT_TRUE(boardsIn(text).starts_with("../0./1. ")) << text;
        EXPECT_EQ(noteOn(text), "Skipped the title \"Week three\". The empty row under it counts as part of "
                                "the board; remove that row if it is not.");
    }
    for (const char* text : {"Week three\n\n0,\n1,\n", "Week three\n.,.\n0,1\n", "Week three\n\t\n10.\n"}) {
        EXPECT_EQ(noteOn(text), "Skipped the title \"Week three\".") << text;
    }
}

TEST(SnakeReader, ReadsSizeLines) {
    expectAccepted(boardsIn,
                   {{"size line", "2 3\n10.\n2..\n", "10./2.."},
                    {"then a blank line", "2 3\n\n10.\n2..\n", "10./2.."},
                    {"numbered from 1", "3 2\n3@\n2#\n1#\n", "2@/1#/0#"},
                    {"one after another", "1 3\n10.\n1 3\n.21\n", "10. .10"},
                    {"above tabs", "2 3\n1\t0\t\n\t\t\n", "10./..."},
                    {"from a spreadsheet", "2,3,\n,1,0\n,,\n", ".10/..."},
                    {"two digits", "10,1\n1\n0\n" + repeated(".\n", 8), "1/0" + repeated("/.", 8)},
                    {"two digits, one after another", repeated("10 3\n10.\n" + repeated("...\n", 9), 2),
                     "10." + repeated("/...", 9) + " 10." + repeated("/...", 9)},
                    {"two cells, as the size does not fit", "2 1\n. 0\n", "21/.0"},
                    {"two cells, as only that is a snake", "1 2\n0 3\n", "12/03"}});
}

TEST(SnakeReader, ReadsLists) {
    expectAccepted(boardsIn,
                   {{"braces", R"({"10.", "2.."})", "{10./2..}"},
                    {"brackets", "['10.','2..']", "{10./2..}"},
                    {"curly quotes", "{“10.”,\n ‘2..’}", "{10./2..}"},
                    {"several", "{\"10.\"}, [\"01\"]\n{\"0\",\"1\",}", "{10.} {01} {0/1}"},
                    {"from code", R"(String[] board = {"10.", "2.."};)", "{10./2..}"},
                    {"numbered example", "0)\n{\"10.\"}\nReturns: {\".10\" }\n", "{10.} (note 3:1)"},
                    {"answer on the line", R"({"21", ".0"}Returns: {"YOU LOST" })", "{21/.0} (note 1:13)"},
                    {"title in brackets", "[Week three]\n{\"10\"}", "{10} (note 1:1)"}});
}

TEST(SnakeReader, SaysWhereAndHowToMend) {
    expectRefused(boardsIn,
                  {{"", 1, 1, "no board", "Write rows"},
                   {"Week three\n", 1, 1, "no board", "Write rows"},
                   {"10.\n2.\n", 2, 3, "2 wide", "Fill short rows"},
                   {"1,0,\n2,\n", 2, 3, "2 wide", "Fill short rows"},
                   {"1O.\n2..\n", 1, 2, "'O' is not", "Use the digits"},
                   {"xy.\n10.\n", 1, 1, "'x' is not", "Use the digits"},
                   {"１０é\n", 1, 3, "'é' is not", "Use the digits"},
                   {"1,0,\n2,3.,\n", 2, 3, "more than one cell", "one character between"},
                   {"10" + repeated(".", 31), 1, 33, "at most 32 cells", "Shorten"},
                   {repeated(".", 100'000), 1, 1, "more than 200 cells", "line of its own"},
                   {repeated(".\n", 33), 33, 1, "at most 32 rows", "blank line"},
                   {"3 3\n10.\n2..\n", 1, 1, "size 3 by 3", "Correct it"},
                   {"3 2\n0 1\n. .\n. .\n", 1, 1, "size of a board 3 high, or the first row", "Remove it"},
                   {"...\n", 1, 1, "no snake", "head 0 and a neck 1"},
                   {".0.\n", 1, 2, "no neck", "Put a 1"},
                   {"21.\n", 1, 2, "Segment 0 is missing", "from 0"},
                   {"103\n", 1, 3, "Segment 2 is missing", "no gap"},
                   {"01\n1.\n", 2, 1, "appears 2 times", "once"},
                   {"0.1\n", 1, 3, "do not share a side", "next to each other"},
                   {"@10@\n", 1, 4, "2 apples", "one at most"},
                   {R"({"10.", "2..")", 1, 1, "never closed", "Add '}'"},
                   {R"({"10.", "2..})", 1, 9, "string is never closed", "Add a quote"},
                   {R"({"10.", 2..})", 1, 9, "Found '2'", "in quotes"},
                   {R"({"10 "})", 1, 5, "' ' is not", "'.' for empty"},
                   {R"({"10", ""})", 1, 9, "no cells", "Write '.'"},
                   {"{}", 1, 1, "list is empty", "rows in it"},
                   {"{\"10\"}\n01\n", 2, 1, "Only lists", "Remove this text"},
                   {std::string("1\0000\0", 4), 1, 2, "not plain text", "UTF-8"},
                   {std::string(maxTextBytes + 1, '.'), 1, 1, "64 MiB", "Split"}});
}

TEST(SnakeReader, HandsOverABrokenSnakeForMending) {
    std::vector<Entry> entries;
    readBoards("\n  0.1\n", [&](const Entry& entry) { entries.push_back(entry); });
    ASSERT_EQ(entries.size(), 1);
    EXPECT_EQ(write(entries[0].drawing), "0.1\n");
    EXPECT_EQ((entries[0].positions[{2, 0}].column), 5);
}

TEST(SnakeReader, ReadsWhatIsWritten) {
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        const Drawing drawing =
            draw(randomBoard({random.between(1, maxSide), random.between(2, maxSide)}, random));
        std::vector<Drawing> read;
        readBoards(write(drawing, round % 2 == 0 ? Form::Rows : Form::List),
                   [&](const Entry& entry) { read.push_back(entry.drawing); });
        ASSERT_EQ(read, std::vector{drawing});
    }
}

TEST(SnakeReader, ReadsMoves) {
    const Describe moves = [](std::string_view letters) { return writeMoves(readMoves(letters)); };
    expectAccepted(moves, {{"either case", "uDlR", "UDLR"}, {"none", "", ""}});
    expectRefused(moves, {{"UUx", 1, 3, "Move 3", "U, D, L and R"}});
}

} // namespace
} // namespace chalkgrid::snake::snake_reader_test
