#include "engine/battleship/random_game.h"
#include "engine/battleship/reader.h"
#include "engine/battleship/writer.h"
#include "tests/engine/reader_cases.h"

#include <iterator>
#include <sstream>

namespace chalkgrid::battleship::battleship_reader_test {
namespace {

/// As a script with bars for line ends.
std::string gamesIn(std::string_view text) {
    const Reading reading = readGames(text);
    std::string script;
    for (const Game& game : reading.games) {
        script += writeScript(game);
    }
    script.pop_back();
    std::ranges::replace(script, '\n', '|');
    return script + placesOf(reading.notes);
}

std::string transcriptOf(std::string_view text) {
    std::string transcript;
    for (const Game& game : readGames(text).games) {
        printTranscript(game, [&](std::string_view piece) { transcript += piece; });
    }
    return transcript;
}

/// Changes the last place where `from` stands.
std::string changed(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.rfind(from), from.size(), to);
}

const std::string script = "ocean 3 2\nplace 1 0 0 h 2\nshot 0 0\nshot 2 1\nshot 0 0\nshot 1 0\n";
const std::string game = "ocean 3 2 99|place 1 0 0 h 2|shot 0 0|shot 2 1|shot 0 0|shot 1 0";

TEST(BattleshipReader, ReadsEverySavingOfEveryForm) {
    for (const std::string& text :
         {script, transcriptOf(script), std::string("1 101\n0 -1\n"), std::string(",1,101\n-1,,\n,,\n"),
          std::string("\t1\t101\n-1\t\t\n\t\t\n"), std::string("\"ocean\",2,2\n\"shot\",1,1\n")}) {
        expectEverySaving(gamesIn, text);
    }
}

TEST(BattleshipReader, ReadsScripts) {
    expectAccepted(
        gamesIn,
        {{"every command",
          "ocean 8 6 3\nplace 1 2 3 v\nshot -1 9\nstats\nboard\nboard spaced\nquiet shot 1 1\nsay Hi\n",
          "ocean 8 6 3|place 1 2 3 v|shot -1 9|stats|board|board spaced|quiet shot 1 1|say Hi"},
         {"typed freely", "OCEAN 5, 2 # small\n\nPlace\t1;0;0;Horizontal;3\nplace 2 4 0 VERTICAL 2#x\n",
          "ocean 5 2 99|place 1 0 0 h 3|place 2 4 0 v 2"},
         {"say keeps its text", "ocean 1 1\nsay  Größe #1, “ok”\nsay\n",
          "ocean 1 1 99|say  Größe #1, “ok”|say"},
         {"say before the ocean", "say Hi\nocean 1 1\n", "ocean 1 1 99|say Hi"},
         {"several games", "ocean 1 1\nstats\nocean 100 100\n", "ocean 1 1 99|stats|ocean 100 100 99"},
         {"placements to reject", "ocean 1 1\nplace 0 -5 2147483647 h\n",
          "ocean 1 1 99|place 0 -5 2147483647 h"},
         {"a minus sign", "ocean 1 1\nshot −1 +2\n", "ocean 1 1 99|shot -1 2"},
         {"title", "# By me\nWeek three\nocean 1 1\n", "ocean 1 1 99 (note 2:1)"},
         {"title that starts like a command", "Ocean battle\nocean 1 1\n", "ocean 1 1 99 (note 1:1)"}});
}

TEST(BattleshipReader, SaysItsTextExactly) {
    for (const std::string said :
         {"a\u200Cb\u200Dc", "\u200Fa\u200E", "a \u200B", "a\u2060b\uFEFFc\u00ADd", "👨\u200D🔬",
          "Ｗｅｅｋ\u3000３，", "1\u00A0000\u202Fm\u2009s", "a\tb  c", "“a” – b… −1", "\"a\", 'b';,"}) {
        EXPECT_EQ(transcriptOf("ocean 1 1\nsay " + said + "\n"), said + "\n");
        EXPECT_EQ(transcriptOf(said + "\n0\n"), said + "\n   0\n\n");
    }
    expectAccepted(
        transcriptOf,
        {{"spaces before it", "ocean 1 1\nsay\u00A0\u00A0 a\n", "\u00A0 a\n"},
         {"but none after it", "ocean 1 1\nsay a \u00A0\t\u3000\n", "a\n"},
         {"only the command is folded", "ocean 1 1\n\u200Bｓａ\u200Dｙ\u200B ａ\n", "ａ\n"},
         {"Windows-1252", "ocean 1 1\nsay \x8Cuvre\x99 \x95 \x9A\xA0\x9F\n", "Œuvre™ • š\u00A0Ÿ\n"},
         {"an invisible line between line ends", "ocean 1 1\r\u200B\nsay é\n", "é\n"},
         {"a byte-order mark is no part of a caption", "\uFEFFa\n0\n", "a\n   0\n\n"}});
}

TEST(BattleshipReader, ReadsPrintedBoards) {
    const std::string board = "ocean 2 3 99|quiet place 7 0 0 v 2|quiet shot 0 1|quiet shot 1 2|board";
    expectAccepted(
        gamesIn,
        {{"as printed", "   7   0\n 107   0\n   0  -1\n\n", board},
         {"from a spreadsheet", "7,0\n107,0\n0,-1\n", board},
         {"a stray blank line", "7 0\n\n107 0\n0 -1\n", board},
         {"spaced", "7 0\n\n107 0\n\n0 -1\n", board + " spaced"},
         {"a caption", "Place 1 boat\n0 0\n", "ocean 2 1 99|say Place 1 boat|board"},
         {"before and after", "1 1\n0 0\n\n1 101\n0 0\n",
          "ocean 2 2 99|quiet place 1 0 0 h 2|board|quiet shot 1 0|board"},
         {"another ocean", "0 0\n0 0\n\n0\n", "ocean 2 2 99|board|ocean 1 1 99|board (note 4:1)"},
         {"boat 99 is no miss that was hit", "-1\nNext\n99\n",
          "ocean 1 1 99|quiet shot 0 0|board|ocean 1 1 99|say Next|quiet place 99 0 0 h 1|board (note 3:1)"},
         {"duplicates that it cannot show", "Hits: 0\nMisses: 1\nDuplicates: 5\nBoats Sunk: 0\n-1\n",
          "ocean 1 1 99|quiet shot 0 0|stats|board (note 3:13)"}});
}

TEST(BattleshipReader, ReadsOceansFromSpreadsheets) {
    const std::string ocean = "ocean 4 2 99|quiet place 1 2 0 h 2|quiet shot 3 0|quiet shot 0 1|board";
    const std::string titled = changed(ocean, "|quiet place", "|say Week 3, \"B\"|quiet place");
    expectAccepted(
        gamesIn,
        {{"commas", ",,1,101\n-1,,,\n", ocean},
         {"semicolons", ";;1;101\n-1;;;\n", ocean},
         {"tabs", "\t\t1\t101\n-1\t\t\t\n", ocean},
         {"tabs and some zeros", "0\t\t1\t101\n-1\t\t0\t\n", ocean},
         {"spaces after commas", ", , 1, 101\n-1, , ,\n", ocean},
         {"quotes", "\"0\",\"\",\"1\",\"101\"\n'-1','0','',''\n", ocean},
         {"a row to a cell", "\"0 0 1 101\",\n-1 0 0 0,\n,\n", ocean},
         {"a title", "\"Week 3, \"\"B\"\"\",,,\n,,1,101\n-1,,,\n", titled},
         {"rows of separators", ",\n1,1\n\"\",\"\"\n", "ocean 2 3 99|quiet place 1 0 1 h 2|board"},
         {"rows of tabs", "\t\n1\t1\n\t\n", "ocean 2 3 99|quiet place 1 0 1 h 2|board"},
         {"an empty row inside", "0,0\n,\n1,1\n", "ocean 2 3 99|quiet place 1 0 2 h 2|board"},
         {"nothing but water", ",,\n,,\n", "ocean 3 2 99|board"},
         {"spaced", ",1\n\n,1\n\n,\n", "ocean 2 3 99|quiet place 1 1 0 v 2|board spaced"},
         {"an empty row between captions", "One,\n,\nTwo,\n0,0\n", "ocean 2 1 99|say One|say Two|board"},
         {"a shot with no result", "Shot:,1,0,\n,101,1,\n", "ocean 4 1 99|quiet place 1 1 0 h 2|shot 1 0"},
         {"a caption with a number", "Week,3,\n,1,1\n",
          "ocean 3 1 99|say Week,3|quiet place 1 1 0 h 2|board"},
         {"shots above it", "Shot:,1,0,HIT\n,101,1,\n,,,\n", "ocean 4 2 99|quiet place 1 1 0 h 2|shot 1 0"}});
}

TEST(BattleshipReader, NotesEmptyCellsThatMayBeLeftOver) {
    const std::string titled = "Week three,\n,\n1,1\n";
    expectAccepted(gamesIn, {{"under a title", titled,
                              "ocean 2 2 99|say Week three|quiet place 1 0 1 h 2|board (note 2:1)"},
                             {"a last column", "0,0,\n0,0,\n", "ocean 3 2 99|board (note 1:5)"},
                             {"a first column", ",0,0\n,0,0\n", "ocean 3 2 99|board (note 1:1)"},
                             {"a last row", "0,0\n,\n", "ocean 2 2 99|board (note 2:1)"},
                             {"in a script", "ocean,,3,2\n", "ocean 3 2 99 (note 1:8)"}});
    EXPECT_EQ(readGames(titled).notes.at(0).phrase.text(),
              "The empty row under the title counts as part of the board; remove that row if it is not.");
}

TEST(BattleshipReader, TakesNoSpacingForCells) {
    const std::string ocean = "ocean 3 2 99|quiet place 1 1 0 h 2|board";
    expectAccepted(gamesIn, {{"a tab after each number", "0\t1\t1\t\n0\t0\t0\t\n", ocean},
                             {"a tab before each", "\t0\t1\t1\n\t0\t0\t0\n", ocean},
                             {"an indented blank line", "\t0\t1\t1\n\t0\t0\t0\n\t\n", ocean},
                             {"two tabs between", "0\t\t1\t\t1\n0\t\t0\t\t0\n", ocean},
                             {"stray tabs", "0\t\t1\t1\n0\t0\t0\n\t\n", ocean},
                             {"an array in C", "0, 1, 1,\n0, 0, 0\n", ocean},
                             {"a matrix in MATLAB", "0, 1, 1;\n0, 0, 0;\n", ocean}});
}

/// Each line as a spreadsheet's row of nine cells, with a word to a cell or all of it in the first.
std::string asSheet(const std::string& text, char divider, bool wordToACell, const std::string& quote) {
    std::string sheet;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::vector<std::string> cells{line};
        if (std::istringstream words(line); wordToACell) {
            cells.assign(std::istream_iterator<std::string>(words), {});
        }
        cells.resize(9);
        for (const std::string& cell : cells) {
            const std::string round = cell.find(divider) == std::string::npos ? quote : "\"";
            sheet.append(round).append(cell).append(round).push_back(divider);
        }
        sheet.back() = '\n';
    }
    return sheet;
}

