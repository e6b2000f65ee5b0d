// The lesson, its file and its sessions, with no window.
#include "tests/qt_main.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/model/lesson/recovery.h"
#include "ui/model/lesson/session.h"
#include "ui/model/lesson/slide.h"
#include "ui/runner/exercise/exercise.h"
#include "ui/window/games.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

namespace lesson_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

constexpr auto versionOne = CHALKGRID_SOURCE_DIR "/tests/model/data/version-1.chalkgrid";
constexpr auto versionTwo = CHALKGRID_SOURCE_DIR "/tests/model/data/version-2.chalkgrid";

QString causeOfRefusing(const QByteArray& bytes, const Progress& progress = ignoreProgress) {
    try {
        std::ignore = readLesson(bytes, catalogue(), progress);
        return "(accepted)";
    } catch (const FileError& error) {
        return error.cause();
    }
}

QByteArray lessonOf(qsizetype boards) {
    return R"({"format": "chalkgrid-lesson", "version": 1, "games": {"snake": [)" +
           QByteArray(R"({"board": ["10."]},)").repeated(boards).chopped(1) + "]}}";
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void versionThreeOpensWhole() {
        const LessonContents read =
            readLesson(readFile(CHALKGRID_SOURCE_DIR "/tests/model/data/version-3.chalkgrid"), catalogue());
        for (const LessonContents& lesson : {read, readLesson(writeLesson(read), catalogue())}) {
            QVERIFY(lesson.marking.at("snake") == (MarkingRule{12.5, {{"Following the tail", 2}}, 0.25, 0}));
            QVERIFY(lesson.checking.at("snake") ==
                    (Checking{10, "course", {"test*.py"}, {"10.\n"}, {".01\n"}}));
        }
    }

    void initTestCase() {
        qputenv("XDG_CONFIG_HOME", home_.filePath("config").toUtf8());
        qputenv("XDG_DATA_HOME", home_.filePath("data").toUtf8());
    }

    // Every later release must pass this with the fixture unchanged.
    void versionOneOpensWhole() {
        const LessonContents lesson = readLesson(readFile(versionOne), catalogue());
        const EntriesByGame& contents = lesson.boards;
        const Entry& snake = contents.at("snake").at(0);
        QCOMPARE(snake.title, "<b>Steered</b> & %1");
        QCOMPARE(snake.notes, "Two lines,\nwith \"quotes\" and ünïcödé.");
        QCOMPARE(snake.scene->expectedText(2), "..1#\n..0.\n");
        QCOMPARE(contents.at("snake").at(1).scene->verdict(0, 0).headline, "Not a valid board");
        QCOMPARE(contents.at("tictactoe").at(0).scene->inputText({{1}}), "1\n__X\n___\n___\n___\n");
        QCOMPARE(contents.at("tictactoe").at(1).scene->expectedText(0), "Invalid\n");
        QCOMPARE(contents.at("battleship").at(0).scene->verdict(4, 4).headline, "HIT at 1, 0");
        QCOMPARE(writeLesson(lesson), readFile(versionOne));
        QVERIFY(std::ranges::is_sorted(
            orderOf(lesson), {}, [&](BoardRef board) { return std::ranges::find(allGames(), board.game); }));
    }

    // And this.
    void versionTwoOpensWholeAndRunsNothing() {
        const LessonContents lesson = readLesson(readFile(versionTwo), catalogue());
        QCOMPARE(lesson.games.size(), 4U);
        QCOMPARE(lesson.games[0]->rules(), QStringList({"wrap", "solid-tail"}));
        QCOMPARE(lesson.boards.at("snake").at(0).scene->expectedText(1), "0.1\n");
        const Game& sand = *lesson.games[3];
        QCOMPARE(sand.title(), "Falling <sand>");
        QVERIFY(!sand.programs()->isAllowed());
        QCOMPARE(sand.definingFiles()->at("solution.py").first(22), "# coding: latin-1\n# \xE9\n");

        const Entries boards = withAnswers(sand, lesson.boards.at("sand"), {});
        QCOMPARE(boards[0].scene->inputText({}), "1\no \n  \n  \n");
        QCOMPARE(boards[0].scene->lastPosition(), 2);
        QCOMPARE(boards[0].scene->expectedText(2), "  \n  \no \n");
        QCOMPARE(boards[1].scene->verdict(0, 0).detail, "There is no sand.");
        QCOMPARE(boards[2].scene->verdict(0, 0).headline, "The answer is unknown");
        QCOMPARE(writeLesson(lesson), readFile(versionTwo));

        QVERIFY(lesson.marking.at("tictactoe") ==
                (MarkingRule{12.5, {{"Draw", 2}, {"Invalid: mark counts", 0}}}));
        const Slides slides = posed(slidesOf(lesson), {});
        QStringList titles;
        std::ranges::transform(slides, std::back_inserter(titles), &Slide::label);
        QCOMPARE(titles.join(u'|'), "One grain|Round|Stepped|Board 2|Route|Not answered");
        QCOMPARE(slides[5].question(0).prompt + slides[5].answer(0).headline, "How many grains?Two");
        QCOMPARE(slides[1].question(1).prompt, "Does it get round?");
        QVERIFY(slides[1].entry.asking.stepsRules == false && slides[2].entry.asking.stepsRules == true);
        QVERIFY(slides[4].answer(0).headline.contains("2 moves"));
    }

    void anOrderOrAQuestionThatDoesNotFitIsRefused() {
        const auto cause = [](const char* from, const char* to) {
            return causeOfRefusing(readFile(versionTwo).replace(from, to));
        };
        QVERIFY(cause("\"tictactoe\",", "").contains("once for each of its boards: 1 time, not 0"));
        QVERIFY(cause("\"tictactoe\",", "\"chess\",").contains("no game of this lesson"));
        QVERIFY(cause("\"Draw\": 2", "\"Draw\": -2").contains("must be a number from 0"));
        QVERIFY(cause("\"analysis\"", "\"route\"").contains("can only be"));
        QVERIFY(cause("\"steps\": true", "\"steps\": 1").contains("true or false"));
    }

    void aLessonCannotPutFilesOutsideItsExercise() {
        QVERIFY(causeOfRefusing(readFile(versionTwo).replace("\"statement.md\"", "\"../up.py\""))
                    .contains("inside the exercise"));
        QVERIFY(causeOfRefusing(readFile(versionTwo).replace("\"id\": \"sand\"", "\"id\": \"snake\""))
                    .contains("of its own"));
        QVERIFY(causeOfRefusing(readFile(versionTwo).replace("\"wrap\"", "\"warp\"")).contains("warp"));
    }

    void snakesExamplesAreTrueUnderItsVariants() {
        const auto titlesUnder = [](const QStringList& rules) {
            QStringList titles;
            for (const Entry& example : findGame("snake")->withRules(rules).examples()) {
                titles << example.title;
            }
            return titles;
        };
        QVERIFY(titlesUnder({"wrap"}).contains("At the right edge"));
        QVERIFY(!titlesUnder({"wrap"}).contains("At the left edge"));
        QVERIFY(titlesUnder({"wrap"}).contains("Following the tail"));
        QVERIFY(!titlesUnder({"wrap", "solid-tail"}).contains("Following the tail"));
        QCOMPARE(titlesUnder({"solid-tail"}).front(), "Behind the tail");
    }

    void gamesComeAndGoAsUndoSteps() {
        Lesson lesson(allGames());
        const QByteArray plain = writeLesson(lesson.contents());
        const Game& wrapping = findGame("snake")->withRules({"wrap"});
        lesson.put(*findGame("snake"), "Put",
                   {findGame("snake")->read(".10", nullptr).scenes.front(), "Mine"});
        lesson.putGame(wrapping, "Wrap");
        lesson.putGame(*findGame("life"), "Add");
        QCOMPARE(lesson.current(wrapping).title, "Mine");
        QCOMPARE(lesson.current(wrapping).scene->expectedText(1), "0.1\n");
        QVERIFY(writeLesson(lesson.contents()).contains("\"version\": 2"));
        lesson.removeGame(*findGame("life"));
        QCOMPARE(lesson.games().size(), 3U);
        lesson.undoStack().undo();
        QCOMPARE(lesson.games().back(), findGame("life"));
        lesson.undoStack().setIndex(0);
        QCOMPARE(writeLesson(lesson.contents()), plain);
        QVERIFY(plain.contains("\"version\": 1"));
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
        const QByteArray saved = writeLesson({contents});
        QCOMPARE(writeLesson(readLesson(saved, catalogue())), saved);
    }

    void aBadFileIsRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* from, const char* to, const char* cause) {
            QTest::newRow(cause) << QByteArray(from) << QByteArray(to) << cause;
        };
        row("\"version\": 1\n}", "\"version\"", "damaged at line");
        row("\"version\": 1", "\"version\": 4", "newer Chalkgrid");
        row("chalkgrid-lesson", "other", "not a Chalkgrid lesson");
        row("\"snake\"", "\"chess\"", "\"chess\" is not known");
        row("\"moves\"", "\"command\"", "Snake, board 1: \"command\" is not known");
        row("\"notes\"", "\"note\"", "Use only: title, notes, board, moves.");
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
        const QString said = causeOfRefusing(readFile(versionOne).replace(from, to));
        QVERIFY2(said.contains(cause), qPrintable(said));
    }

    void tooManyBoardsAreRefusedBeforeAnyIsRead() {
        qsizetype read = 0;
        const QString cause =
            causeOfRefusing(lessonOf(mostBoards + 1), [&](qsizetype, qsizetype) { ++read; });
        QVERIFY2(cause.contains("a lesson holds at most"), qPrintable(cause));
        QCOMPARE(read, 0);
        QVERIFY_THROWS_EXCEPTION(Cancelled, causeOfRefusing(lessonOf(mostBoards),
                                                            [](qsizetype, qsizetype) { throw Cancelled(); }));
    }

    void aLessonNeverGrowsPastWhatOpens() {
        const Game& game = *findGame("snake");
        Lesson lesson(allGames());
        lesson.reset({.boards = {{"snake", Entries(mostBoards - 1, lesson.current(game))}}});
        qsizetype refused = 0;
        connect(&lesson, &Lesson::overflowed, [&](qsizetype count) { refused += count; });
        const Preferences preferences;
        Session session(lesson, game, preferences);
        session.duplicateBoard();
        session.addBlankBoard();
        QCOMPARE(lesson.boards(game).size(), mostBoards);
        QCOMPARE(refused, 1);
    }

    void aSessionsEditsAreUndoStepsThatItsPlayerFollows() {
        const Preferences preferences;
        for (const Game* game : allGames()) {
            Lesson lesson(allGames());
            Session session(lesson, *game, preferences);
            const ScenePtr opening = session.player().scene();
            session.resizeBoard({4, 4});
            session.resizeBoard({5, 4});
            QVERIFY(session.player().scene()->surface().size == (Size{5, 4}));
            session.putRandomBoard();
            session.player().toEnd();
            QCOMPARE(session.player().scene(), lesson.current(*game).scene);
            QCOMPARE(lesson.undoStack().count(), 2);
            lesson.undoStack().setIndex(0);
            QCOMPARE(session.player().scene(), opening);
        }
    }

    void twoThreadsMayReadOneScene() {
        const ScenePtr scene = builtInLesson(*findGame("battleship")).back().scene;
        const auto transcript = [&] {
            QString text;
            for (int move = 200 * scene->lastPosition(); move > 0; --move) {
                text += scene->explain(move % scene->lastPosition() + 1, 0).sentence;
            }
            return text;
        };
        const QString alone = transcript();
        QString beside;
        std::thread other([&] { beside = transcript(); });
        const QString meanwhile = transcript();
        other.join();
        QVERIFY(meanwhile == alone && beside == alone);
    }

    void workIsRecoveredWhateverItsLockSays_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another host") << QByteArray("4711\nchalkgrid\nlab-pc-07\n0123456789abcdef\nboot\n");
    }

    void workIsRecoveredWhateverItsLockSays() {
        QFETCH(QByteArray, lock);
        QString path;
        {
            RecoveryFile live;
            live.write(lessonOf(1), {});
            path = live.path();
            QVERIFY(RecoveryFile::claimOrphans().empty());
        }
        writeFile(path.chopped(qstrlen(lessonSuffix)) + ".lock", lock);
        const auto orphans = RecoveryFile::claimOrphans();
        QCOMPARE(orphans.size(), 1U);
        QCOMPARE(orphans.front()->path(), path);
        orphans.front()->remove();
    }
};

const bool added = chalkgrid::addTest<LessonTest>("lesson");

} // namespace lesson_test

#include "lesson_test.moc"
