#include "ui/games/grid/maker/draft.h"

#include "ui/games/grid/grid_scene.h"
#include "ui/runner/exercise/exercise_folder.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace chalkgrid::ui {
namespace {

QString rangeInWords(grid::Range range) {
    return range.least == range.most ? QString::number(range.least)
                                     : Draft::tr("%1 to %2").arg(range.least).arg(range.most);
}

std::optional<QJsonArray> rangeIn(const QString& words) {
    const QRegularExpressionMatch match =
        QRegularExpression(R"(\A(-?\d{1,9})(?:\s*(?:to|\.\.|-|–)\s*(-?\d{1,9}))?\z)").match(words.trimmed());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return QJsonArray{match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt()};
}

QJsonObject pieceOf(const QStringList& row, qsizetype number) {
    QJsonObject piece{{"text", row[0]}, {"name", row[1].trimmed().isEmpty() ? row[0] : row[1].trimmed()}};
    if (row[0].isEmpty()) {
        throw FileError(Draft::tr("Piece %1 needs its text: what stands for it in the input.").arg(number));
    }
    for (const auto& [key, value] : {std::pair("shape", row[2]), std::pair("color", row[3])}) {
        if (!value.isEmpty()) {
            piece[key] = value;
        }
    }
    if (const std::optional<QJsonArray> count = rangeIn(row[4])) {
        piece["count"] = *count;
    } else if (!row[4].trimmed().isEmpty()) {
        throw FileError(
            Draft::tr("Piece %1: write how many as 1, or as 0 to 4, or leave it empty for any number.")
                .arg(number));
    }
    return piece;
}

/// A backslash keeps a comma or an equals sign as part of a choice.
QString escapedChoice(QString text) {
    return text.replace(QRegularExpression(R"(([\\,=]))"), R"(\\1)");
}

QJsonObject parameterOf(const QStringList& row, qsizetype number) {
    QJsonObject parameter{{"name", row[0].trimmed()}};
    if (const std::optional<QJsonArray> range = rangeIn(row[1])) {
        parameter["range"] = *range;
        return parameter;
    }
    QJsonArray choices;
    QJsonArray labels;
    for (const QRegularExpressionMatch& item :
         QRegularExpression(R"(((?:\\.|[^\\,=])+)(?:=((?:\\.|[^\\,])+))?)").globalMatch(row[1])) {
        const auto textOf = [&](int group) {
            return item.captured(group).trimmed().replace(QRegularExpression(R"(\\(.))"), R"(\1)");
        };
        if (!textOf(1).isEmpty()) {
            choices << textOf(1);
            labels << textOf(item.lastCapturedIndex());
        }
    }
    if (choices.isEmpty()) {
        throw FileError(
            Draft::tr("Parameter %1 needs values: a range such as 1 to 5, or choices such as left, right.")
                .arg(number));
    }
    parameter["choices"] = choices;
    if (labels != choices) {
        parameter["labels"] = labels;
    }
    return parameter;
}

QJsonArray allOf(const QList<QStringList>& rows,
                 const std::function<QJsonObject(const QStringList&, qsizetype)>& objectOf) {
    QJsonArray list;
    for (const QStringList& row : rows) {
        list << objectOf(row, list.size() + 1);
    }
    return list;
}

} // namespace

Draft Draft::blank() {
    Draft draft{.title = tr("My exercise"),
                .pieces = {{".", tr("empty"), {}, {}, {}}, {"#", tr("wall"), {}, {}, {}}},
                .solution = "solution.py"};
    draft.input = draft.usualInput(true);
    draft.programs[draft.solution] = draft.starter();
    return draft;
}

Draft Draft::of(const ExerciseDefinition& definition) {
    const grid::Form& form = definition.form;
    Draft draft{.title = definition.title,
                .question = definition.question,
                .statement = definition.statement,
                .rows = form.rows,
                .columns = form.columns,
                .separator = QString::fromStdString(form.separator),
                .input = QString::fromStdString(form.input),
                .answer = form.answer,
                .solution = definition.solution,
                .judge = definition.judge,
                .programs = definition.programFiles(),
                .examplesForm = form,
                .examples = definition.examples};
    for (std::size_t i = 0; const grid::Piece& piece : form.palette) {
        const ExerciseDefinition::Look& look = definition.looks[i++];
        draft.pieces.append({QString::fromStdString(piece.text), QString::fromStdString(piece.name),
                             look.shape, look.colour,
                             piece.count == grid::Piece().count ? QString() : rangeInWords(piece.count)});
    }
    for (std::size_t i = 0; const grid::Parameter& parameter : form.parameters) {
        QStringList choices;
        for (const std::string& choice : parameter.choices) {
            const QString text = QString::fromStdString(choice);
            const QString label = definition.labels[i][choices.size()];
            choices << escapedChoice(text) + (label == text ? QString() : " = " + escapedChoice(label));
        }
        draft.parameters.append({QString::fromStdString(parameter.name),
                                 choices.isEmpty() ? rangeInWords(parameter.range) : choices.join(", ")});
        ++i;
    }
    for (const ExerciseDefinition::Mistake& mistake : definition.mistakes) {
        draft.mistakes.append({mistake.source, QString::fromStdString(mistake.words.title),
                               QString::fromStdString(mistake.words.hint)});
    }
    return draft;
}

