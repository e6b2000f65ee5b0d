#include "ui/runner/languages/languages.h"

#include "ui/base/translation.h"
#include "ui/runner/system/check_error.h"

#include <QFileInfo>

namespace chalkgrid::ui {

// Each is in the file of its name.
const Language& cLanguage();
const Language& cppLanguage();
const Language& javaLanguage();
const Language& pythonLanguage();

const std::vector<const Language*>& allLanguages() {
    static const std::vector all{&cLanguage(), &cppLanguage(), &javaLanguage(), &pythonLanguage()};
    return all;
}

namespace {

const Language* languageWith(QStringList Language::Facts::*suffixes, const QString& fileName) {
    const QString suffix = QFileInfo(fileName).suffix().toLower();
    for (const Language* language : allLanguages()) {
        if ((language->facts.*suffixes).contains(suffix)) {
            return language;
        }
    }
    return nullptr;
}

/// Empty unless the suffix is that of a language which has no entry.
QString foreignLanguageOf(const QString& fileName) {
    static const QHash<QString, QString> bySuffix{
        {"cs", "C#"},          {"dart", "Dart"},     {"go", "Go"},         {"hs", "Haskell"},
        {"jl", "Julia"},       {"js", "JavaScript"}, {"kt", "Kotlin"},     {"lua", "Lua"},
        {"mjs", "JavaScript"}, {"ml", "OCaml"},      {"pas", "Pascal"},    {"php", "PHP"},
        {"rb", "Ruby"},        {"rkt", "Racket"},    {"rs", "Rust"},       {"sb3", "Scratch"},
        {"scala", "Scala"},    {"swift", "Swift"},   {"ts", "TypeScript"}, {"vb", "Visual Basic"}};
    return bySuffix.value(QFileInfo(fileName).suffix().toLower());
}

} // namespace

const Language* languageOf(const QString& fileName) {
    for (const auto suffixes :
         {&Language::Facts::suffixes, &Language::Facts::headerSuffixes, &Language::Facts::notebookSuffixes}) {
        if (const Language* language = languageWith(suffixes, fileName)) {
            return language;
        }
    }
    return nullptr;
}

const Language* languageOfCode(const QString& code) {
    const auto found =
        std::find_if(allLanguages().rbegin(), allLanguages().rend(), [&](const Language* language) {
            return SourceFile("code." + language->facts.suffixes.front(), code.toUtf8())
                .has(language->facts.telltale);
        });
    return found == allLanguages().rend() ? nullptr : *found;
}

bool isHeader(const QString& fileName) {
    return languageWith(&Language::Facts::headerSuffixes, fileName) != nullptr;
}

bool isNotebook(const QString& fileName) {
    return languageWith(&Language::Facts::notebookSuffixes, fileName) != nullptr;
}

bool isPlainSource(const QString& fileName) {
    return languageWith(&Language::Facts::suffixes, fileName) != nullptr;
}

QString languageNames() {
    QStringList names;
    for (const Language* language : allLanguages()) {
        names << language->facts.name;
    }
    const QString last = names.takeLast();
    return RunnerText::tr("%1 or %2").arg(names.join(", "), last);
}

QStringList sourcePatterns() {
    QStringList patterns;
    for (const Language* language : allLanguages()) {
        for (const QString& suffix :
             language->facts.suffixes + language->facts.headerSuffixes + language->facts.notebookSuffixes) {
            patterns << "*." + suffix;
        }
    }
    return patterns;
}

QString whyNoSource(const QString& fileName) {
    const QFileInfo file(fileName);
    if (const Language* language = languageWith(&Language::Facts::compiledSuffixes, fileName)) {
        return RunnerText::tr("%1 is compiled %2: its source is needed.").arg(fileName, language->facts.name);
    }
    if (QStringList{"exe", "out"}.contains(file.suffix(), Qt::CaseInsensitive)) {
        return RunnerText::tr("%1 is a compiled program: its source is needed.").arg(fileName);
    }
    if (const Language* language = languageWith(&Language::Facts::notebookSuffixes, fileName)) {
        return RunnerText::tr("%1 is a notebook with no %2 code in it, or is damaged.")
            .arg(fileName, language->facts.name);
    }
    if (const QString other = foreignLanguageOf(fileName); !other.isEmpty()) {
        return RunnerText::tr("%1 is in %2.").arg(fileName, other);
    }
    if (languageOf(file.completeBaseName()) != nullptr) {
        return RunnerText::tr("%1 has a second ending: if it is plain text, name it %2.")
            .arg(fileName, file.completeBaseName());
    }
    return {};
}

QProcessEnvironment usersEnvironment() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const Language* language : allLanguages()) {
        for (const QString& name : language->facts.harmfulVariables) {
            environment.remove(name);
        }
    }
    return environment;
}

std::optional<SourceLine> blamedLine(const QString& errors, const Sources& sources) {
    for (const Language* language : allLanguages()) {
        std::optional<SourceLine> blamed;
        for (const QRegularExpressionMatch& match : codePattern(language->facts.place).globalMatch(errors)) {
            const auto source = std::ranges::find_if(sources, [&](const SourceFile& file) {
                return file.language->facts.family == language->facts.family &&
                       language->isCalled(file, match.captured(1));
            });
            if (source != sources.end() && (!blamed || language->facts.endsWithCause)) {
                blamed = {source->name, match.captured(2).toInt()};
            }
        }
        if (blamed) {
            return blamed;
        }
    }
    return std::nullopt;
}

QString firstCompileError(const QString& errors, const QString& program) {
    const Language* language = languageOf(program);
    return language == nullptr
               ? QString()
               : codePattern(language->facts.compileError).match(errors).captured(1).trimmed().left(200);
}

QString causeOfCrash(const std::string& errors, const std::string& cause) {
    const QString text = QString::fromStdString(errors);
    const auto thrown = std::ranges::find_if(allLanguages(), [&](const Language* one) {
        return !one->facts.uncaught.isEmpty() && text.contains(codePattern(one->facts.uncaught));
    });
    // A language with no such line ends by a signal, which any other may do too.
    const Language& language = thrown != allLanguages().end()
                                   ? **thrown
                                   : **std::ranges::find_if(allLanguages(), [](const Language* one) {
                                         return one->facts.uncaught.isEmpty();
                                     });
    QString message;
    for (const QRegularExpressionMatch& match : codePattern(language.facts.crashMessage).globalMatch(text)) {
        if (message.isEmpty() || language.facts.endsWithCause) {
            message = match.captured(1).trimmed().left(200);
        }
    }
    if (!message.isEmpty()) {
        return message;
    }
    if (cause == "segmentation fault") {
        return RunnerText::tr(
            "a segmentation fault. It used memory that is not its own, perhaps outside an array.");
    }
    if (cause == "arithmetic error") {
        return RunnerText::tr("an arithmetic error, most likely a division by zero.");
    }
    return translated(cause) + u'.';
}

} // namespace chalkgrid::ui
