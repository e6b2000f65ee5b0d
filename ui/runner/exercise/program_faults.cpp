#include "ui/runner/exercise/program_faults.h"

#include "ui/base/translation.h"

namespace chalkgrid::ui {

QString shortened(const std::string& text) {
    constexpr qsizetype mostLines = 14;
    QStringList lines = QString::fromStdString(text.substr(0, 1 << 16)).split(u'\n');
    if (lines.back().isEmpty()) {
        lines.pop_back();
    }
    for (QString& line : lines) {
        line = line.size() > 120 ? line.left(120) + "…" : line;
    }
    return (lines.size() > mostLines ? lines.first(mostLines) << "…" : lines).join(u'\n');
}

CheckError faultOn(const QString& message, const std::string& input, const QString& more) {
    return {.kind = CheckError::Kind::Setup,
            .message = message,
            .details = (RunnerText::tr("The board:") + u'\n' + shortened(input) + "\n\n" + more).trimmed(),
            .input = input};
}

CheckError faultOfRun(const QString& program, const std::string& input, const check::Run& run) {
    const QString what =
        run.ending == check::Ending::Timeout
            ? RunnerText::tr("The exercise's %1 does not end in time.").arg(program)
        : run.ending == check::Ending::OutputLimit
            ? RunnerText::tr("The exercise's %1 prints far too much.").arg(program)
            : RunnerText::tr("The exercise's %1 crashes (%2).").arg(program, translated(run.cause));
    // The end of a stack trace says the most.
    constexpr std::size_t mostBytes = 700;
    return faultOn(what, input,
                   QString::fromStdString(
                       run.errors.substr(run.errors.size() - std::min(mostBytes, run.errors.size()))));
}

} // namespace chalkgrid::ui
