#include "ui/runner/source_file.h"

#include "ui/runner/toolchain.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <array>

namespace chalkgrid::ui {
namespace {

constexpr std::array<std::pair<const char*, Language>, 14> suffixes{{{"cpp", Language::Cpp},
                                                                     {"cc", Language::Cpp},
                                                                     {"cxx", Language::Cpp},
                                                                     {"c", Language::C},
                                                                     {"java", Language::Java},
                                                                     {"py", Language::Python},
                                                                     {"h", Language::Header},
                                                                     {"hpp", Language::Header},
                                                                     {"hh", Language::Header},
                                                                     {"hxx", Language::Header},
                                                                     {"inc", Language::Header},
                                                                     {"inl", Language::Header},
                                                                     {"ipp", Language::Header},
                                                                     {"tpp", Language::Header}}};

/// Editors on Windows save UTF-16 and local code pages. Only comments and messages depend on which.
QString decoded(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    return decoder.hasError() ? QString::fromLatin1(bytes) : text;
}

/// Blanks out the comments, and perhaps the strings.
QString stripped(const QString& text, Language language, bool keepsStrings) {
    static const QString strings = R"("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')";
    static const QRegularExpression likeC(R"((//[^\n]*+|/\*[\s\S]*?\*/)|)" + strings);
    static const QRegularExpression python(R"((#[^\n]*+)|"""[\s\S]*?"""|'''[\s\S]*?'''|)" + strings);
    QString kept;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match :
         (language == Language::Python ? python : likeC).globalMatch(text)) {
        if (!keepsStrings || match.capturedLength(1) > 0) {
            kept.append(QStringView(text).sliced(from, match.capturedStart() - from)).append(u' ');
            from = match.capturedEnd();
        }
    }
    return kept.append(QStringView(text).sliced(from));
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

QRegularExpression codePattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

SourceFile::SourceFile(QString fileName, const QByteArray& saved)
    : name(std::move(fileName)), language(languageOf(name).value()) {
    whole = decoded(saved);
    // Only javac minds a local code page, and Python may have been told of one. No tool reads UTF-16.
    bytes = language == Language::Java || QStringConverter::encodingForData(saved) ? whole.toUtf8() : saved;
    text = stripped(whole, language, true);
    code = stripped(whole, language, false);
    outline = toolchainFor(language).outlineOf(*this);
    outline.needs -= outline.defines;
}

bool SourceFile::isInDraftFolder() const {
    static const QRegularExpression draft(
        R"((?<![a-z])(?:old(?:er)?|backups?|bak|drafts?|copy|copies|archive|previous|unused|trash)(?![a-z]))",
        QRegularExpression::CaseInsensitiveOption);
    return folder().contains(draft);
}

bool SourceFile::includes(const SourceFile& other) const {
    return this != &other && std::ranges::any_of(outline.includes, [&](const QString& written) {
               return QString(written)
                          .replace(u'\\', u'/')
                          .section(u'/', -1)
                          .compare(other.fileName(), Qt::CaseInsensitive) == 0;
           });
}

bool SourceFile::uses(const SourceFile& other) const {
    return &toolchainFor(language) == &toolchainFor(other.language) &&
           (includes(other) || outline.needs.intersects(other.outline.defines));
}

bool SourceFile::saysTheSameAs(const SourceFile& other) const {
    static const QRegularExpression space(R"(\s+)");
    // Python's indentation is part of what it says.
    static const QRegularExpression lineEnds(
        R"(^\s*\n|\h*\r?(?:\n\s*)?\z|\h*\r?(?=\n)|(?<=\n)(?:\h*\r?\n)+)");
    const QRegularExpression& idle = language == Language::Python ? lineEnds : space;
    return language == other.language && QString(text).remove(idle) == QString(other.text).remove(idle);
}

SourceRefs reachedFrom(SourceRefs from, const Sources& sources,
                       bool (SourceFile::*leadsTo)(const SourceFile&) const) {
    for (qsizetype i = 0; i < from.size(); ++i) {
        for (const SourceFile& source : sources) {
            if (!from.contains(&source) && (from[i]->*leadsTo)(source)) {
                from << &source;
            }
        }
    }
    return from;
}

int remoteness(const SourceFile& user, const SourceFile& file) {
    return file.isShared ? 3 : file.folder() == user.folder() ? 0 : file.isInDraftFolder() ? 2 : 1;
}

} // namespace chalkgrid::ui
