#include "ui/base/translation.h"

#include <QCoreApplication>
#include <QDir>
#include <QPointer>
#include <QSettings>
#include <QTranslator>

namespace chalkgrid::ui {
namespace {

constexpr auto languageKey = "look/language";
/// Of all that does not go through tr().
constexpr auto contentContext = "Content";

thread_local int englishScopes = 0;

class Translator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] QString translate(const char* context, const char* source, const char* disambiguation,
                                    int count) const override {
        const QString text =
            englishScopes > 0 ? QString() : QTranslator::translate(context, source, disambiguation, count);
        return !text.isNull() || count < 0 ? text
                                           : QString::fromStdString(std::string(englishForm(source, count)));
    }
    [[nodiscard]] bool isEmpty() const override { return false; }

    QLocale::Language spoken = QLocale::English;
};

QPointer<Translator> translator;

/// English has no file, and failing to load one unloads the last.
bool load(QTranslator& catalogue, QLocale::Language language) {
    return catalogue.load(":/translations/" + QLocale::languageToCode(language) + ".qm");
}

void installEnglish() {
    translator = new Translator(QCoreApplication::instance());
    QCoreApplication::installTranslator(translator);
    QLocale::setDefault(QLocale::English);
}
Q_COREAPP_STARTUP_FUNCTION(installEnglish)

} // namespace

QList<QLocale::Language> spokenLanguages() {
    QList<QLocale::Language> languages{QLocale::English};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList()) {
        languages << QLocale::codeToLanguage(file.baseName());
    }
    return languages;
}

QLocale::Language systemsLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (const QLocale::Language language = QLocale(name).language();
            spokenLanguages().contains(language)) {
            return language;
        }
    }
    return QLocale::English;
}

QString ownNameOf(QLocale::Language language) {
    // QLocale's names have a country in them, as in "español de España".
    const QString name = QLocale(language).nativeLanguageName();
    return language == QLocale::English ? "English"
                                        : name.left(1).toUpper() + name.mid(1).section(u' ', 0, 0);
}

std::optional<QLocale::Language> chosenLanguage() {
    const QLocale::Language language = QLocale::codeToLanguage(QSettings().value(languageKey).toString());
    return spokenLanguages().contains(language) ? std::optional(language) : std::nullopt;
}

void chooseLanguage(std::optional<QLocale::Language> language) {
    QSettings().setValue(languageKey, language ? QLocale::languageToCode(*language) : QString());
}

void speak(QLocale::Language language) {
    translator->spoken = load(*translator, language) ? language : QLocale::English;
    // No widget has a text yet, and each would be told.
    QCoreApplication::removePostedEvents(QCoreApplication::instance(), QEvent::LanguageChange);
    const QLocale system = QLocale::system();
    QLocale::setDefault(system.language() == translator->spoken ? system : QLocale(translator->spoken));
}

QLocale::Language spokenLanguage() {
    return translator != nullptr ? translator->spoken : QLocale::English;
}

InEnglish::InEnglish() {
    ++englishScopes;
}

InEnglish::~InEnglish() {
    --englishScopes;
}

QString translated(const Phrase& phrase) {
    return QString::fromStdString(phrase.text([](const std::string& pattern, std::optional<int> count) {
        return QCoreApplication::translate(contentContext, pattern.c_str(), nullptr, count.value_or(-1))
            .toStdString();
    }));
}

QString translated(const QString& text) {
    const QString found = translator != nullptr && !text.isEmpty()
                              ? translator->translate(contentContext, text.toUtf8().constData(), nullptr, -1)
                              : QString();
    return found.isNull() ? text : found;
}

QStringList translatedInto(QLocale::Language language, QStringList texts) {
    if (QTranslator catalogue; load(catalogue, language)) {
        for (QString& text : texts) {
            text = catalogue.translate(contentContext, text.toUtf8().constData());
        }
    }
    return texts;
}

QString translated(const std::string& text) {
    return translated(QString::fromStdString(text));
}

} // namespace chalkgrid::ui
