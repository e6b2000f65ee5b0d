// Saving, opening, and losing nothing.
#include "tests/ui/window_fixture.h"
#include "ui/base/files.h"
#include "ui/model/lesson_format.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

constexpr auto versionOne = CHALKGRID_SOURCE_DIR "/tests/ui/data/version-1.chalkgrid";
constexpr auto victimFlag = "--edit-and-wait";

/// A second process: a window with unsaved work, to be killed.
int editAndWait() {
    QCoreApplication::setOrganizationName("chalkgrid");
    QCoreApplication::setApplicationName("chalkgrid");
    StyledPreferences preferences;
    MainWindow window(allGames(), preferences);
    window.show();
    window.openFile(QCoreApplication::arguments().last());
    window.lesson().setTitle(*findGame("snake"), "Not saved");
    QTimer::singleShot(120'000, &QCoreApplication::quit);
    return QApplication::exec();
}

} // namespace

class LessonFileTest : public QObject {
    Q_OBJECT

    /// Opens a copy of the fixture and changes it.
    static QString openAndEdit(WindowFixture& app, const QString& name = "lesson.chalkgrid") {
        const QString path = app.home.path(name);
        writeFile(path, readFile(versionOne));
        app.window.openFile(path);
        app.window.lesson().setTitle(app.tab().session().game(), "Changed");
        return path;
    }

    static QStringList recoveryFiles(const WindowFixture& app) {
        return QDir(app.home.path("data/chalkgrid/chalkgrid/recovery")).entryList({"*.chalkgrid"});
    }

private slots:
    // Every later release must pass this with the fixture unchanged.
    void versionOneOpensWhole() {
        const EntriesByGame contents = readLesson(readFile(versionOne), allGames());
        const Entry& snake = contents.at("snake").at(0);
        QCOMPARE(snake.title, "<b>Steered</b> & %1");
        QCOMPARE(snake.notes, "Two lines,\nwith \"quotes\" and ünïcödé.");
        QCOMPARE(snake.scene->expectedText(2), "..1#\n..0.\n");
        QCOMPARE(contents.at("snake").at(1).scene->verdict(0, 0).headline, "Not a valid board");
        QCOMPARE(contents.at("tictactoe").at(0).scene->inputText({{1}}), "1\n__X\n___\n___\n___\n");
        QCOMPARE(contents.at("tictactoe").at(1).scene->expectedText(0), "Invalid\n");
        QCOMPARE(contents.at("battleship").at(0).scene->verdict(4, 4).headline, "HIT at 1, 0");
        QCOMPARE(writeLesson(contents), readFile(versionOne));
    }

    void whatIsSavedOpensTheSame() {
        Random random(3);
        EntriesByGame contents;
        for (const Game* game : allGames()) {
            Entries& list = contents[game->id()] = builtInLesson(*game);
            for (const Entry& example : Entries(list)) {
                list.append({{game->blank(*example.scene)}, {game->practiceBoard(*example.scene, random)}});
            }
        }
        const QByteArray saved = writeLesson(contents);
        QCOMPARE(writeLesson(readLesson(saved, allGames())), saved);
    }

    void savingClearsTheMarkAndLeavesOutUntouchedTabs() {
        WindowFixture app;
        app.mouse().drag({{5, 0}, {5, 2}});
        QVERIFY(app.window.isWindowModified());
        const QString path = app.home.path("week 3.chalkgrid");
        QVERIFY(app.window.files().saveTo(path));
        QVERIFY(!app.window.isWindowModified());
        QVERIFY(app.window.windowTitle().startsWith("week 3"));
        QCOMPARE(LessonFiles::recentPaths(), QStringList{path});
        QCOMPARE(readLesson(readFile(path), allGames()).size(), 1U);
    }

    void asksBeforeWorkIsDiscarded() {
        WindowFixture app;
        const QString path = openAndEdit(app);
        const Answers answers({"Cancel", "Cancel", "Save"});
        app.choose("New Lesson");
        QVERIFY(!app.window.close());
        QCOMPARE(app.boards().front().title, "Changed");
        // Saving on the way to opening the same file must not bring the older text back.
        app.window.openFile(path);
        QVERIFY(readFile(path).contains("Changed"));
        QCOMPARE(app.boards().front().title, "Changed");
    }

