#include "tests/qt_main.h"
#include "ui/base/background_job.h"

#include <QSemaphore>
#include <QTest>
#include <QThread>

namespace background_job_test {

using namespace chalkgrid::ui;

/// Work that says when it has begun, and then does not end until it is let go, whether it is stopped or not.
struct Gate {
    QSemaphore begun;
    QSemaphore letGo;
    std::atomic<bool> wasStopped = false;
    std::atomic<bool> ended = false;
};

namespace {

BackgroundJob::Work heldAt(const std::shared_ptr<Gate>& gate, QStringList& heard) {
    return [gate, &heard](BackgroundJob::Run& run) {
        run.tell([&heard] { heard << "old news"; });
        gate->begun.release();
        gate->letGo.acquire();
        gate->wasStopped = run.stop().stopRequested();
        gate->ended = true;
        return [&heard] { heard << "old result"; };
    };
}

} // namespace

class BackgroundJobTest : public QObject {
    Q_OBJECT

private slots:
    void theLatestWorkWinsAndStartsAfterTheLast() {
        const auto gate = std::make_shared<Gate>();
        QStringList heard;
        BackgroundJob job;
        job.start(heldAt(gate, heard));
        gate->begun.acquire();
        for (const QString name : {"skipped", "latest"}) {
            job.start([gate, name, &heard](BackgroundJob::Run&) {
                return [&heard, said = name + (gate->ended ? " after" : " beside")] { heard << said; };
            });
        }
        gate->letGo.release();
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(heard, QStringList{"latest after"});
        QVERIFY(gate->wasStopped);
    }

    void nothingWaitsForWork_data() {
        QTest::addColumn<bool>("detached");
        QTest::newRow("cancelled") << false;
        QTest::newRow("detached") << true;
    }

    // Waiting would never end, since the gate opens only afterwards.
    void nothingWaitsForWork() {
        QFETCH(bool, detached);
        const auto gate = std::make_shared<Gate>();
        QStringList heard;
        {
            BackgroundJob job;
            job.start(heldAt(gate, heard));
            gate->begun.acquire();
            detached ? job.detach() : job.cancel();
            QVERIFY(!job.isRunning());
        }
        gate->letGo.release();
        QTRY_VERIFY(gate->ended);
        QCoreApplication::processEvents();
        QCOMPARE(gate->wasStopped, !detached);
        QCOMPARE(heard, QStringList());
    }

    void progressIsHeardAndEndsCancelledWork() {
        const auto unwound = std::make_shared<std::atomic<bool>>(false);
        qsizetype shown = 0;
        BackgroundJob job;
        job.start([unwound, &shown](BackgroundJob::Run& run) -> BackgroundJob::News {
            const auto mark = qScopeGuard([&] { *unwound = true; });
            for (const Progress progress =
                     run.progressTo([&shown](qsizetype done, qsizetype) { shown = done; });
                 ;) {
                progress(3, 10);
                QThread::msleep(1);
            }
        });
        QTRY_COMPARE(shown, 3);
        job.cancel();
        QTRY_VERIFY(*unwound);
    }
};

const bool added = chalkgrid::addTest<BackgroundJobTest>("background_job");

} // namespace background_job_test

#include "background_job_test.moc"
