#include "ui/output/recording_text.h"

#include "ui/runner/languages/languages.h"
#include "ui/runner/program/check_wording.h"

#include <QJsonArray>

namespace chalkgrid::ui {

QString RecordingText::ending(const record::Recording& recording) {
    switch (recording.ending) {
    case record::Ending::Crash:
        return tr("It crashes here: %1").arg(causeOfCrash(recording.errors, recording.cause));
    case record::Ending::Timeout: return tr("It makes no step for five seconds, and was stopped here.");
    case record::Ending::StepLimit:
        return tr("It was stopped after %Ln step. Is this an endless loop?|It was stopped after %Ln steps. "
                  "Is this an endless loop?",
                  nullptr, static_cast<int>(recording.steps.size()));
    case record::Ending::Repeats:
        return (recording.repeatsACall
                    ? tr("The call at line %1 never ends: it is made again with every variable as it was.")
                    : tr("The loop at line %1 never ends: it has come round with every variable as it was."))
            .arg(recording.loop);
    case record::Ending::NotYet: return tr("The recording goes no further.");
    case record::Ending::Finished: break;
    }
    return recording.isRight() ? tr("It ends with the right answer.") : tr("It ends with a wrong answer.");
}

QString RecordingText::outcomeOf(const record::Recording& recording, int step) {
    const record::Step& one = recording.steps[step];
    QStringList parts;
    if (one.condition) {
        const record::Statement& test = *recording.codeOf(step).testOn(one.line);
        if (test.kind == record::Statement::Kind::EachLoop) {
            parts << (*one.condition ? tr("next item") : tr("no more"));
        } else if (test.headEnd > test.firstLine) {
            parts << (*one.condition ? tr("the whole test: true") : tr("the whole test: false"));
        } else {
            parts << (*one.condition ? tr("true") : tr("false"));
        }
    }
    if (one.returned) {
        parts << tr("returns %1").arg(QString::fromStdString(written(*one.returned, recording.syntax, 40)));
    }
    return parts.join(", ");
}

QString RecordingText::callsOf(const record::Recording& recording, int step) {
    constexpr qsizetype mostShown = 3;
    QStringList sentences;
    for (const auto& [first, last] : recording.callees(step)) {
        if (const record::ValuePtr& result = recording.steps[last].returned;
            result && sentences.size() < mostShown) {
            QStringList arguments;
            for (const std::string& name : recording.parametersOf(first)) {
                const std::string value = written(*recording.valueAt(first, name), recording.syntax, 20);
                arguments << QString::fromStdString(value.size() <= 14 ? value : name);
            }
            sentences << tr("%1(%2) returns %3.")
                             .arg(QString::fromStdString(recording.steps[first].function),
                                  arguments.join(", "),
                                  QString::fromStdString(written(*result, recording.syntax, 60)));
        }
    }
    return sentences.join(u' ');
}

QString RecordingText::plainText(const record::Recording& recording) {
    std::vector<QStringList> lines;
    for (const auto& file : recording.files) {
        lines.push_back(QString::fromStdString(file->text).split(u'\n'));
    }
    QString text;
    for (int i = 0; i < std::ssize(recording.steps); ++i) {
        const record::Step& step = recording.steps[i];
        QStringList notes;
        for (const record::Variable& variable : recording.shownVariables(i)) {
            if (recording.hasChanged(i, variable) || step.previous < 0) {
                notes << QString::fromStdString(variable.name + " = " +
                                                written(*variable.value, recording.syntax, 60));
            }
        }
        if (const QString outcome = outcomeOf(recording, i); !outcome.isEmpty()) {
            notes << outcome;
        }
        for (const Cell cell : step.cells()) {
            notes << (recording.partOf(i)->size.contains(cell) ? tr("at row %1, column %2")
                                                               : tr("at row %1, column %2, off the board"))
                         .arg(cell.y)
                         .arg(cell.x);
        }
        const QString place =
            QString::fromStdString(recording.codeOf(i).name) + u':' + QString::number(step.line);
        const QString code = QString(2 * std::clamp(step.depth, 0, 20), u' ') +
                             lines[step.file].value(step.line - 1).simplified();
        text +=
            (place.leftJustified(18) + u' ' + code.leftJustified(60) + u' ' + notes.join("; ")).trimmed() +
            u'\n';
    }
    text += u'\n' + ending(recording) + u'\n';
    text += tr("Expected:\n%1\nGot:\n%2\n")
                .arg(CheckWording::excerpt(recording.expected), CheckWording::excerpt(recording.output));
    return recording.errors.empty()
               ? text
               : text + tr("Standard error:\n%1\n").arg(CheckWording::excerpt(recording.errors));
}

QJsonObject jsonOf(const record::Recording& recording) {
    QJsonArray steps;
    for (int i = 0; i < std::ssize(recording.steps); ++i) {
        const record::Step& step = recording.steps[i];
        QJsonObject variables;
        for (const record::Variable& variable : recording.shownVariables(i)) {
            variables[QString::fromStdString(variable.name)] =
                QString::fromStdString(written(*variable.value, recording.syntax));
        }
        QJsonArray cells;
        for (const Cell cell : step.cells()) {
            cells.append(QJsonValue(QJsonArray{cell.y, cell.x}));
        }
        QJsonObject object{{"file", QString::fromStdString(recording.codeOf(i).name)},
                           {"line", step.line},
                           {"function", QString::fromStdString(step.function)},
                           {"depth", step.depth},
                           {"variables", variables},
                           {"cells", cells}};
        if (step.condition) {
            object["condition"] = *step.condition;
        }
        if (step.returned) {
            object["returns"] = QString::fromStdString(written(*step.returned, recording.syntax));
        }
        steps << object;
    }
    constexpr std::array endings{"finished", "crash", "timeout", "step limit", "repeats"};
    QJsonObject whole{{"ending", endings.at(static_cast<std::size_t>(recording.ending))},
                      {"output", QString::fromStdString(recording.output)},
                      {"expected", QString::fromStdString(recording.expected)},
                      {"stderr", QString::fromStdString(recording.errors)},
                      {"cause", QString::fromStdString(recording.cause)},
                      {"steps", steps}};
    if (recording.ending == record::Ending::Repeats) {
        whole["loop"] = recording.loop;
    }
    return whole;
}

} // namespace chalkgrid::ui
