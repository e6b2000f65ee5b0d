#pragma once

#include <QProcess>
#include <QStandardPaths>

/// Poppler reads the PDFs, so that they are judged by another program than the one that wrote them.
inline bool hasPoppler() {
    return !QStandardPaths::findExecutable("pdftotext").isEmpty();
}

inline QByteArray runPoppler(const QString& program, const QStringList& arguments, const QByteArray& pdf) {
    QProcess process;
    process.start(program, arguments);
    process.write(pdf);
    process.closeWriteChannel();
    process.waitForFinished(600'000);
    return process.readAllStandardOutput();
}

/// Line by line, with one space between words.
inline QString textOfPdf(const QByteArray& pdf) {
    return QString::fromUtf8(runPoppler("pdftotext", {"-layout", "-enc", "UTF-8", "-", "-"}, pdf))
        .simplified();
}

inline QString factsOfPdf(const QByteArray& pdf) {
    return QString::fromUtf8(runPoppler("pdfinfo", {"-enc", "UTF-8", "-"}, pdf)).simplified();
}
