#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/files.h"
#include "ui/widgets/check/check_panel.h"
#include "ui/widgets/check/solve_card.h"
#include "ui/widgets/panels/statement_view.h"
#include "ui/widgets/present/presenter.h"
#include "ui/widgets/program/code_view.h"
#include "ui/widgets/program/desk.h"
#include "ui/widgets/program/program_panel.h"

#include <QLabel>
#include <QTabWidget>
#include <QTextBlock>

#include <filesystem>

namespace program_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

constexpr int patience = 120'000;

/// It never looks at the top edge, so Python takes row -1 for the last.
QByteArray wrappingSnake() {
    return R"(import sys
def find(board, digit):
    for r in range(len(board)):
        if digit in board[r]:
            return r, board[r].index(digit)
board = [list(row) for row in sys.stdin.read().split()]
body = [at for at in (find(board, d) for d in "0123456789") if at]
r, c = 2 * body[0][0] - body[1][0], 2 * body[0][1] - body[1][1]
if r >= len(board) or c < 0 or c >= len(board[0]) or (r, c) in body[:-1]:
    print("YOU LOST")
    sys.exit()
after = [["."] * len(row) for row in board]
after[r][c] = "0"
for i, (y, x) in enumerate(body[:-1]):
    after[y][x] = str(i + 1)
print("\n".join("".join(row) for row in after))
)";
}

class ProgramFixture : public WindowFixture {
public:
    ProgramFixture(const QString& board, const QByteArray& source) : WindowFixture("snake", board) {
        QDir().mkpath(home.path("work"));
        writeFile(path, source);
        dropFile(&this->board(), path);
    }

    [[nodiscard]] ProgramPlayer& program() const { return tab().session().programPlayer(); }
    [[nodiscard]] QString verdict() const { return program().verdict().headline; }
    [[nodiscard]] QString sourceLine() const { return tab().findChild<CodeView*>()->litLine().trimmed(); }
    [[nodiscard]] QString sentence() const { return tab().findChild<ProgramPanel*>()->sentence(); }

    [[nodiscard]] bool comesToSay(const QString& words) const {
        return QTest::qWaitFor([&] { return verdict().contains(words); }, patience);
    }

    [[nodiscard]] bool startsStepping() const {
        press("Step through");
        return isRecorded();
    }

    [[nodiscard]] bool isRecorded() const {
        return QTest::qWaitFor(
            [&] { return program().recording() != nullptr && !program().lines().isRecording(); }, patience);
    }

    /// As editors do that write a copy and rename it.
    void save(const QByteArray& source) const {
        writeFile(home.path("draft"), source);
        std::filesystem::rename(home.path("draft").toStdString(), path.toStdString());
    }

