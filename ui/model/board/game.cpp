#include "ui/model/board/game.h"

#include "ui/model/board/analyst.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/runner/program/task.h"

namespace chalkgrid::ui {
namespace {

QString placed(TextPosition position, const Phrase& phrase) {
    return QCoreApplication::translate("Reader", "Line %1, column %2: %3")
        .arg(QString::number(position.line), QString::number(position.column), translated(phrase));
}

} // namespace

QString Game::englishTitle() const {
    const InEnglish english;
    return title();
}

QStringList Game::rules() const {
    QStringList names;
    for (const RuleSwitch& one : ruleSwitches()) {
        if (one.isOn) {
            names << one.name;
        }
    }
    return names;
}

const Game& Game::withRules(const QStringList& names) const {
    if (!names.isEmpty()) {
        throw InputError({}, {"%1 has no variants."_tr, title().toStdString()});
    }
    return *this;
}

Entries Game::examples() const {
    return builtInLesson(*this);
}

std::unique_ptr<Analyst> Game::createAnalyst(Player& /*player*/) const {
    return nullptr;
}

check::Case Game::caseOf(const Scene& scene, const Frame& frame) const {
    return task().problemUntil({}).read(scene.programInput(frame).toStdString()).at(0);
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
