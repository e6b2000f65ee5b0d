#include "engine/tictactoe/analysis/pairing.h"
#include "tests/qt_main.h"
#include "tests/ui/analysis_fixture.h"
#include "ui/games/battleship/heat_overlay.h"
#include "ui/games/tictactoe/computer_player.h"
#include "ui/games/tictactoe/tree_node.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/output/picture.h"

#include <QCheckBox>
#include <QSlider>
#include <QSpinBox>

namespace analysis_test {

using namespace analysis_fixture;

const QString classicFleet = "ocean 10 10/place 1 1 1 h 5/place 2 8 2 v 4/place 3 2 4 v 3/place 4 5 8 h 3/"
                             "place 5 5 6 h 2";

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

    void showsOnlyWhileOpenAndNotHidden_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("finding");
        QTest::newRow("snake") << "snake"
                               << "10..@/....."
                               << "3 moves to the apple";
        QTest::newRow("tictactoe") << "tictactoe"
                                   << "XO_/___/___"
                                   << "X wins in 5 with best play";
        QTest::newRow("battleship") << "battleship"
                                    << "ocean 5 5/place 1 1 3 h 3"
                                    << "Likeliest: 20% at 2, 2";
    }

    void showsOnlyWhileOpenAndNotHidden() {
        QFETCH(QString, game);
        QFETCH(QString, board);
        QFETCH(QString, finding);
        Fixture f(game, board);
        QTRY_VERIFY(f.words().contains(finding));
        QVERIFY(f.player().frame().overlay);

        f.preferences.setHideAnswers(true);
        QVERIFY(!f.player().frame().overlay);
        QCOMPARE(f.finding(), "Hidden");
        QVERIFY(!f.words().contains(finding) && !f.words().contains("safe") && !f.words().contains("turned"));
        f.player().reveal();
        QTRY_COMPARE(f.finding(), finding);

        f.openPanel("Rules");
        QVERIFY(!f.player().frame().overlay);
        auto plain = f.tab().session().game().createAnalyst(f.player());
        plain->setActive(true);
        QTRY_VERIFY(f.player().frame().overlay);
        plain.reset();
        QVERIFY(!f.player().frame().overlay);
        QCOMPARE(f.undoSteps(), 0);
    }

    void everyBuiltInBoardIsAnalysedAtEveryPosition() {
        const ScratchHome home;
        const StyledPreferences preferences;
        for (const Game* game : allGames()) {
            int findings = 0;
            for (const Entry& entry : builtInLesson(*game)) {
                Player player(preferences, entry.scene);
                const auto plain = game->createAnalyst(player);
                Analyst& analyst = *plain;
                analyst.setActive(true);
                for (int position = 0; position <= entry.scene->lastPosition(); ++position) {
                    player.seek(position);
                    QTRY_VERIFY(!analyst.isBusy());
                    const Verdict summary = analyst.summary();
                    QVERIFY(!summary.headline.isEmpty() && !summary.headline.endsWith(u'…'));
                    // What the summary finds, the board shows.
                    if (summary.tone != Tone::Neutral && summary.headline != "The apple is eaten") {
                        Frame plainFrame = player.frame();
                        plainFrame.overlay = nullptr;
                        QVERIFY2(imageOf({entry.scene, player.frame(), 300}) !=
                                     imageOf({entry.scene, plainFrame, 300}),
                                 qPrintable(entry.title + ": " + summary.headline));
                        ++findings;
                    }
                }
            }
            QVERIFY2(findings > 0, qPrintable(game->id()));
        }
    }

    void anOverlayLeavesNothingBehind() {
        for (const auto& [game, board] :
             {std::pair("snake", "10...../...#.../...#.@./......."), std::pair("tictactoe", "XO_/_X_/O__"),
              std::pair("battleship", "ocean 5 5/place 1 1 3 h 3/shot 0 0/shot 2 3")}) {
            const Fixture f(game, board);
            for (const int position : {1, 2}) {
                f.player().seek(position);
                QVERIFY(QTest::qWaitFor([&] { return !f.panel().analyst().isBusy(); }));
                f.board().repaint();
            }
            const QImage patched = f.board().grab().toImage();
            f.board().zoomBy(2);
            f.board().repaint();
            f.board().zoomToFit();
            QVERIFY(lookAlike(patched, f.board().grab().toImage()));
        }
    }

    void routeFollowsTheDraggedApple() {
        Fixture f("snake", "10.@./###../.#...");
        QTRY_COMPARE(f.finding(), "2 moves to the apple");
        QTRY_VERIFY(f.words().contains("Turn left ↑: leaves the board"));
        QVERIFY(f.words().contains("Straight on →: safe"));
        QVERIFY(f.words().contains("Turn right ↓: hits a wall"));
        f.press("Apple");
        f.mouse().hold({{3, 0}, {3, 1}, {3, 2}});
        QVERIFY(f.finding() != "2 moves to the apple");
        QTRY_COMPARE(f.finding(), "4 moves to the apple");
        f.mouse().move({0, 2});
        QTRY_COMPARE(f.finding(), "No route");
        QVERIFY(f.picture().contains("no route"));
        QVERIFY(!named<QPushButton>(f.panel(), "Play the route")->isEnabled());
        QTest::keyClick(&f.board(), Qt::Key_Escape);
        QTRY_COMPARE(f.finding(), "2 moves to the apple");
    }

    void playingTheRouteIsOneStepAndStopsAtTheApple() {
        Fixture f("snake", "10.../..@../...../.....");
        QTRY_COMPARE(f.finding(), "2 moves to the apple");
        for (int time = 0; time < 2; ++time) {
            f.player().seek(0);
            QTRY_VERIFY(!f.panel().analyst().isBusy());
            f.use("Play the route");
            QTRY_VERIFY(!f.player().isPlaying());
            QCOMPARE(f.shown(), "..1../..0../...../.....");
            QCOMPARE(f.undoSteps(), 1);
        }
        QTRY_COMPARE(f.finding(), "The apple is eaten");
    }

    void pairsThatProveADrawAreDrawn() {
        Fixture f("tictactoe", "___/___/___");
        f.tab().session().editor().resize({5, 5});
        f.choose("Line of 5");
        QTRY_VERIFY(f.words().contains("Pairs prove it"));
        QCOMPARE(f.picture().count("A"), 2);
        QCOMPARE(f.picture().count("L"), 2);
    }

    void pairsStayWhileTheyAreAnswered() {
        Fixture f("tictactoe", "_____/_____/_____/_____/_____");
        f.choose("Line of 5");
        f.press("Play");
        QTRY_VERIFY(f.words().contains("Pairs prove it"));
        const auto pairs = tictactoe::pairingAgainst(tictactoe::Board({5, 5}), 5, tictactoe::Mark::X).value();
        f.mouse().click(pairs[0].first);
        QTRY_VERIFY(f.words().contains("O now answers at " + Scene::nameOf(pairs[0].second)));
        QCOMPARE(f.picture().count("A"), 1);
        f.mouse().click(pairs[0].second);
        QTRY_VERIFY(!f.words().contains("now answers"));
        QCOMPARE(f.picture().count("A"), 0);
        QCOMPARE(f.picture().count("L"), 2);

        // O leaves a pair unanswered, so these pairs prove nothing any more.
        f.mouse().click(pairs[1].first);
        f.mouse().click(pairs[2].first);
        QTRY_VERIFY(!f.panel().analyst().isBusy());
        QVERIFY(!f.words().contains("now answers"));
    }

    void differentPairsAreDrawnOnePlayerAtATime() {
        Fixture f("tictactoe", "_____/_____/__X__/_____/_____");
        f.choose("Line of 5");
        // The X closes four of O's twelve lines, and is itself in no pair.
        QTRY_VERIFY(f.words().contains("open to X holds both cells of a pair, so O answers"));
        QCOMPARE(f.picture().count("L"), 2);
        f.use("X's pairs");
        QVERIFY(f.words().contains("open to O holds both cells of a pair, so X answers"));
        QCOMPARE(f.picture().count("H"), 2);
        QCOMPARE(f.picture().count("I"), 0);
    }

    void theMapIgnoresABoatOverARefusedSpot() {
        Fixture f("battleship", "ocean 5 5/place 1 1 1 h 3/place 2 0 3 h 2");
        QTRY_VERIFY(f.player().frame().overlay);
        f.press("Edit");
        const OverlayPtr before = f.player().frame().overlay;
        f.mouse().hold({{0, 3}, {1, 2}, {1, 1}});
        QVERIFY(f.player().isPreviewing() && !f.board().message().isEmpty());
        QCOMPARE(f.player().frame().overlay, before);
        f.mouse().release({1, 1});
    }

    void cellsShowTheirWorthDuringADrag() {
        Fixture f("tictactoe", "XO_/___/___");
        QTRY_COMPARE(f.picture().count("X wins"), 3);
        QCOMPARE(f.picture().count("in 5"), 3);
        QCOMPARE(f.picture().count("Draw"), 4);
        QCOMPARE(f.picture().count("lost the draw"), 1);
        f.mouse().hold({{1, 0}, {1, 1}});
        QCOMPARE(f.picture().count("X wins"), 0);
        QTRY_COMPARE(f.picture().count("Draw"), 7);
        QCOMPARE(f.picture().count("lost the draw"), 0);
        f.mouse().release({1, 1});
    }

    void onlyAGameThatWasPlayedIsJudged() {
        Fixture f("tictactoe", "XXX/OO_/___");
        QTRY_VERIFY(!f.panel().analyst().isBusy());
        QVERIFY(!f.words().contains("turned"));
        f.use("New game");
        for (const Cell cell : Cells{{0, 0}, {1, 0}, {2, 0}}) {
            f.mouse().click(cell);
        }
        QTRY_VERIFY(f.words().contains("Move 3: X at row 0, column 2 turned a win into a draw."));
        QVERIFY(f.words().contains("Move 2: O at row 0, column 1 turned a draw into a loss."));
        f.player().back();
        QTRY_VERIFY(!f.words().contains("Move 3"));
    }

    void computerRepliesWithinTheSameUndoStep() {
        Fixture f("tictactoe", "___/___/___");
        f.use("O");
        f.mouse().click({0, 0});
        QTRY_COMPARE(f.shown(), "1/X__/_O_/___");
        QCOMPARE(f.undoSteps(), 1);
        f.undo();
        QCOMPARE(f.shown(), "1/___/___/___");
        f.window.lesson().undoStack().redo();
        f.player().back();
        QVERIFY(!f.window.findChild<ComputerPlayer*>()->isThinking());
        QCOMPARE(f.shown(), "1/X__/___/___");
        named<QSlider>(f.panel(), "How often the computer makes a mistake")
            ->triggerAction(QSlider::SliderToMaximum);
        f.use("Let it move");
        QTRY_COMPARE(f.finding(), "X wins in 5 with best play");
    }

    void undoCallsOffAReplyOnItsWay() {
        Fixture f("tictactoe", "___/___/___");
        f.use("O");
        f.tab().session().editor().click({0, 0});
        QVERIFY(f.window.findChild<ComputerPlayer*>()->isThinking());
        f.undo();
        QTRY_VERIFY(!f.window.findChild<ComputerPlayer*>()->isThinking());
        QCOMPARE(f.shown(), "1/___/___/___");
        QVERIFY(f.window.lesson().undoStack().canRedo());
        f.use("X");
        QTRY_COMPARE(f.shown().count(u'X'), 1);
    }

    void largeBoardCanBeCancelledAndStaysUnknown() {
        Fixture f("tictactoe", "___/___/___");
        f.tab().session().editor().resize({8, 8});
        f.choose("Line of 5");
        QTRY_VERIFY(f.words().contains("Solving…"));
        f.use("Cancel");
        QCOMPARE(f.finding(), "Unknown");
        QCOMPARE(f.picture().count("unknown"), 64);
        f.use("Search longer");
        QVERIFY(f.panel().analyst().isBusy());
        f.openPanel("Rules");
        QVERIFY(!f.panel().analyst().isBusy());
    }

    void treeOpensOnClickAndFollowsTheBoard() {
        Fixture f("tictactoe", "XOX/OX_/__O");
        f.use("Game tree…");
        const auto nodes = [&] { return f.dialog().findChildren<TreeNode*>(); };
        QTRY_COMPARE(nodes().size(), 12);
        QCOMPARE(std::ranges::count_if(nodes(), &TreeNode::isSkipped), 0);
        named<QCheckBox>(f.dialog(), "Alpha-beta")->click();
        QCOMPARE(std::ranges::count_if(nodes(), &TreeNode::isSkipped), 2);

        f.tab().session().editor().clear();
        QTRY_VERIFY(labelsOf(f.dialog()).contains("without pruning: 549,946.   With alpha-beta: 18,297."));
        QCOMPARE(nodes().size(), 10);
        for (const char* name : {"X at row 0, column 0: value 0", "X at row 0, column 1: value ≤0"}) {
            named<TreeNode>(f.dialog(), name)->click();
        }
        QCOMPARE(nodes().size(), 26);
        for (const TreeNode* one : nodes()) {
            QCOMPARE(std::ranges::count_if(
                         nodes(), [&](auto* other) { return other->geometry().intersects(one->geometry()); }),
                     1);
        }
        press(f.dialog(), "Best line");
        QCOMPARE(nodes().size(), 46);
        f.preferences.setHideAnswers(true);
        QVERIFY(nodes().isEmpty() && !labelsOf(f.dialog()).contains("549"));
    }

    void heatMapNeverLooksAtTheBoats() {
        Fixture f("battleship", "ocean 6 6/place 1 1 2 h/shot 2 4/shot 2 2");
        QTRY_COMPARE(f.finding(), "Likeliest: 75% at 3, 2");
        QVERIFY(f.picture().contains("50%") && f.picture().join(u' ').contains("Exact chance of a boat"));
        f.press("Edit");
        const OverlayPtr before = f.player().frame().overlay;
        f.mouse().hold({{3, 2}, {4, 2}});
        QVERIFY(f.player().isPreviewing());
        QCOMPARE(f.player().frame().overlay, before);
        f.mouse().move({4, 0});
        QVERIFY(f.player().frame().overlay != before);
        QTRY_VERIFY(f.words().contains("of the 27 layouts"));
        f.mouse().release({4, 0});
    }

    void anEstimateSaysSoInThePicture() {
        QString script = "ocean 30 30";
        for (int id = 1; id <= 20; ++id) {
            script += QString("/place %1 0 %1 h").arg(id);
        }
        Fixture f("battleship", script);
        QTRY_VERIFY(f.words().contains("An estimate"));
        QVERIFY(f.picture().join(u' ').contains("Estimated chance of a boat"));
    }

    void roundingNeverClaimsCertainty() {
        QCOMPARE(
            (QStringList{percentOf(0), percentOf(0.004), percentOf(0.2), percentOf(0.996), percentOf(1)}),
            (QStringList{"0", "<1", "20", ">99", "100"}));
    }

    void aStrategysRunIsOneStep() {
        Fixture f("battleship", "ocean 5 5/place 1 1 3 h 3");
        f.use("Watch");
        QTRY_COMPARE(f.finding(), "Every boat is sunk");
        QTRY_VERIFY(std::ranges::none_of(f.panel().findChildren<QPushButton*>(),
                                         [](const QPushButton* one) { return one->text() == "Stop"; }));
        QCOMPARE(f.undoSteps(), 1);
        QVERIFY(f.shown().contains("h 3/shot 2 2/"));
        f.use("Watch");
        QTRY_VERIFY(f.board().message().startsWith("No boat is afloat"));
        f.undo();
        QVERIFY(!f.input().contains("shot"));
    }

    void stoppingARunKeepsTheShotsSoFar() {
        Fixture f("battleship", classicFleet);
        f.player().setSpeed(0.01);
        f.use("Watch");
        QTRY_COMPARE(f.input().count("shot"), 1);
        QCOMPARE(f.player().scene()->lastPosition(), 6);
        f.use("Stop");
        f.use("Watch");
        QTRY_COMPARE(f.input().count("shot"), 2);
        QCOMPARE(f.undoSteps(), 2);
        f.player().back();
        QVERIFY(named<QPushButton>(f.panel(), "Watch"));
    }

    void pausingEndsARunWhereItStands() {
        Fixture f("battleship", classicFleet);
        f.player().setSpeed(0.01);
        f.use("Watch");
        QTRY_COMPARE(f.input().count("shot"), 1);
        QVERIFY(f.player().isPlaying());
        f.player().togglePlaying();
        QVERIFY(!f.player().isPlaying());
        QCOMPARE(f.player().frame().at.move, 6);
        QVERIFY(named<QPushButton>(f.panel(), "Watch"));
    }

    void aClickBeforeTheReplyIsTheUsersNextMove() {
        Fixture f("tictactoe", "___/___/___");
        f.preferences.setReducedMotion(false);
        f.player().setSpeed(0.25);
        f.use("O");
        f.mouse().click({0, 0});
        f.mouse().click({2, 0});
        // The centre is the only reply that does not lose, and then the row must be blocked.
        QTRY_COMPARE(f.shown(), "1/XOX/_O_/___");
    }

    void hiddenBoatsAreNotPlacedInWords() {
        Fixture f("battleship", "ocean 9 9/place 1 7 3 v");
        f.use("Hide boats");
        f.openPanel("Rules");
        for (const bool hideAnswers : {false, true}) {
            f.preferences.setHideAnswers(hideAnswers);
            QVERIFY(!labelsOf(f.tab()).contains("7, 3"));
            QCOMPARE(f.litLine(), "");
        }
    }

    void theRaceWaitsWhileAnswersAreHidden() {
        Fixture f("battleship", classicFleet);
        f.preferences.setHideAnswers(true);
        f.use("Race them…");
        QVERIFY(labelsOf(f.dialog()).contains("the race waits"));
        press(f.dialog(), "Race");
        QVERIFY(labelsOf(f.dialog()).contains("Boats of 5, 4, 3, 3, 2"));
    }

    void raceIsChartedAndCanBeCancelled() {
        Fixture f("battleship", "ocean 3 1/place 1 0 0 h 3");
        f.use("Race them…");
        press(f.dialog(), "Cancel");
        QVERIFY(labelsOf(f.dialog()).contains("Cancelled after"));
        named<QSpinBox>(f.dialog(), "Games")->setValue(30);
        press(f.dialog(), "This board's fleet");
        QTRY_VERIFY(labelsOf(f.dialog()).contains("A boat of 3 on 1 × 3. 30 games each."));
        const QString chart =
            named<QWidget>(f.dialog(), "Chart of the shots needed")->accessibleDescription();
        QCOMPARE(chart.count("3.00 ± 0.00 shots"), 4);
    }
};

const bool added = chalkgrid::addTest<AnalysisTest>("analysis");

} // namespace analysis_test

#include "analysis_test.moc"
