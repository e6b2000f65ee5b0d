// Marks, on their way back into a platform.
#include "tests/qt_main.h"
#include "tests/runner/fixture.h"
#include "ui/output/marks/results_folder.h"

namespace grades_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class GradesTest : public QObject {
    Q_OBJECT

    static ClassRun classOn(Platform platform) {
        ClassRun run{.platform = platform};
        for (const auto& [name, id, share] :
             {std::tuple("Ada Quill", "11", 1.0), std::tuple("Bo Öberg", "12", 0.375)}) {
            run.students.push_back({.name = name,
                                    .handIn = {.parts = std::map<QString, Path>()},
                                    .result = CheckError{.message = "No."},
                                    .people = {{name, {id}}},
                                    .review = {share}});
        }
        return run;
    }

private slots:
    void onlyTheMarksChangeInASheet_data() {
        QTest::addColumn<Platform>("platform");
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("sheet");
        QTest::addColumn<QString>("note");
        // {before|after}
        const auto row = [](const char* name, Platform platform, const QString& sheet,
                            const QString& note = {}, const QString& column = {}) {
            QTest::newRow(name) << platform << column << sheet << note;
        };
        row("Moodle", Platform::Moodle,
            "Identifier,\"Full name\",Grade,\"Maximum grade\",\"Feedback comments\"\n"
            "\"Participant 12\",\"Bo Öberg\",{\"3.00\"|\"7.5\"},20.00,{Mine. Chalkgrid: old|Mine. Chalkgrid: "
            "No.}\n"
            "\"Participant 111\", Cy Marsh ,7.00,20.00,\"=1, \"\"see\"\"\r\nme\"\r\n\n\"Participant "
            "11\",\"Ada Quill\",{|20},20.00{|,Chalkgrid: No.}",
            "In the sheet, but not in the download: Participant 111 Cy Marsh. Marks that were replaced: Bo "
            "Öberg (was 3.00).");
        row("Moodle in French", Platform::Moodle,
            "Identifiant,\"Nom complet\",Note,\"Note maximale\"\nParticipant12,\"Bo "
            "Öberg\",{|\"7,5\"},\"20,00\"\nParticipant11,\"Ada Quill\",{|20},\"20,00\"\n",
            {}, "note");
        row("a team's number is no participant's", Platform::Moodle,
            "Identifier,Full name,Group,Grade\nParticipant 12,Cy Marsh,Blue,\nParticipant 13,Di,Bo "
            "Öberg,{|37.5}\nParticipant 14,Ed,Bo Öberg,{|37.5}\nParticipant 11,Flo,Blue,\n",
            "The sheet does not say what its column is out of, so the marks are out of 100. "
            "In the download, but not found in the sheet: Ada Quill. In the sheet, but not in the download: "
            "Participant 12 Cy Marsh; Participant 11 Flo.");
        row("Canvas", Platform::Canvas,
            "Student;ID;SIS User ID;Section;Lab 1 (5520);Lab 3 (5521)\r\n    Points "
            "Possible;;;;5,00;10,00\r\nÖberg, Bo;12;11;A;4,00;{|3,75}\r\nQuill, Ada;11;12;A;;EX\r\n",
            "Excused, and left so: Ada Quill.", "Lab 3");
        row("Blackboard", Platform::Blackboard,
            "\"Last Name\"\t\"Username\"\t\"Total [Total Pts: up to 50 Score] |1\"\t\"Lab 3 [Total Pts: 10 "
            "Score] |534283\"\n\"Öberg\"\t\"12\"\t\"\"\t{\"Needs "
            "Grading\"|\"3.75\"}\n\"Quill\"\t\"11\"\t\"\"\t{\"\"|\"10\"}\n");
        row("Brightspace", Platform::Brightspace,
            "OrgDefinedId,Last Name,First Name,Lab 3 Points Grade <Numeric MaxPoints:8>,End-of-Line "
            "Indicator\n#A1,Öberg,Bo,{|3},#\n#A2,Quill,Ada,,#\n#A3,Quill,Ada,,#\n",
            "Not filled in, since the sheet does not tell them from a namesake: Ada Quill.");
    }

