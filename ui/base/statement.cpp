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
    static const QRegularExpression formats(
        R"(\n\n(?:[#*_ ]*(?:Input|Eingabe|Entrada|The function|Die Funktion|La función)(?: format)?[.:*_\n]|)"
        R"((?:Your function|Deine Funktion|Tu función) ))",
        QRegularExpression::CaseInsensitiveOption);
    return statement.left(statement.indexOf(formats));
}

} // namespace chalkgrid::ui
