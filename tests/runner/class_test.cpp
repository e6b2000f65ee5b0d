// Who is in a class, and what becomes of its results.
#include "tests/qt_main.h"
#include "tests/runner/fixture.h"
#include "ui/output/results_folder.h"

#include <fstream>

namespace class_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

ClassRun listed(const Desk& desk) {
    return listClass(briefTask("tictactoe"), pathOf(desk.path("class")), desk.options.extras,
                     ResultsFolder::holdsResults);
}

/// With no program run.
QStringList writeResults(const Desk& desk, const QStringList& names) {
    ClassRun run;
    for (const QString& name : names) {
        run.students.push_back({name, {}, CheckError{.message = "Nothing."}});
    }
    return ResultsFolder(desk.path("out")).write(*findGame("tictactoe"), run);
}

QStringList pagesIn(const Desk& desk) {
    return QDir(desk.path("out/feedback")).entryList(QDir::Files);
}

} // namespace

class ClassTest : public QObject {
    Q_OBJECT

private slots:
    void nobodyVanishesAndNobodyBorrows() {
        const QByteArray c = program("tictactoe/judge.c");
        const Desk desk({{"class/ann.py", program("tictactoe/judge.py")},
                         {"class/bea.py", "import ann"},
                         {"class/cy.h", c},
                         {"class/dan.c", "#include \"cy.h\""},
                         {"class/eve.zip", "PK"},
                         {"class/fay.c", "#include \"course.h\"\n#include \"fay.h\"\n"},
                         {"class/fay.h", c},
                         {"class/gil.py.txt", ""},
                         {"class/course.h", ""},
                         {"class/roster.txt", ""},
                         {"class/kim/results.csv", ""},
                         {"class/kim/feedback/a.c", c}});
        for (const char* name : {"class/Jos\x82.c", "class/Jos\x83.c"}) {
            std::ofstream(pathOf(desk.path()) / name) << c.constData();
        }
        QVERIFY(QFile::link(desk.path("nowhere"), desk.path("class/hal")) &&
                QFile::link("ann.py", desk.path("class/ida.py")));
        ClassRun run = listed(desk);
        checkClass(briefTask("tictactoe"), run, desk.options, {}, {});

        const std::vector<std::pair<QString, QString>> rows{
            {"ann", "passes ann.py"},    {"bea", "fails bea.py"},          {"cy", "passes cy.h"},
            {"dan", "compile error: *"}, {"eve", "unreadable: *archive*"}, {"fay", "passes fay.c"},
            {"gil.py", "no program: *"}, {"hal", "unreadable: *"},         {"ida", "needs a look: *link*"},
            {"Jos\uFFFD.c", "passes *"}, {"Jos\uFFFD.c (2)", "passes *"},  {"kim", "passes feedback/a.c"}};
        QCOMPARE(run.students.size(), rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            QCOMPARE(run.students[i].name, rows[i].first);
            VERIFY_RESULT(run.students[i].result, rows[i].second);
        }
        QCOMPARE(run.otherFiles, (QStringList{"roster.txt", "course.h"}));
        QVERIFY(run.teachersTrouble().empty());
    }

    void onlyItsOwnStalePagesGo() {
        const Desk desk({{"out/feedback/mine.html", "<p>Mine"}});
        QCOMPARE(writeResults(desk, {"ann", "bob", "cy"}), QStringList());
        writeFile(desk.path("out/feedback/cy.html"), readFile(desk.path("out/feedback/cy.html")) + "See me.");
        QCOMPARE(writeResults(desk, {"ann", "Ann", QString(300, u'é')}), QStringList());
        QCOMPARE(pagesIn(desk), (QStringList{"Ann (2).html", "ann.html", "cy.html", "mine.html",
                                             QString(100, u'é') + ".html"}));
    }

    void onePageThatCannotBeWrittenStopsNoOther() {
        const Desk desk({{"out/feedback/ann.html", "<p>Mine"}, {"out/feedback/bob.html/folder", ""}});
        QCOMPARE(writeResults(desk, {"ann", "bob", "cy"}).size(), 2);
        QCOMPARE(readFile(desk.path("out/feedback/ann.html")), "<p>Mine");
        QVERIFY(readFile(desk.path("out/feedback/cy.html")).contains("Nothing."));
    }

    void aTableThatTheTeacherMadeOrChangedIsKept() {
        const Desk desk;
        QCOMPARE(writeResults(desk, {"ann"}), QStringList());
        const QByteArray marked = readFile(desk.path("out/results.csv")).replace("no program", "7");
        writeFile(desk.path("out/results.csv"), marked);
        QVERIFY_THROWS_EXCEPTION(FileError, ResultsFolder(desk.path("out")).prepare());
        QVERIFY(QFile::remove(desk.path("out/.chalkgrid-results")));
        QVERIFY_THROWS_EXCEPTION(FileError, ResultsFolder(desk.path("out")).prepare());
        QCOMPARE(readFile(desk.path("out/results.csv")), marked);
    }

    void theFirstReleasesOutputIsItsOwn() {
        DeskFiles files{{"class/ann.py", ""}};
        for (const QString name : {"results.csv", "index.html", "feedback/bob.html"}) {
            files["out/" + name] = files["class/marks/" + name] =
                readFile(CHALKGRID_SOURCE_DIR "/tests/runner/first-release/" + name);
        }
        const Desk desk(files);
        QCOMPARE(listed(desk).students.size(), 1U);
        QCOMPARE(writeResults(desk, {"ann"}), QStringList());
        QCOMPARE(pagesIn(desk), QStringList{"ann.html"});
    }
};

const bool added = chalkgrid::addTest<ClassTest>("class");

} // namespace class_test

#include "class_test.moc"
