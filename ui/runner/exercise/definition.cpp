#include "ui/runner/exercise/definition.h"

#include "ui/base/statement.h"
#include "ui/base/text.h"
#include "ui/runner/exercise/manifest.h"
#include "ui/runner/languages/languages.h"

#include <QDir>

namespace chalkgrid::ui {
namespace {

constexpr auto exerciseFormatName = "chalkgrid-exercise";
constexpr int exerciseFormatVersion = 2;

class ExerciseReader : Manifest {
    Q_DECLARE_TR_FUNCTIONS(ExerciseReader)

public:
    explicit ExerciseReader(Files files) { made_.files = std::move(files); }

    ExerciseDefinition read() && {
        requireSafeFiles();
        const QByteArray& bytes = made_.files.at(manifestName);
        made_.manifest = json::parse(bytes);
        try {
            readManifest(made_.manifest);
        } catch (const DataError& error) {
            const qsizetype at =
                error.member.isEmpty() ? -1 : bytes.indexOf('"' + error.member.toUtf8() + '"');
            // A member of a list's item has namesakes, so its place is only sure where there is one.
            const bool isPlaced =
                at >= 0 && (place.isEmpty() || bytes.count('"' + error.member.toUtf8() + '"') == 1);
            const QByteArray before = bytes.left(isPlaced ? at : 0);
            throw FileError(place.isEmpty() ? error.cause() : tr("%1: %2").arg(place, error.cause()),
                            {static_cast<int>(before.count('\n')) + 1,
                             static_cast<int>(before.size() - before.lastIndexOf('\n'))});
        }
        return std::move(made_);
    }

private:
    void requireSafeFiles() const {
        constexpr std::size_t mostFiles = 200;
        static const QRegularExpression unsafe(R"([\\:\x00-\x1f]|(?:\A|/)\.{0,2}(?:/|\z))");
        if (!made_.files.contains(manifestName)) {
            throw FileError(tr("There is no %1.").arg(manifestName));
        }
        if (made_.files.size() > mostFiles || made_.files.at(manifestName).size() > 4 << 20) {
            throw FileError(
                tr("An exercise has at most %1 files, and 4 MiB in %2.").arg(mostFiles).arg(manifestName));
        }
        for (const auto& [name, bytes] : made_.files) {
            if (name.contains(unsafe)) {
                throw FileError(
                    tr("\"%1\" is not the name of a file inside the exercise.").arg(name.left(80)));
            }
        }
    }

    [[nodiscard]] QString fileOf(const QJsonObject& object, const QString& key, bool isProgram = true) const {
        const QString name = QDir::cleanPath(textOf(object, key, 200).replace(u'\\', u'/'));
        if (!name.isEmpty() && isProgram && !isPlainSource(name)) {
            throw DataError(tr("\"%1\" must name a file in %2, not %3.").arg(key, languageNames(), name),
                            key);
        }
        if (!name.isEmpty() && !made_.files.contains(name)) {
            throw DataError(tr("\"%1\" names %2, which is not in the exercise's folder.").arg(key, name),
                            key);
        }
        return name;
    }

    void readExample(const QJsonObject& example) {
        QJsonObject values = example;
        for (const char* own : {"title", "notes", "board"}) {
            values.remove(QLatin1String(own));
        }
        made_.examples.push_back({textOf(example, "title", 200), json::text(example, "notes"),
                                  readBoardMembers(made_.form, example, values)});
    }

    [[nodiscard]] QByteArray editedSolution(const QString& replace, const QString& with) const {
        QString text = asText(made_.files.at(made_.solution)).remove(u'\r');
        if (const qsizetype count = text.count(replace); count != 1) {
            throw DataError(count == 0
                                ? tr("%1 does not have the text to replace.").arg(made_.solution)
                                : tr("%1 has the text to replace %2 times. Add what stands beside it, to say "
                                     "which is meant.")
                                      .arg(made_.solution)
                                      .arg(count),
                            "replace");
        }
        return text.replace(replace, with).toUtf8();
    }

    void readMistake(const QJsonObject& mistake) {
        constexpr qsizetype longestEdit = 10'000;
        requireOnly(mistake, {"source", "title", "hint"}, {"replace", "with"});
        QString source = fileOf(mistake, "source");
        const bool isEdit = mistake.contains(u"replace") || mistake.contains(u"with");
        if (made_.solution.isEmpty() ? isEdit
                                     : source.isEmpty() != isEdit || isEdit != mistake.contains(u"with")) {
            throw DataError(tr("A mistake has either a \"source\", or the solution's text to \"replace\" and "
                               "what to replace it \"with\"."));
        }
        const QString replace = textOf(mistake, "replace", longestEdit, isEdit).remove(u'\r');
        const QString with = textOf(mistake, "with", longestEdit).remove(u'\r');
        if (isEdit) {
            // No file's name has a colon.
            source = QString("mistake %1: %2").arg(made_.mistakes.size() + 1).arg(made_.solution);
            made_.edited[source] = editedSolution(replace, with);
        }
        made_.mistakes.push_back({source,
                                  replace,
                                  with,
                                  {"mistake-" + std::to_string(made_.mistakes.size() + 1),
                                   textOf(mistake, "title", 200, true).toStdString(),
                                   textOf(mistake, "hint", 2000).toStdString()}});
    }

