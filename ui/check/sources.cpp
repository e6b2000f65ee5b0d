#include "ui/check/sources.h"

#include "ui/check/process.h"
#include "ui/lesson/disk.h"
#include "ui/lesson/lesson_format.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

namespace chalkgrid::ui {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(Sources)
};

constexpr qint64 mostBytes = 4 << 20;
constexpr qsizetype mostFiles = 500;

constexpr std::array<std::pair<const char*, Language>, 9> suffixes{{{"cpp", Language::Cpp},
                                                                    {"cc", Language::Cpp},
                                                                    {"cxx", Language::Cpp},
                                                                    {"c", Language::C},
                                                                    {"java", Language::Java},
                                                                    {"py", Language::Python},
                                                                    {"h", Language::Header},
                                                                    {"hpp", Language::Header},
                                                                    {"hh", Language::Header}}};

/// Editors on Windows save UTF-16 and local code pages. Only comments and messages depend on which.
QString decoded(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    return decoder.hasError() ? QString::fromLatin1(bytes) : text;
}

QString codeOf(QString text, Language language) {
    static const QString strings = R"("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')";
    static const QRegularExpression likeC(R"(//[^\n]*+|/\*[\s\S]*?\*/|)" + strings);
    static const QRegularExpression python(R"(#[^\n]*+|"""[\s\S]*?"""|'''[\s\S]*?'''|)" + strings);
    return text.replace(language == Language::Python ? python : likeC, " ");
}

const SourceFile* named(const Sources& sources, const QString& name) {
    const auto found = std::ranges::find_if(sources, [&](const SourceFile& source) {
        return QFileInfo(source.name).fileName().compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == sources.end() ? nullptr : &*found;
}

void addFile(Sources& sources, const QFileInfo& file, const QString& name) {
    if (file.size() > mostBytes || sources.size() == mostFiles) {
        throw Obstacle{.message = Text::tr("%1: too much source for one program. Choose one student's work.")
                                      .arg(file.filePath())};
    }
    const Language language = languageOf(name).value();
    const QByteArray bytes = loadFile(file.filePath());
    const QString text = decoded(bytes);
    // Only javac minds a local code page, and Python may have been told of one. No tool reads UTF-16.
    const bool recode = language == Language::Java || QStringConverter::encodingForData(bytes);
    sources.push_back({name, language, recode ? text.toUtf8() : bytes, text, codeOf(text, language)});
}

/// Hidden entries, links to folders and what tools have generated are passed over.
void addFolder(Sources& sources, const QDir& top, const QDir& folder, const Extras& extras) {
    static const QStringList generated{"__MACOSX", "CMakeFiles", "venv", "site-packages"};
    for (const QFileInfo& entry :
         folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (extras.leavesOut(entry)) {
            continue;
        }
        if (entry.isFile() && languageOf(entry.fileName())) {
            addFile(sources, entry, top.relativeFilePath(entry.absoluteFilePath()));
        } else if (entry.isDir() && !entry.isSymLink() && !generated.contains(entry.fileName())) {
            addFolder(sources, top, QDir(entry.filePath()), extras);
        }
    }
}

bool mentions(const SourceFile& source, const QFileInfo& file) {
    const QString stem = QRegularExpression::escape(file.completeBaseName());
    const std::optional<Language> language = languageOf(file.fileName());
    switch (source.language) {
    case Language::Python:
        return language == Language::Python &&
               source.has(R"(\b(?:import|from)\s+(?:\w+\s*,\s*)*)" + stem + R"(\b)");
    case Language::Java:
        return language == Language::Java &&
               source.has(R"(\bnew\s+)" + stem + R"(\b|\b)" + stem + R"(\.\w)") &&
               !source.has(R"(\b(?:class|enum|record|interface)\s+)" + stem + R"(\b)");
    default: return language && source.includes().contains(file.fileName(), Qt::CaseInsensitive);
    }
}

void addMentioned(Sources& sources, const QDir& folder, const Extras& extras) {
    const QFileInfoList beside = folder.entryInfoList(QDir::Files, QDir::Name);
    for (qsizetype i = 0; i < sources.size(); ++i) {
        for (const QFileInfo& file : beside) {
            if (languageOf(file.fileName()) && named(sources, file.fileName()) == nullptr &&
                !extras.leavesOut(file) && mentions(sources[i], file)) {
                addFile(sources, file, file.fileName());
            }
        }
    }
}

Sources sourcesAt(const QString& path, const Extras& extras) {
    const QFileInfo top(path);
    Sources sources;
    if (top.isDir()) {
        addFolder(sources, QDir(top.absoluteFilePath()), QDir(path), extras);
    } else if (!top.isFile()) {
        throw Obstacle{.message = Text::tr("%1: there is no such file or folder.").arg(path)};
    } else if (languageOf(path)) {
        addFile(sources, top, top.fileName());
        addMentioned(sources, top.dir(), extras);
    }
    if (sources.isEmpty()) {
        throw Obstacle{.message = Text::tr("%1: no source file in C, C++, Java or Python.").arg(path)};
    }
    return sources;
}

} // namespace

std::optional<Language> languageOf(const QString& fileName) {
    const QString suffix = QFileInfo(fileName).suffix().toLower();
    for (const auto& [known, language] : suffixes) {
        if (suffix == QLatin1String(known)) {
            return language;
        }
    }
    return std::nullopt;
}

QStringList sourcePatterns() {
    QStringList patterns;
    for (const auto& [suffix, language] : suffixes) {
        patterns << QString("*.") + suffix;
    }
    return patterns;
}

bool SourceFile::has(const QString& pattern) const {
    return code.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
}

QString SourceFile::captured(const QString& pattern) const {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(code).captured(1);
}

QStringList SourceFile::includes() const {
    static const QRegularExpression line(R"re(^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)")re",
                                         QRegularExpression::MultilineOption);
    QStringList names;
    for (const QRegularExpressionMatch& match : line.globalMatch(text)) {
        names << match.captured(1);
    }
    return names;
}

bool Extras::leavesOut(const QFileInfo& file) const {
    return std::ranges::any_of(leftOut, [&](const QString& pattern) {
        return QRegularExpression::fromWildcard(pattern, Qt::CaseInsensitive)
            .match(file.fileName())
            .hasMatch();
    });
}

Sources gatherSources(const QString& path, const Extras& extras) {
    Sources sources = sourcesAt(path, extras);
    for (const QString& shared : extras.shared) {
        for (const SourceFile& source : sourcesAt(shared, {})) {
            if (named(sources, QFileInfo(source.name).fileName()) == nullptr) {
                sources.push_back(source);
            }
        }
    }
    return sources;
}

QByteArray loadFile(const QString& path) {
    try {
        return readFile(path);
    } catch (const FileError& error) {
        throw Obstacle{.message = Text::tr("%1: cannot read: %2").arg(path, error.what())};
    }
}

void storeFile(const QString& path, const QByteArray& bytes) {
    QFileInfo(path).dir().mkpath(".");
    try {
        writeFile(path, bytes);
    } catch (const FileError& error) {
        throw Obstacle{.message = Text::tr("%1: cannot write: %2").arg(path, error.what())};
    }
}

} // namespace chalkgrid::ui
