#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/files.h"
#include "ui/widgets/check/check_panel.h"
#include "ui/widgets/present/presenter.h"
#include "ui/widgets/program/code_view.h"
#include "ui/widgets/program/program_panel.h"

#include <QLabel>
#include <QTabWidget>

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
        press("Program");
        return QTest::qWaitFor([&] { return program().recording() != nullptr; }, patience);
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
        QVERIFY(app.program().boardVariables().contains("after"));
        QCOMPARE(app.undoSteps(), 0);
    }

    void anEndlessLoopCanStillBeStepped() {
        const ProgramFixture app("10.", "n = 0\nwhile True:\n    n += 1\n");
        QVERIFY(app.comesToSay("ada.py hangs"));
        QVERIFY(app.startsStepping());
        QCOMPARE(app.program().recording()->ending, record::Ending::StepLimit);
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
    }
};

const bool added = addTest<ProgramTest>("program");

} // namespace program_test

#include "program_test.moc"
