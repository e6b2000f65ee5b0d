// Questions for a student, and the hunt for bugs.
#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/files.h"
#include "ui/model/lesson/bug_hunt.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/widgets/practice/practice_window.h"

#include <QLabel>

namespace practice_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class PracticeTest : public QObject {
    Q_OBJECT

    static QString textOf(const QWidget& window, const char* label) {
        return window.findChild<QLabel*>(label)->text();
    }

private slots:
    void theWindowBehindPracticeGivesNothingAway() {
        WindowFixture app("tictactoe", "X_X/OO_/___");
        auto* practice = app.opened<PracticeWindow>(Qt::Key_F6);
        QCOMPARE(app.expected(), "?");
        press(*practice, "Leave");
        QCOMPARE(app.expected(), "Next win");
    }

    void endlessPracticeMeetsEveryAnswer() {
        for (const Game* game : allGames()) {
            const ScenePtr like = builtInLesson(*game).at(game->openingExample()).scene;
            Random random(1);
            QSet<int> answers;
            Question question;
            for (int i = 0; i < 100; ++i) {
                const ScenePtr scene = game->practiceBoard(*like, random);
                question = scene->question(scene->askedMove({scene->openingPosition()}));
                answers.insert(question.rightChoice);
            }
            QCOMPARE(answers.size(), question.choices.size() + (question.takesCell ? 1 : 0));
        }
    }

    void aRoundEndsWithAReviewARetryAndAResult() {
        WindowFixture app;
        app.window.lesson().reset(
            {{{"snake", {entryOf("snake", "10."), entryOf("snake", "21/.0"), entryOf("snake", "10../....")}}},
             allGames()});
        auto* practice = app.opened<PracticeWindow>(Qt::Key_F6);
        const Pointer mouse{*practice->findChild<BoardView*>()};
        mouse.click({2, 0});
        mouse.click({2, 0});
        QCOMPARE(practice->findChild<VerdictCard*>()->headline(), "The snake survives");
        press(*practice, "Next question");
        QCoreApplication::processEvents();
        // Neither a second Enter nor the source that is already chosen touches the score.
        app.keys({Qt::Key_Return});
        press(*practice, "This lesson");
        press(*practice, "YOU LOST");
        press(*practice, "Next question");
        mouse.click({1, 1});
        QCOMPARE(textOf(*practice, "feedback"), "Not this time: it is row 0, column 2.");
        press(*practice, "See the result");
        QCOMPARE(textOf(*practice, "summary"), "You got 2 of 3 at the first try.");

        press(*practice, "Retry the missed");
        QCoreApplication::processEvents();
        mouse.click({2, 0});
        press(*practice, "See the result");
        QCOMPARE(textOf(*practice, "summary"), "You got 2 of 3 at the first try. Put right since: 1.");
        QTest::keyClicks(named<QLineEdit>(*practice, "Your name"), "%1 <b>");
        withPath(app.home.path("result.txt"), [&] { press(*practice, "Save the result…"); });
        const QByteArray result = readFile(app.home.path("result.txt"));
        QVERIFY2(result.contains("Name: %1 <b>\n") &&
                     result.contains("10..\n....\nGiven: row 1, column 1 (wrong, and right at retry 1)"),
                 result);
    }

    void aClickOnTheDecidingLineAnswers() {
        WindowFixture app("tictactoe");
        const Entry board = entryOf("tictactoe", "OO_/___/___");
        app.window.lesson().reset({{{"tictactoe", {board, board}}}, allGames()});
        auto* practice = app.opened<PracticeWindow>(Qt::Key_F6);
        auto* rules = practice->findChild<RulesPanel*>();
        auto* listing = rules->widget()->findChild<QWidget*>();
        QTest::mouseClick(listing, Qt::LeftButton, {}, {40, listing->height() - 3});
        QVERIFY2(textOf(*practice, "feedback").endsWith("” decides."),
                 qPrintable(textOf(*practice, "feedback")));
        const int deciding = static_cast<int>(board.scene->listing(0).indexOf(rules->litLine()));
        press(*practice, "Next question");
        emit rules->lineChosen(deciding);
        QCOMPARE(textOf(*practice, "feedback"), "Right.");
    }

