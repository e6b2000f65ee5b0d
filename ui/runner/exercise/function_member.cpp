// What "function" in exercise.json asks for.
#include "engine/core/text.h"
#include "engine/grid/notation.h"
#include "ui/runner/exercise/manifest.h"
#include "ui/runner/languages/languages.h"

namespace chalkgrid::ui {

bool isWrittenNumber(const std::string& text) {
    const std::optional<int> number = integerOf(text);
    return number && std::to_string(*number) == text;
}

QString asIdentifier(const std::string& name) {
    const QString plain = QString::fromStdString(name).replace(codePattern(R"(\A(?=\d)|\W+)"), "_");
    const bool isTaken =
        plain == u"result" || std::ranges::any_of(allLanguages(), [&](const Language* language) {
            return language->facts.keywords.contains(plain);
        });
    return isTaken ? plain + u'_' : plain;
}

namespace {

using grid::Parameter;
using grid::Part;
using Kind = Function::Argument::Kind;

Kind kindOf(const Parameter& parameter) {
    const auto isTruth = [](const std::string& text) { return text == "true" || text == "false"; };
    return parameter.kind == Parameter::Kind::Text                   ? Kind::Text
           : std::ranges::all_of(parameter.choices, isWrittenNumber) ? Kind::Int
           : std::ranges::all_of(parameter.choices, isTruth)         ? Kind::Bool
                                                                     : Kind::Text;
}

/// Gives, for the board and then each parameter, its place among the arguments.
std::vector<int> readArguments(const QJsonObject& member, const grid::Form& form, Function& function) {
    QStringList names{"board"};
    for (const Parameter& parameter : form.parameters) {
        names << QString::fromStdString(parameter.name);
    }
    const QStringList order = member.contains(u"arguments") ? json::texts(member, "arguments") : names;
    if (!std::ranges::is_permutation(order, names)) {
        throw DataError(Manifest::tr("\"arguments\" must list each of these once: %1.").arg(names.join(", ")),
                        "arguments");
    }
    std::vector<int> places(names.size());
    function.arguments.clear();
    for (const QString& name : order) {
        const qsizetype which = names.indexOf(name);
        places[which] = static_cast<int>(function.arguments.size());
        const QString identifier = asIdentifier(name.toStdString());
        if (which == 0) {
            function.arguments.push_back({name});
        } else if (form.parameters[which - 1].kind == Parameter::Kind::Place) {
            function.arguments.push_back({identifier + "Row", Kind::Int});
            function.arguments.push_back({identifier + "Column", Kind::Int});
        } else {
            function.arguments.push_back({identifier, kindOf(form.parameters[which - 1])});
        }
    }
    return places;
}

/// A driver finds a field by the text next to it, on the side of the board.
void requireClearFields(const grid::Form& form, const std::vector<Part>& parts) {
    const auto board = std::ranges::find(parts, Part::Kind::Board, &Part::kind);
    for (auto part = parts.begin() + 1; part != parts.end(); part += 2) {
        const std::string_view border = part < board ? part[1].text : part[-1].text;
        const auto holdsBorder = [&](const std::string& text) {
            return text.find(border) != std::string::npos;
        };
        if (part != board && (holdsBorder("-0123456789") ||
                              (part->kind == Part::Kind::Parameter &&
                               std::ranges::any_of(form.parameters[part->parameter].choices, holdsBorder)))) {
            throw DataError(Manifest::tr("For a function, put %1 on a line of its own in the input.")
                                .arg(QString::fromStdString(std::string(part->text))),
                            "input");
        }
    }
}

QString layoutOf(const grid::Form& form, const Function& function, const std::vector<int>& places) {
    const std::vector<Part> parts = grid::partsOf(form);
    requireClearFields(form, parts);
    QString layout;
    for (const Part& part : parts) {
        if (part.kind == Part::Kind::Literal) {
            const QString text = QString::fromStdString(std::string(part.text));
            std::ignore = Manifest::inOneLine(QString(text).remove(u'\n'), "input");
            layout += text;
        } else if (part.kind != Part::Kind::Parameter) {
            layout +=
                part.kind == Part::Kind::Board ? Function::field(places[0], '#') : Function::field(-1, 'i');
        } else if (const int place = places[part.parameter + 1];
                   form.parameters[part.parameter].kind == Parameter::Kind::Place) {
            const char kind = form.parameters[part.parameter].countsFrom == 1 ? 'p' : 'i';
            layout += Function::field(place, kind) + u' ' + Function::field(place + 1, kind);
        } else {
            layout += Function::field(place, static_cast<char>(function.arguments[place].kind));
        }
    }
    return layout;
}

} // namespace

Function readFunction(const QJsonObject& member, const grid::Form& form) {
    json::requireOnly(member, {"name", "board", "returns", "arguments"});
    Function function{
        .name = Manifest::textOf(member, "name", 80, true),
        .cell = static_cast<Function::CellType>(Manifest::wordOf(member, "board", Function::cellNames)),
        .result = static_cast<Function::Result>(Manifest::wordOf(member, "returns", Function::resultNames)),
        .separator = QString::fromStdString(form.separator)};
    if (!function.name.contains(QRegularExpression(R"(\A[A-Za-z_]\w*\z)")) || function.name == u"main") {
        throw DataError(
            Manifest::tr("The function's name must be of plain letters, digits and _, and not main."),
            "function");
    }
    for (const grid::Piece& piece : form.palette) {
        function.pieces << QString::fromStdString(piece.text);
        function.isIndexed = function.isIndexed || (!function.hasLetters() && !isWrittenNumber(piece.text));
    }
    const bool fitsInChar = form.numbers ? form.numbers->least >= 0 && form.numbers->most <= 9
                                         : std::ranges::all_of(form.palette, [](const grid::Piece& piece) {
                                               return piece.text.size() == 1;
                                           });
    if (function.cell == Function::CellType::Char && !fitsInChar) {
        throw DataError(
            Manifest::tr(
                "A board of char needs cells of one plain character. Give the function int or rows."),
            "function");
    }
    if (function.cell == Function::CellType::Bool && form.pieces() != grid::Range{0, 1}) {
        throw DataError(Manifest::tr("A board of bool needs two pieces, or the numbers 0 and 1."),
                        "function");
    }
    function.layout = layoutOf(form, function, readArguments(member, form, function));
    return function;
}

} // namespace chalkgrid::ui
