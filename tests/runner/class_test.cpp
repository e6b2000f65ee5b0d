// Who is in a class, and what becomes of its results.
#include "tests/qt_main.h"
#include "tests/runner/fixture.h"
#include "ui/marking/class_wording.h"
#include "ui/marking/concerns.h"
#include "ui/marking/review_book.h"
#include "ui/output/marks/class_results.h"
#include "ui/output/marks/results_folder.h"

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
    return ResultsFolder(desk.path("out")).write(*findGame("tictactoe"), run, {}, DiskCache());
}

QStringList pagesIn(const Desk& desk) {
    return QDir(desk.path("out/feedback")).entryList(QDir::Files);
}

} // namespace

class ClassTest : public QObject {
    Q_OBJECT

private slots:
    void nobodyVanishesAndNobodyBorrows() {
        SKIP_ON_WINDOWS("links, nor names that are not Unicode");
        const QByteArray c = program("tictactoe/judge.c");
        const Desk desk({{"class/ann.py", program("tictactoe/judge.py")},
                         {"class/bea.py", "import ann"},
                         {"class/cy.h", c},
                         {"class/dan.c", "#include \"cy.h\""},
                         {"class/eve.zip", zipOf({{"judge.c", c}}).left(250)},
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
        checkClass(briefTask("tictactoe"), run, {desk.options}, {});

        const std::vector<std::pair<QString, QString>> rows{
            {"ann", "passes ann.py"},    {"bea", "fails bea.py"},          {"cy", "passes cy.h"},
            {"dan", "compile error: *"}, {"eve", "unreadable: *archive*"}, {"fay", "passes fay.c"},
            {"gil", "no program: *"},    {"hal", "unreadable: *"},         {"ida", "needs a look: *link*"},
            {"Jos\uFFFD.c", "passes *"}, {"Jos\uFFFD.c (2)", "passes *"},  {"kim", "passes feedback/a.c"}};
        QCOMPARE(run.students.size(), rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            QCOMPARE(run.students[i].name, rows[i].first);
            VERIFY_RESULT(run.students[i].result, rows[i].second);
        }
        QCOMPARE(run.otherFiles, (QStringList{"roster.txt", "course.h"}));
        QVERIFY(run.teachersTrouble().empty());
    }

    void onlyChangedWorkIsCheckedAgain() {
        SKIP_ON_WINDOWS_WITHOUT_GCC();
        const QByteArray right = program("tictactoe/judge.c");
        Desk desk({{"class/ann.c", right},
                   {"class/bo.c", program("tictactoe/judge.c", "048246", "048")},
                   {"class/cy.c", "oops"}});
        const DiskCache cache(desk.path("cache"));
        const auto checked = [&] {
            ClassRun run = listed(desk);
            checkClass(briefTask("tictactoe"), run, {desk.options, {}, cache}, {});
            return run;
        };
        const ClassRun first = checked();
        QCOMPARE(jsonOf(checked()), jsonOf(first));
        cacheResult(cache, first.students[0].cacheKey, CheckError{.message = "From the cache."});
        writeFile(desk.path("class/bo.c"), right);
        const ClassRun second = checked();
        VERIFY_RESULT(second.students[0].result, "*From the cache.");
        VERIFY_RESULT(second.students[1].result, "passes bo.c");

        const QString kept = desk.path("cache/" + first.students[0].cacheKey);
        writeFile(kept, readFile(kept).chopped(1));
        VERIFY_RESULT(checked().students[0].result, "passes ann.c");
        desk.options.settings.timeout *= 2;
        QVERIFY(checked().students[0].cacheKey != first.students[0].cacheKey);
    }

    void aVerdictThatRestsOnTimeIsNotKept() {
        Desk desk({{"class/ann.py", "import time\ntime.sleep(600)"},
                   {"class/bo.py", program("tictactoe/judge.py")}});
        desk.options.settings.timeout = check::Seconds(0.5);
        const DiskCache cache(desk.path("cache"));
        ClassRun run = listed(desk);
        checkClass(briefTask("tictactoe"), run, {desk.options, {}, cache}, {});
        QVERIFY(!hasPassed(run.students[0].result) && !cachedResult(cache, run.students[0].cacheKey));
        QCOMPARE(cachedResult(cache, run.students[1].cacheKey).has_value(),
                 !std::get<ProgramReport>(run.students[1].result).isNearLimit);
        std::get<ProgramReport>(run.students[1].result).isNearLimit = true;
        QVERIFY(concernsOf(run.students[1]).others.value(0).contains("time limit"));
    }

    void reviewsOfVersion1FindTheirWork() {
        const auto sealed = [](const QByteArrayList& parts) {
            QByteArray all;
            for (const QByteArray& part : parts) {
                all += QByteArray::number(part.size()) + ':' + part;
            }
            return fingerprintOf(all);
        };
        const QByteArray notebook = R"({"cells": [{"cell_type": "code", "source": "print"}]})";
        const Desk desk({{"class/ann.ipynb", notebook},
                         {"class/bo.java", "// \x80\xe9"},
                         {"class/cy.py", "\xef\xbb\xbfpass"},
                         {"class/di.js", "1"}});
        const QByteArrayList before{sealed({"ann.ipynb", QByteArray::number(notebook.size())}),
                                    sealed({"bo.java", "// \xc2\x80\xc3\xa9"}), sealed({"cy.py", "pass"}),
                                    sealed({"di.js", "1"})};
        const ScopedVariable home("XDG_DATA_HOME", desk.path("data").toUtf8());
        const ReviewBook book("tictactoe " + desk.path(), Platform::Plain);
        ClassRun run = listed(desk);
        for (qsizetype i = 0; Student student : run.students) {
            student.fingerprint = before[i++];
            student.review.share = 0.5;
            book.keep(student, {});
        }
        checkClass(briefTask("tictactoe"), run,
                   {.check = desk.options, .recall = std::bind_front(&ReviewBook::recall, book)}, {});
        for (const Student& student : run.students) {
            // Of a notebook they tell only the size, so the teacher confirms that it is the same.
            QCOMPARE((student.name == u"ann" ? student.earlierReview.value() : student.review).share, 0.5);
        }
    }

    void marksComeFromTheGroupsAndLikeFailuresAreGrouped() {
        SKIP_ON_WINDOWS_WITHOUT_GCC();
        const QByteArray noDiagonal = program("tictactoe/judge.c", "048246", "048");
        const Desk desk({{"class/ann.c", program("tictactoe/judge.c")},
                         {"class/bo.c", noDiagonal},
                         {"class/cy.c", "/**/" + noDiagonal},
                         {"class/di.py", "for _ in range(int(input())): print('Invalid')"},
                         {"class/ed.c", "oops"},
                         {"class/flo.ipynb", "{}"}});
        ClassRun run = listed(desk);
        checkClass(briefTask("tictactoe"), run, {desk.options}, {});
        const auto markOf = [&](int student) { return run.rule.markOf(run.students[student]).value_or(-1); };
        run.rule.points = 7;
        QCOMPARE((QList{markOf(0), markOf(3), markOf(4), markOf(5)}), (QList<double>{7, 0, 0, -1}));
        QVERIFY(markOf(1) > 4 && markOf(1) < 7);
        run.rule.weights = {{"Invalid: mark counts", 4}};
        QCOMPARE(markOf(3), 0);
        QCOMPARE(cohortsOf(run.students).size(), 1U);
        QVERIFY(cohortsOf(run.students).front().members ==
                (std::vector<const Student*>{&run.students[1], &run.students[2]}));
        QVERIFY(ClassWording::doubts(run.students[1]).isEmpty() &&
                !ClassWording::doubts(run.students[4]).isEmpty());

        Student nearly = run.students[0];
        --nearly.tally.all[2];
        run.rule = {.points = 7, .step = 2};
        QCOMPARE(run.rule.markOf(nearly), 6);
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
        QVERIFY_THROWS_EXCEPTION(FileError,
                                 ResultsFolder(desk.path("out")).prepare(*findGame("tictactoe"), {}));
        QVERIFY(QFile::remove(desk.path("out/.chalkgrid-results")));
        QVERIFY_THROWS_EXCEPTION(FileError,
                                 ResultsFolder(desk.path("out")).prepare(*findGame("tictactoe"), {}));
        QCOMPARE(readFile(desk.path("out/results.csv")), marked);
    }
};

const bool added = chalkgrid::addTest<ClassTest>("class");

} // namespace class_test

#include "class_test.moc"