    void onlyTheMarksChangeInASheet() {
        QFETCH(Platform, platform);
        QFETCH(QString, column);
        QFETCH(QString, sheet);
        QFETCH(QString, note);
        const QRegularExpression change(R"(\{([^|}]*)\|([^}]*)\})");
        const QString bom(QChar::ByteOrderMark);
        for (const auto& [encoding, mark] :
             {std::pair(QStringConverter::Utf8, QString()), std::pair(QStringConverter::Utf8, bom),
              std::pair(QStringConverter::Utf16LE, bom), std::pair(QStringConverter::Latin1, QString())}) {
            const auto bytesOf = [&, as = encoding, start = mark](const char* side) {
                return QByteArray(QStringEncoder(as)(start + QString(sheet).replace(change, side)));
            };
            GradeSheet read(bytesOf("\\1"));
            QCOMPARE(read.gradeColumn.has_value(), column.isEmpty());
            read.gradeColumn = column.isEmpty() ? read.gradeColumn : read.columnNamed(column);
            ClassRun run = classOn(platform);
            run.rule.points = read.maximum();
            const Grades grades = read.filledIn(run);
            QCOMPARE(grades.csv, bytesOf("\\2"));
            QCOMPARE(grades.notes.join(u' '), note);
        }
    }

    void whatIsNoSheetIsRefused() {
        for (const QByteArray& bytes :
             {QByteArray(), QByteArray("one\ntwo\n"), zipOf({{"sheet.xml", "a,b\n1,2\n"}})}) {
            QVERIFY_THROWS_EXCEPTION(FileError, GradeSheet{bytes});
        }
    }

    void withNoSheetThePlatformsOwnFormIsWritten() {
        const auto written = [](Platform platform) {
            ClassRun run = classOn(platform);
            run.students[0].people[0].name = "=Ada";
            run.students[1].review.share.reset();
            return gradesOf(run, "Snake").csv.mid(3);
        };
        QCOMPARE(written(Platform::Canvas),
                 "Student,ID,Section,Snake\r\nPoints Possible,,,100\r\n'=Ada,11,,100\r\n");
        QVERIFY(written(Platform::Moodle)
                    .endsWith("Feedback comments\r\nParticipant 11,'=Ada,100,100,-,Chalkgrid: No.\r\n"));
    }

    void feedbackIsNamedAsItsPlatformLooksForIt() {
        for (const auto& [handedIn, feedback] :
             {std::pair("Bo Öberg_12_assignsubmission_file/a.txt",
                        "Bo Öberg_12_assignsubmission_file_/feedback.html"),
              std::pair("team_1_LATE_1042_88317_a.txt", "team1_1042_88317_feedback.html"),
              std::pair("20417-88123 - Bo - Mar 1, 2026 900 AM/a.txt", "20417-88123 - Bo - feedback.html")}) {
            const Desk desk({{QString("class/") + handedIn, ""}});
            ClassRun run =
                listClass(briefTask("snake"), pathOf(desk.path("class")), {}, ResultsFolder::holdsResults);
            checkClass(briefTask("snake"), run, {}, {});
            QCOMPARE(ResultsFolder(desk.path("class")).write(*findGame("snake"), run, {}, DiskCache()),
                     QStringList());
            QCOMPARE(namesInArchive(pathOf(desk.path("class/feedback.zip")), 9), QStringList(feedback));
            QCOMPARE(
                listClass(briefTask("snake"), pathOf(desk.path("class")), {}, ResultsFolder::holdsResults)
                    .students.size(),
                1U);
        }
    }
};

const bool added = chalkgrid::addTest<GradesTest>("grades");

} // namespace grades_test

#include "grades_test.moc"
