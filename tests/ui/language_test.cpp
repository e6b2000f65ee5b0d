// The window in German and Spanish, and what stays English whatever it speaks.
#include "tests/ui/window_fixture.h"
#include "ui/games/grid/grid_game.h"
#include "ui/model/lesson/our_words.h"
#include "ui/output/report_json.h"
#include "ui/runner/exercise/exercise_folder.h"
#include "ui/runner/program/starter.h"
#include "ui/widgets/check/solve_card.h"

#include <QTabWidget>
#include <QTranslator>

namespace language_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

/// Notes the texts of ours that are asked for under a context that the catalogue does not have them in.
class Misses : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override {
        if (context[0] != 'Q' && context != std::string_view("Content") &&
            QTranslator::translate(context, source, disambiguation, count).isEmpty()) {
            const std::scoped_lock lock(mutex);
            texts << QString("%1: %2").arg(context, source);
        }
        return {};
    }

    mutable std::mutex mutex;
    mutable QStringList texts;
};

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { speak(QLocale::English); }

    void countsHaveTheirForms() {
        const auto rows = [](int count) {
            return translated(Phrase::counted("the board has %n row|the board has %n rows"_tr, count));
        };
        QCOMPARE(rows(1) + "; " + rows(0), "the board has 1 row; the board has 0 rows");
        speak(QLocale::German);
        QVERIFY(rows(1).endsWith(" Zeile") && rows(2).endsWith("2 Zeilen"));
        speak(QLocale::Spanish);
        QVERIFY(rows(1).endsWith(" fila") && rows(2).endsWith("2 filas"));
        const InEnglish english;
        QCOMPARE(rows(2), "the board has 2 rows");
    }

    void readersLessonsStatementsAndQtSpeakIt() {
        speak(QLocale::German);
        const Game& snake = *findGame("snake");
        try {
            std::ignore = snake.read("10%n", nullptr);
            QFAIL("It was read");
        } catch (const InputError& error) {
            QVERIFY2(describe(error).startsWith("Zeile 1, Spalte 3: ") && describe(error).contains("Wand"),
                     qPrintable(describe(error)));
            QVERIFY(QString(error.what()).contains("is not a Snake cell"));
        }
        QVERIFY(snake.examples().front().notes.contains("Schlange"));
        const QString statement = statementWithSample(snake.withRules({"wrap", "solid-tail"}).task());
        QVERIFY2(!statement.contains(" the ") && statement.contains("YOU LOST"), qPrintable(statement));
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
    }

    void ourNotesAreKnownInAnyLanguage() {
        speak(QLocale::Spanish);
        Entry entry = findGame("snake")->examples().front();
        speak(QLocale::English);
        Entry hers{entry.scene, "A plain move", "Mine"};
        dropOurWords(entry);
        dropOurWords(hers);
        QCOMPARE(entry.title + entry.notes + hers.title + hers.notes, "A plain moveMine");
    }

    void aTeachersOwnWordsStay() {
        speak(QLocale::German);
        Files files = bundledFiles("rooms");
        const Game& ours = gridGame("rooms-in-german", files);
        QCOMPARE(ours.title() + u' ' + ours.englishTitle(), "Räume Rooms");
        QVERIFY(SolveCard::pathFor(ours, *languageOf("a.py")).contains("/Rooms/"));
        QVERIFY(!ours.worksheetLegend().contains("Eingabe"));
        files["statement.md"] = "Count them.";
        QCOMPARE(gridGame("hers", files).title(), "Rooms");
    }

    void whatProgramsReadStaysEnglish() {
        const CheckResult result = CheckError{CheckError::Kind::CompileError, "x"};
        const QJsonObject english = jsonOf(result);
        speak(QLocale::Spanish);
        QCOMPARE(jsonOf(result), english);
        const WindowFixture app("snake", "21/.0");
        QVERIFY(app.headline().endsWith("YOU LOST") && app.detail().contains("cabeza"));
    }

    void everyTextOnShowIsFound() {
        speak(QLocale::German);
        Misses misses;
        QVERIFY(misses.load(":/translations/de.qm"));
        QCoreApplication::installTranslator(&misses);
        for (const char* id : {"snake", "tictactoe", "battleship", "labyrinth", "2048"}) {
            const WindowFixture app(id);
            auto* panels = app.tab().findChild<QTabWidget*>();
            for (int panel = 0; panel < panels->count(); ++panel) {
                panels->setCurrentIndex(panel);
                app.mouse().drag({{0, 0}, {1, 0}, {1, 1}});
                QTest::qWait(30);
            }
        }
        const std::scoped_lock lock(misses.mutex);
        misses.texts.removeDuplicates();
        QCOMPARE(misses.texts.join(u'\n'), "");
    }

    void everyTabFitsASmallScreenBesideTheOutline() {
        for (const QLocale::Language language : spokenLanguages()) {
            speak(language);
            WindowFixture app;
            app.keys({Qt::Key_F8});
            for (const Game* game : allGames()) {
                app.window.showGame(*game);
            }
            QTest::qWait(30);
            app.window.resize(1024, 700);
            QTest::qWait(30);
            QCOMPARE(app.window.size(), QSize(1024, 700));
        }
    }

    void theMenusChoiceHoldsFromTheNextStart() {
        WindowFixture app;
        for (QMenu* menu : app.window.findChildren<QMenu*>()) {
            if (menu->title() == u"Lan&guage") {
                emit menu->aboutToShow();
            }
        }
        const Answers answers({"Later"});
        app.choose("Español");
        QVERIFY(answers.said.contains("Español"));
        QCOMPARE(chosenLanguage(), QLocale::Spanish);
        QCOMPARE(spokenLanguage(), QLocale::English);
    }
};

const bool added = chalkgrid::addTest<LanguageTest>("language");

} // namespace language_test

#include "language_test.moc"
