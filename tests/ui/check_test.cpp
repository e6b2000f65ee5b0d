#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/files.h"
#include "ui/marking/class_document.h"
#include "ui/widgets/check/check_panel.h"
#include "ui/widgets/check/result_window.h"

#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>
#include <QTabWidget>

namespace check_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

constexpr int patience = 120'000;

QByteArray program(const QString& name) {
    return readFile(CHALKGRID_SOURCE_DIR "/tests/programs/" + name);
}

CheckPanel& openPanel(const WindowFixture& app) {
    auto* panels = app.tab().findChild<QTabWidget*>();
    for (int i = 0; i < panels->count(); ++i) {
        if (panels->tabText(i) == "Solve it") {
            panels->setCurrentIndex(i);
        }
    }
    QCoreApplication::processEvents();
    return *app.tab().findChild<CheckPanel*>();
}

bool finishes(const CheckPanel& panel) {
    return panel.job().isRunning() && QTest::qWaitFor([&] { return !panel.job().isRunning(); }, patience);
}

QString headlineOf(const QWidget& window) {
    return window.findChild<QLabel*>("headline")->text();
}

FailurePicture pictureOf(const QString& game, const std::string& board, const check::Run& run) {
    return {
        *findGame(game),
        {.cases = findGame(game)->task().problemUntil({}).read(board), .answer = {run.ending, run.output}}};
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedFileIsCheckedShownAddedAndCheckedAgain() {
        WindowFixture app("snake", "10.");
        CheckPanel& panel = openPanel(app);
        const QString path = app.home.path("ada.py");
        const QByteArray right = program("snake/snake_move.py");
        writeFile(path, QByteArray(right).replace("in cells[:-1]:", "in cells:"));
        QVERIFY(dropFile(panel.viewport(), path));
        QCoreApplication::processEvents();
        QVERIFY(named<QPushButton>(panel, "Cancel")->isEnabled());
        QVERIFY(finishes(panel));

        auto& window = *panel.findChild<ResultWindow*>();
        QVERIFY(window.isVisible());
        QVERIFY(headlineOf(window).startsWith("Fails "));
        const auto& view = *window.findChild<CaseView*>();
        QCOMPARE(view.picture().exhibits().back().answer, "YOU LOST");
        QCOMPARE(view.picture().scene()->surface().size.area(), 6);

        press(window, "Step through the rules");
        const QString firstLine = window.findChild<RulesPanel*>()->litLine();
        QVERIFY(!firstLine.isEmpty());
        view.player().forward();
        QVERIFY(window.findChild<RulesPanel*>()->litLine() != firstLine);
        QCOMPARE(app.undoSteps(), 0);

        auto* cases = named<QListWidget>(window, "Failing cases");
        cases->setCurrentRow(cases->count() - 1);
        QVERIFY(view.picture().scene()->surface().size.area() > 6);
        press(window, "Add to lesson");
        QCOMPARE(app.boards().size(), 2);
        QCOMPARE(app.boards().back().title, "A tricky case");
        QVERIFY(app.boards().back().notes.contains("Following the tail"));
        QCOMPARE(app.player().scene(), view.picture().scene());

        writeFile(path, right);
        press(window, "Check again");
        QVERIFY(finishes(panel));
        QVERIFY(headlineOf(window).startsWith("Passes all"));
    }

    void cancelEndsACommandAndShowsNothing() {
        SKIP_ON_WINDOWS("sh");
        WindowFixture app("battleship");
        CheckPanel& panel = openPanel(app);
        const QString started = app.home.path("started");
        press(panel, "Options");
        auto* command = named<QLineEdit>(panel, "Command to check");
        command->setText(R"(sh -c ": > $0; sleep 600" )" + started);
        QTest::keyClick(command, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(started), patience);
        press(panel, "Cancel");
        QVERIFY(!panel.job().isRunning());
        QCoreApplication::processEvents();
        QVERIFY(panel.findChild<ResultWindow*>() == nullptr);

        // The window may also close in the middle of a check.
        QTest::keyClick(command, Qt::Key_Return);
        QVERIFY(panel.job().isRunning());
    }

    void errorsAreShownAsSuch() {
        SKIP_ON_WINDOWS_WITHOUT_GCC();
        WindowFixture app("tictactoe");
        CheckPanel& panel = openPanel(app);
        const Answers answers({"OK"});
        panel.checkOne(QStringList{"no-such-tool"});
        QVERIFY(finishes(panel));
        QVERIFY(answers.said.contains("Cannot start no-such-tool"));

        writeFile(app.home.path("a.c"), "int main( {");
        panel.checkOne(HandIn{pathOf(app.home.path("a.c"))});
        QVERIFY(finishes(panel));
        const auto& window = *panel.findChild<ResultWindow*>();
        QCOMPARE(headlineOf(window), "The program does not compile.");
        QVERIFY(named<QPlainTextEdit>(window, "Details")->toPlainText().contains("a.c:1:"));
    }

    void aClassRunIsNotDroppedUnasked() {
        SKIP_ON_WINDOWS("sleep");
        WindowFixture app("tictactoe");
        CheckPanel& panel = openPanel(app);
        storeFile(app.home.path("class/ada.py"), "import time\ntime.sleep(600)");
        panel.checkClass(pathOf(app.home.path("class")));
        CheckJob& job = app.window.lesson().classOf(app.tab().session().game()).job();
        const QSignalSpy starts(&job, &CheckJob::progressed);
        panel.checkOne(QStringList{"sleep", "600"});
        QVERIFY(panel.job().isRunning() && job.isRunning());
        const Answers answers({"Let It Finish"});
        panel.checkClass(pathOf(app.home.path("other")));
        QVERIFY(job.isRunning() && !starts.contains({"Starting…", qsizetype{0}, qsizetype{0}}));
    }

    void aSystemThatCannotConfineSaysSoFirst() {
        SKIP_ON_WINDOWS("Landlock to turn off");
        qputenv("CHALKGRID_LANDLOCK_ABI", "0");
        const auto restore = qScopeGuard([] { qunsetenv("CHALKGRID_LANDLOCK_ABI"); });
        WindowFixture app("tictactoe");
        CheckPanel& panel = openPanel(app);
        const Answers answers({"Cancel"});
        panel.checkOne(HandIn{CHALKGRID_SOURCE_DIR "/tests/programs/tictactoe/judge.c"});
        QVERIFY(answers.said.contains("cannot confine"));
        QVERIFY(!panel.job().isRunning());
    }

    void theMenuWritesAnAssignmentFromTheLessonsBoards() {
        WindowFixture app("snake", "210.");
        writeFile(app.home.path("other"), "");
        const Answers answers({"Close"});
        QTimer::singleShot(0, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            named<QComboBox>(*dialog, "Licence")->setCurrentText("cc by");
            press(*dialog, "Choose a Folder…");
        });
        withPath(app.home.path(""), [&] { app.choose("Write Assignment"); });
        QVERIFY(readFile(app.home.path("snake/problem.yaml")).contains("\nlicense: cc by\n"));
        QCOMPARE(readFile(app.home.path("snake/data/sample/01.in")), "210.\n");
        QCOMPARE(readFile(app.home.path("snake/data/sample/01.ans")), ".210\n");
    }

    void differingCellsAreMarked() {
        const FailurePicture snake = pictureOf("snake", "10.", {.output = "110\n"});
        QCOMPARE(snake.exhibits().size(), 3U);
        QVERIFY((snake.exhibits().back().differing == Cells{{0, 0}}));

        const FailurePicture ocean = pictureOf(
            "battleship", "ocean 2 2 1\nshot 2 0\nshot 0 0",
            {.output =
                 "Shot: 2, 0 MISS\nHits: 0\nMisses: 1\nDuplicates: 0\nBoats Sunk: 0\n0 0\n-1 0\nShot:"});
        QCOMPARE(ocean.scene()->lastPosition(), 1);
        QCOMPARE(ocean.exhibits().front().answer, "Shot: 2, 0 ILLEGAL\nMisses: 0");
        QCOMPARE(ocean.exhibits().back().answer, "Shot: 2, 0 MISS\nMisses: 1");
        QVERIFY((ocean.exhibits().back().differing == Cells{{0, 1}}));
    }

    void anyOutputCanBePictured() {
        const std::vector<std::string> outputs{"",
                                               "\xff\x1b",
                                               "0\n",
                                               "99\n99\n",
                                               "1..\n..0\n",
                                               "0 0 0 0",
                                               std::string(5000, '.'),
                                               "-2147483648 2147483647 100 -5"};
        for (const auto& [game, board] : {std::pair("snake", "10."), std::pair("tictactoe", "X__/___/___"),
                                          std::pair("battleship", "ocean 4 1 1\nboard"),
                                          std::pair("battleship", "ocean 4 1 1\nplace 1 -1000 0 h")}) {
            for (const std::string& output : outputs) {
                const FailurePicture picture = pictureOf(game, board, {check::Ending::Crash, output});
                QImage image(400, 200, QImage::Format_RGB32);
                QPainter painter(&image);
                picture.paint(painter, image.rect(), themeOf(ThemeKind::Dark), 14);
                const Exhibit& actual = picture.exhibits().back();
                QVERIFY2(!actual.answer.isEmpty() || !actual.differing.empty(), game);
            }
        }
    }
};

const bool added = chalkgrid::addTest<CheckTest>("check");

} // namespace check_test

#include "check_test.moc"
