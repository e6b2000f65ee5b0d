#include "ui/runner/languages/java_source.h"

#include "engine/record/tokens.h"
#include "ui/base/files.h"

namespace chalkgrid::ui {

std::vector<JavaType> topLevelTypes(const SourceFile& source) {
    static const QRegularExpression piece = codePattern(
        R"(([{}])|(\bpublic\s+(?:[\w-]+\s+)*?)?\b(?:class|enum|record|interface)\s+([\w$]+)|(\bvoid\s+main\s*\())");
    std::vector<JavaType> types;
    int depth = 0;
    bool isBalanced = true;
    bool hasBareMain = false;
    for (const QRegularExpressionMatch& match : piece.globalMatch(source.code)) {
        if (match.capturedLength(1) > 0) {
            depth += match.capturedView(1) == u"{" ? 1 : -1;
            isBalanced = isBalanced && depth >= 0;
        } else if (match.capturedLength(3) > 0 && depth == 0) {
            types.push_back({match.captured(3), match.capturedLength(2) > 0});
        } else if (match.capturedLength(4) > 0 && depth == 1 && !types.empty()) {
            types.back().hasMain = true;
        } else if (match.capturedLength(4) > 0 && depth == 0) {
            hasBareMain = true;
        }
    }
    // Its class is named after the file, and any others lie in that.
    if (hasBareMain && isBalanced && depth == 0) {
        const bool isName = source.stem().contains(codePattern(R"(\A\p{Lu}\w*\z)")) &&
                            std::ranges::count(types, source.stem(), &JavaType::name) == 0;
        return {{isName ? source.stem() : QString("Program"), true, true, true}};
    }
    return types;
}

QString mainClassOf(const SourceFile& source) {
    std::vector<JavaType> types = topLevelTypes(source);
    std::erase_if(types, [](const JavaType& type) { return !type.hasMain; });
    std::ranges::stable_sort(types, std::greater(), [](const JavaType& type) {
        return std::pair(type.isPublic, type.name == "Main");
    });
    return types.empty() ? QString() : types.front().name;
}

QString packagePrefixOf(const SourceFile& source) {
    const QString package = source.captured(R"(^\s*package\s+([\w.]+)\s*;)");
    return package.isEmpty() ? package : package + '.';
}

bool lacksAClass(const SourceFile& source) {
    return std::ranges::any_of(source.outline.functions, [](const Signature& one) {
        return one.owners.isEmpty() && !one.result.written.contains(codePattern(R"(\b(?:record|enum)\b)"));
    });
}

QString classFileOf(const SourceFile& source, bool isDriven) {
    const std::vector<JavaType> types = topLevelTypes(source);
    const auto named = std::ranges::find_if(types, &JavaType::isPublic);
    const bool isWrapped = isDriven && lacksAClass(source);
    return (named != types.end() && !isWrapped ? named->name
            : isDriven                         ? usualClass
                                               : source.stem()) +
           ".java";
}

QByteArray asOnLeetCode(const SourceFile& source, const QSet<QString>& defined) {
    QString text = QString::fromUtf8(source.inUtf8())
                       .remove(codePattern(R"(^\h*import\h+javafx\.util\.(?:Pair|\*)\h*;)"));
    qsizetype afterPackage = 0;
    qsizetype afterImports = 0;
    const std::string bytes = text.toStdString();
    std::string_view keyword;
    for (const record::Token& token : record::tokensOf(bytes, {})) {
        if (token.kind == record::Token::Kind::Comment) {
            continue;
        }
        keyword = keyword.empty() ? token.text : keyword;
        if (keyword != "package" && keyword != "import") {
            break;
        }
        if (token.text == ";") {
            afterImports = QString::fromUtf8(bytes.data(), token.text.data() + 1 - bytes.data()).size();
            afterPackage = std::exchange(keyword, {}) == "package" ? afterImports : afterPackage;
        }
    }
    if (lacksAClass(source)) {
        text.insert(afterImports, "class " + usualClass + " { ") += "\n}\n";
    }
    const bool needsPair = source.has(R"(\bPair\s*[<>(])") && !defined.contains("Pair") &&
                           !source.has(R"(\b(?:class|record)\s+Pair\b|(?<!javafx\.util)\.Pair\s*;)");
    return text.insert(afterPackage, usualImports).toUtf8() +
           (needsPair ? '\n' + readFile(":/drivers/function/Pair.java") : QByteArray());
}

} // namespace chalkgrid::ui
