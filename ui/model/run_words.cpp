#include "ui/model/run_words.h"

namespace chalkgrid::ui {

QString RunWords::causeOfCrash(const std::string& errors, const std::string& cause) {
    static const QRegularExpression thrown = codePattern(
        R"re(^(?:Exception in thread "[^"]*" )?(?:\w+\.)*(\w*(?:Error|Exception)\b.*)|^\s*what\(\):\s*(.+)|^((?:vector|basic_string|array|map|sto\w+)\b.*)|(Assertion .* failed)|^((?:free|malloc|munmap_chunk|double free|corrupted|\*\*\* stack)\b.*))re");
    const QString text = QString::fromStdString(errors);
    QString message;
    // Python ends with the error, and Java begins with it.
    for (const QRegularExpressionMatch& match : thrown.globalMatch(text)) {
        message = message.isEmpty() || text.contains("Traceback")
                      ? match.captured(match.lastCapturedIndex()).trimmed()
                      : message;
    }
    const QString signal = QString::fromStdString(cause);
    return !message.isEmpty() ? message.left(200)
           : signal == "segmentation fault"
               ? tr("a segmentation fault. It used memory that is not its own, perhaps outside an array.")
           : signal == "arithmetic error" ? tr("an arithmetic error, most likely a division by zero.")
                                          : signal + u'.';
}

std::optional<SourceLine> RunWords::blamedLine(const QString& errors, const Sources& sources) {
    static const QRegularExpression place = codePattern(
        R"re(File "([^"]+)", line (\d+)|\(([^():]+\.java):(\d+)\)|^([^:\n]+):(\d+):(?:\d+:)? (?:fatal error|error|  required from))re");
    std::optional<SourceLine> blamed;
    for (const QRegularExpressionMatch& match : place.globalMatch(errors)) {
        const int last = match.lastCapturedIndex();
        const QString name = match.captured(last - 1).remove(QRegularExpression(R"(\Asrc/)"));
        const auto source = std::ranges::find_if(sources, [&](const SourceFile& file) {
            return file.name == name ||
                   (file.language == Language::Java &&
                    (file.fileName() == name ||
                     file.outline.defines.contains(name.chopped(std::min<qsizetype>(5, name.size())))));
        });
        // Python's innermost call comes last.
        if (source != sources.end() && (!blamed || source->language == Language::Python)) {
            blamed = {source->name, match.captured(last).toInt()};
        }
    }
    return blamed;
}

QString RunWords::firstCompileError(const QString& errors) {
    static const QRegularExpression error =
        codePattern(R"((?:\berror: |^(?=\w+Error: )|(?=undefined reference))(.+))");
    return error.match(errors).captured(1).trimmed().left(200);
}

} // namespace chalkgrid::ui
