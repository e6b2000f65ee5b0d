// The portable packages carry their own fonts. On Linux, a Fontconfig file adds them to the system's.
#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLibraryInfo>

namespace {

void useCarriedFonts() {
    // Commands that draw nothing have no fonts to add to.
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) == nullptr) {
        return;
    }
    const QDir folder(QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/share/chalkgrid/fonts");
    if (!folder.exists("fonts.conf")) {
        for (const QFileInfo& font : folder.entryInfoList(QDir::Files)) {
            QFontDatabase::addApplicationFont(font.filePath());
        }
    } else if (!qEnvironmentVariableIsSet("FONTCONFIG_FILE")) {
        qputenv("FONTCONFIG_FILE", QFile::encodeName(folder.filePath("fonts.conf")));
    }
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(useCarriedFonts)
