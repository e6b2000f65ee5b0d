// How a function in C or C++ is declared and called.
#include "ui/runner/languages/c_family.h"
#include "ui/runner/languages/function.h"

namespace chalkgrid::ui {
namespace {

const QString workLine = QStringLiteral("#include \"work.h\"\n");

QString partOfDriver(const char* name) {
    return QString::fromUtf8(readFile(QString(":/drivers/function/") + name));
}

/// The statements that call a function and write its result.
class CallWriter {
    using Base = Type::Base;
    using Result = Function::Result;
    using Use = Call::Use;

public:
    CallWriter(const SourceFile& source, const Function& function, const Call& call, bool isCpp)
        : function_(function), call_(call), isCpp_(isCpp), board_(call.signature.parameters[call.board]),
          hasArrays_(board_.type.isBoard() && !board_.type.written.contains(u'<')),
          isGeneric_(isCpp && (plain(board_.type) == u"auto" ||
                               source.has(R"(\b(?:class|typename)\s+)" +
                                          QRegularExpression::escape(plain(board_.type)) + R"(\s*[,>])"))) {}

    QString write() && {
        lines_ << "int chalkgrid_count = -1, *chalkgrid_widths = 0, chalkgrid_r, chalkgrid_c;";
        declareBoard();
        QStringList arguments;
        for (std::size_t i = 0, argument = 0; i < call_.uses.size(); ++i) {
            arguments << (call_.uses[i] == Use::Argument ? argumentFor(i, argument++) : extraFor(i));
        }
        const QStringList& owners = call_.signature.owners;
        const QString target = call_.signature.isMethod
                                   ? QString("std::unique_ptr<%1>(new %1())->").arg(owners.join("::"))
                                   : (isCpp_ ? "::" : "") + (owners + QStringList(QString())).join("::");
        putResult(target + call_.signature.name + u'(' + arguments.join(", ") + u')');
        return "    " + lines_.join("\n    ") + u'\n';
    }

private:
    static QString plain(const Type& type) {
        return QString(type.written).remove(codePattern(R"(\b(?:const|restrict)\b|[\[\]*&])")).simplified();
    }

    static QString putOne(const Type& type, const QString& value) {
        return type.base == Base::Char
                   ? QString("chalkgrid_put_letter(%1);").arg(value)
                   : QString("chalkgrid_put_number(%1, %2);").arg(value, type.base == Base::Bool ? "1" : "0");
    }

    static QString forEach(const char* index, const QString& count, const QString& statement) {
        return QString("for (%1 = 0; %1 < %2; ++%1) { %3 }").arg(index, count, statement);
    }

    void putRows(const Type& type, const QString& rows, const QString& height, const QString& width) {
        lines_ << forEach("chalkgrid_r", height,
                          forEach("chalkgrid_c", width, putOne(type, rows + "[chalkgrid_r][chalkgrid_c]")) +
                              " chalkgrid_end_line();");
    }

    void declareBoard() {
        if (!hasArrays_) {
            lines_ << "chalkgrid_driver::Board chalkgrid_board;";
            return;
        }
        // An array's bounds may name its sizes.
        for (std::size_t i = 0; i < call_.uses.size(); ++i) {
            if (const QString& name = call_.signature.parameters[i].name;
                !name.isEmpty() && (call_.uses[i] == Use::Rows || call_.uses[i] == Use::Columns)) {
                lines_ << QString("const int %1 = %2;").arg(name, extraFor(i));
            }
        }
        const QString width = board_.bounds.value(1);
        lines_ << (width.isEmpty()
                       ? QString("%1** chalkgrid_board = (%1**)chalkgrid_new_rows(sizeof(%1));")
                             .arg(plain(board_.type))
                       : QString(
                             "%1 (*chalkgrid_board)[%2] = (%1 (*)[%2])chalkgrid_new_array(%2, sizeof(%1));")
                             .arg(plain(board_.type), width));
        lines_ << forEach("chalkgrid_r", "chalkgrid.rows_",
                          forEach("chalkgrid_c", "chalkgrid.columns_",
                                  QString("chalkgrid_board[chalkgrid_r][chalkgrid_c] = "
                                          "chalkgrid.%1_[chalkgrid_r * chalkgrid.columns_ + chalkgrid_c];")
                                      .arg(function_.hasLetters() ? "letters" : "numbers")));
    }

