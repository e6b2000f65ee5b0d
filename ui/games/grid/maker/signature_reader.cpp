#include "ui/games/grid/maker/signature_reader.h"

namespace chalkgrid::ui {
namespace {

using ParameterKind = grid::Parameter::Kind;

bool matches(const QString& name, const char* pattern) {
    return name.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

/// Nothing if it takes none.
std::optional<std::size_t> boardOf(const Signature& signature) {
    const auto likelihood = [&](const Signature::Parameter& one) {
        const QString name = QRegularExpression::escape(one.name);
        return one.type.base != Type::Base::Unknown ? (one.type.isBoard() ? 4 : 0)
               : signature.body.contains(codePattern(R"(\b)" + name + R"(\[[^\n]*\]\[)")) ? 3
               : matches(one.name, "board|grid|matrix|image|maze|square|field")           ? 2
                                                                                          : 1;
    };
    const auto best = std::ranges::max_element(signature.parameters, {}, likelihood);
    return best == signature.parameters.end() || likelihood(*best) == 0
               ? std::nullopt
               : std::optional(best - signature.parameters.begin());
}

/// Those that no other function calls come first, and of those the last, which the others lead up to.
std::vector<Signature> candidatesIn(const SourceFile& source) {
    const std::vector<Signature>& all = source.outline.functions;
    std::vector<Signature> found;
    std::copy_if(all.rbegin(), all.rend(), std::back_inserter(found), [](const Signature& one) {
        return boardOf(one) && one.name != u"main" && !one.name.startsWith(u'_') &&
               !one.owners.endsWith(one.name);
    });
    std::ranges::stable_sort(found, {}, [&](const Signature& one) {
        const QRegularExpression call =
            codePattern(R"(\b)" + QRegularExpression::escape(one.name) + R"(\s*\()");
        const bool isHelper = std::ranges::any_of(all, [&](const Signature& other) {
            return other.name != one.name && other.name != u"main" && other.body.contains(call);
        });
        return std::pair(isHelper, matches(one.name, "print|show|display|test"));
    });
    return found;
}

/// The one that the draft names or, for want of that, the likeliest. Nothing for a whole program.
std::optional<Signature> signatureOf(const Draft& draft, const SourceFile& source) {
    const std::vector<Signature> found = candidatesIn(source);
    const auto named = std::ranges::find(found, draft.function, &Signature::name);
    if (named != found.end()) {
        return *named;
    }
    return found.empty() || source.has(source.language->facts.readsInput) ? std::nullopt
                                                                          : std::optional(found.front());
}

/// Texts of one character, which are most likely pieces or moves.
QStringList lettersIn(const SourceFile& source) {
    static const QRegularExpression letter(R"((?<![\w"'])(["'])([!#-&(-\[\]-~])\1(?!\s*\.\s*join))");
    QStringList letters;
    for (const QRegularExpressionMatch& match : letter.globalMatch(source.text)) {
        letters << match.captured(2);
    }
    letters.removeDuplicates();
    return letters;
}

/// The moves that it names, if they are a usual set.
QString movesIn(const SourceFile& source) {
    const QStringList letters = lettersIn(source);
    for (const QString moves : {"UDLR", "udlr", "NSEW", "^v<>", "FLR", "ALR", "GLR"}) {
        const auto named = std::ranges::count_if(moves, [&](QChar move) { return letters.contains(move); });
        // The last may be left to an else.
        if (named >= std::max<qsizetype>(3, moves.size() - 1) || source.text.contains(u'"' + moves + u'"')) {
            return moves;
        }
    }
    return {};
}

bool isText(const Signature::Parameter& parameter) {
    return parameter.type.base == Type::Base::Unknown
               ? matches(parameter.name,
                         R"(word|text|move|command|instruction|path|program|directions|\As\z)")
               : parameter.type.isString();
}

bool isWord(const Signature::Parameter& parameter) {
    return isText(parameter) && matches(parameter.name, "word|text|target|pattern");
}

/// What two numbers are called together, if they are a row and a column.
std::optional<QString> placeOf(const Signature::Parameter& row, const Signature::Parameter& column) {
    for (const auto& [first, second] : {std::pair("row", "col(?:umn)?"), std::pair("r", "c"),
                                        std::pair("i", "j"), std::pair("y", "x"), std::pair("x", "y")}) {
        const QString both = QString(R"(\A(\w*?)_?%1(\d?) \1_?%2\2\z)").arg(first, second);
        const QRegularExpressionMatch match =
            QRegularExpression(both, QRegularExpression::CaseInsensitiveOption)
                .match(row.name + u' ' + column.name);
        if (match.hasMatch() && row.type.base != Type::Base::Text && row.type.base != Type::Base::Char) {
            const QString stem = match.captured(1);
            return (stem.size() > 1                  ? stem
                    : stem.isEmpty() || stem == u"s" ? "start"
                                                     : "goal") +
                   match.captured(2);
        }
    }
    return std::nullopt;
}

/// A bare array's sizes and results are no parameters of the exercise.
bool servesTheArray(const Signature& signature, std::size_t board, std::size_t which) {
    const Signature::Parameter& array = signature.parameters[board];
    const Signature::Parameter& one = signature.parameters[which];
    return one.type.base == Type::Base::Int && !array.type.written.contains(u'<') &&
           (one.type.depth > 0 || array.bounds.contains(one.name) ||
            (std::max(board, which) - std::min(board, which) <= 2 &&
             matches(one.name, R"(\A(?:[nmhw]|(?:n|num)?_?(?:rows|cols|columns)|height|width|\w*size)\z)")));
}

QString declarationOf(const std::optional<Signature>& signature, const SourceFile& source) {
    if (!signature) {
        return source.has(source.language->facts.readsInput) ? "whole" : QString();
    }
    QStringList parts{signature->name, signature->result.written};
    for (const Signature::Parameter& parameter : signature->parameters) {
        parts << parameter.name << parameter.type.written;
    }
    return parts.join(u'|');
}

/// Where no type is written, these decide it.
QString returnsOf(const std::optional<Signature>& signature) {
    static const QRegularExpression statement = codePattern(R"(\breturn\b)");
    return !signature || signature->result.base != Type::Base::Unknown
               ? QString()
               : signature->body.split(u'\n').filter(statement).join(u'|');
}

/// Such as "Flood fill" for floodFill.
QString titleOf(const QString& function) {
    QString title = Function{.name = function}.spellings().back().replace(u'_', u' ').trimmed();
    return title.replace(0, 1, title.left(1).toUpper());
}

} // namespace

SignatureReader::SignatureReader(const Draft& draft) : filled_(Draft::blank()) {
    const SourceFile source = draft.solutionFile();
    const std::optional<Signature> signature = signatureOf(draft, source);
    declaration_ = declarationOf(signature, source);
    returns_ = returnsOf(signature);
    if (!draft.function.isEmpty()) {
        filled_.pieces.clear(); // Those of a saved exercise are hers, however plain.
    }
}

QStringList SignatureReader::functionsOf(const Draft& draft) {
    QStringList names;
    std::ranges::transform(candidatesIn(draft.solutionFile()), std::back_inserter(names), &Signature::name);
    names.removeDuplicates();
    return names;
}

void SignatureReader::follow(Draft& draft) {
    const SourceFile source = draft.solutionFile();
    const std::optional<Signature> signature = signatureOf(draft, source);
    const QString declaration = declarationOf(signature, source);
    if (declaration.isEmpty()) {
        return; // She is in the middle of typing it.
    }
    const QString returns = returnsOf(signature);
    const bool returnsOther = std::exchange(returns_, returns) != returns;
    if (std::exchange(declaration_, declaration) != declaration) {
        choose(draft, signature ? signature->name : QString());
    } else if (signature && !draft.function.isEmpty()) {
        readCells(draft, source, *signature);
        if (returnsOther && draft.isResultGuessed) {
            readResult(draft, *signature);
        }
    }
}

void SignatureReader::choose(Draft& draft, const QString& name) {
    draft.function = name;
    draft.isResultGuessed = false;
    const SourceFile source = draft.solutionFile();
    const std::optional<Signature> signature = signatureOf(draft, source);
    declaration_ = declarationOf(signature, source);
    if (!signature || signature->name != name) {
        return;
    }
    const bool hasUsualInput = draft.input == draft.usualInput(draft.input.startsWith("{rows}"));
    if (draft.title == filled_.title) {
        filled_.title = draft.title = titleOf(name);
    }
    readCells(draft, source, *signature);
    if (const Type& type = signature->parameters[*boardOf(*signature)].type;
        type.base != Type::Base::Unknown) {
        draft.cell = type.base == Type::Base::Int    ? Function::CellType::Int
                     : type.base == Type::Base::Bool ? Function::CellType::Bool
                     : type.depth == 1               ? Function::CellType::Rows
                                                     : Function::CellType::Char;
    }
    readParameters(draft, source, *signature);
    readResult(draft, *signature);
    if (hasUsualInput) {
        draft.input = draft.usualInput(draft.input.startsWith("{rows}"));
    }
}

void SignatureReader::readCells(Draft& draft, const SourceFile& source, const Signature& signature) {
    if (draft.pieces != filled_.pieces || draft.hasNumbers != filled_.hasNumbers) {
        return;
    }
    const std::vector<Signature::Parameter>& parameters = signature.parameters;
    const Type::Base base = parameters[*boardOf(signature)].type.base;
    const QString moves = std::ranges::any_of(parameters, isText) ? movesIn(source) : QString();
    QStringList texts = lettersIn(source);
    texts.removeIf([&](const QString& text) { return moves.contains(text); });
    const bool spellsWords = std::ranges::any_of(parameters, isWord);
    draft.setHasNumbers(base == Type::Base::Int ||
                        (base == Type::Base::Unknown && texts.isEmpty() && !spellsWords));
    draft.pieces = Draft::blank().pieces;
    if (spellsWords) {
        draft.pieces.clear();
        for (char letter = 'A'; letter <= 'Z'; ++letter) {
            draft.pieces.append({QString(letter), {}, {}, {}, {}});
        }
    } else if (base != Type::Base::Bool && !texts.isEmpty() && texts != QStringList(".")) {
        const auto empty =
            std::ranges::find_if(texts, [](const QString& text) { return QString("._-0").contains(text); });
        const QString first = empty != texts.end() ? *empty : texts.contains("1") ? "0" : ".";
        texts.removeAll(first);
        draft.pieces = {{first, Draft::tr("empty"), {}, {}, {}}};
        for (const QString& text : texts.mid(0, grid::maxPieces - 1)) {
            draft.pieces.append({text, text == u"#" ? Draft::tr("wall") : text, {}, {}, {}});
        }
    }
    filled_.pieces = draft.pieces;
    filled_.hasNumbers = draft.hasNumbers;
}

void SignatureReader::readParameters(Draft& draft, const SourceFile& source, const Signature& signature) {
    const std::vector<Signature::Parameter>& parameters = signature.parameters;
    const std::size_t board = *boardOf(signature);
    Draft::Table rows;
    draft.arguments.clear();
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const Signature::Parameter& one = parameters[i];
        if (i == board) {
            draft.arguments << "board";
        }
        if (i == board || one.isOptional ||
            (source.language->facts.hasBareArrays && servesTheArray(signature, board, i))) {
            continue;
        }
        QStringList row{one.name,
                        {},
                        one.type.base == Type::Base::Bool ? "false, true"
                        : draft.hasNumbers                ? "0 to 9"
                                                          : Draft::usualValues({})};
        if (const auto place = i + 1 < parameters.size() && i + 1 != board ? placeOf(one, parameters[i + 1])
                                                                           : std::nullopt) {
            row = {*place, Draft::nameOf(ParameterKind::Place),
                   Draft::usualValues(Draft::nameOf(ParameterKind::Place))};
            ++i;
        } else if (isText(one) || one.type.base == Type::Base::Char) {
            QString letters = movesIn(source);
            if (isWord(one) || !isText(one)) {
                letters.clear();
                for (const QStringList& piece : std::as_const(draft.pieces)) {
                    letters += piece[Draft::PieceText].left(1).trimmed();
                }
            }
            row = {one.name, Draft::nameOf(ParameterKind::Text),
                   (letters.isEmpty() ? "UDLR" : letters) + (!isText(one)  ? ", 1"
                                                             : isWord(one) ? ", 1 to 8"
                                                                           : ", 1 to 12")};
        }
        // What she has made of it stays, as long as it is there by its name or at its place.
        const auto named = std::ranges::find(draft.parameters, row.front(),
                                             [](const QStringList& old) { return old.front(); });
        const QStringList old =
            named != draft.parameters.end() ? *named : draft.parameters.value(rows.size());
        const bool isHers = !old.isEmpty() && !filled_.parameters.contains(old) &&
                            (old[Draft::ParameterKind] == row[Draft::ParameterKind] ||
                             (named != draft.parameters.end() &&
                              row[Draft::ParameterKind] != Draft::nameOf(ParameterKind::Place)));
        rows << (isHers && std::ranges::count(rows, old) == 0 ? old : row);
        filled_.parameters << row;
        draft.arguments << rows.back().front().trimmed();
    }
    draft.parameters = rows;
}

void SignatureReader::readResult(Draft& draft, const Signature& signature) {
    using Result = Function::Result;
    const Type& type = signature.result;
    const Signature::Parameter& last = signature.parameters.back();
    const bool fillsAList = last.type.base == Type::Base::Int && !last.bounds.isEmpty() &&
                            &last != &signature.parameters[*boardOf(signature)];
    const bool hasPairs = matches(type.written, "pair|tuple|point|List<int") ||
                          matches(signature.name, "cells|position|coord|locat|places");
    const bool walks = std::ranges::any_of(signature.parameters, isText) && signature.parameters.size() > 3;
    // With no type to go by, the driver shows whatever it gets, and that tells the rest.
    draft.isResultGuessed = type.written.isEmpty() || (type.base == Type::Base::Unknown && !hasPairs);
    draft.setResult(fillsAList                         ? (last.type.depth > 1 ? Result::Cells : Result::Ints)
                    : type.base == Type::Base::Nothing ? Result::InPlace
                    : draft.isResultGuessed            ? Result::Int
                    : type.base == Type::Base::Unknown ? Result::Cells
                    : type.isString() || (type.base == Type::Base::Char && type.depth == 0) ? Result::Text
                    : type.depth == 0 ? (type.base == Type::Base::Bool ? Result::Bool : Result::Int)
                    : type.base == Type::Base::Int && (hasPairs || (walks && type.depth == 1)) ? Result::Cells
                    : type.isBoard()                                                           ? Result::Board
                                     : Result::Ints);
}

Function::Result SignatureReader::resultShownBy(const QString& output, const grid::Form& form, Size board) {
    using Result = Function::Result;
    const QString text = output.trimmed();
    const bool walks = std::ranges::count(form.parameters, ParameterKind::Text, &grid::Parameter::kind) > 0 &&
                       std::ranges::count(form.parameters, ParameterKind::Place, &grid::Parameter::kind) > 0;
    const bool isPairs = matches(text, R"(\A[\[{](?:[(\[]-?\d+, -?\d+[)\]](?:, )?)*[\]}]\z|\Aset\(\)\z)") &&
                         (board.width != 2 || text.count(u',') != 2 * board.height - 1);
    if (isPairs || matches(text, R"(\A\(-?\d+, -?\d+\)\z)") ||
        (walks && matches(text, R"(\A\[\d+, \d+\]\z)"))) {
        return Result::Cells;
    }
    return text == u"None"                       ? Result::InPlace
           : text == u"true" || text == u"false" ? Result::Bool
           : matches(text, R"(\A[\[(][\[('"])")  ? Result::Board
           : matches(text, R"(\A[\[(])")         ? Result::Ints
           : matches(text, R"(\A['"])")          ? Result::Text
                                                 : Result::Int;
}

} // namespace chalkgrid::ui
