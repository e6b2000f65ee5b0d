// The language that people read. A text with a count is written "singular|plural", which serves English.
#pragma once

#include "engine/core/phrase.h"

#include <QLocale>

namespace chalkgrid::ui {

/// English, and those that are shipped.
[[nodiscard]] QList<QLocale::Language> spokenLanguages();
/// The first that the user's system asks for and Chalkgrid has, or else English.
[[nodiscard]] QLocale::Language systemsLanguage();
/// As its speakers call it.
[[nodiscard]] QString ownNameOf(QLocale::Language language);

/// From the View menu, for the next start. Nothing stands for the system's.
[[nodiscard]] std::optional<QLocale::Language> chosenLanguage();
void chooseLanguage(std::optional<QLocale::Language> language);

/// Texts made from now on are in this language. Programs that never call it speak English.
void speak(QLocale::Language language);
[[nodiscard]] QLocale::Language spokenLanguage();

/// While one lives, its thread's texts are English: for what programs read.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)
};

[[nodiscard]] QString translated(const Phrase& phrase);
/// For a text of the engine, a bundled exercise or a built-in lesson. Any other stays as it is.
[[nodiscard]] QString translated(const QString& text);
[[nodiscard]] QString translated(const std::string& text);

/// Such texts, in a language that need not be the spoken one.
[[nodiscard]] QStringList translatedInto(QLocale::Language language, QStringList texts);

} // namespace chalkgrid::ui
