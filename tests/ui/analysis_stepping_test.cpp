#include "tests/qt_main.h"
#include "tests/ui/analysis_fixture.h"
#include "ui/games/tictactoe/minimax_recording.h"
#include "ui/model/lesson/lecture.h"
#include "ui/output/playback.h"
#include "ui/widgets/present/presenter.h"

#include <QBuffer>
#include <QImageReader>
#include <QSlider>

namespace analysis_stepping_test {

using namespace analysis_fixture;

class AnalysisSteppingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

    void theClickerStepsTheSearchAndNotTheSnake() {
        Fixture f("snake", "10../..@.");
        f.step("Step through the search");
        QCOMPARE(f.tab().findChildren<QSlider*>().size(), 1);
        QCOMPARE(f.recordedLine(), "queue = [the snake as it is]");
        QTest::keyClick(&f.board(), Qt::Key_PageDown);
        QCOMPARE(f.recordedLine(), "  s = take the oldest");
        QTest::keyClick(&f.board(), Qt::Key_PageDown);
        QVERIFY2(f.words().simplified().contains("parent: → ↓"), qPrintable(f.words()));
        QCOMPARE(f.player().positionOnShow(), 0);
        f.player().toEnd();
        QCOMPARE(f.player().verdict().headline, "2 moves to the apple");

        f.press("Apple");
        f.mouse().drag({{2, 1}, {3, 1}});
        QTRY_COMPARE(f.player().verdict().headline, "3 moves to the apple");
        f.step("Depth-first");
        QCOMPARE(f.recordedLine(), "stack = [the snake as it is]");
        f.use("Back to the result");
        QVERIFY(!f.player().frame().recording);
        QTRY_VERIFY(f.words().contains("3 moves to the apple"));
    }

    void minimaxBeginsWithNoValuesAndSaysWhyItCuts() {
        Fixture f("tictactoe", "XOX/OX_/__O");
        f.preferences.setHideAnswers(true);
        f.step("Step through minimax");
        const auto cuts = [&] {
            QStringList sentences;
            const AnalysisRecordingPtr recording = f.player().frame().recording;
            for (int step = 0; step <= recording->lastStep(); ++step) {
                sentences << recording->explain(step).sentence;
            }
            return sentences.filter("Cut: ");
        };
        QCOMPARE(f.figure().count("?"), 12);
        QCOMPARE(cuts().size(), 0);
        f.player().toEnd();
        QCOMPARE(f.figure().count("?"), 0);
        f.step("Alpha-beta");
        QCOMPARE(cuts().size(), 1);
        QVERIFY2(cuts().front().contains("X is already sure of"), qPrintable(cuts().front()));
        f.player().toEnd();
        QCOMPARE(f.figure().count("cut"), 2);
    }

    void alphaBetaNeverCallsABoundTheValue() {
        const tictactoe::TreeWalk walk(tictactoe::GameTree::of(tictactoe::Board({3, 3}), 3).value(), true);
        const MinimaxRecording recording(walk);
        int bounds = 0;
        for (int step = 0; step <= recording.lastStep(); step += step < 500 ? 1 : 37) {
            const QString sentence = recording.explain(step).sentence;
            const tictactoe::TreeWalk::Call call = walk.at(step).calls.back();
            const int value = static_cast<int>(call.node.value);
            QVERIFY2(!sentence.contains("is the value here") || call.best == value, qPrintable(sentence));
            QVERIFY(!sentence.contains("to be ≤") || value <= call.best);
            QVERIFY(!sentence.contains("to be ≥") || value >= call.best);
            bounds += sentence.contains("only known") ? 1 : 0;
        }
        QVERIFY(bounds > 0);
    }

    void aDragOfTheSearchsSnakeLeavesTheBoardAlone() {
        Fixture f("snake", "10..../....../.....@");
        f.step("Step through the search");
        f.player().seek(9);
        f.mouse().drag({{3, 0}, {3, 1}, {3, 2}});
        QCOMPARE(f.undoSteps(), 0);
        QVERIFY(f.board().message().contains("pale snake"));
        f.mouse().drag({{1, 0}, {1, 1}});
        QCOMPARE(f.undoSteps(), 1);
    }

    void aHeldBackPlacementIsStillOfTheFleet() {
        Fixture f("battleship", "ocean 3 2/place 1 0 0 h 2");
        f.preferences.setHideAnswers(true);
        f.step("Show the layouts");
        f.player().forward();
        QCOMPARE(f.player().verdict().headline, "Layout 1 of 7");
    }

    void presentGoesOnWithTheAlgorithm() {
        Fixture f("snake", "10../..@.");
        f.step("Step through the search");
        f.step("Depth-first");
        f.keys({Qt::Key_F5});
        QTRY_VERIFY(f.window.findChild<Presenter*>() != nullptr);
        const Player& player = f.window.findChild<Presenter*>()->lecture().player();
        QTRY_VERIFY(player.frame().recording &&
                    player.frame().recording->listing().value(0).startsWith("stack"));
    }

