#include "tests/cli/run_cli.h"
#include "tests/qt_main.h"

#include <QTemporaryDir>
#include <QTest>

namespace text_commands_test {

namespace {

void addColumns() {
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<QByteArray>("input");
    QTest::addColumn<QByteArray>("expected");
}

void addRow(const char* name, const QString& arguments, const QByteArray& input, const QByteArray& expected) {
    QTest::newRow(name) << arguments << input << expected;
}

const QByteArray snake = "10..\n2...\n";
const QByteArray board = "X_X\nOO_\n___\n";
const QByteArray game = "ocean 2 1\nplace 1 0 0 h 1\nshot 0 0\n";

} // namespace

class TextCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data() {
        addColumns();
        addRow("one move", "snake", snake, "210.\n....\n");
        addRow("a dash", "snake -", snake, "210.\n....\n");
        addRow("no steps", "snake --steps 0", snake, snake);
        addRow("two steps", "snake --steps 2", snake, ".210\n....\n");
        addRow("very many steps", "snake --steps 1000000000", snake, "YOU LOST\n");
        addRow("steered", "snake --moves dR", snake, ".2..\n.10.\n");
        addRow("several snakes", "snake", "10\n\n.01\n", "YOU LOST\n\n01.\n");
        addRow("lists", "snake", "['10.'] ['10']", "{\".10\"}\n{\"YOU LOST\"}\n");
        addRow("routes", "route", "#01\n@32\n\n@10.\n\n10#@\n", "2 DL\nno route\nno route\n");
        addRow("every verdict", "tictactoe",
               "OO_______\nXXXOO____\nXX_OOOX__\nXXOOOXXXO\nX_XOO____\n_________\n",
               "Invalid\nX win\nO win\nDraw\nNext win\nNext cannot win\n");
        addRow("more than a buffer", "tictactoe", board.repeated(20'000),
               QByteArray("Next win\n").repeated(20'000));
        addRow("rows by columns", "tictactoe --size 2x3", "XXX\nOO_\n", "X win\n");
        addRow("a longer line", "tictactoe --line 4", "XXX_\nOO_O\n", "Next win\n");
        addRow("a shorter line", "tictactoe --line 2", "XX_\nO__\n___\n", "X win\n");
        addRow("values", "solve", "XO_______\nX___O____\nXX_OO_X__\nO________\n",
               "X win\nDraw\nO win\nInvalid\n");
        addRow("a larger value", "solve --size 5x5 --line 4", QByteArray(25, '_'), "Draw\n");
        addRow("a transcript", "battleship", game,
               "Boat placement is accepted.\nShot: 0, 0  SUNK\n      Hits:   1\n    Misses:   0\n"
               "Duplicates:   0\nBoats Sunk:   1\n 101   0\n\n");
        addRow("a printed board", "battleship", "1 -1\n", "   1  -1\n\n");
    }

    void answers() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, input);
        const CliResult result = runCli(arguments.split(' '), input);
        QCOMPARE(result.error, "");
        QTEST(result.out, "expected");
        QCOMPARE(result.status, 0);
    }

    void notes_data() {
        addColumns();
        addRow("Snake title", "snake", "Week three\n" + snake, "<stdin>:1:1: note: Skipped the title");
        addRow("tic-tac-toe title", "tictactoe", "\n Week three\n" + board,
               "<stdin>:2:2: note: Skipped the title");
        addRow("pasted answer", "snake", "{\"10\"} Returns: {\"YOU LOST\"}",
               "<stdin>:1:8: note: Skipped the answer");
        addRow("wrong transcript", "battleship", "Shot: 0, 0 HIT\n-1\n",
               "<stdin>:1:12: note: The text has HIT");
    }

    void notes() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, expected);
        const CliResult result = runCli(arguments.split(' '), input);
        QCOMPARE(result.error.left(expected.size()), expected);
        QVERIFY(!result.out.isEmpty() && !result.out.contains("note"));
        QCOMPARE(result.status, 0);
    }

    void refusals_data() {
        addColumns();
        addRow("a later snake", "snake", snake + "\n1?\n", "<stdin>:4:2: '?' is not");
        addRow("into the neck", "snake --moves DU", snake, "<stdin>:1:2: Move 2 (U)");
        addRow("no move", "snake --moves UX", snake, "chalkgrid-cli: --moves: Move 2");
        addRow("steps and moves", "snake --steps 1 --moves U", snake,
               "chalkgrid-cli: give --steps or --moves");
        addRow("negative steps", "snake --steps -1", snake, "chalkgrid-cli: --steps");
        addRow("no apple", "route", "10@\n\n10.\n", "<stdin>:3:1: This board has no apple");
        addRow("a wrong count", "tictactoe", "2\n" + board, "<stdin>:1:1: The count says 2");
        addRow("a later board", "solve", board + "X?_\n", "<stdin>:4:2: '?' is not");
        addRow("too large a size", "tictactoe --size 9x3", board, "chalkgrid-cli: --size: '9x3'");
        addRow("no size", "tictactoe --size 3", board, "chalkgrid-cli: --size: '3'");
        addRow("too short a line", "tictactoe --line 1", board, "chalkgrid-cli: --line");
        addRow("a later command", "battleship", game + "fire 1 1\n", "<stdin>:4:1: 'fire' is not");
        addRow("no file", "battleship no-such-file", "", "no-such-file: cannot open");
        addRow("a folder", "battleship .", "", ".: cannot");
        addRow("no such option", "snake --fast", snake, "chalkgrid-cli: ");
        addRow("no such command", "chess", "", "chalkgrid-cli: 'chess' is not a command");
    }

    void refusals() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, expected);
        const CliResult result = runCli(arguments.split(' '), input);
        QCOMPARE(result.error.left(expected.size()), expected);
        QCOMPARE(result.out, "");
        QCOMPARE(result.status, 2);
    }

    void solveSaysWhatItCouldNotFinish() {
        const CliResult result = runCli({"solve", "--size", "8x8", "--line", "5", "--timeout", "0.05"},
                                        QByteArray(64, '_') + "\nXXXX____OOOO" + QByteArray(52, '_'));
        QCOMPARE(result.out, "Unknown\nX win\n");
        QVERIFY(result.error.contains("board 1 was not solved"));
        QCOMPARE(result.status, 0);
    }

    void readsAndNamesAFile() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("week 3.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(board) > 0 && file.flush());
        QCOMPARE(runCli({"tictactoe", file.fileName()}).out, "Next win\n");
        QVERIFY(runCli({"snake", file.fileName()})
                    .error.startsWith(QFile::encodeName(file.fileName()) + ":1:1: "));
    }

    void reportsOutputThatCannotBeWritten() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("This system has no device that is always full.");
        }
        for (const auto& [command, input] : {std::pair{"snake", snake},
                                             {"tictactoe", board},
                                             {"tictactoe", board.repeated(20'000)},
                                             {"battleship", game}}) {
            const CliResult result = runCli({command}, input, "/dev/full");
            QVERIFY2(result.error.startsWith("<stdout>: cannot write"), command);
            QCOMPARE(result.status, 2);
        }
    }

    void everyCommandHasHelp() {
        for (const char* command : {"snake", "route", "tictactoe", "solve", "battleship"}) {
            const CliResult result = runCli({command, "--help"});
            QVERIFY2(result.out.contains("FILE"), command);
            QCOMPARE(result.status, 0);
        }
    }
};

const bool added = chalkgrid::addTest<TextCommandsTest>("text_commands");

} // namespace text_commands_test

#include "text_commands_test.moc"
