// Start-up time, memory and idle CPU of the app beside a bare window. Needs Linux and a display (xvfb-run
// will do).
#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <algorithm>
#include <cstdio>
#include <map>

namespace {

struct Run {
    double milliseconds = 0;
    double mebibytes = 0;
    double idleMilliseconds = 0;
};

QByteArray contents(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

double cpuMilliseconds(const QDir& process) {
    double total = 0;
    for (const QString& thread :
         QDir(process.filePath("task")).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        total +=
            contents(process.filePath("task/" + thread + "/schedstat")).split(' ').front().toDouble() / 1e6;
    }
    return total;
}

Run launch(const QString& program, const QStringList& arguments = {}, unsigned idleSeconds = 0,
           const QString& language = "en") {
    // An X server starts afresh when its last program has gone, and that must not be timed.
    QThread::msleep(100);
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LD_PRELOAD", FIRST_PAINT);
    environment.insert("LANGUAGE", language);
    environment.insert("XDG_CONFIG_HOME", home.path());
    environment.insert("XDG_DATA_HOME", home.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    QElapsedTimer clock;
    clock.start();
    process.start(program, arguments);
    if (!process.waitForReadyRead()) {
        qFatal("%s showed no window: %s", qPrintable(program), process.readAllStandardError().constData());
    }
    Run run{static_cast<double>(clock.nsecsElapsed()) / 1e6};
    QThread::msleep(idleSeconds > 0 ? 2000 : 100);
    const QDir proc(QString("/proc/%1").arg(process.processId()));
    const QByteArray status = contents(proc.filePath("status"));
    run.mebibytes = status.mid(status.indexOf("VmHWM:")).simplified().split(' ').at(1).toDouble() / 1024;
    const double before = cpuMilliseconds(proc);
    QThread::sleep(idleSeconds);
    run.idleMilliseconds = cpuMilliseconds(proc) - before;
    process.kill();
    process.waitForFinished();
    return run;
}

double median(std::vector<Run> runs, double Run::*figure) {
    std::ranges::sort(runs, {}, figure);
    return runs[runs.size() / 2].*figure;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::vector<Run> bare;
    std::vector<Run> dressed;
    std::vector<Run> app;
    std::map<QString, std::vector<Run>> others;
    for (int round = 0; round < 61; ++round) {
        bare.push_back(launch(BARE_WINDOW));
        dressed.push_back(launch(BARE_WINDOW, {"dressed"}));
        app.push_back(launch(APP));
        for (const char* language : {"de", "es"}) {
            others[language].push_back(launch(APP, {}, 0, language));
        }
        for (const QString& program : QCoreApplication::arguments().mid(1)) {
            others[program].push_back(launch(program));
        }
    }
    for (const auto& [name, figure] : {std::pair("ms to the first picture", &Run::milliseconds),
                                       std::pair("MiB at the peak", &Run::mebibytes)}) {
        const double base = median(bare, figure);
        std::printf("%-24s bare %.1f   with the size and fonts %.1f (%.2f)   Chalkgrid %.1f (%.2f)\n", name,
                    base, median(dressed, figure), median(dressed, figure) / base, median(app, figure),
                    median(app, figure) / base);
        for (const auto& [other, runs] : others) {
            std::printf("    %s %.1f (%.2f)\n", qPrintable(other), median(runs, figure),
                        median(runs, figure) / base);
        }
    }
    std::printf("ms of CPU in 5 idle seconds: %.2f\n", launch(APP, {}, 5).idleMilliseconds);
}
