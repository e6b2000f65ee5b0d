#include "tests/ui/exercise_fixture.h"
#include "ui/games/grid/grid_game.h"
#include "ui/games/grid/maker/exercise_dialog.h"
#include "ui/games/grid/maker/exercise_form.h"
#include "ui/games/grid/maker/mistake_dialog.h"
#include "ui/runner/exercise/exercise_folder.h"
#include "ui/widgets/program/code_view.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QStandardPaths>

namespace exercise_form_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

constexpr int patience = 120'000;

void showPage(const QWidget& dialog, int page) {
    dialog.findChild<ExerciseForm*>()->setCurrentIndex(page);
}

/// Does this to the next dialog of that name.
void onNext(const QString& name, const std::function<void(QWidget&)>& act) {
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, [=] {
        if (QWidget* dialog = QApplication::activeModalWidget();
            dialog != nullptr && dialog->objectName() == name) {
            timer->stop();
            timer->deleteLater();
            act(*dialog);
        }
    });
    timer->start(5);
}

} // namespace

class ExerciseFormTest : public QObject {
    Q_OBJECT

private slots:
    void aDraftKeepsAllOfABundledExercise() {
        for (const QString& name : bundledExercises()) {
            const ExerciseDefinition& original = exerciseOf(*findGame(name))->definition();
            const DrawnExercisePtr copy = Draft::restored(Draft::of(original).saved()).drawn();
            QCOMPARE(copy->definition().programFiles(), original.programFiles());
            for (const QString& key : original.manifest.keys()) {
                QCOMPARE(copy->definition().manifest[key], original.manifest[key]);
            }
        }
    }

    void theFormMakesAnExerciseThatIsSavedWithItsAnswers() {
        WindowFixture app;
        onDialog([](QWidget& dialog) {
            showPage(dialog, 1);
            named<QLineEdit>(dialog, "Title")->setText("Walls & more");
            named<QSpinBox>(dialog, "Most rows")->setValue(2);
            named<QSpinBox>(dialog, "Most columns")->setValue(2);
            named<QLineEdit>(dialog, "Text 2")->setText(".");
            QTRY_VERIFY(dialog.findChild<QLabel*>("fault")->text().startsWith("Two pieces are written"));
            named<QLineEdit>(dialog, "Text 2")->setText("W");
            QTRY_VERIFY(dialog.findChild<QLabel*>("fault")->text().isEmpty());
            Pointer{*dialog.findChild<BoardView*>()}.click({1, 1});
            QTRY_COMPARE_WITH_TIMEOUT(dialog.findChild<VerdictCard*>()->headline(), "1", patience);
            onNext("cases", [](QWidget& sheet) { press(sheet, "Yes, Create"); });
            press(dialog, "Create");
        });
        chooseFromPlus(app, "New Exercise");
        QCOMPARE(app.window.tabs().tabText(3), "Walls && more");
        QCOMPARE(app.shown(), "2 2/../.W");
        QCOMPARE(exerciseOf(app.tab().session().game())->definition().manifest["version"], 1);
        QVERIFY(app.window.files().saveTo(app.home.path("a.chalkgrid")));
        QVERIFY(readFile(app.home.path("a.chalkgrid")).simplified().contains(R"("answers": [ [ "1" ] ])"));
    }