    QString argumentFor(std::size_t parameter, std::size_t argument) {
        const Type& type = call_.signature.parameters[parameter].type;
        if (parameter == call_.board && isGeneric_) {
            const QString cell =
                function_.hasLetters() ? "char" : Function::cellNames[static_cast<int>(function_.cell)];
            return QString("static_cast<std::vector<%1>&>(chalkgrid_board)")
                .arg(function_.cell == Function::CellType::Rows ? "std::string"
                                                                : "std::vector<" + cell + u'>');
        }
        if (parameter == call_.board) {
            return hasArrays_ && board_.bounds.size() < 2
                       ? u'(' + QString(type.written).replace("[]", "*") + ")chalkgrid_board"
                       : "chalkgrid_board";
        }
        const bool isText = function_.arguments[argument].kind == Function::Argument::Kind::Text;
        const QString value =
            QString(isText ? "chalkgrid.texts_[%1]" : "chalkgrid.values_[%1]").arg(argument);
        if (!isText || !isCpp_ || type.base == Base::Char) {
            return isText && type.base == Base::Char && type.depth == 0 ? value + "[0]" : value;
        }
        lines_ << QString("std::string chalkgrid_text_%1 = %2;").arg(argument).arg(value);
        return QString("chalkgrid_text_%1").arg(argument);
    }

    QString extraFor(std::size_t parameter) {
        switch (call_.uses[parameter]) {
        case Use::Rows: return "chalkgrid.rows_";
        case Use::Columns: return "chalkgrid.columns_";
        case Use::Widths: return "chalkgrid_new_widths()";
        case Use::ResultCount: return "&chalkgrid_count";
        case Use::ResultWidths: return "&chalkgrid_widths";
        default: break;
        }
        outputs_ << QString("chalkgrid_output_%1").arg(parameter);
        lines_ << QString("int* %1 = (int*)calloc(1 << 20, sizeof(int));").arg(outputs_.back());
        return (call_.signature.parameters[parameter].type.depth > 1 ? "(int (*)[2])" : "") + outputs_.back();
    }

    /// With a count returned, a list; without, a number in each or a cell in one.
    void putOutputs(const QString& called) {
        const QString each = function_.result == Result::Cells && outputs_.size() == 1 ? "2" : "1";
        const bool isCounted = call_.signature.result.base != Base::Nothing;
        lines_ << (isCounted ? "chalkgrid_count = " + called + u';' : called + "; chalkgrid_count = 1;");
        QString statements;
        for (const QString& output : std::as_const(outputs_)) {
            statements += putOne(Type("int"), output + "[chalkgrid_r]");
        }
        lines_ << forEach("chalkgrid_r", each + " * chalkgrid_count", statements);
    }

    void putPointer(const Type& type) {
        const bool isCells = function_.result == Result::Cells;
        const auto has = [this](Use use) { return std::ranges::count(call_.uses, use) > 0; };
        const QString count = has(Use::ResultCount) ? "chalkgrid_count"
                              : !isCells            ? "chalkgrid.rows_"
                              : type.depth == 1     ? "2"
                                                    : "1";
        if (type.depth == 1) {
            lines_ << forEach("chalkgrid_r", count, putOne(type, "chalkgrid_value[chalkgrid_r]"));
        } else if (type.base == Base::Char && has(Use::ResultCount) && !has(Use::ResultWidths)) {
            lines_ << forEach("chalkgrid_r", count, "chalkgrid_put_row(chalkgrid_value[chalkgrid_r]);");
        } else {
            putRows(type, "chalkgrid_value", count,
                    has(Use::ResultWidths) ? "chalkgrid_widths[chalkgrid_r]"
                    : isCells              ? "2"
                                           : "chalkgrid.columns_");
        }
    }

    void putResult(const QString& called) {
        const Type& type = call_.signature.result;
        if (!outputs_.isEmpty()) {
            putOutputs(called);
        } else if (function_.result == Result::InPlace || type.base == Base::Nothing) {
            lines_ << called + u';';
            hasArrays_ ? putRows(board_.type, "chalkgrid_board", "chalkgrid.rows_", "chalkgrid.columns_")
                       : void(lines_ << "chalkgrid_board.putAgain();");
        } else if (type.written.contains(u'*') && !type.isString()) {
            lines_ << QString("{ %1 chalkgrid_value = %2;").arg(type.written, called);
            putPointer(type);
            lines_ << "}";
        } else if (isCpp_) {
            lines_ << QString("chalkgrid_driver::put(%1);").arg(called);
        } else if (function_.result == Result::Cells || function_.result == Result::Ints) {
            // A structure, such as a row and a column.
            lines_ << QString("{ %1 chalkgrid_value = %2;").arg(type.written, called)
                   << forEach("chalkgrid_r", "(int)(sizeof chalkgrid_value / sizeof(int))",
                              putOne(Type("int"), "((int*)&chalkgrid_value)[chalkgrid_r]") + " }");
        } else {
            lines_ << (function_.result == Result::Text && (type.base != Base::Char || type.depth > 0)
                           ? QString("chalkgrid_put_text(%1);").arg(called)
                           : putOne(type, called));
        }
    }