QString Draft::usualInput(bool withSizes) const {
    QString text = withSizes ? "{rows} {columns}\n{board}\n" : "{board}\n";
    for (const QStringList& parameter : parameters) {
        text += u'{' + parameter[0].trimmed() + "}\n";
    }
    return text;
}

QByteArray Draft::starter() const {
    const auto quoted = [](const QString& text) {
        return QString::fromUtf8(
            QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1));
    };
    const int before = static_cast<int>(input.section("{board}", 0, 0).count(u'\n'));
    const QStringList after = input.section("{board}", 1).split(u'\n', Qt::SkipEmptyParts);
    QString text = "import sys\n\nlines = sys.stdin.read().splitlines()\n";
    text += QString("board = [%1 for line in lines[%2:%3]]\n")
                .arg(separator.isEmpty() ? "list(line)" : "line.split(" + quoted(separator) + ")",
                     before > 0 ? QString::number(before) : QString(),
                     after.isEmpty() ? QString() : QString::number(-after.size()))
                .remove("[:]");
    text += "rows, columns = len(board), len(board[0])\n";
    for (const QStringList& parameter : parameters) {
        const QString name = parameter[0].trimmed();
        if (const qsizetype line = after.indexOf(u'{' + name + u'}');
            line >= 0 && name.contains(QRegularExpression(R"(\A[A-Za-z_]\w*\z)"))) {
            text += QString(rangeIn(parameter[1]) ? "%1 = int(lines[%2])\n" : "%1 = lines[%2]\n")
                        .arg(name)
                        .arg(line - after.size());
        }
    }
    text += "\n# " + tr("Put the rules here.") + u'\n';
    const QString empty = quoted(pieces.value(0).value(0));
    switch (answer) {
    case grid::AnswerKind::Words:
        text += "print(sum(cell != " + empty + " for row in board for cell in row))\n";
        break;
    case grid::AnswerKind::Board:
        text += "for row in board:\n    print(" + quoted(separator) + ".join(row))\n";
        break;
    case grid::AnswerKind::Path: text += "print(\"RD\")\n"; break;
    case grid::AnswerKind::Cells:
        text += "for r in range(rows):\n    for c in range(columns):\n        if board[r][c] != " + empty +
                ":\n            print(r, c)\n";
    }
    return text.toUtf8();
}

DrawnExercisePtr Draft::drawn() const {
    QJsonObject manifest{{"format", "chalkgrid-exercise"},
                         {"version", 1},
                         {"title", title},
                         {"rows", QJsonArray{rows.least, rows.most}},
                         {"columns", QJsonArray{columns.least, columns.most}},
                         {"palette", allOf(pieces, pieceOf)},
                         {"parameters", allOf(parameters, parameterOf)},
                         {"input", input},
                         {"answer", QStringList{"words", "board", "cells", "path"}[static_cast<int>(answer)]},
                         {"solution", solution},
                         {"mistakes", allOf(mistakes, [](const QStringList& row, qsizetype /*number*/) {
                              return QJsonObject{{"source", row[0]}, {"title", row[1]}, {"hint", row[2]}};
                          })}};
    for (const auto& [key, value] :
         {std::pair("question", question), std::pair("separator", separator), std::pair("judge", judge)}) {
        if (!value.isEmpty()) {
            manifest[key] = value;
        }
    }
    QStringList used{solution, judge};
    for (const QStringList& mistake : mistakes) {
        used << mistake[0];
    }
    Files files = neededBy(used, programs);
    if (!statement.trimmed().isEmpty()) {
        files[statementName] = statement.toUtf8();
    }
    files[manifestName] = QJsonDocument(manifest).toJson();

    // The examples can be written only once the form is known to be sound.
    const grid::Form form = readExercise(files).form;
    QJsonArray written;
    for (const ExerciseDefinition::Example& example : examples) {
        const grid::Board board = converted(example.board, examplesForm, form);
        QJsonObject object = valuesAsJson(form, board);
        object["title"] = example.title.left(200);
        object["notes"] = example.notes;
        object["board"] = rowsAsJson(form, board);
        written << object;
    }
    manifest["examples"] = written;
    files[manifestName] = QJsonDocument(manifest).toJson();
    return std::make_shared<const DrawnExercise>(files);
}

} // namespace chalkgrid::ui
