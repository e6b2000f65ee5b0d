#include "ui/runner/languages/precompiled_header.h"

#include "ui/runner/languages/native_compiler.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace chalkgrid::ui {
namespace {

QString headersFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/chalkgrid/headers";
}

QString folderFor(const Tool& compiler) {
    const QFileInfo file(compiler.executable);
    return headersFolder() + u'/' +
           fingerprintOf((file.canonicalFilePath() + file.lastModified().toString(Qt::ISODate)).toUtf8())
               .left(16);
}

} // namespace

void precompileLibrary(Toolbox& toolbox) {
    static std::mutex mutex;
    static QSet<QString> tried;
    const Tool compiler = findCompiler(toolbox, cppOfFamily());
    const QString folder = folderFor(compiler);
    if (const std::scoped_lock lock(mutex);
        QFile::exists(folder) || std::exchange(tried, tried + QSet{folder}).contains(folder)) {
        return;
    }
    QDir(headersFolder()).removeRecursively();
    QDir().mkpath(headersFolder());
    QTemporaryDir making(folder + "-XXXXXX");
    const QString header = making.filePath("chalkgrid-library.h");
    QFile source(header);
    if (!making.isValid() || !QDir(making.path()).mkdir("bits") || !source.open(QIODevice::WriteOnly)) {
        return;
    }
    source.write("#include <" + wholeLibrary.toUtf8() + ">\n");
    source.close();
    const CFamily::Dialect& dialect = cppOfFamily().dialect;
    const QStringList arguments{
        "-std=" + dialect.usualStandard,       "-O1", "-DONLINE_JUDGE", "-x", "c++-header", header, "-o",
        making.filePath(wholeLibrary + ".gch")};
    // Only a whole one gets the name that builds look for.
    if (toolbox.tryAsking(compiler.executable, dialect.options + arguments)) {
        QDir().rename(making.path(), folder);
    }
}

QString folderOfPrecompiled(const Tool& compiler) {
    const QString folder = folderFor(compiler);
    return QFile::exists(folder) ? folder : QString();
}

} // namespace chalkgrid::ui
