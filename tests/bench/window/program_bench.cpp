// A student's program on the board: its answer to a drag, its recording, and a step through that, each beside
// a baseline from the same run. Building is not timed. The baselines are not confined.
#include "engine/snake/check/problem.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/files.h"
#include "ui/games/snake/snake_task.h"

#include <QLabel>

#include <cstdio>
#include <ctime>
#include <deque>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

namespace {

using namespace chalkgrid;
using namespace chalkgrid::ui;

constexpr QSize screen(1920, 1080);
constexpr int side = snake::maxExerciseSide;
constexpr double frameMilliseconds = 16.7;

/// It uses no templates, into which gdb's `step` would go.
constexpr auto floodInCpp = R"(#include <cstdio>
int main() {
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    char board[15][16] = {};
    int dist[15][15] = {{1}}, queue[225] = {}, n = 0, last = 1;
    while (n < 15 && scanf("%15s", board[n]) == 1)
        ++n;
    for (int first = 0; first < last; ++first) {
        int r = queue[first] / n, c = queue[first] % n;
        for (int k = 0; k < 4; ++k) {
            int y = r + dr[k], x = c + dc[k];
            if (y >= 0 && y < n && x >= 0 && x < n && board[y][x] == '.' && dist[y][x] == 0) {
                dist[y][x] = dist[r][c] + 1;
                queue[last++] = y * n + x;
            }
        }
    }
    puts(last < 2 ? "YOU LOST" : board[0]);
}
)";

/// It floods the board once for each segment.
constexpr auto floodInPython = R"(import sys
def main():
    board = sys.stdin.read().split("\n\n")[0].split()
    n = len(board)
    for segment in range(n * n - "".join(board).count(".")):
        dist = [[0] * n for row in board]
        queue = [(0, segment)]
        for r, c in queue:
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                y, x = r + dr, c + dc
                if 0 <= y < n and 0 <= x < n and board[y][x] == "." and dist[y][x] == 0:
                    dist[y][x] = dist[r][c] + 1
                    queue.append((y, x))
    print("YOU LOST" if len(queue) < 2 else board[0])
main()
)";

constexpr auto plainGdbLoop = R"(set debug-file-directory /nowhere
break main
run
while $_isvoid($_exitcode)
info locals
step
end
)";

/// It prints a numbered line for each step, as gdb does.
constexpr auto bareTracer = R"(import copy, sys
steps = []
def trace(frame, event, argument):
    if event == "line" and frame.f_code.co_name != "<module>":
        steps.append((frame.f_lineno, {k: copy.deepcopy(v) for k, v in frame.f_locals.items() if k != ".0"}))
    return trace if frame.f_code.co_filename == sys.argv[1] else None
code = compile(open(sys.argv[1]).read(), sys.argv[1], "exec")
sys.settrace(trace)
exec(code, {"__name__": "__main__"})
sys.settrace(None)
print("1\t\n" * len(steps))
)";

void require(bool holds, const char* fault) {
    if (!holds) {
        throw std::runtime_error(fault);
    }
}

double millisecondsOf(const std::function<void()>& work, clockid_t clock = CLOCK_MONOTONIC) {
    timespec start{};
    timespec end{};
    clock_gettime(clock, &start);
    work();
    clock_gettime(clock, &end);
    return static_cast<double>(end.tv_sec - start.tv_sec) * 1e3 +
           static_cast<double>(end.tv_nsec - start.tv_nsec) / 1e6;
}

