#include "ui/runner/exercise/exercise_folder.h"

#include "ui/base/json.h"
#include "ui/runner/exercise/definition.h"
#include "ui/runner/system/check_error.h"

#include <QDir>

namespace chalkgrid::ui {
namespace {

const QString bundledFolder = QStringLiteral(":/exercises");

QString cleanName(const QJsonValue& name) {
    return QDir::cleanPath(name.toString().replace(u'\\', u'/'));
}

} // namespace

QStringList bundledExercises() {
    QStringList names = QDir(bundledFolder).entryList(QDir::Dirs);
    std::ranges::stable_partition(names, [](const QString& name) { return name.front().isLetter(); });
    return names;
}

Files bundledFiles(const QString& name) {
    return readFolder(bundledFolder + u'/' + name);
}

QString builtInProgram(const QByteArray& source) {
    static const Files bundled = readFolder(bundledFolder);
    const auto found = std::ranges::find_if(
        bundled, [&](const auto& file) { return languageOf(file.first) && file.second == source; });
    return found == bundled.end() ? QString() : found->first;
}

bool isExerciseFolder(const QString& folder) {
    return QFileInfo(QDir(folder).filePath(manifestName)).isFile();
}

Files gatherExercise(const QString& folder) {
    const QDir top(folder);
    if (!isExerciseFolder(folder)) {
        throw FileError(RunnerText::tr("There is no %1 in this folder.").arg(manifestName));
    }
    const QByteArray manifestBytes = readFile(top.filePath(manifestName));
    const QJsonObject manifest = json::parse(manifestBytes);
    QStringList programs{cleanName(manifest["solution"]), cleanName(manifest["judge"])};
    for (const auto& mistake : manifest["mistakes"].toArray()) {
        programs << cleanName(mistake.toObject().value(u"source"));
    }
    Files found;
    try {
        HandInFiles gathered = gather({.path = pathOf(folder), .followsLinks = true}, {});
        found = std::move(gathered.data);
        for (const SourceFile& source : gathered.sources) {
            found[source.name] = source.toKeep();
        }
    } catch (const CheckError& error) {
        // With no source at all, the manifest can say better what is missing.
        if (error.kind != CheckError::Kind::NoProgram) {
            throw FileError(error.message);
        }
    }
    Files files = neededBy(programs, found);
    files[manifestName] = manifestBytes;
    for (const QString& name : {statementName, cleanName(manifest["cases"])}) {
        if (!name.startsWith("..") && QDir::isRelativePath(name) && QFileInfo(top.filePath(name)).isFile()) {
            files[name] = readFile(top.filePath(name));
        }
    }
    return files;
}

HandInFiles asHandIn(const Files& programFiles) {
    HandInFiles files;
    for (const auto& [name, bytes] : programFiles) {
        if (languageOf(name)) {
            files.sources.emplace_back(name, bytes);
        } else {
            files.data[name] = bytes;
        }
    }
    return files;
}

Files neededBy(const QStringList& programs, const Files& among) {
    HandInFiles all = asHandIn(among);
    // Another whole program may define the same names, and is no part of these unless it is imported.
    std::erase_if(all.sources, [&](const SourceFile& source) {
        return source.outline.hasMain && !source.language->facts.importsWholePrograms &&
               !programs.contains(source.name);
    });
    SourceRefs starts;
    for (const SourceFile& source : all.sources) {
        if (programs.contains(source.name)) {
            starts << &source;
        }
    }
    Files needed;
    for (const SourceFile* source : reachedFrom(starts, all.sources, &SourceFile::uses)) {
        needed[source->name] = among.at(source->name);
        std::ranges::copy_if(all.data, std::inserter(needed, needed.end()),
                             [&](const auto& file) { return source->text.contains(file.first); });
    }
    return needed;
}

} // namespace chalkgrid::ui
