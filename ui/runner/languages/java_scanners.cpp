#include "ui/runner/languages/java_scanners.h"

namespace chalkgrid::ui {
namespace {

/// The text before each { that is open at this place, outermost first.
QStringList blocksAround(const QString& code, qsizetype place) {
    static const QRegularExpression brace("[{}]");
    QStringList open;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : brace.globalMatch(code.left(place))) {
        if (match.captured() == "{") {
            open << code.mid(from, match.capturedStart() - from);
        } else if (!open.isEmpty()) {
            open.pop_back();
        }
        from = match.capturedEnd();
    }
    return open << code.mid(from, place - from).section(u'\n', -2);
}

bool isInALoop(const QStringList& blocks) {
    static const QRegularExpression loop(R"(\b(?:for|while|do)\b)");
    return blocks.mid(2).join(u' ').contains(loop);
}

/// How often, at the least, the code at this place runs: once, or twice if it is in a loop or in a method
/// that is.
int timesRun(const QString& code, qsizetype place) {
    const QStringList blocks = blocksAround(code, place);
    const QString method = blocks.size() > 2
                               ? codePattern(R"((\w+)\s*\([^()]*\)[\w\s,.]*\z)").match(blocks[1]).captured(1)
                               : QString();
    int calls = -1; // Its definition is none.
    if (!method.isEmpty()) {
        for (const QRegularExpressionMatch& call :
             codePattern(R"(\b)" + method + R"(\s*\()").globalMatch(code)) {
            calls += isInALoop(blocksAround(code, call.capturedStart())) ? 2 : 1;
        }
    }
    return isInALoop(blocks) || calls > 1 ? 2 : 1;
}

} // namespace

bool makesSeveralScanners(const Sources& sources) {
    static const QRegularExpression reader(
        R"(\b(?:Scanner|InputStreamReader|BufferedInputStream)\s*\(\s*System\s*\.\s*in\b)");
    int made = 0;
    for (const SourceFile& source : sources) {
        for (const QRegularExpressionMatch& match : reader.globalMatch(source.code)) {
            made += made < 2 ? timesRun(source.code, match.capturedStart()) : 0;
        }
    }
    return made > 1;
}

} // namespace chalkgrid::ui
