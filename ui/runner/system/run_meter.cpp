#include "ui/runner/system/run_meter.h"

#include "engine/check/words.h"
#include "ui/base/paths.h"
#include "ui/runner/system/check_error.h"

namespace chalkgrid::ui {
namespace {

constexpr check::Seconds betweenLooks{0.015};
constexpr std::size_t mostErrorBytes = 64 * 1024;
constexpr int mostThreads = 1024;

/// No more than is needed to pass `most`. An empty file takes room too.
std::uintmax_t bytesIn(const Path& folder, std::uintmax_t most) {
    namespace fs = std::filesystem;
    constexpr std::uintmax_t leastOfAFile = 32 << 10;
    std::uintmax_t bytes = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         bytes <= most && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        const std::uintmax_t size = entry->is_symlink(error) ? 0 : fs::file_size(entry->path(), error);
        bytes += std::max(leastOfAFile, error ? 0 : size);
    }
    return bytes;
}

} // namespace

void RunMeter::addOutput(std::string_view bytes) {
    run_.output += bytes.substr(0, limits_.outputBytes + 1 - run_.output.size());
    hasPrinted_ = hasPrinted_ || !bytes.empty();
    if (run_.output.size() > limits_.outputBytes || (launch_.onOutput && !launch_.onOutput(bytes))) {
        run_.ending = check::Ending::OutputLimit;
    }
}

void RunMeter::addErrors(std::string_view bytes) {
    if ((run_.errors += bytes).size() > 2 * mostErrorBytes) {
        run_.errors.erase(mostErrorBytes / 2, run_.errors.size() - 3 * mostErrorBytes / 2);
    }
}

bool RunMeter::hasAnswered() const {
    const std::string_view output = run_.output;
    const std::string_view lastLine = output.substr(output.rfind('\n', output.size() - 2) + 1);
    return output.size() > 1 && output.ends_with('\n') &&
           lastLine.find(endOfAnswer) != std::string_view::npos;
}

bool RunMeter::isDue() const {
    return Clock::now() - lastLook_ >= betweenLooks;
}

void RunMeter::countTime(const Usage& usage) {
    const Clock::time_point now = Clock::now();
    const check::Seconds passed = now - std::exchange(lastLook_, now);
    if (usage.worked) {
        run_.worked = std::max(run_.worked, *usage.worked);
        // Of a long gap between two looks, little is known.
        waited_ += usage.isWaiting ? std::min(passed, 3 * betweenLooks) : check::Seconds();
    } else {
        waited_ += passed;
    }
    run_.took = run_.worked + waited_;
    if (launch_.timesSilence && std::exchange(hasPrinted_, false)) {
        std::tie(start_, workedAtStart_, tookAtStart_) = std::tuple(now, run_.worked, run_.took);
    }
    // For a program whose work the system has lost count of.
    const check::Seconds mostByTheClock = std::max(check::Seconds(30), 40 * limits_.time);
    if (run_.worked - workedAtStart_ > limits_.time) {
        run_.ending = check::Ending::Timeout;
    } else if (run_.took - tookAtStart_ > check::waitingFactor * limits_.time ||
               now - start_ > mostByTheClock) {
        run_.ending = check::Ending::Timeout;
        run_.excess = check::Excess::Waiting;
        run_.took = std::max(run_.took, limits_.time);
    }
}

void RunMeter::measure(const Usage& usage) {
    if (mustStop()) {
        return;
    }
    countTime(usage);
    const std::uintmax_t mostOfStack = std::min<std::uintmax_t>(
        limits_.stackBytes.value_or(SIZE_MAX), static_cast<std::uintmax_t>(launch_.stackMegabytes) << 20);
    const std::uintmax_t mostOnDisk = static_cast<std::uintmax_t>(launch_.diskMegabytes) << 20;
    if (launch_.stackMegabytes > 0 && usage.stackBytes > mostOfStack) {
        stopFor(check::Excess::Stack, RunnerText::tr("stack overflow"));
    } else if (usage.processes > mostProcesses) {
        stopFor(check::Excess::Processes,
                RunnerText::tr("started more than %1 processes").arg(mostProcesses));
    } else if (usage.threads > mostThreads) {
        stopFor(check::Excess::Processes, RunnerText::tr("started more than %1 threads").arg(mostThreads));
    } else if (launch_.diskMegabytes > 0 &&
               usage.namelessBytes + bytesIn(pathOf(launch_.folder), mostOnDisk) > mostOnDisk) {
        stopFor(check::Excess::Disk,
                RunnerText::tr("wrote more than %1 MiB of files").arg(launch_.diskMegabytes));
    }
}

void RunMeter::stopFor(check::Excess excess, const QString& cause) {
    run_.ending = check::Ending::Crash;
    run_.excess = excess;
    run_.cause = cause.toStdString();
}

check::Run RunMeter::take() && {
    run_.errors = check::withoutMiddle(run_.errors, mostErrorBytes);
    return std::move(run_);
}

} // namespace chalkgrid::ui
