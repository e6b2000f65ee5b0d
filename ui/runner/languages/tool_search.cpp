#include "ui/runner/languages/tool_search.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace chalkgrid::ui {
namespace {

constexpr auto toolFoldersKey = "tools/folders";

QSettings toolSettings() {
    return {QSettings::defaultFormat(), QSettings::UserScope, "chalkgrid", "chalkgrid"};
}

} // namespace

QString chosenToolFolders() {
    return toolSettings().value(toolFoldersKey).toString();
}

void setChosenToolFolders(const QString& folders) {
    toolSettings().setValue(toolFoldersKey, folders);
}

QString searchFor(const ToolKind& tool) {
    QStringList chosen;
    for (const QString& folder : chosenToolFolders().split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        chosen << folder.trimmed() << QDir(folder.trimmed()).filePath("bin");
    }
    for (const QStringList& folders : {chosen, toolFolders(tool)}) {
        // Given no folders, Qt would search the PATH.
        for (const QString& name : folders.isEmpty() ? QStringList() : tool.names) {
            if (QString path = QStandardPaths::findExecutable(name, folders); !path.isEmpty()) {
                return path;
            }
        }
    }
    return {};
}

CheckError missingTool(const ToolKind& tool) {
    return {CheckError::Kind::MissingTool,
            (tool.isForStepping
                 ? RunnerText::tr("%1 is not on the PATH, and stepping through C and C++ needs it.")
                 : RunnerText::tr("%1 is not on the PATH, and this program needs it."))
                    .arg(tool.names.front()) +
                u' ' + howToInstall(tool) + u' ' +
                RunnerText::tr("If you have it, name its folder under Solve it > Options in the window.")};
}

} // namespace chalkgrid::ui