TEST(BattleshipReader, ReadsScriptsAndTranscriptsFromSpreadsheets) {
    const std::string talking =
        "say Before\n" + script + "# Now, talk\n\nquiet say Hush\nsay a,b;c#\nsay\nboard spaced\n";
    for (const std::string& text : {talking, transcriptOf(talking)}) {
        for (const char divider : {',', ';', '\t'}) {
            for (const char* quote : {"", "\""}) {
                expectAccepted(gamesIn,
                               {{"a word to a cell", asSheet(text, divider, true, quote), gamesIn(text)},
                                {"a line to a cell", asSheet(text, divider, false, quote), gamesIn(text)}});
            }
        }
    }
}

TEST(BattleshipReader, SaysWhatItsCellHolds) {
    expectAccepted(transcriptOf,
                   {{"quotes inside", "ocean,1,1\nsay,\"Say \"\"hi\"\", then\",\n", "Say \"hi\", then\n"},
                    {"one column", "ocean 1 1\n\"say “Hi”, you\"\n", "“Hi”, you\n"},
                    {"look-alikes", "ocean,1,1\nsay,“你好”，,\n", "“你好”，\n"},
                    {"several cells", "ocean;1;1;\nsay;a;\"b;c\";\n", "a;b;c\n"},
                    {"typed quotes", "ocean 1 1\nsay \"Hi\",\nsay,\"Hi\",\n", "\"Hi\",\n\"Hi\",\n"},
                    {"typed under commas", "ocean,1,1\nsay Hi, you,\n", "Hi, you,\n"}});
}

