#include "tests/qt_main.h"
#include "ui/base/files.h"
#include "ui/model/program/work_file.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace work_file_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

class WorkFileTest : public QObject {
    Q_OBJECT

private slots:
    void itKeepsItsEncodingAndLineEnds() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.c");
        for (const auto& [before, after] : std::vector<std::pair<QByteArray, QByteArray>>{
                 {"a\r\n", "a\r\nb\r\n"},
                 {"\xE4\n", "\xE4\nb\n"},
                 {"\xEF\xBB\xBF\xC3\xA4\n", "\xEF\xBB\xBF\xC3\xA4\nb\n"},
                 {QByteArray("\xFF\xFEx\0\n\0", 6), QByteArray("\xFF\xFEx\0\n\0b\0\n\0", 10)}}) {
            writeFile(path, before);
            QVERIFY(WorkFile::canEdit(before));
            {
                WorkFile file(path, before);
                file.type(file.text() + "b\n");
            }
            QCOMPARE(readFile(path), after);
        }
    }

    void aChangeOnBothSidesLosesNeither() {
        for (const bool keepsMine : {false, true}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("a.c");
            writeFile(path, "theirs");
            WorkFile file(path, "old");
            file.type("mine");
            QTRY_VERIFY(file.isInConflict());
            const Files kept = readFolder(folder.path());
            QCOMPARE(kept.size(), 2U);
            QCOMPARE(kept.begin()->second + kept.rbegin()->second, "theirsmine");

            keepsMine ? file.keepMine() : file.takeTheirs();
            QTRY_VERIFY(file.trouble().isEmpty());
            const Files left = readFolder(folder.path());
            QCOMPARE(left.size(), keepsMine ? 2U : 1U);
            QCOMPARE(left.at("a.c"), keepsMine ? "mine" : "theirs");
            QCOMPARE(left.rbegin()->second, "theirs");
            QCOMPARE(file.text(), keepsMine ? "mine" : "theirs");
        }
    }

    void typingThatWasNeverSavedIsPointedOut() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.c"), "theirs");
        WorkFile(folder.filePath("a.c"), "old").type("mine");
        WorkFile again(folder.filePath("a.c"), "theirs");
        again.sync();
        QTRY_VERIFY(!again.earlierCopy().isEmpty());
        QCOMPARE(readFile(folder.filePath(again.earlierCopy())), "mine");
    }

    void aFileThatIsGoneIsWrittenAgain() {
        const QTemporaryDir folder;
        WorkFile file(folder.filePath("gone/a.c"), "old");
        file.type("mine");
        QTRY_VERIFY(QFile::exists(file.path()));
    }
};

const bool added = addTest<WorkFileTest>("work_file");

} // namespace work_file_test

#include "work_file_test.moc"
