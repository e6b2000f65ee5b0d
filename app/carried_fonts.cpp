// The portable archive carries its own fonts, and a Fontconfig file that adds them to the system's.
#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>

namespace {

void useCarriedFonts() {
    const QString file = QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/share/chalkgrid/fonts/fonts.conf";
    if (QFile::exists(file) && !qEnvironmentVariableIsSet("FONTCONFIG_FILE")) {
        qputenv("FONTCONFIG_FILE", QFile::encodeName(file));
    }
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(useCarriedFonts)
