#include "ui/runner/exercise/starters.h"

#include "engine/grid/notation.h"
#include "ui/runner/exercise/manifest.h"

namespace chalkgrid::ui {
namespace {

class ReaderWriter {
    using Kind = grid::Part::Kind;

public:
    ReaderWriter(const grid::Form& form, const Language& language)
        : form_(form), parts_(grid::partsOf(form)) {
        const QString all =
            QString::fromUtf8(readFile(":/drivers/starters/" + language.facts.suffixes.front() + ".txt"));
        for (const QString& piece : all.split("@@ ", Qt::SkipEmptyParts)) {
            pieces_[piece.section(u'\n', 0, 0)] = piece.section(u'\n', 1);
        }
    }

    [[nodiscard]] QString program() const {
        const std::optional<QString> reading = readingByWords();
        const QString printing = !reading || form_.answer != grid::AnswerKind::Board ? "print answer"
                                 : form_.separator.empty()                           ? "print letters"
                                 : hasNumbers()                                      ? "print numbers"
                                                                                     : "print words";
        return QString(pieces_.at(reading ? "program" : "program by lines"))
            .replace("$reading\n", reading.value_or(QString()))
            .replace("$printing\n", pieces_.at(printing))
            .replace("$yours", "Your code goes here.");
    }

private:
    [[nodiscard]] static bool isWord(const std::string& text) {
        return !text.empty() && text.find_first_of(" \t") == std::string::npos;
    }

    [[nodiscard]] bool hasNumbers() const {
        return std::ranges::all_of(form_.palette, isWrittenNumber, &grid::Piece::text);
    }

    [[nodiscard]] QString piece(const char* kind, const QString& name) const {
        return QString(pieces_.at(kind)).replace("$name", name);
    }

    /// Nothing unless white space stands between all its fields, and in none of them.
    [[nodiscard]] std::optional<QString> readingByWords() const {
        QString code;
        QStringList known;
        for (std::size_t i = 0; i < parts_.size(); ++i) {
            const grid::Part& part = parts_[i];
            const QString text = QString::fromStdString(std::string(part.text));
            const QString name = part.kind == Kind::Rows ? "rows" : "columns";
            std::optional<QString> more = QString();
            if (part.kind == Kind::Literal) {
                const bool isBetween = i > 0 && i + 1 < parts_.size();
                if (text.isEmpty() ? isBetween
                                   : (i > 0 && !text.front().isSpace()) ||
                                         (i + 1 < parts_.size() && !text.back().isSpace())) {
                    return std::nullopt;
                }
                more = piece("skip", {}).repeated(text.simplified().split(u' ', Qt::SkipEmptyParts).size());
            } else if (part.kind == Kind::Board) {
                more = readingOfBoard(known, i + 2 >= parts_.size() && parts_.back().text.find_first_not_of(
                                                                           " \n") == std::string_view::npos);
                known << "rows"
                      << "columns";
            } else if (part.kind == Kind::Parameter) {
                more = readingOf(form_.parameters[part.parameter], known);
            } else {
                more = piece(known.contains(name) ? "skip" : "int", name);
                known << name;
            }
            if (!more) {
                return std::nullopt;
            }
            code += *more;
        }
        return code;
    }

    [[nodiscard]] std::optional<QString> readingOf(const grid::Parameter& parameter,
                                                   QStringList& known) const {
        QString name = asIdentifier(parameter.name);
        while (known.contains(name) ||
               QStringList{"rows", "columns", "board", "words", "input", "row", "r", "c"}.contains(name)) {
            name += u'_';
        }
        known << name;
        if (parameter.kind == grid::Parameter::Kind::Place) {
            return piece("int", name + "Row") + piece("int", name + "Column");
        }
        const bool isText = parameter.kind == grid::Parameter::Kind::Text;
        if (!std::ranges::all_of(parameter.choices, isWord) || (isText && parameter.range.least == 0)) {
            return std::nullopt;
        }
        return piece(!isText && std::ranges::all_of(parameter.choices, isWrittenNumber) ? "int" : "word",
                     name);
    }

    [[nodiscard]] std::optional<QString> readingOfBoard(QStringList known, bool isLast) const {
        const bool isSpaced = !form_.separator.empty();
        if ((isSpaced && form_.separator.find_first_not_of(" \t") != std::string::npos) ||
            !std::ranges::all_of(form_.palette, [&](const grid::Piece& one) {
                return isWord(one.text) && (isSpaced || one.text.size() == 1);
            })) {
            return std::nullopt;
        }
        QString code;
        for (const auto& [name, range] :
             {std::pair("rows", form_.rows), std::pair("columns", form_.columns)}) {
            if (!known.contains(name) &&
                (range.count() == 1 ||
                 (form_.isSquare && known.contains(name[0] == 'r' ? "columns" : "rows")))) {
                code += QString(pieces_.at("fixed"))
                            .replace("$name", name)
                            .replace("$number", range.count() == 1 ? QString::number(range.least)
                                                : name[0] == 'r'   ? "columns"
                                                                   : "rows");
                known << name;
            }
        }
        if (isSpaced) {
            return known.contains("rows") && known.contains("columns")
                       ? std::optional(code + pieces_.at(hasNumbers() ? "numbers" : "words"))
                       : std::nullopt;
        }
        if (!known.contains("rows") && !isLast) {
            return std::nullopt;
        }
        return code + pieces_.at(known.contains("rows") ? "letters" : "letters to the end") +
               (known.contains("columns") ? QString() : pieces_.at("columns"));
    }

    const grid::Form& form_;
    std::vector<grid::Part> parts_;
    std::map<QString, QString> pieces_;
};

} // namespace

Starter starterFor(const ExerciseDefinition& definition, const Language& language) {
    const QString& suffix = language.facts.suffixes.front();
    const QString text = definition.function ? language.starterFor(*definition.function)
                                             : ReaderWriter(definition.form, language).program();
    // Java's file has the name of its class.
    const QString ofClass =
        codePattern(R"(\A(?:import .*\n+)*(?:public )?class (\w+) \{)").match(text).captured(1);
    return {(!ofClass.isEmpty()    ? ofClass
             : definition.function ? definition.function->spellings().back()
                                   : "main") +
                u'.' + suffix,
            text.toUtf8()};
}

} // namespace chalkgrid::ui
