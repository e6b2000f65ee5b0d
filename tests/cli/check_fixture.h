#pragma once

#include "tests/cli/run_cli.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace check_fixture {

inline const QString programs = CHALKGRID_SOURCE_DIR "/tests/programs/";

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// One of the right programs, with a mistake put in.
inline QByteArray spoilt(const QString& program, const QByteArray& right, const QByteArray& wrong) {
    QByteArray text = contentsOf(programs + program);
    return text.contains(right) ? text.replace(right, wrong) : "The test no longer fits the program.";
}

inline QJsonObject reportOf(const QStringList& arguments) {
    const CliResult result = runCli(QStringList{"check", "--json"} + arguments);
    if (result.status > 1) {
        qWarning() << result.error;
    }
    QJsonObject report = QJsonDocument::fromJson(result.out).object();
    report["status"] = result.status;
    return report;
}

/// A folder for one test's files.
class Scratch {
protected:
    std::optional<QTemporaryDir> folder_;

    QString put(const QString& name, const QByteArray& text) {
        const QString path = folder_->filePath(name);
        QFileInfo(path).dir().mkpath(".");
        QFile file(path);
        return file.open(QIODevice::WriteOnly) && file.write(text) == text.size() ? path : QString();
    }
};

} // namespace check_fixture
