#include "ui/runner/languages/function.h"

#include "ui/runner/languages/languages.h"

namespace chalkgrid::ui {
namespace {

bool isCopied(const Type& type) {
    return type.isBoard() && type.written.contains(u'<') && !type.written.contains(u'&');
}

bool fitsBoard(const Function& wanted, const Type& type) {
    const bool isLetters = type.base == Type::Base::Char || type.base == Type::Base::Text;
    // C has long had int for bool.
    const bool isPlainInt = type.base == Type::Base::Int && !type.written.contains(u'<');
    return type.base == Type::Base::Unknown ||
           (type.isBoard() && type.depth <= 2 &&
            (wanted.hasLetters()                      ? isLetters
             : wanted.cell == Function::CellType::Int ? type.base == Type::Base::Int
                                                      : type.base == Type::Base::Bool || isPlainInt));
}

bool fitsArgument(const Function& wanted, Function::Argument::Kind kind, const Type& type) {
    if (kind == Function::Argument::Kind::Board || type.base == Type::Base::Unknown) {
        return fitsBoard(wanted, type);
    }
    return kind == Function::Argument::Kind::Text
               ? type.isString() || (type.base == Type::Base::Char && type.depth == 0)
               : type.depth == 0 && type.base == (kind == Function::Argument::Kind::Int ? Type::Base::Int
                                                                                        : Type::Base::Bool);
}

bool fitsResult(const Function& wanted, const Call& call, bool hasArrays) {
    const Type& type = call.signature.result;
    const auto has = [&](Call::Use use) { return std::ranges::count(call.uses, use) > 0; };
    const bool isInt = type.base == Type::Base::Int && type.depth == 0;
    if (has(Call::Use::Output)) {
        return isInt || type.base == Type::Base::Nothing;
    }
    if (type.base == Type::Base::Unknown) {
        return true;
    }
    switch (wanted.result) {
    case Function::Result::Int: return isInt;
    case Function::Result::Bool:
        return (type.base == Type::Base::Bool && type.depth == 0) || (hasArrays && isInt);
    case Function::Result::Text: return type.isString() || (type.base == Type::Base::Char && type.depth == 0);
    case Function::Result::Ints:
        return type.base == Type::Base::Int && type.depth == 1 &&
               (!type.written.contains(u'*') || has(Call::Use::ResultCount));
    case Function::Result::Cells: return type.base == Type::Base::Int && type.depth > 0;
    case Function::Result::Board: return type.isBoard() || (hasArrays && type.base == Type::Base::Nothing);
    case Function::Result::InPlace: break;
    }
    return true;
}

/// The parameters at the end through which C hands back an array.
std::vector<Call::Use> usesForResult(const Function& wanted, const Signature& signature, std::size_t board) {
    const bool returnsPointer = signature.result.written.contains(u'*') && !signature.result.isString();
    const bool returnsList =
        wanted.result == Function::Result::Ints || wanted.result == Function::Result::Cells;
    std::vector<Call::Use> uses;
    for (std::size_t i = signature.parameters.size() - 1; i > board && (returnsPointer || returnsList); --i) {
        const Signature::Parameter& parameter = signature.parameters[i];
        const bool isWidths =
            i == board + 2 && parameter.name.contains(codePattern("(?i)(?<!return)colu?m?n?_?size"));
        if (parameter.type.base != Type::Base::Int || parameter.type.depth == 0 ||
            parameter.type.written.contains(u'<') || isWidths) {
            break;
        }
        uses.insert(uses.begin(), !returnsPointer             ? Call::Use::Output
                                  : parameter.type.depth == 1 ? Call::Use::ResultCount
                                                              : Call::Use::ResultWidths);
    }
    return uses;
}

/// Rows come first, unless the array's bounds or the names say otherwise.
void nameSizes(Call& call, const std::vector<std::size_t>& sizes) {
    static const QRegularExpression ofColumns(R"(\A(?:w|width|(?:n|num)?_?col(?:umn)?s?)\z)",
                                              QRegularExpression::CaseInsensitiveOption);
    const std::vector<Signature::Parameter>& parameters = call.signature.parameters;
    const QString width = parameters[call.board].bounds.value(1);
    const auto isColumns = [&](std::size_t i) {
        return parameters[i].name == width || parameters[i].name.contains(ofColumns);
    };
    const bool startsWithColumns = !sizes.empty() && isColumns(sizes.front()) &&
                                   (sizes.size() == 1 || parameters[sizes.back()].name != width);
    for (const std::size_t i : sizes) {
        call.uses[i] = parameters[i].type.depth > 0                ? Call::Use::Widths
                       : (i == sizes.front()) == startsWithColumns ? Call::Use::Columns
                                                                   : Call::Use::Rows;
    }
}

std::optional<Call> callOf(const Function& wanted, const Signature& signature, const Language& language) {
    const std::vector<Signature::Parameter>& parameters = signature.parameters;
    const auto before = static_cast<std::size_t>(
        std::ranges::find(wanted.arguments, Function::Argument::Kind::Board, &Function::Argument::kind) -
        wanted.arguments.begin());
    const auto array = std::ranges::find_if(parameters, [&](const Signature::Parameter& one) {
        return language.facts.hasBareArrays && one.type.isBoard() && !one.type.written.contains(u'<');
    });
    Call call{signature, std::vector(wanted.arguments.size(), Call::Use::Argument), before};
    if (array != parameters.end()) {
        call.board = array - parameters.begin();
        const std::vector<Call::Use> last = usesForResult(wanted, signature, call.board);
        const auto sizeCount = std::ssize(parameters) - std::ssize(last) - std::ssize(wanted.arguments);
        if (sizeCount < 0 || sizeCount > 2 || call.board < before || call.board > before + sizeCount) {
            return std::nullopt;
        }
        call.uses.resize(parameters.size() - last.size(), Call::Use::Argument);
        call.uses.insert(call.uses.end(), last.begin(), last.end());
        std::vector<std::size_t> sizes;
        for (std::size_t i = before; i <= before + sizeCount; ++i) {
            if (i != call.board && parameters[i].type.base != Type::Base::Int) {
                return std::nullopt;
            }
            if (i != call.board) {
                sizes.push_back(i);
            }
        }
        nameSizes(call, sizes);
    }
    if (parameters.size() < call.uses.size() ||
        !std::all_of(parameters.begin() + std::ssize(call.uses), parameters.end(),
                     std::mem_fn(&Signature::Parameter::isOptional))) {
        return std::nullopt;
    }
    if (!language.facts.checksTypes) {
        return call;
    }
    for (std::size_t i = 0, argument = 0; i < call.uses.size(); ++i) {
        if (call.uses[i] == Call::Use::Argument &&
            !fitsArgument(wanted, wanted.arguments[argument++].kind, parameters[i].type)) {
            return std::nullopt;
        }
    }
    const Type& board = parameters[call.board].type;
    const bool changesACopy =
        wanted.result == Function::Result::InPlace && language.facts.hasBareArrays && isCopied(board);
    return !changesACopy && fitsResult(wanted, call, array != parameters.end()) ? std::optional(call)
                                                                                : std::nullopt;
}

std::vector<Signature> namesakesIn(const Function& wanted, const SourceFile& source) {
    const QStringList names = wanted.spellings();
    std::vector<Signature> found;
    std::ranges::copy_if(source.outline.functions, std::back_inserter(found), [&](const Signature& one) {
        return names.contains(one.name) && (wanted.owner.isEmpty() || one.owners.endsWith(wanted.owner));
    });
    if (found.empty() && !wanted.owner.isEmpty() &&
        source.has(R"(\b(?:class|struct)\s+)" + wanted.owner + R"(\s*(?:\(\s*\w|:\h*\w|extends\b))")) {
        for (Signature inherited : source.outline.functions) {
            if (names.contains(inherited.name) && inherited.isMethod) {
                inherited.owners.back() = wanted.owner;
                found.push_back(inherited);
            }
        }
    }
    return found;
}

} // namespace

const QStringList Function::cellNames{"char", "int", "bool", "rows"};
const QStringList Function::resultNames{"int", "bool", "text", "ints", "cells", "board", "in place"};

QString Function::field(int argument, char kind) {
    return QString(u'\1') + QChar(argument < 0 ? '-' : 'A' + argument) + QLatin1Char(kind);
}

QStringList Function::spellings() const {
    QString snake;
    QString camel;
    for (qsizetype i = 0; i < name.size(); ++i) {
        const QChar previous = i == 0 ? u'^' : name[i - 1];
        snake += name[i].isUpper() && (previous.isLower() || previous.isDigit()) ? "_" : "";
        snake += name[i].toLower();
        camel += name[i] == u'_'             ? QString()
                 : previous == u'_' && i > 1 ? name[i].toUpper()
                 : i == 0                    ? name[i].toLower()
                                             : name[i];
    }
    return {name, camel, snake};
}

QStringList Function::form(const QStringList& flags, const QString& itsOwner, const QString& itsName) const {
    const bool isWritten = cell == CellType::Rows;
    return QStringList{layout,
                       isWritten ? QString() : separator,
                       cellNames[static_cast<int>(cell)],
                       resultNames[static_cast<int>(result)],
                       (flags + QStringList{hasMany ? "many" : "", isIndexed ? "indexed" : ""}).join(u' '),
                       itsOwner,
                       itsName} +
           (isWritten ? QStringList() : pieces);
}

std::optional<Call> findCall(const Function& wanted, const SourceFile& source) {
    std::vector<Call> calls;
    for (const Signature& signature : namesakesIn(wanted, source)) {
        if (std::optional<Call> call = callOf(wanted, signature, *source.language)) {
            calls.push_back(std::move(*call));
        }
    }
    // A file may keep earlier tries in other classes, and a helper may have the function's name.
    const auto doubtOf = [](const Call& call) {
        return std::pair(call.signature.isMethod && !call.signature.owners.endsWith("Solution"),
                         call.uses.size());
    };
    return calls.empty() ? std::nullopt : std::optional(std::ranges::min(calls, {}, doubtOf));
}

std::optional<Driver> driverFor(const Function& wanted, const SourceFile& source) {
    const std::optional<Call> call = findCall(wanted, source);
    return call ? std::optional(source.language->driverFor(source, wanted, *call)) : std::nullopt;
}

std::optional<Driver> driverForBroken(const Function& wanted, const SourceFile& source) {
    const bool isUnbalanced = source.code.count(u'{') != source.code.count(u'}') ||
                              source.code.count(u'(') != source.code.count(u')');
    if (!source.has(R"(\b(?:)" + wanted.spellings().join(u'|') + R"()\b)") ||
        (!isUnbalanced && !source.outline.functions.empty())) {
        return std::nullopt;
    }
    return driverFor(wanted, SourceFile(source.name, source.language->starterFor(wanted).toUtf8()));
}

CheckError lackOf(const Function& wanted, const SourceFile& source) {
    QString declaration = source.language->declarationOf(wanted);
    if (const QString other = source.language->declarationForAnySize(wanted); !other.isEmpty()) {
        declaration = RunnerText::tr("%1, or for a result of another size: %2").arg(declaration, other);
    }
    const std::vector<Signature> namesakes = namesakesIn(wanted, source);
    const bool changesACopy =
        wanted.result == Function::Result::InPlace &&
        std::ranges::any_of(namesakes,
                            [](const Signature& one) {
                                return std::ranges::any_of(one.parameters,
                                                           [](const Signature::Parameter& parameter) {
                                                               return isCopied(parameter.type);
                                                           });
                            }) &&
        source.language->facts.hasBareArrays;
    QStringList others;
    for (const Signature& one : source.outline.functions) {
        others << one.name;
    }
    others.removeDuplicates();
    others.removeAll("main");
    const QString how =
        changesACopy ? RunnerText::tr("In %1, %2 gets a copy of the board, since its type has no &.")
                           .arg(source.name, wanted.name)
        : !namesakes.empty() ? RunnerText::tr("In %1, %2 takes or returns something else than is wanted.")
                                   .arg(source.name, wanted.name)
        : !wanted.owner.isEmpty() ? RunnerText::tr("%1 has no class %2 with a method %3.")
                                        .arg(source.name, wanted.owner, wanted.name)
        : others.isEmpty() ? RunnerText::tr("%1 has no function %2.").arg(source.name, wanted.name)
                           : RunnerText::tr("%1 has no function %2, only %3.")
                                 .arg(source.name, wanted.name, others.mid(0, 6).join(", "));
    return {.kind = CheckError::Kind::CompileError,
            .message = RunnerText::tr("%1 Write it as: %2").arg(how, declaration),
            .program = source.name};
}

Files startersFor(const Function& wanted) {
    Files files;
    for (const Language* language : allLanguages()) {
        const SourceFile starter("solution." + language->facts.suffixes.front(),
                                 language->starterFor(wanted).toUtf8());
        files.merge(language->withDriver(starter, driverFor(wanted, starter).value()));
    }
    return files;
}

QString asLiterals(const QStringList& texts) {
    QStringList literals;
    for (const QString& text : texts) {
        QString literal;
        for (const QChar letter : text) {
            literal += letter == u'\n' ? QString("\\n")
                       : letter < u' ' ? QString("\\%1").arg(int{letter.unicode()}, 3, 8, QChar('0'))
                       : letter == u'"' || letter == u'\\' ? QString(u'\\') + letter
                                                           : QString(letter);
        }
        literals << u'"' + literal + u'"';
    }
    return literals.join(", ");
}

} // namespace chalkgrid::ui
