// A lecture on a laptop and a projector, which two-screens.json gives the offscreen platform.
#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/widgets/present/presenter.h"
#include "ui/widgets/present/speaker_window.h"

#include <QLabel>
#include <QScreen>

namespace two_screens_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class TwoScreensTest : public QObject {
    Q_OBJECT

    static QScreen* screen(const QString& name) {
        const QList<QScreen*> screens = QGuiApplication::screens();
        return *std::ranges::find(screens, name, &QScreen::name);
    }

    static QString wordsOn(const QWidget& window) {
        QString words;
        for (const QWidget* child : window.findChildren<QWidget*>()) {
            if (child->isVisible() && child->window() == &window) {
                words += child->property("text").toString() + child->property("plainText").toString() + u'\n';
            }
        }
        return words.simplified();
    }

    static Presenter* presentMixedLesson(WindowFixture& app) {
        const Asking atOnce{.stepsRules = false};
        LessonContents lesson{
            {{"snake",
              {entryOf("snake", "21/.0", {}, atOnce),
               entryOf("snake", "10../...@", {}, {.isAboutAnalysis = true})}},
             {"tictactoe",
              {entryOf("tictactoe", "X_X/OO_/___", {}, atOnce),
               entryOf("tictactoe", "X__/___/___", {}, {"Who moved last?", "The crosses"})}},
             {"battleship",
              {entryOf("battleship", "ocean 4 2\nquiet place 1 0 0 h 1\nshot 0 0", {}, atOnce)}},
             {"labyrinth", {entryOf("labyrinth", "A.B\n", {}, atOnce)}}},
            allGames()};
        lesson.games.push_back(findGame("labyrinth"));
        const Games& games = lesson.games;
        setOrder(lesson,
                 {{games[1], 0}, {games[0], 0}, {games[2], 0}, {games[3], 0}, {games[0], 1}, {games[1], 1}});
        for (auto& [id, entries] : lesson.boards) {
            for (Entry& entry : entries) {
                entry.notes = "For my eyes";
            }
        }
        app.window.lesson().reset(lesson);
        app.board().setFocus();
        return app.opened<Presenter>(Qt::Key_F5, Qt::ShiftModifier);
    }

private slots:

    void initTestCase() { QCOMPARE(QGuiApplication::screens().size(), 2); }

    void theTeachersScreenFollowsAnAlgorithm() {
        WindowFixture app;
        const auto* presenter = presentMixedLesson(app);
        const auto* speaker = presenter->findChild<SpeakerWindow*>();
        presenter->lecture().setStepsAnalysis(true);
        QTRY_COMPARE(speaker->findChild<QLabel*>("answer")->text(), "X wins with best play");
        app.keys({Qt::Key_PageDown});
        QVERIFY2(wordsOn(*speaker).contains("X tries row 0, column 1"), qPrintable(wordsOn(*speaker)));
        QVERIFY(!wordsOn(*presenter).contains("best play"));
    }

    void pageDownAloneAsksAndThenAnswersEachBoard() {
        WindowFixture app;
        const auto* presenter = presentMixedLesson(app);
        const auto* speaker = presenter->findChild<SpeakerWindow*>();
        QCOMPARE(presenter->geometry(), screen("projector")->geometry());
        QCOMPARE(speaker->geometry(), screen("laptop")->geometry());

        const QList<std::pair<QString, QString>> lecture{
            {"What is the verdict?", "Next win"},
            {"Where does the head land, or is the game lost?", "YOU LOST"},
            {"What does a shot at 0, 0 give?", "SUNK at 0, 0"},
            {presenter->lecture().slides()[3].question(0).prompt, "A path of 2 steps"},
            {"How many moves is the shortest route to the apple?", "3 moves"},
            {"Who moved last?", "The crosses"}};
        // Also between two presses, whatever is painted on the projector is watched.
        QString secret;
        int leaks = 0;
        connect(
            &presenter->lecture(), &Lecture::changed, presenter,
            [&] { leaks += !secret.isEmpty() && wordsOn(*presenter).contains(secret) ? 1 : 0; },
            Qt::QueuedConnection);
        for (const auto& [question, answer] : lecture) {
            secret = answer;
            if (&question != &lecture.front().first) {
                app.keys({Qt::Key_PageDown});
            }
            QTRY_VERIFY2(speaker->findChild<QLabel*>("answer")->text().contains(answer),
                         qPrintable(wordsOn(*speaker)));
            QCoreApplication::processEvents();
            QVERIFY2(wordsOn(*presenter).contains(question), qPrintable(wordsOn(*presenter)));
            QVERIFY2(!wordsOn(*presenter).contains(answer), qPrintable(wordsOn(*presenter)));
            QVERIFY(wordsOn(*speaker).contains("For my eyes") &&
                    !wordsOn(*presenter).contains("For my eyes"));
            QCOMPARE(wordsOn(*presenter).contains("Boats Sunk"), answer.startsWith("SUNK"));
            secret.clear();
            app.keys({Qt::Key_PageDown});
            QVERIFY2(wordsOn(*presenter).contains(answer), qPrintable(wordsOn(*presenter)));
        }
        QCOMPARE(leaks, 0);
        QVERIFY(speaker->findChild<QLabel*>("next")->text().startsWith("That was all"));
    }

    void swappingAndUnpluggingLoseNothing() {
        WindowFixture app;
        auto* presenter = presentMixedLesson(app);
        const auto* speaker = presenter->findChild<SpeakerWindow*>();
        app.keys({Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_S});
        QCOMPARE(presenter->geometry(), screen("laptop")->geometry());
        QCOMPARE(speaker->geometry(), screen("projector")->geometry());
        presenter->useScreens({screen("projector")});
        QVERIFY(speaker->isHidden());
        QCOMPARE(presenter->geometry(), screen("projector")->geometry());
        QVERIFY(wordsOn(*presenter).contains("Board 2 of 6") && !wordsOn(*presenter).contains("YOU LOST"));
        presenter->useScreens(QGuiApplication::screens());
        QVERIFY(wordsOn(*speaker).contains("Board 2 of 6") && speaker->isVisible());
    }

    void aWindowFromALargerScreenOpensInsideThisOne() {
        WindowFixture app;
        app.window.setGeometry(900, 500, 2400, 1300);
        QVERIFY(app.window.close());
        const MainWindow later(allGames(), app.preferences);
        QVERIFY(later.screen()->availableGeometry().contains(later.geometry()));
    }
};

const bool added = chalkgrid::addTest<TwoScreensTest>("two_screens");

} // namespace two_screens_test

#include "two_screens_test.moc"
