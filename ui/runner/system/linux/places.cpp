#include "ui/runner/system/linux/places.h"

#include "ui/base/own_files.h"
#include "ui/base/paths.h"
#include "ui/runner/system/check_error.h"
#include "ui/runner/system/system.h"

#include <QDir>
#include <QRegularExpression>

namespace chalkgrid::ui {
namespace {

QStringList foldersOnPath() {
    return qEnvironmentVariable("PATH").split(u':', Qt::SkipEmptyParts);
}

} // namespace

QByteArrayList chalkgridsPrograms() {
    QStringList folders = foldersOnPath() << "/usr/bin"
                                          << "/usr/local/bin" << textOf(ownProgram().parent_path());
    QByteArrayList programs;
    for (qsizetype i = 0; i < folders.size(); ++i) {
        for (const char* place : {"", "../bin/", "../../bin/", "../libexec/chalkgrid/"}) {
            for (const char* name :
                 {"chalkgrid", "chalkgrid-cli", "chalkgrid-tools", "chalkgrid-exercises"}) {
                const QFileInfo file(folders[i] + u'/' + place + name);
                const QByteArray real =
                    file.isFile() ? QFile::encodeName(file.canonicalFilePath()) : QByteArray();
                if (!real.isEmpty() && !programs.contains(real)) {
                    programs << real;
                    // A link on the PATH may lead to a whole installation.
                    folders << file.canonicalPath();
                }
            }
        }
    }
    return programs;
}

QStringList toolFolders(const ToolKind& /*tool*/) {
    return foldersOnPath();
}

QString howToInstall(const ToolKind& tool) {
    return RunnerText::tr("On Debian and Ubuntu: sudo apt install %1").arg(tool.debianPackage) + u'.';
}

QString temporaryPlace() {
    static const QRegularExpression plain(R"(\A/[\w ./+-]*\z)");
    const QDir chosen(qEnvironmentVariable("TMPDIR", "/tmp"));
    // As the tools will name it. One that is missing is left for the teacher to hear of.
    const QString real = chosen.exists() ? chosen.canonicalPath() : chosen.path();
    return chosen.isAbsolute() && real.contains(plain) ? real : QStringLiteral("/tmp");
}

} // namespace chalkgrid::ui