TEST(BattleshipReader, RefusesSpreadsheetsThatAreInDoubt) {
    expectRefused(gamesIn, {{",1,1\n0,0\n", 2, 1, "2 wide", "every cell a number"},
                            {"0,0,0\n,\n", 2, 1, "2 wide", "every cell a number"},
                            {"\t\t1\t1\n\t2\t2\n", 2, 2, "3 wide", "every cell a number"},
                            {",,1 1\n0 0\n", 2, 1, "open water or just spacing", "Write 0"},
                            {"Shot: 0, 0 HIT\n101,,0\n1,0,\n", 3, 3, "open water or just spacing", "Write 0"},
                            {"0,0;1,0\n0,0;1,0\n", 1, 4, "decimal numbers or several rows", "whole numbers"},
                            {",,l,\n,,1,\n", 1, 3, "'l' is not a cell", "Use 0, -1"},
                            {",,1,\n,,1,NaN\n", 2, 5, "'NaN' is not a cell", "Use 0, -1"},
                            {",,1.0,\n,,,\n-1,,,\n", 1, 3, "'1.0' is not a cell", "Use 0, -1"},
                            {",1,\n,#REF!,\n,1,\n", 2, 2, "'#REF!' is not a cell", "Use 0, -1"},
                            {"0,0,0\n0,\"1,5\",0\n", 2, 4, "is not a cell", "Use 0, -1"},
                            {",inf,1,1\n-1,,,\n", 1, 2, "'inf' is not a cell", "Use 0, -1"},
                            {"about 0,1,1\n-1,0,0\n", 1, 1, "'about 0' is not a cell", "Use 0, -1"},
                            {",1.0\n-1.0,\n", 1, 2, "'1.0' is neither a command nor a cell", "whole number"},
                            {"0,,200\n", 1, 4, "hold 200", "Use 0, -1"},
                            {repeated(",", 100) + "1\n", 1, 1, "at most 100", "smaller"},
                            {"shot,1,1\n,,\n", 1, 1, "no ocean yet", "ocean 8 8"},
                            {"ocean,1,1\nshot,1,\n", 2, 7, "Y is missing", "shot X Y"},
                            {"ocean 1 1\n\"say Now\nstats\"\n", 2, 5, "closing quote", "on one line"},
                            {"ocean,1,1\nsay,\"Now\nstats\"\n", 3, 1, "is not a command", "Use ocean"}});
}