    QString path = home.path("work/ada.py");
};

} // namespace

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void aDragChangesTheAnswerAndNeverShowsAnotherBoards() {
        ProgramFixture app("...\n.0.\n.1.", wrappingSnake());
        QVERIFY(app.comesToSay("ada.py agrees"));
        const auto* output = named<QPlainTextEdit>(app.tab(), "Your output");
        QCOMPARE(app.slashed(output->toPlainText()), ".0./.1./...");

        app.mouse().drag({{1, 1}, {1, 0}});
        QVERIFY(!output->toPlainText().contains(".0.\n.1.\n..."));
        QCOMPARE(app.expected(), "YOU LOST");
        QVERIFY(app.comesToSay("ada.py disagrees"));
        QCOMPARE(app.slashed(output->toPlainText()), ".1./.2./.0.");
        QTRY_VERIFY_WITH_TIMEOUT(app.program().program().isWrongOn(app.player().scene()), patience);
    }

    void savingRebuildsAndACompileErrorKeepsTheOldBuild() {
        const ProgramFixture app(".0.\n.1.\n...", wrappingSnake());
        QVERIFY(app.comesToSay("disagrees"));
        app.save(wrappingSnake().replace("if r >=", "if r < 0 or r >="));
        QVERIFY(app.comesToSay("ada.py agrees"));

        app.save(wrappingSnake().replace("after[r][c] =", "after[r][c] = ="));
        QVERIFY(app.comesToSay("ada.py does not compile at line 13."));
        QVERIFY(app.comesToSay("Old build: ada.py agrees"));
        QVERIFY(app.sourceLine().startsWith("after[r][c] = ="));
    }

    void aCrashIsToldWithItsLineAndNoPath() {
        const ProgramFixture app("...\n.1.\n.0.", wrappingSnake().replace("r >= len(board) or ", ""));
        QVERIFY(app.comesToSay("ada.py crashes at line 13"));
        QVERIFY(app.verdict().contains("out of range"));
        QVERIFY(!app.program().errors().contains(QDir::tempPath()));
        QVERIFY(app.startsStepping());
        app.press("To the crash");
        QCOMPARE(app.sourceLine(), R"(after[r][c] = "0")");
        QVERIFY(app.sentence().contains("off the board"));
    }

    void newOptionsReachAnOpenProgram() {
        const ProgramFixture app("...\n.0.\n.1.", "import course\n" + wrappingSnake());
        QVERIFY(app.comesToSay("No module named 'course'"));
        storeFile(app.home.path("shared/course.py"), "def helper():\n    pass\n");
        app.tab().session().lesson().setChecking(app.tab().session().game(),
                                                 {.shared = app.home.path("shared")});
        QVERIFY(app.comesToSay("ada.py agrees"));
    }

    void presentShowsTheProgramsAnswerOnlyWithTheRightOne() {
        const ProgramFixture app(".0.\n.1.\n...", wrappingSnake());
        QVERIFY(app.comesToSay("disagrees"));
        WindowFixture::keys({Qt::Key_F5});
        auto* presenter = app.window.findChild<Presenter*>();
        const auto* verdict = presenter->findChild<QLabel*>("programVerdict");
        QCOMPARE(verdict->text(), "Will ada.py get it right?");
        presenter->player().reveal();
        QTRY_VERIFY_WITH_TIMEOUT(verdict->text().contains("ada.py disagrees"), patience);
    }

    void aBoardBeyondTheExerciseIsNotJudged() {
        const ProgramFixture app("..#\n10.", wrappingSnake());
        QVERIFY(app.comesToSay("ada.py is not judged here"));
        QCOMPARE(app.program().verdict().tone, Tone::Neutral);
    }

    void stepsGoBothWaysOverCallsAndToLinesAndCells() {
        ProgramFixture app("...\n.0.\n.1.", wrappingSnake());
        QVERIFY(app.comesToSay("agrees"));
        QVERIFY(app.startsStepping());
        QCOMPARE(app.sourceLine(), "import sys");
        app.board().setFocus();
        app.keys({Qt::Key_PageDown, Qt::Key_PageDown});
        QVERIFY(app.sourceLine().startsWith("board = "));
        app.keys({Qt::Key_PageUp});
        QVERIFY(app.sourceLine().startsWith("def find"));

        QVERIFY(app.program().runToLine(0, 7));
        app.press("Step over");
        QVERIFY(app.sourceLine().startsWith("r, c = "));
        QVERIFY(!app.program().runToLine(0, 10));

        app.mouse().click({1, 0});
        QCOMPARE(app.sourceLine(), R"(after[r][c] = "0")");
        QVERIFY(app.program().lines().boardVariables().contains("after"));
        QCOMPARE(app.undoSteps(), 0);
    }

    void anEndlessLoopCanStillBeStepped() {
        const ProgramFixture app("10.", "n = 0\nwhile True:\n    n += 1\n");
        QVERIFY(app.comesToSay("ada.py hangs"));
        QVERIFY(app.startsStepping());
        QCOMPARE(app.program().recording()->ending, record::Ending::StepLimit);
        QVERIFY2(app.verdict().contains("hangs at line 2"), qPrintable(app.verdict()));
        app.press("To where it was stopped");
        QVERIFY(app.program().step() > 1000);
    }

    void aProgramWithMoreStepsThanTheGameHasMovesIsLabelled() {
        WindowFixture app("battleship", "ocean 3 3 1\nshot 0 0\n");
        app.window.openFile(CHALKGRID_SOURCE_DIR "/tests/programs/battleship/play.py");
        ProgramPlayer& program = app.tab().session().programPlayer();
        program.stepThrough(ProgramPlayer::Stepped::Program);
        QTRY_VERIFY_WITH_TIMEOUT(program.lastStep() > app.player().scene()->lastPosition(), patience);
        QCOMPARE(app.tab().findChild<QLabel*>("positionLabel")->text(), "Shot 1 of 1");
    }

    void aFailedCheckLeadsToItsSmallestBoardReadyToStep() {
        WindowFixture app("snake", "10.");
        app.tab().findChild<QTabWidget*>()->setCurrentIndex(2);
        auto* panel = app.tab().findChild<CheckPanel*>();
        writeFile(app.home.path("ada.py"), wrappingSnake());
        QVERIFY(dropFile(panel->viewport(), app.home.path("ada.py")));
        QTRY_VERIFY_WITH_TIMEOUT(panel->findChild<ResultWindow*>() != nullptr, patience);
        press(*panel->findChild<ResultWindow*>(), "Step through the program");
        const ProgramPlayer& program = app.tab().session().programPlayer();
        QTRY_VERIFY_WITH_TIMEOUT(program.recording() != nullptr, patience);
        QCOMPARE(app.shown(), "0/1");
        QVERIFY(program.isStepping());
        QCOMPARE(app.tab().session().program().use(), LiveProgram::Use::Read);
        QVERIFY(app.tab().findChild<CodeView*>()->isReadOnly());
    }

    void solvingLeadsFromAStarterToAPass() {
        WindowFixture app("queens", QString("........\n").repeated(8));
        storeFile(app.home.path("config/user-dirs.dirs"),
                  "XDG_DOCUMENTS_DIR=\"" + app.home.path("docs").toUtf8() + "\"\n");
        if (!SolveCard::pathFor(app.tab().session().game(), *languageOf("a.py"))
                 .startsWith(app.home.path({}))) {
            QSKIP("The folder for documents cannot be moved on this system.");
        }
        app.keys({Qt::Key_F12});
        app.press("Python");
        QTRY_VERIFY_WITH_TIMEOUT(app.headline() == u"Wrong on this board", patience);
        auto* code = app.tab().findChild<CodeView*>();
        QVERIFY(code->hasFocus() && code->textCursor().block().text() == u"# Your code goes here.");
        QVERIFY(app.tab().findChild<Desk*>()->findChild<StatementView*>()->isVisible());

        for (const char* line :
             {"q = [(r, c) for r in range(8) for c in range(8) if board[r][c] == '*']",
              "for a, b in (1, 0), (0, 1), (1, 1), (1, -1):",
              "if len(q) != 8 or len({a * r + b * c for r, c in q}) < 8:", "sys.exit(print('invalid'))"}) {
            QTest::keyClick(code, Qt::Key_Return);
            QTest::keyClicks(code, line);
        }
        QTRY_VERIFY_WITH_TIMEOUT(app.headline().startsWith("Right here, but wrong on"), patience);
        code->replaceSource(code->source().replace("print(0)", "print('valid')"));
        QTRY_VERIFY_WITH_TIMEOUT(app.headline().contains("Solved"), patience);

        // What was typed last is there when the program is opened again.
        QTest::keyClicks(code, " # mine");
        app.tab().session().program().close();
        QVERIFY(readFile(app.home.path("docs/Chalkgrid/" + app.tab().session().game().title() + "/main.py"))
                    .contains("# mine"));
        app.press("Python");
        QTRY_VERIFY(code->source().contains("# mine"));
    }

    void aFileIsTypedInOnlyAfterEditAndTakesInOtherChanges() {
        const ProgramFixture app("...\n.0.\n.1.", wrappingSnake());
        QVERIFY(app.comesToSay("agrees"));
        auto* code = app.tab().findChild<CodeView*>();
        QTest::keyClicks(code, "x");
        QCOMPARE(code->source(), QString(wrappingSnake()));
        press(*app.tab().findChild<Desk*>(), "Edit");
        app.save("# elsewhere\n" + wrappingSnake());
        QTRY_VERIFY_WITH_TIMEOUT(code->source().startsWith("# elsewhere"), patience);
        code->moveCursor(QTextCursor::Start);
        QTest::keyClicks(code, "if:");
        QTRY_VERIFY_WITH_TIMEOUT(app.sentence().startsWith("Line 1: "), patience);
        QCOMPARE(code->marks().faulty, 1);
        QCOMPARE(code->textCursor().position(), 3);
        QTest::keyClick(code, Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(readFile(app.path).startsWith("# elsewhere"), patience);
    }

    void theEditorIndentsAsItsLanguageDoes() {
        const Preferences preferences;
        CodeView code(preferences, CodeView::Use::Editing);
        for (const char* line : {"if (a)", "for (;;)", "b();", "while (c)", "{", "d();", "}"}) {
            QTest::keyClicks(&code, line);
            QTest::keyClick(&code, Qt::Key_Return);
        }
        const QString typed = "if (a)\n    for (;;)\n        b();\nwhile (c)\n{\n    d();\n}\n";
        QCOMPARE(code.source(), typed);
        code.selectAll();
        QTest::keyClick(&code, Qt::Key_Tab);
        QVERIFY(code.source().startsWith("    if (a)\n        for"));
        QTest::keyClick(&code, Qt::Key_Backtab);
        QCOMPARE(code.source(), typed);
    }

    void aWrongCellAndAVariableLeadToTheLineThatWroteThem() {
        ProgramFixture app("...\n.0.\n.1.", wrappingSnake().replace("str(i + 1)", "str(i + 2)"));
        QTRY_VERIFY(app.program().program().isOpen());
        app.keys({Qt::Key_F4}); // Before it is built.
        QVERIFY(app.comesToSay("1 cell differs"));
        QTRY_COMPARE_WITH_TIMEOUT(app.sourceLine(), "after[y][x] = str(i + 2)", patience);
        QVERIFY(app.program().runToLastWrite("c"));
        QVERIFY(app.sourceLine().startsWith("r, c = "));
        app.mouse().click({1, 1});
        QCOMPARE(app.sourceLine(), "after[y][x] = str(i + 2)");
        QCOMPARE(app.tab().findChild<CodeView*>()->marks().idle, (std::vector{10, 11}));
    }

    void aFailureThatTakesTwoBoardsIsSteppedOnBoth() {
        WindowFixture app("tictactoe", "___\n___\n___\n");
        writeFile(app.home.path("stale.py"),
                  "seen = False\nfor _ in range(int(input())):\n    rows = [input(), input(), input()]\n    "
                  "seen = seen or rows[0][0] == 'X'\n    print('X win' if seen else 'Next cannot win')\n");
        app.window.openFile(app.home.path("stale.py"));
        Session& session = app.tab().session();
        const ProgramPlayer& program = session.programPlayer();
        QTRY_VERIFY_WITH_TIMEOUT(program.verdict().headline.contains("agrees"), patience);
        session.stepThrough(
            {.cases = session.game().task().problemUntil({}).read("XXX/OO_/___\n___/___/___\n"),
             .culprit = 1});
        QTRY_VERIFY_WITH_TIMEOUT(program.faultyStep().has_value(), patience);
        QVERIFY(program.verdict().headline.contains("when another board comes before this one, disagrees"));
        QCOMPARE(program.lines().boardNumber(), 2);

        session.programPlayer().goTo(0);
        QCOMPARE(program.lines().boardNumber(), 1);
    }

    void hintsComeInStepsAndChangeNothingUnasked() {
        WindowFixture app("rooms", "#");
        const QByteArray right = readFile(CHALKGRID_SOURCE_DIR "/tests/programs/rooms/rooms.py");
        const QString path = app.home.path("work/ada.py");
        storeFile(path, QByteArray(right).replace("c < 0", "c <= 0"));
        app.window.openFile(path);
        Session& session = app.tab().session();
        const LiveHints& hints = session.program().hints();
        const auto* code = app.tab().findChild<CodeView*>();
        const auto askForLine = [&] {
            QTRY_VERIFY_WITH_TIMEOUT(hints.hasNext(), patience);
            app.press("Hint");
            QTRY_COMPARE_WITH_TIMEOUT(app.tab().findChild<QLabel*>("hint")->text(),
                                      "Look at lines 1 to 4, in is_floor().", patience);
            QCOMPARE(code->marks().hinted, std::pair(1, 4));
            app.press("Which line?");
        };
        askForLine();
        QCOMPARE(code->marks().hinted, std::pair(2, 2));
        QVERIFY(!hints.hasNext());
        app.press("Step to it");
        QTRY_COMPARE_WITH_TIMEOUT(code->marks().lit, 2, patience);
        QVERIFY(session.programPlayer().isWrongHere());

        session.lesson().setChecking(session.game(), {.lastHint = HintStep::Repair});
        QTRY_COMPARE_WITH_TIMEOUT(hints.step(), HintStep::None, patience);
        askForLine();
        app.press("What change?");
        QVERIFY(readFile(path) != right);
        app.press("Edit");
        app.press("Make the change");
        QTRY_VERIFY_WITH_TIMEOUT(app.headline().contains("Solved"), patience);
        QCOMPARE(readFile(path), right);
    }

    void aFileForAnotherExerciseIsOfferedToItsTab() {
        WindowFixture app("snake", "10.");
        writeFile(app.home.path("ada.py"), "def numIslands(grid):\n    return 1\n");
        onDialog([](QWidget& dialog) { press(dialog, "Open It There"); });
        app.window.openFile(app.home.path("ada.py"));
        QCOMPARE(app.window.currentTab().session().game().id(), "islands");
        QVERIFY(app.window.currentTab().session().program().isOpen());
    }
};

const bool added = addTest<ProgramTest>("program");

} // namespace program_test

#include "program_test.moc"
