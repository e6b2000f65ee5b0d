#include "tests/qt_main.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <cstdio>
#include <map>

namespace chalkgrid {
namespace {

std::map<QString, TestMain>& testMains() {
    static std::map<QString, TestMain> mains;
    return mains;
}

} // namespace

bool addTestMain(const char* name, TestMain run) noexcept {
    return testMains().emplace(name, run).second;
}

} // namespace chalkgrid

int main(int argc, char** argv) {
    // No test may find answers that another run has cached, or leave any.
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, cache.path());
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    const QStringList arguments = QApplication::arguments().mid(1);
    const auto& mains = chalkgrid::testMains();
    if (const auto found = mains.find(arguments.value(0)); found != mains.end()) {
        return found->second(arguments);
    }
    std::puts("Name one of these tests, followed by any of Qt Test's options:");
    for (const auto& entry : mains) {
        std::puts(qPrintable("  " + entry.first));
    }
    return 2;
}
