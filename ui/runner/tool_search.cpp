#include "ui/runner/tool_search.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace chalkgrid::ui {
namespace {

constexpr auto toolFoldersKey = "tools/folders";

QSettings toolSettings() {
    return {QSettings::defaultFormat(), QSettings::UserScope, "chalkgrid", "chalkgrid"};
}

/// The usual one first.
QStringList namesOf(ToolKind tool) {
    switch (tool) {
    case ToolKind::CCompiler: return {"gcc", "clang", "cc"};
    case ToolKind::CppCompiler: return {"g++", "clang++", "c++"};
    case ToolKind::Debugger: return {"gdb"};
    case ToolKind::Jdk: return {"javac"};
    case ToolKind::Python: break;
    }
    return {"python3", "python", "py"};
}

} // namespace

QString chosenToolFolders() {
    return toolSettings().value(toolFoldersKey).toString();
}

void setChosenToolFolders(const QString& folders) {
    toolSettings().setValue(toolFoldersKey, folders);
}

QString searchFor(ToolKind tool) {
    QStringList chosen;
    for (const QString& folder : chosenToolFolders().split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        chosen << folder.trimmed() << QDir(folder.trimmed()).filePath("bin");
    }
    for (const QStringList& folders : {chosen, toolFolders()}) {
        // Given no folders, Qt would search the PATH.
        for (const QString& name : folders.isEmpty() ? QStringList() : namesOf(tool)) {
            if (QString path = QStandardPaths::findExecutable(name, folders); !path.isEmpty()) {
                return path;
            }
        }
    }
    return {};
}

CheckError missingTool(ToolKind tool) {
    return {CheckError::Kind::MissingTool,
            RunnerText::tr("%1 is not on the PATH, and %2 needs it. %3 If you have it, name its folder under "
                           "Check > Options in the window.")
                .arg(namesOf(tool).front(),
                     tool == ToolKind::Debugger ? RunnerText::tr("stepping through C and C++")
                                                : RunnerText::tr("this program"),
                     howToInstall(tool))};
}

} // namespace chalkgrid::ui
