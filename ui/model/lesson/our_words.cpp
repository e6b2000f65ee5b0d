#include "ui/model/lesson/our_words.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonObject>

namespace chalkgrid::ui {
namespace {

using TitlesByNotes = QMultiHash<QString, QString>;

TitlesByNotes readOurWords() {
    QStringList titles;
    QStringList notes;
    for (const char* folder : {":/lessons", ":/exercises"}) {
        for (QDirIterator files(folder, {"*.chalkgrid", "exercise.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QJsonObject root = json::parse(readFile(files.next()));
            const QJsonObject games = root["games"].toObject();
            for (const auto& board : (games.isEmpty() ? root["examples"] : *games.begin()).toArray()) {
                titles << board.toObject()["title"].toString();
                notes << board.toObject()["notes"].toString();
            }
        }
    }
    TitlesByNotes words;
    for (const QLocale::Language language : spokenLanguages()) {
        const QStringList itsTitles = translatedInto(language, titles);
        for (qsizetype i = 0; const QString& text : translatedInto(language, notes)) {
            words.insert(text, itsTitles[i++]);
        }
    }
    return words;
}

} // namespace

void dropOurWords(Entry& entry) {
    if (entry.notes.isEmpty()) {
        return;
    }
    static const TitlesByNotes ours = readOurWords();
    if (ours.contains(entry.notes, entry.title)) {
        entry.title.clear();
    }
    if (ours.contains(entry.notes)) {
        entry.notes.clear();
    }
}

} // namespace chalkgrid::ui
