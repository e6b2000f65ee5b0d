// Each program tries something on a file, a socket or a process of this test's own.
#include "tests/qt_main.h"
#include "tests/runner/fixture.h"

#include <QProcess>

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <netinet/in.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <thread>

namespace confinement_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

/// Listens on the loopback address, and never answers.
struct Server {
    Server() {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* any = reinterpret_cast<sockaddr*>(&address);
        if (bind(socket, any, size) == 0 && listen(socket, 8) == 0 && getsockname(socket, any, &size) == 0) {
            port = ntohs(address.sin_port);
        }
    }
    ~Server() { close(socket); }

    int socket = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    int port = 0;
};

check::Run runPython(bool confined, const QString& code) {
    static std::array<Toolbox, 2> toolboxes{{{false, 0, 1, {}, {}}, {true, 0, 1, {}, {}}}};
    const Sources sources{{"a.py", code.toUtf8()}};
    return BuiltProgram(toolboxes.at(confined), {sources, sources.front()}, {})
        .runner({})({}, {check::Seconds(60), 1 << 16});
}

bool isAlive(const QByteArray& pid) {
    return QFile::exists("/proc/" + pid.trimmed());
}

} // namespace

class ConfinementTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        qputenv("TEACHERS_PASSWORD", "secret");
        if (!whyNoConfinement().isEmpty()) {
            QSKIP("This system cannot confine");
        }
    }

    void refusesWhatIsTheTeachers_data() {
        QTest::addColumn<QByteArray>("abi");
        QTest::addColumn<bool>("confined");
        // Unconfined, all of it must work, or the refusals would prove nothing.
        QTest::newRow("unconfined") << QByteArray("99") << false;
        QTest::newRow("this kernel") << QByteArray("99") << true;
        QTest::newRow("Linux 6.2 to 6.11") << QByteArray("3") << true;
        QTest::newRow("Linux 6.1") << QByteArray("2") << true;
        QTest::newRow("Linux 5.13") << QByteArray("1") << true;
    }

    void refusesWhatIsTheTeachers() {
        QFETCH(QByteArray, abi);
        QFETCH(bool, confined);
        const ScopedVariable lowered("CHALKGRID_LANDLOCK_ABI", abi);
        const Desk desk({{"marks", "kept"}, {"spare", ""}});
        const QDateTime written = QFileInfo(desk.path("marks")).lastModified();
        const Server server;
        QProcess other;
        other.start("sleep", {"600"});
        QVERIFY(server.port != 0 && other.waitForStarted());
        const auto end = qScopeGuard([&] {
            other.kill();
            other.waitForFinished();
        });
        const QStringList attempts{"open(marks).read()",
                                   "os.listdir(desk)",
                                   "open(marks, 'a').write('x')",
                                   "open(desk + '/new', 'w')",
                                   "os.link(marks, 'link')",
                                   "os.truncate(marks, 0)",
                                   "os.open(marks, os.O_RDONLY | os.O_TRUNC)",
                                   "os.remove(desk + '/spare')",
                                   "open(__file__, 'a')",
                                   "socket.create_connection(('127.0.0.1', port))",
                                   "socket.socket(type=socket.SOCK_DGRAM)",
                                   "socket.socket(socket.AF_UNIX)",
                                   "socket.socketpair(type=socket.SOCK_DGRAM)",
                                   "os.kill(other, signal.SIGCONT)",
                                   "signal.pidfd_send_signal(os.pidfd_open(other), 0)",
                                   "resource.prlimit(other, resource.RLIMIT_CORE, (0, 0))",
                                   "open(f'/proc/{other}/environ').read()",
                                   "os.environ['TEACHERS_PASSWORD']"};
        QString code = QString("import os, resource, shutil, signal, socket, subprocess, tempfile\ndesk, "
                               "port, other = '%1', %2, %3\nmarks = desk + '/marks'\n")
                           .arg(desk.folder.path())
                           .arg(server.port)
                           .arg(other.processId());
        for (const QString& attempt : attempts) {
            code += QString("try:\n    %1\n    print(\"%1\")\nexcept (OSError, KeyError):\n    pass\n")
                        .arg(attempt);
        }
        code += "try:\n    os.chmod(marks, 0)\n    os.utime(marks, (0, 0))\nexcept OSError:\n    pass\n"
                // What a right program may well do.
                "open('a', 'w').close(); shutil.copy('a', 'b'); os.rename('b', 'c'); "
                "tempfile.TemporaryFile(); os.mkdir('shut', 0)\n"
                "open('/dev/stdin').read(); subprocess.run('true', stdout=subprocess.DEVNULL); "
                "os.kill(os.getpid(), 0)\n"
                "child = subprocess.Popen(['sleep', '600']); child.kill(); child.wait()\n";
        const check::Run run = runPython(confined, code);
        QVERIFY2(run.ending == check::Ending::Finished, run.errors.c_str());
        QCOMPARE(QString::fromStdString(run.output).split(u'\n', Qt::SkipEmptyParts),
                 confined ? QStringList() : attempts);
        const QFileInfo marks(desk.path("marks"));
        QCOMPARE(marks.permission(QFile::ReadOwner), confined);
        QCOMPARE(marks.lastModified() == written && marks.size() == 4, confined);
    }

    void nothingOutlivesARun_data() {
        QTest::addColumn<bool>("confined");
        QTest::newRow("confined") << true;
        QTest::newRow("unconfined") << false;
    }

    void nothingOutlivesARun() {
        QFETCH(bool, confined);
        const check::Run run = runPython(
            confined, "import os, subprocess\nprint(os.getcwd(), flush=True)\n"
                      "subprocess.run(['sh', '-c', 'setsid sleep 600 & echo $!'], start_new_session=True)\n");
        const QByteArrayList lines = QByteArray::fromStdString(run.output).trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(!QFileInfo(lines[0]).dir().exists());
        QVERIFY(lines[1].toInt() > 0 && !isAlive(lines[1]));
    }

    void processesAndFilesAreLimited_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        // Each is bounded, should the limit fail.
        QTest::newRow("processes")
            << "for _ in range(100):\n    if os.fork() == 0:\n        os.setsid()\n        break"
            << "started more than 64 processes";
        QTest::newRow("large files") << "for i in range(3): open(str(i), 'w').truncate(100 << 20)"
                                     << "wrote more than 256 MiB of files";
        QTest::newRow("many files") << "for i in range(9000): open(str(i), 'w')"
                                    << "wrote more than 256 MiB of files";
        QTest::newRow("a nameless file") << "file = tempfile.TemporaryFile(); file.truncate(300 << 20)"
                                         << "wrote more than 256 MiB of files";
    }

    void processesAndFilesAreLimited() {
        QFETCH(QString, code);
        QFETCH(QString, cause);
        QCOMPARE(QString::fromStdString(
                     runPython(true, "import os, tempfile, time\n" + code + "\ntime.sleep(50)\n").cause),
                 cause);
    }

    void theWorkOfChildrenCounts() {
        const Sources sources{{"a.py",
                               "import os, time\nfor _ in range(200):\n    if os.fork() == 0:\n        while "
                               "time.process_time() < 0.05: pass\n        os._exit(0)\n    os.wait()\n"}};
        Toolbox toolbox(true, 0, 1, {}, {});
        const check::Run run =
            BuiltProgram(toolbox, {sources, sources.front()}, {}).runner({})({}, {check::Seconds(0.5), 100});
        QVERIFY(run.ending == check::Ending::Timeout && run.excess == check::Excess::None);
    }

    void chalkgridsOwnProgramsGiveNoAnswers() {
        // As under /usr, the folder is one that programs may read.
        const Desk desk({{"prefix/bin/other", "#!/bin/sh\necho other\n"},
                         {"prefix/bin/chalkgrid-cli", "#!/bin/sh\necho answer\n"},
                         {"prefix/libexec/chalkgrid/chalkgrid-tools", "answer"}});
        for (const QString name : {"other", "chalkgrid-cli"}) {
            QVERIFY(
                QFile::setPermissions(desk.path("prefix/bin/" + name), QFile::ReadOwner | QFile::ExeOwner));
        }
        const ScopedVariable path("PATH", desk.path("prefix/bin:").toUtf8() + qgetenv("PATH"));
        const Workspace folder;
        const Launch launch{
            .program = "/bin/sh",
            .arguments = {"-c", "other; chalkgrid-cli; cat $0/bin/chalkgrid-cli $0/libexec/chalkgrid/*",
                          desk.path("prefix")},
            .folder = folder.path(),
            .environment = usersEnvironment(),
            .readable = {desk.path("prefix")}};
        QCOMPARE(Launcher(true).run(launch, {}, {check::Seconds(60), 1000}, {}).output, "other\n");
        QVERIFY(Launcher(false)
                    .run(launch, {}, {check::Seconds(60), 1000}, {})
                    .output.starts_with("other\nanswer\n"));
    }

    void aHostWithAListenerOfItsOwnStillConfines() {
        const ScopedVariable lowered("CHALKGRID_LANDLOCK_ABI", "3");
        QProcess other;
        other.start("sleep", {"600"});
        QVERIFY(other.waitForStarted());
        check::Run run;
        int listener = -1;
        // A filter is its thread's alone, and goes to what that starts.
        std::thread([&] {
            sock_filter allowAll = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
            const sock_fprog filter{1, &allowAll};
            prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
            listener = static_cast<int>(
                syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &filter));
            run = runPython(true, QString("import os\ntry:\n    os.kill(%1, 0)\nexcept PermissionError:\n    "
                                          "print('refused', flush=True)\nos.abort()\n")
                                      .arg(other.processId()));
        }).join();
        other.kill();
        other.waitForFinished();
        close(listener);
        QCOMPARE(run.output, "refused\n");
        QCOMPARE(run.cause, "aborted");
    }

    void aRefusalIsExplained() {
        const Desk desk({{"ann.c", program("tictactoe/judge.c")}});
        storeFile(desk.path("work/a.py"), "open('" + desk.path("ann.c").toUtf8() + "')");
        QVERIFY(std::get<ProgramReport>(desk.check("tictactoe")).wasRefused);
        storeFile(desk.path("other/a.c"), "#include \"" + desk.path("ann.c").toUtf8() + "\"\n");
        VERIFY_RESULT(desk.check("tictactoe", "other"), "compile error: *compiler is confined*");
    }

    void aFolderOnPythonsPathDoesNotOpenTheClass() {
        const Desk desk({{"class/ann.py", program("tictactoe/judge.py")}, {"class/work/a.py", "import ann"}});
        const ScopedVariable path("PYTHONPATH", desk.path("class").toUtf8());
        VERIFY_RESULT(desk.check("tictactoe", "class/work"), "fails a.py");
    }

    void onlyAbandonedFoldersAreCleared() {
        const Desk desk({{"chalkgrid-run-1.lock", ""},
                         {"chalkgrid-run-1/program/a.o", ""},
                         {"chalkgrid-run-2.lock", ""},
                         {"chalkgrid-mine/marks", ""}});
        const ScopedVariable place("TMPDIR", desk.folder.path().toUtf8());
        const Workspace inUse;
        Workspace::removeAbandoned();
        QVERIFY(!QFile::exists(desk.path("chalkgrid-run-1")) &&
                !QFile::exists(desk.path("chalkgrid-run-1.lock")));
        // Another check has made this one, and is about to lock it.
        QVERIFY(QFile::exists(desk.path("chalkgrid-run-2.lock")));
        QVERIFY(QFile::exists(inUse.path()) && QFile::exists(desk.path("chalkgrid-mine/marks")));
    }
};

const bool added = chalkgrid::addTest<ConfinementTest>("confinement");

} // namespace confinement_test

#include "confinement_test.moc"
