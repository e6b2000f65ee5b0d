#include "tests/cli/run_cli.h"
#include "tests/pdf_text.h"
#include "tests/qt_main.h"

#include <QDir>
#include <QImageReader>
#include <QTemporaryDir>
#include <QTest>

namespace picture_commands_test {

class PictureCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString lesson_ = CHALKGRID_SOURCE_DIR "/resources/lessons/tictactoe.chalkgrid";

    [[nodiscard]] QByteArray contentsOf(const QString& name) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// What the command writes to this file; empty if it fails or prints anything.
    [[nodiscard]] QByteArray written(QStringList arguments, const QString& name,
                                     const QByteArray& input = {}) const {
        const CliResult result = runCli(arguments << "-o" << folder_.filePath(name), input);
        return result.status == 0 && result.out.isEmpty() ? contentsOf(name) : QByteArray();
    }

private slots:
    void theGamesOptionsDecideThePicture_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char* arguments, const QByteArray& input, const QByteArray& words) {
            QTest::newRow(arguments) << arguments << input << words;
        };
        row("snake", "10.\n...\n\n01\n", "The snake survives its next move");
        row("snake --steps 1", "10.\n...\n", "Next move: YOU LOST");
        row("snake --steps 9", "10.\n...\n", "YOU LOST");
        row("snake --moves U", "10.\n...\n", "YOU LOST");
        row("snake --theme dark", "0.2\n", "Not a valid board");
        row("tictactoe", "X_X\nOO_\n___\n", "Next win");
        row("tictactoe --hide-answer", "X_X\nOO_\n___\n", "What is the verdict?");
        row("tictactoe --size 3x4 --line 4", "XXX_\nOO__\n____\n", "Next cannot win");
        row("battleship", "ocean 6 6 1\nplace 1 0 0 h\nshot 1 0\nshot 5 5\n", "MISS at 5, 5");
        row("battleship --to 2", "ocean 6 6 1\nplace 1 0 0 h\nshot 1 0\nshot 5 5\n", "HIT at 1, 0");
        row("battleship --numbers", "ocean 6 6 1\nplace 1 0 0 h\nshot 1 0\n", "101");
        row("snake --title <b>&%1", "10.\n", "&lt;b&gt;&amp;%1");
    }

    void theGamesOptionsDecideThePicture() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, words);
        QVERIFY(written(("render " + arguments + " --verdict").split(u' '), "a.svg", input)
                    .contains('>' + words + "</text>"));
    }

    void aSnakeIsDrawnAfterItsMoves() {
        const QStringList render{"render", "snake", "--hide-answer", "--pixels", "300"};
        const QImage moved =
            QImage::fromData(written(render + QStringList{"--moves", "RD"}, "a.PNG", "10.\n...\n"));
        QVERIFY(moved.width() > 280 && moved.width() <= 300);
        QCOMPARE(moved, QImage::fromData(written(render, "b.png", "..1\n..0\n")));
    }

    void aLongGameIsCutWithANote() {
        const QByteArray script = "ocean 2 2 1\n" + QByteArray("shot 0 0\n").repeated(230);
        const QString path = folder_.filePath("a.gif");
        const CliResult cut = runCli({"render", "battleship", "--pixels", "200", "-o", path}, script);
        QCOMPARE(cut.status, 0);
        QVERIFY(cut.error.contains("moves 1 to 200 of 230"));
        QVERIFY(QImageReader(path).imageCount() > 600);
        QVERIFY(
            !runCli({"render", "battleship", "--from", "230", "-o", path}, script).error.contains("note"));
        QVERIFY(QImageReader(path).imageCount() > 5 && QImageReader(path).imageCount() < 20);
    }

    void aRefusalLeavesTheOldFile_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* arguments, const char* name, const QByteArray& input,
                            const char* cause) {
            QTest::newRow(cause) << arguments << name << input << QByteArray(cause);
        };
        const QByteArray lesson = R"({"format": "chalkgrid-lesson", "version": 1, "games": {}})";
        row("render chess", "old.png", "10.\n", "'chess' is not a game");
        row("render snake", "old.jpg", "10.\n", "must end in .png");
        row("render snake", "old.png", "10.\n.?.\n", "<stdin>:2:2: ");
        row("render snake --moves RL", "old.png", "10..\n", "<stdin>:1:2: Move 2 (L)");
        row("render snake --line 3", "old.png", "10.\n", "for tictactoe only");
        row("render tictactoe --steps 1", "old.png", "", "for snake only");
        row("render tictactoe", "old.png", "0\n", "no board here");
        row("render snake --theme pink", "old.png", "10.\n", "'pink' is not a theme");
        row("render snake --to 3", "old.gif", "10.\n", "last move is 2");
        row("render snake --from 2 --to 1", "old.gif", "10.\n", "forwards");
        row("render battleship --from 1 --to 201", "old.gif",
            "ocean 2 2 1\n" + QByteArray("shot 0 0\n").repeated(201), "1 to 200 moves");
        row("worksheet -", "old.pdf", "{\n\"format\": ?}", "<stdin>:2:");
        row("worksheet -", "old.pdf", "{}", "<stdin>:1:1: It is not a Chalkgrid lesson");
        row("worksheet -", "old.pdf", lesson, "no board asks a question");
        row("worksheet - --paper a9", "old.pdf", lesson, "'a9' is not a paper size");
        row("worksheet -", "old.png", lesson, "must end in .pdf");
    }

    void aRefusalLeavesTheOldFile() {
        QFETCH(QString, arguments);
        QFETCH(QString, name);
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, cause);
        QFile old(folder_.filePath(name));
        QVERIFY(old.open(QIODevice::WriteOnly) && old.write("old") == 3 && old.flush());
        const CliResult result = runCli(arguments.split(u' ') << "-o" << old.fileName(), input);
        QCOMPARE(result.status, 2);
        QVERIFY2(result.error.contains(cause), result.error);
        QCOMPARE(contentsOf(name), "old");
    }

    void aMissingFolderIsNamed() {
        const CliResult result = runCli({"worksheet", lesson_, "-o", folder_.filePath("missing/a.pdf")});
        QCOMPARE(result.status, 2);
        QVERIFY(result.error.contains("missing/a.pdf: cannot write: "));
    }

    void sheetBMirrorsTheChosenBoards() {
        if (!hasPoppler()) {
            QSKIP("Poppler is not installed");
        }
        const QByteArray lesson = R"({"format": "chalkgrid-lesson", "version": 1, "games": {"snake":
            [{"board": ["21", ".0"]}, {"board": ["10.."]}]}})";
        for (const auto& [sheet, place] : {std::pair("a", "column 2"), std::pair("b", "column 1")}) {
            const QString key = textOfPdf(
                written({"worksheet", "-", "--answers", "--boards", "2", "--sheet", sheet}, "a.pdf", lesson));
            QVERIFY2(key.contains(place) && !key.contains("YOU LOST"), qPrintable(key));
        }
        QCOMPARE(
            runCli({"worksheet", "-", "--boards", "1-3", "-o", folder_.filePath("a.pdf")}, lesson).status, 2);
    }

    void theWorksheetAndItsKeyAreSeparate() {
        if (!hasPoppler()) {
            QSKIP("Poppler is not installed");
        }
        const QByteArray sheet =
            written({"worksheet", lesson_, "--paper", "A4", "--heading", "<b>&%1"}, "a.pdf");
        QVERIFY(factsOfPdf(sheet).contains("(A4)"));
        const QString questions = textOfPdf(sheet);
        QVERIFY(questions.startsWith("<b>&%1 Name") && questions.contains("1. What is the verdict?"));
        QVERIFY(!questions.contains("X has"));
        QVERIFY(textOfPdf(written({"worksheet", lesson_, "--titles"}, "a.pdf")).contains("1. Five marks"));

        const QByteArray key = written({"worksheet", lesson_, "--answers", "--paper", "letter"}, "a.pdf");
        QVERIFY(factsOfPdf(key).contains("(letter)"));
        QVERIFY(textOfPdf(key).contains("X has a line of 3 along row 0") && textOfPdf(key).contains("Ask: "));
        const QString bare = textOfPdf(written({"worksheet", lesson_, "--answers", "--no-notes"}, "a.pdf"));
        QVERIFY(bare.startsWith("Answer key: tictactoe") && !bare.contains("Ask: "));
        QCOMPARE(
            runCli({"worksheet", lesson_, "--games", "snake,battleship", "-o", folder_.filePath("a.pdf")})
                .status,
            2);
    }
};

const bool added = chalkgrid::addTest<PictureCommandsTest>("picture_commands");

} // namespace picture_commands_test

#include "picture_commands_test.moc"