    void depthFirstSaysWhenItBacksUp() {
        Fixture f("snake", "10.../...../#..../@....");
        f.step("Step through the search");
        f.step("Depth-first");
        const AnalysisRecordingPtr recording = f.player().frame().recording;
        QVERIFY(recording->explain(3).sentence.contains("goes deeper"));
        QVERIFY2(recording->explain(9).sentence.contains("backs up"),
                 qPrintable(recording->explain(9).sentence));
    }

    void layoutsAreCountedAndAClickShowsACells() {
        Fixture f("battleship", "ocean 3 2/place 1 0 0 h 2/shot 1 0");
        f.step("Show the layouts");
        QCOMPARE(f.picture().count("0×"), 5);
        f.player().seek(3);
        QCOMPARE(f.picture().count("1×"), 3);
        f.player().toEnd();
        QCOMPARE(f.picture().count("33%"), 4);
        f.mouse().click({1, 1});
        QTRY_COMPARE(f.player().verdict().headline, "33% at 1, 1");
        f.mouse().click({0, 1});
        QTRY_VERIFY(f.words().contains("No layout that fits"));
        QCOMPARE(f.undoSteps(), 0);
    }

    void eachRecordingEndsWithTheAnalysissAnswer() {
        const ScratchHome home;
        const StyledPreferences preferences;
        Random random(1);
        for (const auto& [id, like] :
             {std::pair("snake", "10.../...../.#.../....@"), std::pair("tictactoe", "___/___/___"),
              std::pair("battleship", "ocean 5 4/place 1 0 0 h 3/place 2 0 1 h 2")}) {
            const Game& game = *findGame(id);
            const ScenePtr first =
                game.read(QByteArray(like).replace('/', '\n').toStdString(), nullptr).scenes.front();
            int compared = 0;
            for (int round = 0; round < 40; ++round) {
                ScenePtr scene = game.random(*first, random);
                if (QString text = scene->inputText({});
                    game.id() == "snake" && text.contains(u'.') && !text.contains(u'@')) {
                    scene = game.read(text.replace(text.lastIndexOf(u'.'), 1, u'@').toStdString(), nullptr)
                                .scenes.front();
                }
                Player player(preferences, scene);
                const auto analyst = game.createAnalyst(player);
                analyst->setActive(true);
                QVERIFY(QTest::qWaitFor([&] { return !analyst->isBusy(); }));
                const Verdict answer = analyst->summary();
                analyst->setStepping(true);
                QVERIFY(QTest::qWaitFor([&] { return !analyst->isBusy(); }));
                player.toEnd();
                if (answer.tone != Tone::Neutral) {
                    // Plain minimax does not tell how soon.
                    QVERIFY2(QString(answer.headline)
                                 .remove(QRegularExpression(R"( in \d+)"))
                                 .endsWith(player.verdict().headline),
                             qPrintable(scene->inputText({}) + answer.headline + u'\n' +
                                        player.verdict().headline));
                    ++compared;
                }
            }
            QVERIFY2(compared >= 5, id);
        }
    }

    void aRecordingPlaysInAGif() {
        Fixture f("snake", "10@");
        f.step("Step through the search");
        const Picture picture{f.player().scene(), f.player().frame(), 400};
        QByteArray gif = gifOf(picture, {0, lastPositionOf(picture)});
        QBuffer buffer(&gif);
        QImageReader reader(&buffer, "gif");
        QCOMPARE(reader.imageCount(), 6);
        const QImage start = reader.read();
        QVERIFY(start != reader.read());
    }

    void aLectureStepsTheAnalysisBeforeItsAnswer() {
        const Fixture f("snake", "10@");
        Session& session = f.tab().session();
        Slide slide{{&session.game()}, session.lesson().current(session.game())};
        slide.entry.asking = {.isAboutAnalysis = true, .stepsRules = true};
        Lecture lecture({posed(slide, {})}, 0, [&](const Game&) -> Session& { return session; });
        lecture.next(); // Before the recording has come.
        QTRY_VERIFY(lecture.player().canGoForward());
        QCOMPARE(lecture.comingNext(), Lecture::Next::AnalysisStep);
        QVERIFY(lecture.player().verdict().headline.startsWith("How many moves"));
        for (int press = 0; press < 3; ++press) {
            lecture.next();
        }
        lecture.previous();
        QCOMPARE(lecture.player().frame().step, 4);
        lecture.next();
        QCOMPARE(lecture.comingNext(), Lecture::Next::Answer);
        lecture.next();
        QVERIFY(!lecture.player().frame().recording);
        QCOMPARE(lecture.player().verdict().headline, "1 move to the apple");
    }
};

const bool added = chalkgrid::addTest<AnalysisSteppingTest>("analysis_stepping");

} // namespace analysis_stepping_test

#include "analysis_stepping_test.moc"
