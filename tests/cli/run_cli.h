#pragma once

#include <QProcess>

struct CliResult {
    int status = -1; ///< -1 if it crashed or did not end.
    QByteArray out;
    QByteArray error;
};

/// Runs the built chalkgrid-cli as a grader's script would: with no display.
inline CliResult runCli(const QStringList& arguments, const QByteArray& input = {},
                        const QString& outputFile = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    if (!outputFile.isEmpty()) {
        process.setStandardOutputFile(outputFile);
    }
    // Hints take seconds, and few tests are about them.
    const bool goesWithout = arguments.value(0) == u"check" && !arguments.contains("--hints");
    process.start(CHALKGRID_CLI,
                  goesWithout ? QStringList{"check", "--hints", "none"} + arguments.mid(1) : arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1,
            outputFile.isEmpty() ? process.readAllStandardOutput() : QByteArray(),
            process.readAllStandardError()};
}
