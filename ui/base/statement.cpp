#include "ui/base/statement.h"

#include "ui/base/translation.h"

#include <QRegularExpression>

namespace chalkgrid::ui {

QString translatedStatement(const QString& statement) {
    QStringList paragraphs = statement.trimmed().split("\n\n");
    for (QString& paragraph : paragraphs) {
        paragraph = translated(paragraph);
    }
    return paragraphs.join("\n\n") + u'\n';
}

QString withoutFormats(const QString& statement) {
    // A teacher may write in any of our languages, whichever the window speaks.
    static const QRegularExpression label(
        R"((?i)\A[#*_ ]*(?:Input|Output|Eingabe|Ausgabe|Entrada|Salida)(?: format)?[.:*_]*(?:(\n|\z)|(?<=[.:*_]) ))");
    static const QRegularExpression ofFunction(R"(\A(?:Your function|Deine Funktion|Tu función) )");
    static const QRegularExpression heading(R"(\A(?:#|\*\*))");
    QStringList kept;
    bool isInSection = false;
    for (const QString& paragraph : statement.trimmed().split("\n\n")) {
        const QRegularExpressionMatch format = label.match(paragraph);
        // A label on a line of its own heads all that follows, up to the next heading.
        isInSection = format.hasMatch() ? format.hasCaptured(1) : isInSection && !paragraph.contains(heading);

        if (!isInSection && !format.hasMatch() && !paragraph.contains(ofFunction)) {
            kept << paragraph;
        }
    }
    return kept.join("\n\n");
}

} // namespace chalkgrid::ui