    void otherWordsForATeachersAnswerAreNotMarkedWrong() {
        WindowFixture app;
        const Entry board = entryOf("snake", "10.", {}, {"How long is it?", "Two"});
        app.window.lesson().reset({{{"snake", {board, board}}}, allGames()});
        auto* practice = app.opened<PracticeWindow>(Qt::Key_F6);
        for (const auto& [words, onward] :
             {std::pair(" two. ", "Next question"), std::pair("2", "See the result")}) {
            auto* writing = named<QPlainTextEdit>(*practice, "Your answer");
            QTest::keyClicks(writing, words);
            QTest::keyClick(writing, Qt::Key_Return);
            press(*practice, onward);
        }
        QCOMPARE(textOf(*practice, "summary"),
                 "You got 1 of 1 at the first try. Not scored, as only a person can judge them: 1.");
    }

    void onlyARightAnswerCatchesAProgram() {
        WindowFixture app("snake");
        auto* practice = app.opened<PracticeWindow>(Qt::Key_F6);
        press(*practice, "Catch the bug");
        QTRY_VERIFY_WITH_TIMEOUT(textOf(*practice, "score").endsWith("Fewest known: 4"), 60'000);
        QCoreApplication::processEvents();
        const Pointer pen{*practice->findChild<BoardInput*>()};
        pen.drag({{1, 1}, {2, 1}, {2, 2}, {1, 2}});
        pen.drag({{1, 2}, {1, 3}});
        press(*practice, "Undo");
        press(*practice, "Test with this board");
        press(*practice, "YOU LOST");
        QVERIFY(textOf(*practice, "huntFeedback").endsWith("catches nothing."));
        QVERIFY(textOf(*practice, "score").startsWith("Caught: 0 of 6 · Boards: 1 · Fewest known: "));

        press(*practice, "Draw the next board");
        press(*practice, "Test with this board");
        QCoreApplication::processEvents();
        const QList<BoardView*> boards = practice->findChildren<BoardView*>();
        Pointer{**std::ranges::find(boards, true, &QWidget::isVisible)}.click({0, 2});
        QVERIFY2(textOf(*practice, "huntFeedback").contains("tail"),
                 qPrintable(textOf(*practice, "huntFeedback")));
        QVERIFY(textOf(*practice, "score").startsWith("Caught: 1 of 6 · Boards: 2"));
        press(*practice, "Draw the next board");
        press(*practice, "Test with this board");
        QCOMPARE(textOf(*practice, "huntFeedback"), "You have tested with this very board already.");
    }

    void theLastHintsCatchEveryProgram_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"snake", "tictactoe", "battleship", "life"}) {
            QTest::newRow(id) << id;
        }
    }

    void theLastHintsCatchEveryProgram() {
        QFETCH(QString, id);
        const Game& game = *findGame(id);
        Random random(1);
        BugHunt hunt(game, random);
        hunt.findPar();
        QTRY_VERIFY_WITH_TIMEOUT(!hunt.isFindingPar(), 240'000);
        QVERIFY(hunt.fewestKnown());
        for (int program = 0; program < std::ssize(hunt.quarry()); ++program) {
            if (!hunt.quarry()[program].caughtBy) {
                const ScenePtr board = withAnswer(hunt.boardThatCatches(program), {});
                QCOMPARE(hunt.reasonToRefuse(*board), "");
                const BugHunt::Test test = hunt.testOf(board);
                hunt.add(test, hunt.trialOf(test)({}));
            }
        }
        QVERIFY(hunt.isOver() && hunt.boardsUsed() >= hunt.fewestKnown());
        QCOMPARE(readLesson(writeLesson(hunt.asLesson()), catalogue()).boards.at(id).size(),
                 hunt.boardsUsed());
        QCOMPARE(std::ssize(hunt.asTestFiles()), 2 * hunt.boardsUsed());
        QCOMPARE(hunt.asTestFiles().at("01.ans").toStdString(), hunt.tests().front().asked.expected);
    }
};

const bool added = chalkgrid::addTest<PracticeTest>("practice");

} // namespace practice_test

#include "practice_test.moc"
