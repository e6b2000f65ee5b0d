// Who is in a platform's download, and with which files.
#include "tests/qt_main.h"
#include "tests/runner/fixture.h"
#include "ui/marking/download/platforms.h"

#include <QProcess>

namespace download_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class DownloadTest : public QObject {
    Q_OBJECT

    static ClassRun listed(const QString& path) {
        return listClass(briefTask("tictactoe"), pathOf(path), {}, [](const Path&) { return false; });
    }

    /// ? is a doubt, and ! what rules out a check.
    static QString summaryOf(const ClassRun& run) {
        QStringList rows{titleOf(run.platform)};
        for (const Student& student : run.students) {
            QString row = student.name + (student.id().isEmpty() ? "" : " #" + student.id()) +
                          (student.isLate ? " late" : "") +
                          (student.attempts > 1 ? QString(" of %1").arg(student.attempts) : "") +
                          (student.doubts.isEmpty() ? "" : " ?") + (student.obstacle ? " !:" : ":");
            try {
                for (const SourceFile& source : gather(student.handIn, {}).sources) {
                    row += u' ' + source.name;
                }
            } catch (const CheckError& error) {
                row += error.kind == CheckError::Kind::NoProgram ? "" : error.message;
            }
            rows << row;
        }
        return rows.join(u'|');
    }

private slots:
    void formsAreRead_data() {
        QTest::addColumn<DeskFiles>("files");
        QTest::addColumn<QString>("wanted");
        const auto row = [](const char* name, const QStringList& paths, const QString& wanted,
                            DeskFiles files = {}) {
            for (const QString& path : paths) {
                files[path] = "int main() {}";
            }
            QTest::newRow(name) << files << wanted;
        };
        row("Moodle",
            {"Ada Quill_4711_assignsubmission_file/src/a.c",
             "Ada Quill_4711_assignsubmission_onlinetext/onlinetext.html",
             "Ada Quill_4712_assignsubmission_file_/b.c", "Bo Öberg_9_assignsubmission_file_my_c.c",
             "Default team_assignsubmission_file/d.c"},
            "Moodle|Ada Quill (4711) #4711: src/a.c|Ada Quill (4712) #4712: b.c|Bo Öberg #9: my_c.c|Default "
            "team: d.c");
        row("Canvas",
            {"quillada_1042_88317_main-1.c", "quillada_1042_88318_rules-2.h",
             "öbergbo_LATE_1043_88320_2026_03_x.c", "group_1_1044_88321_part-1.c",
             "group_1_1044_88322_part-2.c", "marshcy_1045_text.html", "LATE_anon_Xy3Zk_88330_a.c"},
            "Canvas|anon_Xy3Zk late: a.c|group_1 #1044: part-1.c part-2.c|marshcy #1045:|quillada #1042: "
            "main.c rules.h|öbergbo #1043 late: 2026_03_x.c");
        row("a name that Canvas did not number", {"quillada_1042_2_rules-1.h"},
            "Canvas|quillada #1042: a.c rules-1.h", {{"quillada_1042_1_a.c", "#include \"rules-1.h\"\n"}});
        row("Blackboard",
            {"Lab_3_a_quill_attempt_2026-03-01-09-00-00_old.c",
             "Lab_3_a_quill_attempt_2026-03-01-23-58-07_my_20a.c",
             "Lab_3_a_berg_attempt_2026-03-01-10-00-00_b.c"},
            "Blackboard|a_berg #a_berg: b.c|Ada Quill #a_quill of 2: my a.c",
            {{"Lab_3_a_quill_attempt_2026-03-01-23-58-07.txt",
              "Name: Ada Quill (a_quill)\r\nFiles:\r\n\tOriginal filename: my a.c\r\n\tFilename: "
              "Lab_3_a_quill_attempt_2026-03-01-23-58-07_my_20a.c\r\n"}});
        row("Brightspace",
            {"20417-88123 - Ada Quill - Feb 28, 2026 1158 PM/old.c",
             "20417-88123 - Ada Quill - Mar 1, 2026 1205 AM/night.c",
             "20417-88123 - Ada Quill - Mar 1, 2026 208 AM/new.c",
             "20418-88123 - Öberg, Bo-Ek- 1 March, 2026 2358 - a - b.c",
             "20418-88123 - Öberg, Bo-Ek- 2 February, 2026 2358 - old.c",
             "20419-88123 - A0012345 Cy Marsh - 3 avril 2026 900/new.c",
             "20419-88123 - A0012345 Cy Marsh - 30 mars 2026 900/old.c", "index.html"},
            "Brightspace|Ada Quill of 3: new.c|Cy Marsh #A0012345 of 2: new.c|Öberg, Bo-Ek of 2: a - b.c");
        row("Brightspace in doubt",
            {"1-8 - Ada - 1 Xyz 2026 900/a.c", "1-8 - Ada - 2 Abc 2026 900/a.c",
             "2-8 - Bo - Mar 1, 2026 900 AM/b.c", "3-8 - Bo - Mar 1, 2026 900 AM/c.c"},
            "Brightspace|Ada of 2 !: a.c|Bo ?: b.c|Bo (2) ?: c.c");
        row("Gradescope", {"assignment_7_export/submission_51/a.c", "assignment_7_export/submission_52/b.c"},
            "Gradescope|Ada Quill & Bo Öberg #ada@example.org: a.c|submission_52 ?: b.c",
            {{"assignment_7_export/submission_metadata.yml",
              "submission_51:\n  :history:\n  - :submitters:\n    - :name: Wrong\n  :submitters:\n  - :name: "
              "Ada Quill\n"
              "    :email: ada@example.org\n  - :name: !binary |-\n      Qm8gw5ZiZXJn\n"}});
        row("GitHub Classroom",
            {"lab-3-submissions/lab-3-a-quill/a.c", "lab-3-submissions/lab-3-a-quill/.git/hooks/x.c"},
            "GitHub Classroom|a-quill #a-quill: a.c");
        row("a stray among a download", {"Ada_1_assignsubmission_file/a.c", "mailed.c"},
            "Moodle|Ada #1: a.c|mailed #mailed ?: mailed.c");
        row("wrapped", {"week 3/Quill/a.c", "week 3/Öberg/b.c", "notes.txt"},
            "plain|Quill #Quill: a.c|Öberg #Öberg: b.c");
        row("one student", {"ann/src/a.c", "ann/test/b.c"}, "plain|ann #ann: src/a.c test/b.c");
        row("numbers that are not Canvas's", {"ann_2026_03_a.c", "bo_2026_03_a.c"},
            "plain|ann_2026_03_a #ann_2026_03_a: ann_2026_03_a.c|bo_2026_03_a #bo_2026_03_a: bo_2026_03_a.c");
        row("Google Drive", {"Main.c", "Main(1).c"}, "plain|Main(1) ?: Main(1).c|Main ?: Main.c");
    }