    void readSearch(const QJsonObject& search) {
        json::requireOnly(search, {"through", "from", "to"});
        const auto pieceNamed = [this](const QString& name) {
            const std::optional<int> piece = made_.form.pieceNamed(name.toStdString());
            if (!piece) {
                throw DataError(
                    tr("\"search\" needs the name of a piece, and \"%1\" is none.").arg(name.left(80)),
                    "search");
            }
            return *piece;
        };
        ExerciseDefinition::Search& made = made_.search.emplace();
        const QStringList through = json::texts(search, "through");
        std::ranges::transform(through.isEmpty() ? QStringList(QString()) : through,
                               std::back_inserter(made.through), pieceNamed);
        if (search.contains(u"from") || search.contains(u"to")) {
            made.ends = {pieceNamed(json::text(search, "from")), pieceNamed(json::text(search, "to"))};
        }
    }

    /// A teacher's own words stay as they are, even where some are the same as ours.
    void translateBundled() {

        const QString opening = made_.statement.section("\n\n", 0, 0).trimmed();
        made_.isTranslated = translated(opening) != opening;
        if (!made_.isTranslated) {
            return;
        }
        made_.statement = translatedStatement(made_.statement);
        std::vector texts{&made_.title, &made_.question};
        for (ExerciseDefinition::Example& example : made_.examples) {
            texts.insert(texts.end(), {&example.title, &example.notes});
        }
        for (QStringList& labels : made_.labels) {
            std::ranges::transform(labels, std::back_inserter(texts), [](QString& label) { return &label; });
        }
        for (QString* text : texts) {
            *text = translated(*text);
        }
    }

    void readManifest(const QJsonObject& root) {
        if (root["format"].toString() != QLatin1String(exerciseFormatName)) {
            throw DataError(
                tr("It is not a Chalkgrid exercise: \"format\" should be \"%1\".").arg(exerciseFormatName),
                "format");
        }
        if (root["version"].toDouble() > exerciseFormatVersion) {
            throw DataError(tr("It is in a newer version of the format. Update Chalkgrid to open it."),
                            "version");
        }
        version = json::number(root["version"], "version", 1, exerciseFormatVersion);
        requireOnly(root,
                    {"format", "version", "title", "question", "rows", "columns", "palette", "separator",
                     "parameters", "input", "answer", "solution", "judge", "examples", "mistakes", "cases"},
                    {"numbers", "square", "turns", "falls", "function", "hints", "search"});
        made_.title = textOf(root, "title", 200, true).simplified();
        made_.question = textOf(root, "question", 400).simplified();
        readForm(*this, made_);
        if (root.contains(u"function")) {
            made_.function = readFunction(json::members(root["function"], "function"), made_.form);
            if (made_.function->givesBoard() && !root.contains(u"answer")) {
                made_.form.answer = grid::AnswerKind::Board;
            }
        }
        if (root.contains(u"search")) {
            readSearch(json::members(root["search"], "search"));
        }
        made_.solution = fileOf(root, "solution");
        made_.judge = fileOf(root, "judge");
        made_.casesName = fileOf(root, "cases", false);
        if (made_.solution.isEmpty() == made_.casesName.isEmpty()) {
            throw DataError(tr("\"solution\" must name the program that defines the rules. Only a students' "
                               "copy has \"cases\" in its place."));
        }
        eachItem(root, "examples", 500, tr("Example %1"),
                 [this](const QJsonObject& one) { readExample(one); });
        eachItem(root, "mistakes", 32, tr("Mistake %1"),
                 [this](const QJsonObject& one) { readMistake(one); });
        if (const auto statement = made_.files.find(statementName); statement != made_.files.end()) {
            if (statement->second.size() > 64 << 10) {
                throw DataError(tr("%1 has at most 64 KiB.").arg(statementName));
            }
            made_.statement = asText(statement->second).remove(u'\r');
            translateBundled();
        }
        if (root.contains(u"hints") && made_.casesName.isEmpty()) {
            throw DataError(tr("Only a students' copy has \"hints\". Choose them when you share or check."),
                            "hints");
        }
        if (!made_.casesName.isEmpty()) {
            made_.lastHint = lastHintIn(root);
            place = made_.casesName;
            readStoredCases(made_);
        }
    }

    ExerciseDefinition made_;
};

} // namespace

Files ExerciseDefinition::runnableFiles() const {
    Files all = programFiles();
    all.insert(edited.begin(), edited.end());
    return all;
}

QString ExerciseDefinition::fullStatement() const {
    if (!function) {
        return statement;
    }
    QString text = statement.trimmed() + "\n\n" + Manifest::tr("**The function**, alone or in a class:");
    for (auto language = allLanguages().rbegin(); language != allLanguages().rend(); ++language) {
        text += QString("\n\n*%1* \u2028`%2`")
                    .arg((*language)->facts.name, (*language)->declarationOf(*function));
        if (const QString other = (*language)->declarationForAnySize(*function); !other.isEmpty()) {
            text += "\u2028" + Manifest::tr("or, for a result of another size,") + "\u2028`" + other + u'`';
        }
    }
    return text.trimmed() + u'\n';
}

Files ExerciseDefinition::programFiles() const {
    Files rest = files;
    for (const QString& name : {manifestName, statementName, casesName}) {
        rest.erase(name);
    }
    return rest;
}

QString ExerciseDefinition::worded(const std::string& name) const {
    return isTranslated ? translated(name) : QString::fromStdString(name);
}

QString ExerciseDefinition::labelOf(std::size_t parameter, const grid::Value& value) const {
    if (const Cell* cell = std::get_if<Cell>(&value)) {
        return Manifest::tr("row %1, column %2").arg(cell->y).arg(cell->x);
    }
    const QString text = QString::fromStdString(form.parameters[parameter].textOf(value));
    return !labels[parameter].isEmpty() ? labels[parameter].at(std::get<int>(value))
           : text.isEmpty()             ? Manifest::tr("(empty)")
                                        : text;
}

ExerciseDefinition readExercise(Files files) {
    return ExerciseReader(std::move(files)).read();
}

} // namespace chalkgrid::ui
