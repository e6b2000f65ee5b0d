// Marks, on their way back into a platform.
#include "engine/core/random.h"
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
                                    .review = {share, "No."}});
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
            "\"Participant 12\",\"Bo Öberg\",{\"3.00\"|\"7.5\"},20.00,{- Mine. [Chalkgrid: old] Too|- Mine. "
            "[Chalkgrid: No.] Too}\n"
            "\"Participant 111\", Cy Marsh ,7.00,20.00,\"=1, \"\"see\"\"\r\nme\"\r\n\n\"Participant "
            "11\",\"Ada Quill\",{|20},20.00{|,[Chalkgrid: No.]}",
            "Marks that were replaced: Bo Öberg (was 3.00). In the sheet, and left as they were: Participant "
            "111 Cy Marsh.");
        row("Moodle in French", Platform::Moodle,
            "Identifiant,\"Nom complet\",Note,\"Note maximale\"\nParticipant12,\"Bo "
            "Öberg\",{|\"7,5\"},\"20,00\"\nParticipant11,\"Ada Quill\",{|20},\"20,00\"\n",
            {}, "note");
        row("a team's number is no participant's", Platform::Moodle,
            "Identifier,Full name,Group,Grade\nParticipant 12,Cy Marsh,Blue,\nParticipant 13,Di,Bo "
            "Öberg,{|37.5}\nParticipant 14,Ed,Bo Öberg,{|37.5}\nParticipant 11,Flo,Blue,\n",
            "In the download, but not found in the sheet: Ada Quill. In the sheet, and left as they were: "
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
            "Not filled in, since the sheet does not tell them from a namesake: Ada Quill. In the sheet, and "
            "left as they were: #A2 Quill Ada; #A3 Quill Ada.");
        row("her own, with a title and totals", Platform::Moodle,
            "Grade report, 2026;;\nName;Midterm (30);Snake (8)\nQuill, Ada;27,5;{B+|8}\nbo "
            "öberg;21;{|3}\nAverage;24,25;\n",
            "Marks that were replaced: Ada Quill (was B+).");
        row("Moodle's gradebook", Platform::Moodle,
            "First name,Last name,ID number,Assignment: Lab 3 "
            "(Real)\nAda,Quill,12,{-|100}\nBo,Öberg,11,{-|37.5}\n");
        row("teams that Moodle cleans alike", Platform::Moodle,
            "Identifier,Full name,Group,Grade\nParticipant 1,Cy,Ada Quill,\nParticipant 2,Di,Ada "
            "Qui/ll,\nParticipant 3,Ed,Bo Öberg,{|37.5}\n",
            "Not filled in, since the sheet does not tell them from a namesake: Ada Quill. In the sheet, and "
            "left as they were: Participant 1 Cy; Participant 2 Di.");
        row("a second table", Platform::Plain, "ID,Grade\n11,{|100}\nID,Midterm\n12,27\n",
            "In the download, but not found in the sheet: Bo Öberg.");
        row("an exam with the exercise's title", Platform::Plain,
            "ID,Snake exam,Lab\n11,6,{|100}\n12,7,{|37.5}\n", {}, "3");
        row("an exam's own sheet", Platform::Plain, "Midterm results,\nID,Score\n11,{|100}\n12,{|37.5}\n", {},
            "Score");
        row("a team's number, in Dutch", Platform::Moodle,
            "Identificatie,Volledige naam,Cijfer\nDeelnemer 12,Cy,\nDeelnemer 11,Ada Quill,{|100}\n",
            "In the download, but not found in the sheet: Bo Öberg. In the sheet, and left as they were: "
            "Deelnemer 12 Cy.",
            "Cijfer");
        row("partners under unknown headings", Platform::Moodle,
            "Maat,Leerling,Grade\nBo Öberg,Ada Quill,\nAda Quill,Bo Öberg,\n",
            "In the download, but not found in the sheet: Ada Quill; Bo Öberg. In the sheet, and left as "
            "they were: Bo Öberg Ada Quill; Ada Quill Bo Öberg.");
        row("the course's grade, and a student called Sum", Platform::Plain,
            "Surname,ID,Queens,Grade\nSum,11,7,{|100}\nB,12,,{|37.5}\n", {}, "Grade");
        row("IDs that became numbers", Platform::Plain,
            "ID,Partner,Grade\n11.0,12,{|100}\n0012,11,{|37.5}\n");
        row("like names are only suggested", Platform::Moodle,
            "Name,Partner,Grade\nQuill Ada,Bo Öberg,\nB. Oberg,,\n",
            "In the download, but not found in the sheet: Ada Quill (perhaps “Quill Ada”); Bo Öberg (perhaps "
            "“B. Oberg”). In the sheet, and left as they were: Quill Ada; B. Oberg.");
        row("another assessment is asked about", Platform::Plain,
            "ID,Midterm (30),Grade\n11,27,{|100}\n12,21,{|37.5}\n", {}, "Grade");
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
            GradeSheet read(bytesOf("\\1"), "Snake");
            QCOMPARE(read.gradeColumn.has_value(), column.isEmpty());
            read.gradeColumn = column.isEmpty() ? read.gradeColumn : read.columnNamed(column);
            ClassRun run = classOn(platform);
            run.rule.points = read.maximum();
            const Grades grades = read.filledIn(run);
            QCOMPARE(grades.csv, bytesOf("\\2"));
            QVERIFY(grades.notes.front().contains(read.headings()[*read.gradeColumn]));
            QCOMPARE(grades.notes.filter(QRegularExpression("^(?!The marks|The sheet does not say|Upload)"))
                         .join(u' '),
                     note);
        }
    }

    void herWordsKeepTheirBytes() {
        ClassRun run = classOn(Platform::Plain);
        run.students[0].review.comment = "“Good”";
        QVERIFY(GradeSheet("ID,Grade,Feedback comments\n11,,Don\x92t \x82\xa0\n", {})
                    .filledIn(run)
                    .csv.endsWith("100,Don\x92t \x82\xa0 [Chalkgrid: \x93Good\x94]\n"));
    }

    void herOwnMatchGoesFirst() {
        ClassRun run = classOn(Platform::Moodle);
        run.students[1].review.row = "Ada Quill";
        QCOMPARE(GradeSheet("Name,Grade\nAda Quill,\nCy,\n", {}).filledIn(run).csv,
                 "Name,Grade\nAda Quill,37.5\nCy,\n");
    }

    void noMarkGetsIntoAnothersRow_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 300; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    /// Whatever the order of rows and columns, the likeness of names, and the encoding.
    void noMarkGetsIntoAnothersRow() {
        QFETCH(int, seed);
        Random random(seed);
        QStringList names{"Li Wei",     "Wei Li",     "Li Wei-Li",  "Group 1-2",     "Group 2-1",
                          "Group 12",   "José Núñez", "Jose Nunez", "Ravi s/o Nair", "Ravi Nair",
                          "Ann O'Neil", "Ann Neil",   "Ann",        "Max Total"};
        random.shuffle(names);
        const bool isMoodle = random.oneIn(2);
        const bool isWorksheet = isMoodle && random.oneIn(2);
        ClassRun run{.platform = isMoodle ? Platform::Moodle : Platform::Plain};
        QStringList headings{"Name",      "Partner", "Grade", "Notes", isWorksheet ? "Identifier" : "ID",
                             "Partner ID"};
        random.shuffle(headings);
        const QString separator = random.pick(QStringList{",", ";", "\t"});
        QString before = (random.oneIn(3) ? "Grade report\n" : "") + headings.join(separator) + '\n';
        QString after = before;
        for (int i = 0; i < names.size(); ++i) {
            const QString id = QString::number(100 + i);
            const bool hasWork = i == 0 || !random.oneIn(3);
            if (hasWork) {
                const QString name = isMoodle          ? QString(names[i]).remove(QRegularExpression("['/]"))
                                     : random.oneIn(2) ? '0' + id
                                                       : names[i];
                run.students.push_back({.name = name,
                                        .result = CheckError(),
                                        .people = {{name, {isMoodle ? id : name}}},
                                        .review = {(i + 1) / 100.0}});
            }
            if (i > 0 && random.oneIn(4)) {
                continue;
            }
            QMap<QString, QString> cells{{"Name", names[i]},
                                         {"Partner", random.pick(names)},
                                         {"Notes", "\"a, b; \"\"c\"\"\""},
                                         {"Identifier", "Participant " + id},
                                         {"ID", isMoodle ? QString::number(113 - i) : id},
                                         {"Partner ID", QString::number(random.between(100, 113))}};
            for (QString* text : {&before, &after}) {
                cells["Grade"] = text == &after && hasWork ? QString::number(i + 1) : QString();
                QStringList row;
                std::ranges::transform(headings, std::back_inserter(row),
                                       [&](const QString& heading) { return cells[heading]; });
                *text += row.join(separator) + "\r\n";
            }
        }
        random.shuffle(run.students);
        const auto encoding = random.pick(
            std::array{QStringConverter::Utf8, QStringConverter::Latin1, QStringConverter::Utf16BE});
        const auto bytesOf = [&](const QString& text) {
            return QByteArray(QStringEncoder(encoding)(
                (encoding == QStringConverter::Utf16BE ? QString(QChar::ByteOrderMark) : QString()) + text));
        };
        QCOMPARE(GradeSheet(bytesOf(before), "Snake").filledIn(run).csv, bytesOf(after));
    }

    void whatIsNoSheetIsRefused() {
        for (const QByteArray& bytes :
             {QByteArray(), QByteArray("one\ntwo\n"), zipOf({{"sheet.xml", "a,b\n1,2\n"}})}) {
            QVERIFY_THROWS_EXCEPTION(FileError, GradeSheet(bytes, "Snake"));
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
                    .endsWith("Feedback comments\r\nParticipant 11,'=Ada,100,100,-,[Chalkgrid: No.]\r\n"));
    }

    void feedbackIsNamedAsItsPlatformLooksForIt() {
        for (const auto& [handedIn, feedback] :
             {std::pair("Bo Öberg_12_assignsubmission_file/a.txt",
                        "Bo Öberg_12_assignsubmission_file_/feedback.html"),
              std::pair("team_1_LATE_1042_88317_a.txt", "team1_1042_88317_feedback.txt"),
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
