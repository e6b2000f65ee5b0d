// The CPU time of one frame of the whole window at 1920×1080, on each game's largest board, in window copies.
// An argument, such as "snake, Analysis", keeps to the cases whose names hold it.
#include "engine/battleship/random_game.h"
#include "engine/battleship/writer.h"
#include "tests/ui/window_fixture.h"

#include <QTabWidget>

#include <cmath>
#include <cstdio>
#include <ctime>

namespace {

using namespace chalkgrid;
using namespace chalkgrid::ui;

constexpr QSize screen(1920, 1080);

double cpuMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// The least over several pairs of images: where they lie in memory can make a copy several times as slow.
double copyMilliseconds() {
    constexpr int copies = 40;
    std::vector<QImage> images;
    double least = HUGE_VAL;
    for (int pair = 0; pair < 12; ++pair) {
        QImage from(screen, QImage::Format_RGB32);
        from.fill(Qt::white);
        images.push_back(from);
        QPainter painter(&images.emplace_back(from.copy()));
        const double start = cpuMilliseconds();
        for (int i = 0; i < copies; ++i) {
            painter.drawImage(0, 0, from);
        }
        least = std::min(least, (cpuMilliseconds() - start) / copies);
    }
    return least;
}

class FrameCounter : public QObject {
public:
    int frames = 0;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        frames += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

/// All the work done meanwhile, the panels' too, shared out over the frames that the board painted.
void measure(const char* name, WindowFixture& app, const std::function<void()>& act) {
    QTest::qWait(50);
    FrameCounter counter;
    app.board().installEventFilter(&counter);
    const double start = cpuMilliseconds();
    act();
    const double frame = (cpuMilliseconds() - start) / counter.frames;
    static const double copy = copyMilliseconds();
    std::printf("%-32s %5.2f ms a frame   copy %.2f ms   ratio %4.1f   (%d frames)\n", name, frame, copy,
                frame / copy, counter.frames);
}

/// To and fro at 360 pixels a second, were frames 60 a second.
void dragAbout(WindowFixture& app, Cell from, Cell to) {
    const QLineF way(app.mouse().at(from), app.mouse().at(to));
    const int steps = static_cast<int>(way.length() / 6);
    app.mouse().press(from);
    for (int frame = 0; frame < 600; ++frame) {
        QTest::mouseMove(
            &app.board(),
            way.pointAt(1 - std::abs(frame % (2 * steps) - steps) / static_cast<double>(steps)).toPoint());
        // Once for the board to find what has changed, and once to paint that.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }
    app.keys({Qt::Key_Escape});
    app.mouse().release(from);
}

void playAWhile(WindowFixture& app) {
    QEventLoop loop;
    QTimer::singleShot(4000, &loop, &QEventLoop::quit);
    app.player().togglePlaying();
    loop.exec();
    app.player().pause();
}

enum class Beside : std::uint8_t { Rules, Analysis, Program };

void run(const QString& game, const std::string& text, Cell from, Cell to, int movesFromEnd,
         const QString& program) {
    for (const auto& [beside, name] :
         {std::pair(Beside::Rules, ""), std::pair(Beside::Analysis, ", Analysis"),
          std::pair(Beside::Program, ", program")}) {
        if (!(game + name).contains(QCoreApplication::arguments().value(1))) {
            continue;
        }
        WindowFixture app(game, QString::fromStdString(text));
        app.window.resize(screen);
        if (beside == Beside::Analysis) {
            auto* panels = app.tab().findChild<QTabWidget*>();
            panels->setCurrentIndex(panels->count() - 3);
            QTest::qWait(2000);
        } else if (beside == Beside::Program) {
            LiveProgram& live = app.tab().session().program();
            live.open({pathOf(CHALKGRID_SOURCE_DIR "/tests/programs/" + game + u'/' + program)});
            if (!QTest::qWaitFor([&] { return live.report().has_value(); }, 120'000)) {
                qFatal("%s was not checked", qPrintable(program));
            }
        }
        measure(qPrintable(game + name + ", drag"), app, [&] { dragAbout(app, from, to); });
        app.player().seek(app.player().scene()->lastPosition() - movesFromEnd);
        measure(qPrintable(game + name + ", animation"), app, [&] { playAWhile(app); });
    }
}

std::string largestSnake() {
    std::string rows = "9876543210" + std::string(22, '.') + '\n';
    for (int row = 1; row < 32; ++row) {
        rows += std::string(16, '.') + std::string(16, row % 2 == 0 ? '#' : '.') + '\n';
    }
    rows[rows.size() - 20] = '@';
    return rows;
}

std::string largestOcean() {
    using namespace battleship;
    Random random(1);
    std::vector<Boat> boats = fleetOf(std::vector(maxBoats, courseBoatLength));
    for (Boat& boat : boats) {
        boat.position = {(boat.id - 1) % 10 * 10, (boat.id - 1) / 10 * 10};
    }
    battleship::Game game = withBoats({{maxSide, maxSide}}, boats);
    for (int shot = 0; shot < 6756; ++shot) {
        game.commands.push_back({Shot{game.size.cellAt(random.below(game.size.area()))}});
    }
    return writeScript(game);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    run("snake", largestSnake(), {4, 0}, {8, 30}, 100, "snake_move.py");
    run("tictactoe", "XXOOXXOO/OOXXOOXX/XXOOXXOO/OOXXOOXX/XXOOXXOO/OOXXOOXX/XXOOXXOO/________", {0, 0},
        {7, 7}, 10, "judge.py");
    run("battleship", largestOcean(), {0, 0}, {90, 95}, 10, "play.py");
}