    void formsAreRead() {
        QFETCH(DeskFiles, files);
        QFETCH(QString, wanted);
        const Desk desk({{"class.zip", zipOf(files.toStdMap())}});
        storeFolder(desk.path("class"), files.toStdMap());
        for (const char* name : {"class.zip", "class"}) {
            const ClassRun run = listed(desk.path(name));
            QCOMPARE(summaryOf(run), wanted);
            QCOMPARE(platformOf(pathOf(desk.path(name))), run.platform);
        }
    }

    void aDamagedFileInTheDownloadCostsOnlyItsStudent() {
        QByteArray zip = zipOf({{"ann/a.c", program("tictactoe/judge.c")}, {"bo/b.c", "int main() {}"}});
        zip[200] = static_cast<char>(~zip[200]);
        const Desk desk({{"class.zip", zip}, {"cut.zip", zip.left(zip.size() - 30)}});
        QCOMPARE(summaryOf(listed(desk.path("class.zip"))), "plain|ann #ann !: a.c|bo #bo: b.c");
        QVERIFY_THROWS_EXCEPTION(CheckError, listed(desk.path("cut.zip")));
    }

    void anArchiveStaysInItsFolderAndWithinItsLimits() {
        const Desk desk({{"a.zip", zipOf({{"../../up.c", "1"},
                                          {"/root.c", "2"},
                                          {"win\\sub\\w.c", "3"},
                                          {"aux.c", "4"},
                                          {"big", QByteArray(1000, 'x')}})}});
        const auto unpacked = [&](Allowance allowance) {
            return unpack(pathOf(desk.path("a.zip")), desk.path("in/side"), allowance, 100);
        };
        QVERIFY_THROWS_EXCEPTION(FileError, unpacked({4, 5000}));
        QVERIFY_THROWS_EXCEPTION(FileError, unpacked({9, 3}));
        QVERIFY(!QFile::exists(desk.path("in")));
        QCOMPARE(unpacked({9, 50}).size(), 1U);
        QVERIFY(
            readFolder(desk.path("in")) ==
            (Files{
                {"side/up.c", "1"}, {"side/root.c", "2"}, {"side/win/sub/w.c", "3"}, {"side/_aux.c", "4"}}));
    }

    void otherKindsOfArchiveAreReadAndTheirLinksAreNot() {
        SKIP_ON_WINDOWS("links");
        const Desk desk({{"work/a.c", "int main() {}"}, {"secret.c", ""}});
        const auto packed = [&](const QString& name, const QStringList& how) {
            QProcess cmake;
            cmake.setWorkingDirectory(desk.path());
            cmake.start(CHALKGRID_CMAKE, QStringList{"-E", "tar", how.front(), name} + how.mid(1) << "work");
            cmake.waitForFinished();
            return gather({pathOf(desk.path(name))}, {});
        };
        QCOMPARE(packed("a.tar.gz", {"czf"}).sources.at(0).name, "work/a.c");
        QCOMPARE(packed("a.7z", {"cf", "--format=7zip"}).sources.at(0).name, "work/a.c");
        QVERIFY(QFile::link(desk.path("secret.c"), desk.path("work/b.c")));
        QVERIFY(packed("b.tar.xz", {"cJf"}).unopened.at("b.tar.xz").contains("link"));
    }

    void aFailedWriteLeavesNoHalfOfAFolder() {
        const Desk desk;
        QVERIFY_THROWS_EXCEPTION(
            FileError,
            storeFolder(desk.path("out"), {{"a/first", "1"}, {"b", "2"}, {"b/under a file", "3"}}));
        QVERIFY(!QFile::exists(desk.path("out")));
    }
};

const bool added = chalkgrid::addTest<DownloadTest>("download");

} // namespace download_test

#include "download_test.moc"
