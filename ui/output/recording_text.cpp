#include "ui/output/recording_text.h"

#include "ui/runner/languages/languages.h"
#include "ui/runner/program/check_wording.h"

#include <QJsonArray>

namespace chalkgrid::ui {

QString RecordingText::ending(const record::Recording& recording) {
    switch (recording.ending) {
    case record::Ending::Crash:
        return tr("It crashes here: %1")
            .arg(causeOfCrash(recording.errors, recording.cause,
                              QString::fromStdString(recording.files.at(0).name)));
    case record::Ending::Timeout: return tr("It makes no step for five seconds, and was stopped here.");
    case record::Ending::StepLimit:
        return tr("It was stopped after %L1 steps. Is this an endless loop?").arg(recording.steps.size());
    case record::Ending::Finished: break;
    }
    return recording.isRight() ? tr("It ends with the right answer.") : tr("It ends with a wrong answer.");
}

QString RecordingText::plainText(const record::Recording& recording) {
    std::vector<QStringList> lines;
    for (const record::Listing& file : recording.files) {
        lines.push_back(QString::fromStdString(file.text).split(u'\n'));
    }
    QString text;
    for (int i = 0; i < std::ssize(recording.steps); ++i) {
        const record::Step& step = recording.steps[i];
        QStringList notes;
        for (const record::Variable& variable : step.variables) {
            if (recording.hasChanged(i, variable) || !recording.before(i)) {
                notes << QString::fromStdString(variable.name + " = " +
                                                written(*variable.value, recording.syntax, 60));
            }
        }
        for (const Cell cell : step.cells) {
            notes << (recording.board.contains(cell) ? tr("at row %1, column %2")
                                                     : tr("at row %1, column %2, off the board"))
                         .arg(cell.y)
                         .arg(cell.x);
        }
        const QString place =
            QString::fromStdString(recording.files[step.file].name) + u':' + QString::number(step.line);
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
    for (const record::Step& step : recording.steps) {
        QJsonObject variables;
        for (const record::Variable& variable : step.variables) {
            variables[QString::fromStdString(variable.name)] =
                QString::fromStdString(written(*variable.value, recording.syntax));
        }
        QJsonArray cells;
        for (const Cell cell : step.cells) {
            cells.append(QJsonValue(QJsonArray{cell.y, cell.x}));
        }
        steps << QJsonObject{{"file", QString::fromStdString(recording.files[step.file].name)},
                             {"line", step.line},
                             {"function", QString::fromStdString(step.function)},
                             {"depth", step.depth},
                             {"variables", variables},
                             {"cells", cells}};
    }
    constexpr std::array endings{"finished", "crash", "timeout", "step limit"};
    return {{"ending", endings.at(static_cast<std::size_t>(recording.ending))},
            {"output", QString::fromStdString(recording.output)},
            {"expected", QString::fromStdString(recording.expected)},
            {"stderr", QString::fromStdString(recording.errors)},
            {"cause", QString::fromStdString(recording.cause)},
            {"steps", steps}};
}

} // namespace chalkgrid::ui
