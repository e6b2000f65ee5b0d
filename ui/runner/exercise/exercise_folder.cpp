#include "ui/runner/exercise/exercise_folder.h"

#include "ui/base/json.h"
#include "ui/runner/exercise/definition.h"
#include "ui/runner/system/check_error.h"

#include <QDir>

namespace chalkgrid::ui {
namespace {

const QString bundledFolder = QStringLiteral(":/exercises");

/// Lessons and folders saved by version 1.0 have each bundled mistake as a file, with these fingerprints.
/// Each answers as the mistake in its place does, so those exercises too need no compiler and no leave to
/// run.
const QHash<QString, QByteArray> storedMistakes{
    {"2048", "ce9aac2c8556c681 9fe7ef0052b27170 e7e4267c5ca8e51f aaedd9a87461fb94"},
    {"labyrinth", "eee633b23828caa6 6b37c523594d4340 0acbb521ef05150b 1f21bf84d1a142d9"},
    {"life", "b6e8ec351f135358 41616fbc565e3efc be95775841f26a66 e39f45876d54efa3"},
    {"minesweeper", "1d02535a9d7ef1fe 6da7de4472ede4e5 4db727e6269a0476 ac9540a53c8d624a"},
    {"queens", "c06d9f13eee9e0ac 5adbb3752fb64124 3459e032a6de8edd 0858be90603d78b4"},
    {"rooms", "874d327a6328c305 a4586fbd94c0b656 4dee69155124ee44 57c125c9bb0c2fe8"},
};

QByteArray shortFingerprintOf(const QByteArray& source) {
    return fingerprintOf(source).left(16);
}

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
    static const QHash<QByteArray, QString> programs = [] {
        QHash<QByteArray, QString> all;
        for (const QString& name : bundledExercises()) {
            const ExerciseDefinition definition = readExercise(bundledFiles(name));
            for (const auto& [file, bytes] : definition.programFiles()) {
                all[shortFingerprintOf(bytes)] = name + u'/' + file;
            }
            const QByteArrayList stored = storedMistakes.value(name).split(' ');
            for (int i = 0; const ExerciseDefinition::Mistake& mistake : definition.mistakes) {
                const QString key = QString("%1/mistake-%2.cpp").arg(name).arg(i + 1);
                all[stored.value(i++)] = key;
                all[shortFingerprintOf(definition.edited.at(mistake.source))] = key;
            }
        }
        return all;
    }();
    return programs.value(shortFingerprintOf(source));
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