    void aBadFileIsRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* from, const char* to, const char* cause) {
            QTest::newRow(cause) << QByteArray(from) << QByteArray(to) << cause;
        };
        row("\"version\": 1\n}", "\"version\"", "damaged at line");
        row("\"version\": 1", "\"version\": 2", "newer Chalkgrid");
        row("chalkgrid-lesson", "other", "not a Chalkgrid lesson");
        row("\"snake\"", "\"chess\"", "\"chess\" is not known");
        row("\"moves\"", "\"command\"", "Snake, board 1: \"command\" is not known");
        row("\"RD\"", "\"RL\"", "Move 2 in \"moves\"");
        row("0.2", "0x2", "Snake, board 2: Line 1, column 2");
        row("\"line\": 4", "\"line\": 40", "from 2 to 8");
        row("0,2 1,1 0,0", "0,2 1,1", "do not lead to the board");
        row("\"Played\"", "7", "\"title\" must be text");
    }

    void aBadFileIsRefusedWithItsCause() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        WindowFixture app;
        openAndEdit(app);
        writeFile(app.home.path("bad.chalkgrid"), readFile(versionOne).replace(from, to));
        const Answers answers({"OK"});
        app.window.openFile(app.home.path("bad.chalkgrid"));
        QVERIFY2(answers.said.contains(cause), qPrintable(answers.said));
        QCOMPARE(app.boards().front().title, "Changed");
    }

    void aFullDiskLeavesTheOldFileAndTheWork() {
        WindowFixture app;
        const QString path = openAndEdit(app);
        const Answers answers({"OK"});
        {
            // To the program, a limit on file size is a disk that fills part-way through a write.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tiny{200, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tiny);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            app.window.files().save();
        }
        QVERIFY2(answers.said.contains("Cannot save"), qPrintable(answers.said));
        QCOMPARE(readFile(path), readFile(versionOne));
        QVERIFY(app.window.isWindowModified());
        QCOMPARE(QDir(app.home.path({})).entryList({"lesson*"}).size(), 1);
    }

    void aReadOnlyFolderLeavesTheOldFileAndTheWork() {
        WindowFixture app;
        const QString path = openAndEdit(app);
        const Answers answers({"OK"});
        {
            // Permissions do not bind root, so root acts as nobody for a moment.
            const uid_t self = geteuid();
            const QString folder = app.home.path({});
            QFile::setPermissions(folder, QFile::Permissions(0x5555));
            QVERIFY(self != 0 || seteuid(65534) == 0);
            const auto restore = qScopeGuard([&] {
                QVERIFY(seteuid(self) == 0 && QFile::setPermissions(folder, QFile::Permissions(0x7700)));
            });
            QVERIFY(!app.window.files().save());
        }
        QVERIFY2(answers.said.contains("Cannot save"), qPrintable(answers.said));
        QCOMPARE(readFile(path), readFile(versionOne));
        QVERIFY(app.window.isWindowModified());
    }

    void aFileChangedOnDiskIsNotSilentlyOverwritten() {
        WindowFixture app;
        const QString path = openAndEdit(app);
        writeFile(path, readFile(versionOne).replace("Played", "Theirs"));
        const Answers answers({"Cancel", "Overwrite"});
        QVERIFY(!app.window.files().save());
        QVERIFY(answers.said.contains("changed on disk"));
        QVERIFY(readFile(path).contains("Theirs"));
        QVERIFY(app.window.files().save());
        QVERIFY(readFile(path).contains("Changed"));
    }

    void theRecoveryCopyGoesWhenTheWorkIsSafe() {
        WindowFixture app;
        openAndEdit(app);
        QTRY_COMPARE(recoveryFiles(app).size(), 1);
        QVERIFY(RecoveryFile::claimOrphans().empty());
        QVERIFY(app.window.files().save());
        QVERIFY(recoveryFiles(app).isEmpty());
    }

    void workSurvivesKillNine() {
        WindowFixture app;
        const QString path = app.home.path("lesson.chalkgrid");
        writeFile(path, readFile(versionOne));
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {victimFlag, path});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(app).size(), 1, 60'000);
        {
            const Answers noneWhileItLives({});
            app.window.offerRecovery();
        }
        other.kill();
        QVERIFY(other.waitForFinished());
        QCOMPARE(other.exitStatus(), QProcess::CrashExit);

        const Answers answers({"Ask Next Time", "Recover"});
        app.window.offerRecovery();
        app.window.offerRecovery();
        QCOMPARE(app.boards().front().title, "Not saved");
        QVERIFY(app.window.isWindowModified());
        QCOMPARE(readFile(path), readFile(versionOne));
        QVERIFY(app.window.files().save());
        QVERIFY(readFile(path).contains("Not saved"));
        QVERIFY(recoveryFiles(app).isEmpty());
    }
};

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (QCoreApplication::arguments().contains(victimFlag)) {
        return editAndWait();
    }
    LessonFileTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "lesson_file_test.moc"