    const Function& function_;
    const Call& call_;
    bool isCpp_;
    const Signature::Parameter& board_;
    bool hasArrays_;
    bool isGeneric_; ///< The board's type is whatever it is given.
    QStringList lines_;
    QStringList outputs_;
};

} // namespace

QString CFamily::declarationOf(const Function& function) const {
    using Kind = Function::Argument::Kind;
    using Result = Function::Result;
    const bool isC = this == &cOfFamily();
    const QString cell =
        function.hasLetters() ? "char" : Function::cellNames[static_cast<int>(function.cell)];
    const QString rows =
        function.cell == Function::CellType::Rows ? "vector<string>" : "vector<vector<" + cell + ">>";
    QStringList parameters;
    for (const auto& [name, kind] : function.arguments) {
        parameters << (kind == Kind::Int    ? "int " + name
                       : kind == Kind::Bool ? "bool " + name
                       : kind == Kind::Text ? (isC ? "const char* " : "string ") + name
                       : isC ? QString("int rows, int columns, %1 %2[rows][columns]").arg(cell, name)
                             : rows + "& " + name);
    }
    if (isC && (function.result == Result::Ints || function.result == Result::Cells)) {
        parameters << (function.result == Result::Ints ? "int result[]" : "int result[][2]");
    }
    const QStringList results =
        isC ? QStringList{"int", "bool", "const char*", "int", "int", "void", "void"}
            : QStringList{"int", "bool", "string", "vector<int>", "vector<pair<int, int>>", rows, "void"};
    return QString("%1 %2(%3)")
        .arg(results[static_cast<int>(function.result)], function.name, parameters.join(", "));
}

QString CFamily::declarationForAnySize(const Function& function) const {
    if (this != &cOfFamily() || function.result != Function::Result::Board) {
        return {};
    }
    const QString cell =
        function.hasLetters() ? "char" : Function::cellNames[static_cast<int>(function.cell)];
    return cell + "**" + declarationOf(function).sliced(4).chopped(1) +
           ", int* returnSize, int** returnColumnSizes)";
}

QString CFamily::starterFor(const Function& function) const {
    const bool isC = this == &cOfFamily();
    const QStringList results = isC ? QStringList{"0", "false", "\"\"", "0", "0", "", ""}
                                    : QStringList{"0", "false", "\"\"", "{}", "{}", "board", ""};
    const QString& result = results[static_cast<int>(function.result)];
    const bool counts =
        isC && (function.result == Function::Result::Ints || function.result == Function::Result::Cells);
    const QString definition = declarationOf(function) + " {\n    // " +
                               (counts             ? "Fill in the result, and return how many there are."
                                : result.isEmpty() ? "Change the board."
                                                   : "Your code goes here.") +
                               (result.isEmpty() ? QString() : "\n    return " + result + u';') + "\n}\n";
    return (isC ? "#include <stdbool.h>\n\n"
                : "#include <string>\n#include <vector>\nusing namespace std;\n\n") +
           (function.owner.isEmpty() ? definition
                                     : "struct " + function.owner + " {\n" + definition + "};\n");
}

Driver CFamily::driverFor(const SourceFile& source, const Function& function, const Call& call) const {
    const bool isCpp = this != &cOfFamily();
    const QString text = partOfDriver("cases.h") + (isCpp ? partOfDriver("containers.h") : QString()) +
                         "#ifdef " + usualHeadersMacro + u'\n' + partOfDriver("usual_headers.h") +
                         "#endif\n\n__attribute__((constructor(102))) static void chalkgrid_begin(void) { "
                         "chalkgrid_divert(); }\n\n"
                         "#define main chalkgrid_students_main\n" +
                         workLine + "#undef main\n\nstatic void chalkgrid_call(void) {\n" +
                         CallWriter(source, function, call, isCpp).write() + "}\n\n#undef int\n" +
                         (isCpp ? "" : "static int chalkgrid_try(void) { chalkgrid_call(); return 1; }\n") +
                         "int main(void) {\n    static const char* const chalkgrid_form[] = {" +
                         asLiterals(function.form()) + ", 0};\n    return chalkgrid_run(chalkgrid_form, " +
                         (isCpp ? "chalkgrid_driver::guarded<chalkgrid_call>" : "chalkgrid_try") + ");\n}\n";
    return {"function_driver." + facts.suffixes.front(), text.toUtf8(),
            source.outline.includes.isEmpty() ? QStringList(usualHeadersMacro) : QStringList(),
            call.signature.name};
}

Files CFamily::withDriver(const SourceFile& source, const Driver& driver) const {
    const QString name = "solution." + facts.suffixes.front();
    QByteArray text = driver.text;
    if (source.outline.hasMain || !driver.defines.isEmpty()) {
        return {{name, "#define " + usualHeadersMacro.toUtf8() + '\n' +
                           text.replace(workLine.toUtf8(), source.inUtf8() + '\n')}};
    }
    // The function comes first, to be found and changed. Chalkgrid's own driver sets the rest aside.
    return {{name, source.inUtf8() +
                       "\n/* Leave the rest as it is: it calls the function. */\n#ifndef CHALKGRID_DRIVER\n" +
                       text.replace(workLine.toUtf8(), "") + "#endif\n"}};
}

} // namespace chalkgrid::ui