double median(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// Unlike QTest's waits, it never sleeps through an event.
void await(const std::function<bool()>& isDone) {
    QTimer limit;
    limit.setSingleShot(true);
    limit.start(30'000);
    while (!isDone()) {
        require(limit.isActive(), "the window did not answer");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// As cheaply as a program can be run: from a file, to that file's name with ".out", and with no limits.
double bareMilliseconds(const Launch& launch, const QString& inputFile) {
    std::deque<std::string> words;
    const auto pointersTo = [&](const QStringList& list) {
        std::vector<char*> pointers;
        for (const QString& word : list) {
            pointers.push_back(words.emplace_back(word.toStdString()).data());
        }
        pointers.push_back(nullptr);
        return pointers;
    };
    const std::vector<char*> arguments = pointersTo(QStringList(launch.program) + launch.arguments);
    const std::vector<char*> variables = pointersTo(launch.environment.toStringList());
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    const auto tidy = qScopeGuard([&] { posix_spawn_file_actions_destroy(&files); });
    posix_spawn_file_actions_addopen(&files, 0, qPrintable(inputFile), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, qPrintable(inputFile + ".out"), O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    return millisecondsOf([&] {
        pid_t child = 0;
        int status = 0;
        require(posix_spawnp(&child, arguments[0], &files, nullptr, arguments.data(), variables.data()) ==
                        0 &&
                    waitpid(child, &status, 0) == child && status == 0,
                "a baseline failed");
    });
}

/// Counts the times that a widget is painted while something holds.
class PaintCounter : public QObject {
public:
    PaintCounter(QWidget& widget, std::function<bool()> counts) : counts_(std::move(counts)) {
        widget.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint && counts_() ? 1 : 0;
        return false;
    }

    int paints = 0;

private:
    std::function<bool()> counts_;
};

QString boardWith(const QString& snake) {
    return snake.leftJustified(side, u'.') + u'\n' + (QString(side, u'.') + u'\n').repeated(side - 1);
}

QString stored(const QString& path, const QByteArray& bytes) {
    storeFile(path, bytes);
    return path;
}

void printRow(const QString& name, double ours, double baseline, const char* target, const QString& note) {
    std::printf("%-26s %8.2f %9.2f %6.2f %7s   %s\n", qPrintable(name), ours, baseline, ours / baseline,
                target, qPrintable(note));
    std::fflush(stdout);
}

/// Returns once the full check in the background is over.
void putOnBoard(const WindowFixture& app, const QString& source) {
    const LiveProgram& program = app.tab().session().program();
    app.tab().openProgram(source);
    await([&] { return program.report() || program.error(); });
    require(!program.error(), "a program did not build");
}

/// The program is right, so it runs on every fill of memory. No board comes twice, since answers are kept.
void measureAnswer(const QString& name) {
    const QString source = CHALKGRID_SOURCE_DIR "/tests/programs/snake/" + name;
    Checker checker(snakeTask(), {}, pathOf(source), {});
    const FoundProgram found = checker.build({pathOf(source)});
    WindowFixture app("snake", boardWith("43210"));
    app.window.resize(screen);
    putOnBoard(app, source);
    const ProgramPlayer& program = app.tab().session().programPlayer();
    PaintCounter answers(*app.tab().findChild<QLabel*>("programVerdict"),
                         [&] { return program.verdict().tone == Tone::Good; });
    std::vector<double> ours;
    std::vector<double> plain;
    app.mouse().press({2, 0});
    for (int i = 0; i < 15; ++i) {
        QTest::qWait(20);
        answers.paints = 0;
        ours.push_back(millisecondsOf([&] {
            app.mouse().move({3 + i / 5, 1 + i % 5});
            require(!program.output(), "the drag did not change the board");
            await([&] { return answers.paints > 0; });
        }));
        const QString input =
            stored(app.home.path("input"), app.player().scene()->programInput(app.player().frame()).toUtf8());
        plain.push_back(0);
        for (const Launch& launch : found.built->launches()) {
            plain.back() += bareMilliseconds(launch, input);
        }
    }
    app.mouse().release({2, 0});
    printRow("answer, " + name, median(ours), median(plain) + frameMilliseconds, "1.30",
             QString("%1 plain run(s) of %2 ms in all, and a frame")
                 .arg(found.built->launches().size())
                 .arg(median(plain), 0, 'f', 2));
}

void measureRecording(const QString& source, const Launch& baseline, const char* target) {
    const check::Case asked = snakeTask().problemUntil({}).read(boardWith("10").toStdString()).at(0);
    const QString input = stored(source + ".in", QByteArray::fromStdString(asked.text));
    RunnableProgram program(snakeTask(), {pathOf(source)}, {}, {});
    record::Recording recording = program.record({{asked}, {{{side, side}}}, 1}, {}); // This builds it.
    const double ours = millisecondsOf([&] { recording = program.record({{asked}, {{{side, side}}}}, {}); });
    const double plain = bareMilliseconds(baseline, input);
    require(recording.ending == record::Ending::Finished, "a recording was cut short");
    const qsizetype plainSteps = QString::fromUtf8(readFile(input + ".out"))
                                     .split(u'\n')
                                     .filter(QRegularExpression(R"(^\d+\t)"))
                                     .size();
    printRow("recording, " + QFileInfo(source).fileName(), ours, plain, target,
             QString("%1 steps, the baseline %2").arg(recording.steps.size()).arg(plainSteps));
}

void measureGdb(const QTemporaryDir& folder) {
    const QString source = stored(folder.filePath("flood.cpp"), floodInCpp);
    const QString binary = folder.filePath("flood");
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    bareMilliseconds(
        {.program = "g++", .arguments = {"-O0", "-g", "-o", binary, source}, .environment = environment},
        source);
    measureRecording(source,
                     {.program = "gdb",
                      .arguments = {"-nx", "-batch", "-x", stored(binary + ".gdb", plainGdbLoop), binary},
                      .environment = environment},
                     "0.40");
}

void measureTracer(const QString& source) {
    Checker checker(snakeTask(), {}, pathOf(source), {});
    const FoundProgram found = checker.build({pathOf(source)});
    Launch launch = found.built->launches().front();
    launch.arguments = {"-c", bareTracer, source};
    measureRecording(source, launch, "2.00");
}

/// The same loop with a few integers and with large arrays; and how soon its first step is there.
void measureGlobals(const QTemporaryDir& folder) {
    const check::Case asked = snakeTask().problemUntil({}).read(boardWith("10").toStdString()).at(0);
    std::vector<double> times;
    for (const QByteArray globals :
         {"int seen[1][1], a, b;", "int seen[1005][1005], a[1005][1005], b[1000005]; char g[1005][1005];"}) {
        const QString source = stored(
            folder.filePath(QString("globals%1/a.c").arg(times.size())),
            globals +
                "\nint main(void) {\n  for (int i = 0; i < 1500; i++)\n    seen[0][0] += i % 100 == 0;\n}\n");
        RunnableProgram program(snakeTask(), {pathOf(source)}, {}, {});
        std::ignore = program.record({{asked}, {{{side, side}}}, 1}, {}); // This builds it.
        QElapsedTimer clock;
        std::optional<double> first;
        clock.start();
        std::ignore = program.record(
            {.cases = {asked},
             .parts = {{{side, side}}},
             .onSteps = [&](const record::Recording&) { first = first.value_or(clock.elapsed()); }},
            {});
        times.push_back(static_cast<double>(clock.elapsed()));
        if (times.size() == 2) {
            printRow("recording, large globals", times[1], times[0], "2.00", "beside a few integers");
            printRow("first step, C", first.value(), 1000, "1.00", "beside one second");
        }
    }
}

/// In CPU time of the window's thread, as frame_bench counts it. Playback is measured before there is a
/// program.
std::pair<double, double> stepAndFrame(const QString& source) {
    WindowFixture app("snake", boardWith("9876543210"));
    app.window.resize(screen);
    QTest::qWait(50);
    PaintCounter frames(app.board(), [] { return true; });
    const double playing = millisecondsOf(
        [&] {
            QEventLoop loop;
            QTimer::singleShot(1800, &loop, &QEventLoop::quit);
            app.player().togglePlaying();
            loop.exec();
        },
        CLOCK_THREAD_CPUTIME_ID);
    const double frame = playing / frames.paints;
    app.player().seek(0);

    // Or its check would spend most of the run on telling its failures apart.
    app.tab().session().program().setOptions({.settings = {.patience = {}}});
    putOnBoard(app, source);
    ProgramPlayer& program = app.tab().session().programPlayer();
    program.stepThrough(ProgramPlayer::Stepped::Program);
    await([&] { return program.recording() != nullptr && !program.lines().isRecording(); });
    require(std::ssize(program.recording()->steps) == usualStepLimit, "the recording is too short");
    // The board is painted only if its marks change, and the step's number always is.
    PaintCounter steps(*app.tab().findChild<QLabel*>("place"), [] { return true; });
    constexpr int places = 10;
    constexpr int stepsAtEach = 40;
    double stepping = 0;
    for (int place = 1; place <= places; ++place) {
        program.goTo(program.lastStep() * place / places - stepsAtEach);
        QTest::qWait(20);
        for (int i = 0; i < stepsAtEach; ++i) {
            steps.paints = 0;
            stepping += millisecondsOf(
                [&] {
                    app.player().forward();
                    await([&] { return steps.paints > 0; });
                    QCoreApplication::processEvents();
                },
                CLOCK_THREAD_CPUTIME_ID);
        }
    }
    return {stepping / (places * stepsAtEach), frame};
}

/// Both are so short that one round says little.
void measureStep(const QString& source) {
    std::array<std::pair<double, double>, 9> rounds;
    std::ranges::generate(rounds, [&] { return stepAndFrame(source); });
    const auto ratioOf = [](std::pair<double, double> round) { return round.first / round.second; };
    std::ranges::sort(rounds, {}, ratioOf);
    const auto [step, frame] = rounds[rounds.size() / 2];
    printRow("step, of 10,000", step, frame, "1.00",
             QString("CPU time; the median of rounds from %1 to %2")
                 .arg(ratioOf(rounds.front()), 0, 'f', 2)
                 .arg(ratioOf(rounds.back()), 0, 'f', 2));
}

/// From a drag into the next cell until the board is painted with its answer. No board comes twice.
void measureBundled(const QString& name, int boardSide) {
    QString board = (QString(boardSide, u'.') + u'\n').repeated(boardSide);
    if (name == u"labyrinth") {
        board.replace(0, 1, u'A').replace(board.size() - 2, 1, u'B');
    }
    WindowFixture app(name, board);
    app.window.resize(screen);
    QTest::qWait(300);
    PaintCounter answers(app.board(), [&] { return app.player().scene()->knowsAnswer(); });
    std::vector<double> times;
    app.mouse().press({1, 1});
    for (int x = 2; x < std::min(boardSide, 23); ++x) {
        answers.paints = 0;
        times.push_back(millisecondsOf([&] {
            app.mouse().move({x, 1});
            await([&] { return answers.paints > 0; });
            QCoreApplication::processEvents();
        }));
        QTest::qWait(20);
    }
    app.mouse().release({1, 1});
    printRow(QString("%1, %2×%2").arg(name).arg(boardSide), median(times), frameMilliseconds, "2.00",
             "beside one frame");
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    std::printf("Milliseconds, on %d cores, in a window of 1920×1080 with a snake's board of %d×%d.\n"
                "%-26s %8s %9s %6s %7s\n",
                QThread::idealThreadCount(), side, side, "", "ours", "baseline", "ratio", "at most");
    measureAnswer("SnakeMove.cpp");
    measureAnswer("snake_move.py");
    measureGdb(folder);
    measureGlobals(folder);
    const QString python = stored(folder.filePath("python/flood.py"), floodInPython);
    measureTracer(python);
    measureStep(python);
    for (const char* name : {"labyrinth", "life", "minesweeper"}) {
        measureBundled(name, 12);
        measureBundled(name, 100);
    }
}
