#include "ui/runner/languages/source_file.h"

#include "engine/record/tokens.h"
#include "ui/base/text.h"
#include "ui/runner/languages/languages.h"

namespace chalkgrid::ui {
namespace {

/// In Shift-JIS, GBK and Big5, a character's second byte may be a backslash's. A tool that does not know the
/// code page would have it join two lines, or keep a string from ending.
QByteArray withoutHalfCharacters(const QByteArray& bytes) {
    static const QRegularExpression ofNoEscape(R"re((?<=[\x81-\xfe])\\(?![nrt0"'\\]))re");
    static const QRegularExpression beforeLastQuote(
        R"re((?<=[\x81-\xfe])\\(?="[^"\n]*(?:"[^"\n]*"[^"\n]*)*$))re", QRegularExpression::MultilineOption);
    return encodingOf(bytes) != QStringConverter::Latin1
               ? bytes
               : QString::fromLatin1(bytes).replace(ofNoEscape, "?").replace(beforeLastQuote, "?").toLatin1();
}

/// With a space for each token of these kinds.
QString without(std::initializer_list<record::Token::Kind> kinds, std::string_view text,
                const std::vector<record::Token>& tokens) {
    std::string kept;
    const char* from = text.data();
    for (const record::Token& token : tokens) {
        if (std::ranges::count(kinds, token.kind) > 0) {
            kept.append(from, token.text.data()) += ' ';
            from = token.text.data() + token.text.size();
        }
    }
    return QString::fromStdString(kept.append(from, text.data() + text.size()));
}

} // namespace

QRegularExpression codePattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

SourceFile::SourceFile(QString fileName, QByteArray bytes)
    : name(std::move(fileName)), language(languageOf(name)), isHeader(ui::isHeader(name)),
      isNotebook(ui::isNotebook(name)), saved(std::move(bytes)),
      whole(isNotebook ? language->programInNotebook(saved) : asText(saved)) {
    using Kind = record::Token::Kind;
    static const QRegularExpression space(R"(\s+)");
    static const QRegularExpression lineEnds(
        R"(^\s*\n|\h*\r?(?:\n\s*)?\z|\h*\r?(?=\n)|(?<=\n)(?:\h*\r?\n)+)");
    const std::string source = inUtf8().toStdString();
    const std::vector<record::Token> tokens = record::tokensOf(source, language->facts.syntax);
    text = without({Kind::Comment}, source, tokens);
    code = without({Kind::Comment, Kind::Quoted}, source, tokens);
    essence = QString(text).remove(language->facts.syntax.indentsBlocks ? lineEnds : space);
    outline = language->outlineOf(*this);
    outline.needs -= outline.defines;
}

QByteArray SourceFile::toKeep() const {
    return QStringConverter::encodingForData(saved) ? asText(saved).toUtf8() : saved;
}

SourceFile SourceFile::withText(const QString& other) const {
    SourceFile changed = *this;
    changed.whole = other;
    changed.saved = other.toUtf8();
    return changed;
}

QByteArray SourceFile::bytewise() const {
    return isNotebook || QStringConverter::encodingForData(saved) ? whole.toUtf8()
                                                                  : withoutHalfCharacters(saved);
}

QByteArray SourceFile::inUtf8() const {
    return asText(bytewise()).toUtf8();
}

bool SourceFile::isOfFamily(const SourceFile& other) const {
    return language->facts.family == other.language->facts.family;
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
    return isOfFamily(other) && (includes(other) || outline.needs.intersects(other.outline.defines));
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
