// Saving, opening, and losing nothing.
#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/files.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/widgets/look/progress_dialog.h"

#include <QDir>
#include <QProcess>
#include <QProgressBar>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QThread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace lesson_file_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

constexpr auto versionOne = CHALKGRID_SOURCE_DIR "/tests/model/data/version-1.chalkgrid";
constexpr auto victimFlag = "--edit-and-wait";

/// A second process: a window with unsaved work, to be killed.
int editAndWait() {
    QCoreApplication::setOrganizationName("chalkgrid");
    QCoreApplication::setApplicationName(QCoreApplication::arguments().at(2));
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

    static QStringList recoveryFiles() {
        return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery")
            .entryList({"*.chalkgrid"});
    }

private slots:
    void savingClearsTheMarkAndLeavesOutUntouchedTabs() {
        WindowFixture app;
        app.mouse().drag({{5, 0}, {5, 2}});
        QVERIFY(app.window.isWindowModified());
        const QString path = app.home.path("week 3.chalkgrid");
        QVERIFY(app.window.files().saveTo(path));
        QVERIFY(!app.window.isWindowModified());
        QVERIFY(app.window.windowTitle().startsWith("week 3"));
        QCOMPARE(LessonFiles::recentPaths(), QStringList{path});
        QCOMPARE(readLesson(readFile(path), catalogue()).boards.size(), 1U);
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

    void aBadFileLeavesTheOpenLesson() {
        WindowFixture app;
        openAndEdit(app);
        writeFile(app.home.path("bad.chalkgrid"), readFile(versionOne).chopped(9));
        const Answers answers({"OK"});
        app.window.openFile(app.home.path("bad.chalkgrid"));
        QVERIFY2(answers.said.contains("damaged at line"), qPrintable(answers.said));
        QCOMPARE(app.boards().front().title, "Changed");
    }

    void aFullDiskLeavesTheOldFileAndTheWork() {
        SKIP_ON_WINDOWS("limit on a file's size");
#ifdef Q_OS_UNIX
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
#endif
    }

    void aReadOnlyFolderLeavesTheOldFileAndTheWork() {
        SKIP_ON_WINDOWS("read-only folders");
#ifdef Q_OS_UNIX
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
#endif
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
        QTRY_COMPARE(recoveryFiles().size(), 1);
        QVERIFY(RecoveryFile::claimOrphans().empty());
        QVERIFY(app.window.files().save());
        QTRY_VERIFY(recoveryFiles().isEmpty());
    }

    void theRecoveryCopyGoesEvenIfTheWindowGoesFirst() {
        WindowFixture app;
        auto other = std::make_unique<MainWindow>(allGames(), app.preferences);
        other->lesson().setTitle(*findGame("snake"), "Not saved");
        QTRY_COMPARE(recoveryFiles().size(), 1);
        const Answers answers({"Discard"});
        QVERIFY(other->close());
        other.reset();
        QTRY_VERIFY(recoveryFiles().isEmpty());
    }

    void slowWorkShowsItsProgressAndCanBeCancelled() {
        WindowFixture app;
        QTimer user;
        connect(&user, &QTimer::timeout, [&] {
            if (auto* dialog = app.window.findChild<QDialog*>("progress");
                dialog && named<QProgressBar>(*dialog, "Reading…")->value() == 3) {
                press(*dialog, "Cancel");
            }
        });
        user.start(10);
        QVERIFY(!runWithProgress(&app.window, "Reading…", [](const Progress& progress) {
            for (;; QThread::msleep(1)) {
                progress(3, 10);
            }
        }));
    }

    void workSurvivesKillNine() {
        WindowFixture app;
        const QString path = app.home.path("lesson.chalkgrid");
        writeFile(path, readFile(versionOne));
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(),
                    {victimFlag, QCoreApplication::applicationName(), path});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles().size(), 1, 60'000);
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
        QTRY_VERIFY(recoveryFiles().isEmpty());
    }
};

const bool victimAdded = chalkgrid::addTestMain(victimFlag, [](const QStringList&) { return editAndWait(); });
const bool added = chalkgrid::addTest<LessonFileTest>("lesson_file");

} // namespace lesson_file_test

#include "lesson_file_test.moc"
