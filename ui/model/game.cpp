#include "ui/model/game.h"

namespace chalkgrid::ui {
namespace {

QString placed(TextPosition position, const Phrase& phrase) {
    return QCoreApplication::translate("Reader", "Line %1, column %2: %3")
        .arg(QString::number(position.line), QString::number(position.column), translated(phrase));
}

} // namespace

QString translated(const Phrase& phrase) {
    return QString::fromStdString(
        phrase.fill(QCoreApplication::translate("Reader", phrase.pattern()).toStdString()));
}

QString describe(const InputError& error) {
    return placed(error.position(), error.cause());
}

QString describe(const Reading& reading) {
    constexpr qsizetype mostShown = 2;
    QStringList lines;
    for (const Notes* notes : {&reading.unkept, &reading.notes}) {
        for (const Note& note : *notes) {
            if (lines.size() < mostShown) {
                lines.append(placed(note.position, note.phrase));
            }
        }
    }
    return lines.join(u'\n');
}

} // namespace chalkgrid::ui