TEST(BattleshipReader, ReadsTranscriptsHoweverSpaced) {
    std::string squeezed;
    std::string spread;
    for (const char character : transcriptOf(script)) {
        const bool blank = character == ' ' || character == '\n';
        if (!blank || (squeezed.back() != character && squeezed.back() != '\n' && squeezed.back() != ':')) {
            squeezed += character;
        }
        spread.append(blank ? 2 : 1, character);
    }
    expectAccepted(
        gamesIn,
        {{"as printed", transcriptOf(script), game}, {"squeezed", squeezed, game}, {"spread", spread, game}});
}

TEST(BattleshipReader, ATranscriptPrintsItselfAgain) {
    std::vector<std::string> scripts{
        script + script, script + "board\nboard spaced\nboard spaced\nstats\nsay Done\n",
        "ocean 4 2\nsay Empty\nboard\nplace 1 0 0 h\nplace 2 0 0 h\nboard spaced\nboard\n"};
    Random random(1);
    for (int round = 0; round < 100; ++round) {
        Game drawn =
            interestingGame({random.between(4, 9), random.between(4, 9)}, fleetOf({4, 3, 1}), random);
        for (Command& command : drawn.commands) {
            command.quiet = false;
        }
        scripts.push_back(writeScript(drawn) + "board\n");
    }
    for (const std::string& text : scripts) {
        const std::string transcript = transcriptOf(text);
        ASSERT_EQ(transcriptOf(transcript), transcript) << text;
    }
}

