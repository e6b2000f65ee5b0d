#include "ui/games/grid/maker/draft.h"

#include <QDataStream>
#include <QJsonArray>
#include <QJsonDocument>

namespace chalkgrid::ui {
namespace {

/// Never translated, since it is read back.
QString rangeInWords(grid::Range range) {
    return range.least == range.most ? QString::number(range.least)
                                     : QString("%1 to %2").arg(range.least).arg(range.most);
}

/// A backslash keeps a comma or an equals sign as part of a choice.
QString escapedChoice(QString text) {
    return text.replace(QRegularExpression(R"(([\\,=]))"), R"(\\1)");
}

/// Binds all the members, so that a new one cannot be forgotten.
auto membersOf(Draft& draft) {
    auto& [a, b, c, rows, columns, d, e, numbers, f, g, h, i, j, k, l, m, n, o, p, programs, q, r, s, t, u,
           origin] = draft;
    return std::tie(a, b, c, rows.least, rows.most, columns.least, columns.most, d, e, numbers.least,
                    numbers.most, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u);
}

const QByteArray savedMark = "chalkgrid-draft 1\n";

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
                .isSquare = form.isSquare,
                .hasNumbers = form.numbers.has_value(),
                .pieces = form.numbers ? blank().pieces : Table(),
                .falls = form.falls,
                .hasTurns = !form.turns.empty(),
                .turns = definition.manifest["turns"].toVariant().toStringList(),
                .separator = QString::fromStdString(form.separator),
                .input = QString::fromStdString(form.input),
                .answer = form.answer,
                .solution = definition.solution,
                .judge = definition.judge,
                .programs = definition.programFiles(),
                .origin = definition.files};
    draft.numbers = form.numbers.value_or(draft.numbers);
    for (std::size_t i = 0; const grid::Piece& piece : form.palette) {
        const ExerciseDefinition::Look& look = definition.looks[i++];
        draft.pieces.append({QString::fromStdString(piece.text), QString::fromStdString(piece.name),
                             look.shape, look.colour,
                             piece.count == grid::Piece().count ? QString() : rangeInWords(piece.count)});
    }
    for (const grid::Parameter& parameter : form.parameters) {
        draft.parameters.append(rowOf(parameter, form, definition.labels[draft.parameters.size()]));
    }
    for (const ExerciseDefinition::Mistake& mistake : definition.mistakes) {
        draft.mistakes.append(rowOf(mistake));
    }
    if (const std::optional<Function>& function = definition.function) {
        draft.function = function->name;
        draft.cell = function->cell;
        draft.result = function->result;
        draft.arguments = definition.manifest["function"]["arguments"].toVariant().toStringList();
    }
    return draft;
}

QByteArray Draft::saved() const {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    Draft copy = *this;
    std::apply([&](const auto&... member) { (stream << ... << member); }, membersOf(copy));
    stream << QMap(programs) << QMap(origin);
    return savedMark + bytes;
}

Draft Draft::restored(const QByteArray& bytes) {
    QDataStream stream(bytes.mid(savedMark.size()));
    stream.setVersion(QDataStream::Qt_6_4);
    Draft draft;
    std::array<QMap<QString, QByteArray>, 2> files;
    if (bytes.startsWith(savedMark)) {
        std::apply([&](auto&... member) { (stream >> ... >> member); }, membersOf(draft));
        stream >> files[0] >> files[1];
    }
    draft.programs = files[0].toStdMap();
    draft.origin = files[1].toStdMap();
    if (stream.status() != QDataStream::Ok || !draft.programs.contains(draft.solution)) {
        throw FileError(tr("The copy is damaged."));
    }
    return draft;
}

QString Draft::nameOf(grid::Parameter::Kind kind) {
    return kind == grid::Parameter::Kind::Text    ? "text"
           : kind == grid::Parameter::Kind::Place ? "place"
                                                  : QString();
}