    void aSignatureFillsInTheForm_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("form");
        QTest::newRow("Java")
            << "class Solution {\n public int[][] floodFill(int[][] image, int sr, int sc, int color) { "
               "go(image, 1); return image; }\n void go(int[][] a, int b) {} }"
            << "Flood fill|java|floodFill|int|board|numbers|start place from 0|color 0 to 9";
        QTest::newRow("C")
            << "bool exist(char** board, int boardSize, int* boardColSize, char* word) { return true; }"
            << "Exist|c|exist|char|bool|ABCDEFGHIJKLMNOPQRSTUVWXYZ|word text ABCDEFGHIJKLMNOPQRSTUVWXYZ, 1 "
               "to 8";
        QTest::newRow("C++") << "void rotate(vector<vector<int>>& matrix) {}"
                             << "Rotate|cpp|rotate|int|in place|numbers";
        QTest::newRow("Python") << "def walk(grid: list[str], row, col, moves) -> tuple[int, int]:\n    "
                                   "return {'U': 1, 'D': 2, 'L': 3, 'R': 4}, grid[row][col] == '#'\n"
                                << "Walk|py|walk|rows|cells|.#|start place from 0|moves text UDLR, 1 to 12";
        QTest::newRow("whole") << "def count(board):\n    return 1\nprint(count(input()))\n"
                               << "My exercise|py||char|int|.#";
    }

    void aSignatureFillsInTheForm() {
        QFETCH(QString, source);
        QFETCH(QString, form);
        const ScratchHome home;
        const StyledPreferences preferences;
        ExerciseForm fields(preferences);
        fields.start(Draft::blank());
        fields.findChild<CodeView*>()->setPlainText(source);
        fields.followSolution();
        const Draft& draft = fields.draft();
        QStringList parts{draft.title,
                          draft.solution.section(u'.', 1),
                          draft.function,
                          Function::cellNames[static_cast<int>(draft.cell)],
                          Function::resultNames[static_cast<int>(draft.result)],
                          draft.hasNumbers ? "numbers" : ""};
        for (const QStringList& piece : draft.hasNumbers ? Draft::Table() : draft.pieces) {
            parts.back() += piece.front();
        }
        for (const QStringList& parameter : draft.parameters) {
            parts << parameter.join(u' ').simplified();
        }
        QCOMPARE(parts.join(u'|'), form);
        const DrawnExercisePtr drawn = draft.drawn();
        QVERIFY(draft.function.isEmpty() ||
                findCall(drawn->definition().function.value(), draft.solutionFile()));
    }

    void theSheetOffersTheSwitchThatRulesOutABoard() {
        WindowFixture app;
        onDialog([](QWidget& dialog) {
            dialog.findChild<CodeView*>()->setPlainText(
                "def mirror(grid):\n    return [row[::-1] for row in grid]\n");
            QTRY_COMPARE_WITH_TIMEOUT(dialog.findChild<ExerciseForm*>()->draft().result,
                                      Function::Result::Board, patience);
            showPage(dialog, 1);
            named<QSpinBox>(dialog, "Most rows")->setValue(2);
            named<QSpinBox>(dialog, "Most columns")->setValue(2);
            named<QSpinBox>(dialog, "Highest number")->setValue(1);
            onNext("cases", [](QWidget& sheet) {
                for (QAbstractButton* card : sheet.findChildren<QAbstractButton*>()) {
                    if (card->accessibleName().startsWith("1 2\n")) {
                        card->click();
                        break;
                    }
                }
                QCoreApplication::processEvents();
                QVERIFY(!sheet.findChild<QLabel*>("advice")->text().contains("status 3"));
                press(sheet, "Boards are square");
                QCoreApplication::processEvents();
                onNext("cases", [](QWidget& again) { press(again, "Yes, Create"); });
            });
            press(dialog, "Create");
        });
        chooseFromPlus(app, "New Exercise");
        const Game& game = app.tab().session().game();
        QCOMPARE(game.title(), "Mirror");
        QCOMPARE(game.task().suite().cases.size(), 18U);
    }

    void escapeAndEnterKeepTheFormAndSoDoesACrash() {
        WindowFixture app;
        const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                          "/recovery");
        QByteArray copy;
        onDialog([&](QWidget& dialog) {
            dialog.findChild<CodeView*>()->setPlainText("def unfinished(");
            onDialog([](QWidget& box) { QTest::keyClick(&box, Qt::Key_Return); });
            QTest::keyClick(&dialog, Qt::Key_Escape);
            QVERIFY(dialog.isVisible());
            QTRY_COMPARE(QDir(copies.path()).entryList({"*.draft"}).size(), 1);
            copy = readFile(QDir(copies.path()).entryInfoList({"*.draft"}).constFirst().filePath());
            const Answers discarding({"Discard"});
            press(dialog, "Cancel");
        });
        chooseFromPlus(app, "New Exercise");
        QTRY_VERIFY(QDir(copies.path()).entryList({"*.draft"}).isEmpty());

        writeFile(copies.filePath("crashed.draft"), copy);
        QString recovered;
        onDialog([&](QWidget& box) {
            onDialog([&](QWidget& dialog) {
                recovered = dialog.findChild<CodeView*>()->toPlainText();
                static_cast<QDialog&>(dialog).done(QDialog::Rejected);
            });
            press(box, "Recover");
        });
        app.window.offerRecovery();
        QCOMPARE(recovered, "def unfinished(");
    }

    void aMistakeIsKeptAsTheShortestClearChange() {
        const auto change = [](const QString& before, const QString& after) {
            const Replacement made = replacementBetween(before, after);
            return QString(before).replace(made.replace, made.with) == after ? made.replace + u'|' + made.with
                                                                             : "wrong";
        };
        QCOMPARE(change("if r <= rows:\n", "if r < rows:\n"), "<=|<");
        QCOMPARE(change("a < b and c < d", "a < b and c > d"), "c < d|c > d");
        QCOMPARE(change("x\nx\n", "x\n"), "x\nx\n|x\n");
        QCOMPARE(change("go()\n", "go()\nstop()\n"), "go()\n|go()\nstop()\n");
    }
};

const bool added = chalkgrid::addTest<ExerciseFormTest>("exercise_form");

} // namespace exercise_form_test

#include "exercise_form_test.moc"
