#include "ui/runner/languages/signature.h"

#include "ui/runner/languages/source_file.h"

namespace chalkgrid::ui {
namespace {

/// At the commas that are in no brackets.
QStringList splitParameters(QStringView list) {
    QStringList parts{QString()};
    int depth = 0;
    for (const QChar letter : list) {
        depth +=
            (QStringView(u"([{<").contains(letter) ? 1 : 0) - (QStringView(u")]}>").contains(letter) ? 1 : 0);
        letter == u',' && depth == 0 ? void(parts << QString()) : void(parts.back() += letter);
    }
    for (QString& part : parts) {
        part = part.simplified();
    }
    parts.removeAll(QString());
    return parts;
}

/// The place of the bracket that closes the one at `open`, or else the text's end.
qsizetype closingBracket(QStringView code, qsizetype open) {
    const QChar close = code[open] == u'(' ? u')' : u'}';
    qsizetype at = open;
    for (int depth = 0; at < code.size(); ++at) {
        if ((depth += (code[at] == code[open] ? 1 : 0) - (code[at] == close ? 1 : 0)) == 0) {
            break;
        }
    }
    return at;
}

Signature::Parameter parameterOf(const QString& text) {
    static const QRegularExpression declaration =
        codePattern(R"(\A(.*?)(\w*+)\s*+((?:\[[^\]]*+\]\s*+)*+)\z)");
    static const QRegularExpression toRows(R"(\(\s*\*\s*(\w+)\s*\)\s*\[)");
    static const QRegularExpression bound(R"(\[\s*(?:static\b)?([^\]]*)\])");
    const QRegularExpressionMatch match =
        declaration.match(text.section(u'=', 0, 0).simplified().replace(toRows, R"( \1[][)"));
    // A parameter that is not used needs no name.
    const bool isNamed = !match.captured(1).isEmpty() && !match.captured(2).isEmpty();
    Signature::Parameter parameter{isNamed ? match.captured(2) : QString(), Type(), {}, text.contains(u'=')};
    for (const QRegularExpressionMatch& one : bound.globalMatch(isNamed ? match.captured(3) : QString())) {
        parameter.bounds << one.captured(1).trimmed();
    }
    parameter.type = Type(isNamed ? match.captured(1) + QString("[]").repeated(parameter.bounds.size())
                                  : match.captured());
    return parameter;
}

/// `head` is what stands before a block. Nothing unless that is a function's body.
std::optional<Signature> signatureIn(const QString& head) {
    static const QRegularExpression start = codePattern(
        R"(\A((?:[^(=\w]++|\w++(?!\s*+(?:::\s*+\w++\s*+)*+\())*+)((?:\w++\s*+::\s*+)*+)(\w++)\s*+\()");
    static const QRegularExpression modifiers = codePattern(
        R"(\b(?:public|private|protected|static|final|inline|virtual|extern|constexpr|synchronized)\b)");
    const QRegularExpressionMatch match = start.match(head);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const qsizetype close = closingBracket(head, match.capturedEnd() - 1);
    const QString trailing = head.mid(close).section("->", 1);
    Signature signature{.name = match.captured(3),
                        .owners = match.captured(2).simplified().remove(u' ').split("::", Qt::SkipEmptyParts),
                        .isMethod = match.capturedLength(2) > 0,
                        .isStatic = match.captured(1).contains(codePattern(R"(\bstatic\b)")),
                        .result = Type(trailing.isEmpty() ? match.captured(1).remove(modifiers) : trailing)};
    for (const QString& text : splitParameters(head.mid(match.capturedEnd(), close - match.capturedEnd()))) {
        if (text != u"void") {
            signature.parameters.push_back(parameterOf(text));
        }
    }
    return signature;
}

} // namespace

Type::Type(QString text) : written(std::move(text).simplified()) {
    static const std::array<std::pair<QRegularExpression, Base>, 5> words{
        {{QRegularExpression(R"(\b(?:[Ss]tring|str|string_view)\b)"), Base::Text},
         {QRegularExpression(R"(\b(?:char|Character)\b)"), Base::Char},
         {QRegularExpression(R"(\b(?:bool|_Bool|[Bb]oolean)\b)"), Base::Bool},
         {QRegularExpression(R"(\b(?:int|Integer|[Ll]ong|short|unsigned|size_t|u?int\d+_t)\b)"), Base::Int},
         {QRegularExpression(R"(\A(?:void|None)\z)"), Base::Nothing}}};
    for (const auto& [pattern, meant] : words) {
        base = base == Base::Unknown && written.contains(pattern) ? meant : base;
    }
    depth = static_cast<int>(written.count(u'[') + written.count(u'<') + written.count(u'*') -
                             written.count("Optional["));
}

std::vector<Signature> signaturesByIndent(const QString& code) {
    static const QRegularExpression statement = codePattern(
        R"(^(\h*+)(?:(@staticmethod)\s++)?(?:class\h++(\w++)|def\h++(\w++)\h*+\(|(?=[^\s)\]}@])))");
    static const QRegularExpression result(R"(\A\)\s*->([^:\n]+))");
    struct Block {
        qsizetype indent = 0;
        QString name; ///< Empty for a function.
        qsizetype start = 0;
    };
    std::vector<Signature> found;
    std::vector<Block> open;
    const auto close = [&](qsizetype indent, qsizetype at) {
        for (; !open.empty() && open.back().indent >= indent; open.pop_back()) {
            if (open.back().name.isEmpty()) {
                found.back().body = code.mid(open.back().start, at - open.back().start);
            }
        }
    };
    for (const QRegularExpressionMatch& match : statement.globalMatch(code)) {
        close(match.capturedLength(1), match.capturedStart());
        if ((!open.empty() && open.back().name.isEmpty()) || match.lastCapturedIndex() < 3) {
            continue;
        }
        Signature signature{
            .name = match.captured(4), .isMethod = !open.empty(), .isStatic = match.hasCaptured(2)};
        std::ranges::transform(open, std::back_inserter(signature.owners), &Block::name);
        open.push_back({match.capturedLength(1), match.captured(3), match.capturedEnd()});
        if (signature.name.isEmpty()) {
            continue;
        }
        const qsizetype end = closingBracket(code, match.capturedEnd() - 1);
        signature.result = Type(result.match(code.mid(end, 200)).captured(1));
        QStringList texts = splitParameters(code.mid(match.capturedEnd(), end - match.capturedEnd()));
        texts.removeIf([](const QString& text) { return text.startsWith(u'*') || text == u"/"; });
        for (const QString& text : texts.mid(signature.isMethod && !signature.isStatic ? 1 : 0)) {
            const QString declared = text.section(u'=', 0, 0);
            signature.parameters.push_back({declared.section(u':', 0, 0).trimmed(),
                                            Type(declared.section(u':', 1)),
                                            {},
                                            declared != text});
        }
        found.push_back(std::move(signature));
    }
    close(0, code.size());
    return found;
}

std::vector<Signature> signaturesInBraces(QString code) {
    static const QRegularExpression beside = codePattern(
        R"(^\h*+#(?:\\\r?\n|[^\n])*+|@[\w.]++(?:\([^()]*+\))?|\[\[\w++\]\]|\b(?:public|private|protected)\s*+:(?!:)|\btemplate\s*+<[^<>]*+>)");
    static const QRegularExpression end("[;{}]");
    static const QRegularExpression scope = codePattern(
        R"(\A[^(=]*?\b(?|(namespace|extern)\b\s*+([\w:]*+)\s*+\z|(class|struct|interface)\s++(\w++)[^(=]*+\z))");
    constexpr qsizetype longestHead = 4000;
    struct Scope {
        QString name;
        bool isClass = false;
    };
    code.replace(beside, " ");
    std::vector<Signature> found;
    std::vector<Scope> scopes;
    for (qsizetype from = 0, at = 0; (at = code.indexOf(end, from)) >= 0; from = at + 1) {
        if (code[at] == u'}' && !scopes.empty()) {
            scopes.pop_back();
        }
        if (code[at] != u'{') {
            continue;
        }
        const QString head = code.mid(from, at - from).right(longestHead).simplified();
        if (const QRegularExpressionMatch match = scope.match(head); match.hasMatch()) {
            scopes.push_back(
                {match.captured(2), match.captured(1) != u"namespace" && match.captured(1) != u"extern"});
            continue;
        }
        const qsizetype open = std::exchange(at, closingBracket(code, at));
        if (std::optional<Signature> signature = signatureIn(head)) {
            for (auto outer = scopes.rbegin(); outer != scopes.rend(); ++outer) {
                signature->owners.prepend(outer->name);
            }
            signature->owners.removeAll(QString());
            signature->isMethod = signature->isMethod || (!scopes.empty() && scopes.back().isClass);
            signature->body = code.mid(open, at - open);
            found.push_back(std::move(*signature));
        }
    }
    return found;
}

} // namespace chalkgrid::ui