TEST(BattleshipReader, FollowsTheRulesWhereAStudentDidNot) {
    const std::string right = transcriptOf(script);
    expectAccepted(
        gamesIn,
        {{"a wrong result", changed(right, "SUNK", "HIT"), game + " (note 26:13)"},
         {"a sinking is no hit", changed(right, "Hits:   2", "Hits:   1"), game + " (note 27:15)"},
         {"a miss not marked", changed(right, "  -1", "   0"), game + " (note 32:12)"},
         {"damage added twice", changed(right, " 101   1", " 201   1"), game + " (note 23:2)"},
         {"its last board is as wrong", changed(right, " 101 101", " 201 101") + "201 101 0\n0 0 -1\n",
          game + "|board (note 31:2)"}});
    EXPECT_EQ(readGames(changed(right, "SUNK", "HIT")).notes.at(0).phrase.text(),
              "The text has HIT here, but the rules give SUNK. The game follows the rules.");
}

TEST(BattleshipReader, SaysWhereAndHowToMend) {
    expectRefused(gamesIn, {{"", 1, 1, "no game", "ocean 8 8"},
                            {"shot 1 1\n", 1, 1, "no ocean yet", "ocean 8 8"},
                            {"ocean 8 8\nshoot 1 1\n", 2, 1, "'shoot' is not a command", "Use ocean"},
                            {"ocean 8 8\n5\n", 2, 1, "'5' is not a command", "Use ocean"},
                            {"ocean 0 8\n", 1, 7, "WIDTH is 0", "1 to 100"},
                            {"ocean 8 101\n", 1, 9, "HEIGHT is 101", "1 to 100"},
                            {"ocean 8 8 100\n", 1, 11, "BOATS is 100", "to 99"},
                            {"ocean 8\n", 1, 8, "HEIGHT is missing", "ocean WIDTH HEIGHT"},
                            {"ocean 8 8\nshot 1 b\n", 2, 8, "not 'b'", "shot X Y"},
                            {"ocean 8 8\nshot 1 99999999999\n", 2, 8, "Y is 99999999999", "Choose a number"},
                            {"ocean 8 8\nshot 1 2 3\n", 2, 10, "one word too many", "Remove it"},
                            {"ocean 8 8\nplace 1 0 0 d\n", 2, 13, "direction", "h for horizontal"},
                            {"ocean 8 8\nplace 1 0 0 h 11\n", 2, 15, "LENGTH is 11", "1 to 10"},
                            {"ocean 8 8\nquiet\n", 2, 6, "needs a command", "quiet shot"},
                            {"0 0 0\n0 0\n", 2, 1, "2 wide", "every cell a number"},
                            {"0 0 0\n0 O 0\n0 0 0\n", 2, 3, "'O' is not a cell", "Use 0, -1"},
                            {"l 1 1\n0 0 0\n", 1, 1, "'l' is not a cell", "Use 0, -1"},
                            {"0 100\n", 1, 3, "hold 100", "Use 0, -1"},
                            {"1 1\n0 1\n", 2, 3, "Boat 1 is not one straight run", "Correct this cell"},
                            {repeated("0 ", 101), 1, 1, "at most 100", "smaller"},
                            {"Shot: here\n0\n", 1, 1, "no place", "Shot: 1, 3"},
                            {"Shot: 1, 3  HIT\n", 1, 1, "no board", "Add a printed board"}});
}

} // namespace
} // namespace chalkgrid::battleship::battleship_reader_test
