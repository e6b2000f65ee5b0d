#include "ui/runner/system/linux/termination.h"

#include "ui/runner/system/system.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <sys/eventfd.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <mutex>

namespace chalkgrid::ui {
namespace {

std::atomic<int> terminationDelays = 0;
std::atomic<int> pendingSignal = 0;
/// By which the signal's handler wakes the event loop.
std::atomic<int> bell = -1;

void terminateIfDue() {
    if (pendingSignal != 0 && terminationDelays == 0) {
        std::signal(pendingSignal, SIG_DFL);
        kill(getpid(), pendingSignal);
    }
}

} // namespace

TerminationDelay::TerminationDelay() {
    ++terminationDelays;
    static std::once_flag installing;
    std::call_once(installing, [] {
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
            const auto before = std::signal(signal, [](int caught) {
                pendingSignal = caught;
                eventfd_write(bell, 1);
                terminateIfDue();
            });
            if (before != SIG_DFL) {
                std::signal(signal, before);
            }
        }
    });
}

TerminationDelay::~TerminationDelay() {
    --terminationDelays;
    terminateIfDue();
}

bool isTerminationPending() {
    return pendingSignal != 0;
}

void quitOnTerminationRequest() {
    bell = eventfd(0, EFD_CLOEXEC);
    auto* notifier = new QSocketNotifier(bell, QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [notifier] {
        notifier->setEnabled(false);
        // Not quit(), which would ask about unsaved work. That stays in its recovery copy.
        QCoreApplication::exit();
    });
}

} // namespace chalkgrid::ui