QStringList Draft::rowOf(const grid::Parameter& parameter, const grid::Form& form,
                         const QStringList& labels) {
    QStringList parts;
    QString values = rangeInWords(parameter.range);
    if (parameter.kind == grid::Parameter::Kind::Place) {
        for (const int piece : parameter.standsOn) {
            const QString text = QString::fromStdString(form.textOf(piece));
            parts << (text.contains(u' ') ? "“" + text + "”" : text);
        }
        values = "from " + QString::number(parameter.countsFrom) +
                 (parts.isEmpty() ? "" : ", on " + parts.join(u' '));
    } else if (parameter.kind == grid::Parameter::Kind::Text) {
        std::ranges::transform(parameter.choices, std::back_inserter(parts), QString::fromStdString);
        values.prepend(parts.join(QString()) + ", ");
    } else if (!parameter.choices.empty()) {
        for (const std::string& choice : parameter.choices) {
            const QString text = QString::fromStdString(choice);
            const QString label = labels.value(parts.size(), text);
            parts << escapedChoice(text) + (label == text ? QString() : " = " + escapedChoice(label));
        }
        values = parts.join(", ");
    }
    return {QString::fromStdString(parameter.name), nameOf(parameter.kind), values};
}

QStringList Draft::rowOf(const ExerciseDefinition::Mistake& mistake) {
    const bool isEdit = !mistake.replace.isEmpty();
    return {isEdit ? mistake.replace.simplified() + " → " + mistake.with.simplified() : mistake.source,
            QString::fromStdString(mistake.words.title),
            QString::fromStdString(mistake.words.hint),
            isEdit ? QString() : mistake.source,
            mistake.replace,
            mistake.with};
}

QString Draft::usualValues(const QString& kind) {
    return kind.isEmpty()                                 ? "1 to 5"
           : kind == nameOf(grid::Parameter::Kind::Place) ? "from 0"
                                                          : "UDLR, 1 to 12";
}

void Draft::setResult(Function::Result kind) {
    using grid::AnswerKind;
    result = kind;
    answer = kind >= Function::Result::Board                                ? AnswerKind::Board
             : kind == Function::Result::Cells                              ? AnswerKind::Cells
             : kind == Function::Result::Text && answer == AnswerKind::Path ? AnswerKind::Path
                                                                            : AnswerKind::Words;
}

void Draft::setHasNumbers(bool has) {
    if (std::exchange(hasNumbers, has) != has) {
        separator = has && separator.isEmpty() ? " " : !has && separator == u" " ? QString() : separator;
        cell = has ? Function::CellType::Int : Function::CellType::Char;
    }
}

Draft::Examples Draft::originalExamples() const {
    if (origin.empty()) {
        return {};
    }
    ExerciseDefinition original = readExercise(origin);
    return {std::move(original.form), std::move(original.examples)};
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
    const QString cells = separator.isEmpty() ? "line" : "line.split(" + quoted(separator) + ")";
    text += QString("board = [%1 for line in lines[%2:%3]]\n")
                .arg(hasNumbers            ? "[int(cell) for cell in " + cells + "]"
                     : separator.isEmpty() ? "list(line)"
                                           : cells,
                     before > 0 ? QString::number(before) : QString(),
                     after.isEmpty() ? QString() : QString::number(-after.size()))
                .remove("[:]");
    text += "rows, columns = len(board), len(board[0])\n";
    for (const QStringList& parameter : parameters) {
        const QString name = parameter[0].trimmed();
        if (const qsizetype line = after.indexOf(u'{' + name + u'}');
            line >= 0 && name.contains(QRegularExpression(R"(\A[A-Za-z_]\w*\z)"))) {
            const bool isPlace = parameter[ParameterKind] == nameOf(grid::Parameter::Kind::Place);
            const bool isNumber =
                parameter[ParameterKind].isEmpty() && !parameter[ParameterValues].contains(u',');
            text += QString(isPlace    ? "%1_row, %1_column = map(int, lines[%2].split())\n"
                            : isNumber ? "%1 = int(lines[%2])\n"
                                       : "%1 = lines[%2]\n")
                        .arg(name)
                        .arg(line - after.size());
        }
    }
    text += "\n# Put the rules here.\n";
    const QString empty = hasNumbers ? "0" : quoted(pieces.value(0).value(0));
    switch (answer) {
    case grid::AnswerKind::Words:
        text += "print(sum(cell != " + empty + " for row in board for cell in row))\n";
        break;
    case grid::AnswerKind::Board:
        text += "for row in board:\n    print(" + quoted(separator) +
                (hasNumbers ? ".join(map(str, row)))\n" : ".join(row))\n");
        break;
    case grid::AnswerKind::Path: text += "print(\"RD\")\n"; break;
    case grid::AnswerKind::Cells:
        text += "for r in range(rows):\n    for c in range(columns):\n        if board[r][c] != " + empty +
                ":\n            print(r, c)\n";
    }
    return text.toUtf8();
}

} // namespace chalkgrid::ui
