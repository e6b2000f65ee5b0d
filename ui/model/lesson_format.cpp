#include "ui/model/lesson_format.h"

#include "ui/base/json.h"
#include "ui/runner/exercise/grid_exercise.h"

#include <QJsonDocument>
#include <QStringDecoder>

namespace chalkgrid::ui {
namespace {

constexpr auto formatName = "chalkgrid-lesson";

/// Each as the pieces between its line ends or, if it is not UTF-8, as one text in Base64.
QJsonObject filesAsJson(const Files& files) {
    QJsonObject object;
    for (const auto& [name, bytes] : files) {
        const QString text = QString::fromUtf8(bytes);
        object[name] = text.toUtf8() == bytes ? QJsonValue(QJsonArray::fromStringList(text.split(u'\n')))
                                              : QString::fromLatin1(bytes.toBase64());
    }
    return object;
}

Files filesFromJson(const QJsonObject& object) {
    Files files;
    for (const QString& name : object.keys()) {
        files[name] = object[name].isString() ? QByteArray::fromBase64(object[name].toString().toLatin1())
                                              : json::texts(object, name).join(u'\n').toUtf8();
    }
    return files;
}

class LessonReader {
    Q_DECLARE_TR_FUNCTIONS(LessonReader)

public:
    static LessonContents read(const QByteArray& bytes, const Catalogue& catalogue,
                               const Progress& progress) {
        const QJsonObject root = json::parse(bytes);
        if (root["format"].toString() != QLatin1String(formatName)) {
            throw FileError(tr("It is not a Chalkgrid lesson: \"format\" should be \"%1\".").arg(formatName));
        }
        if (root["version"].toDouble() > lessonFormatVersion) {
            throw FileError(
                tr("It was saved by a newer Chalkgrid, in format version %1. This one reads up to version "
                   "%2: update Chalkgrid to open it.")
                    .arg(root["version"].toDouble())
                    .arg(lessonFormatVersion));
        }
        try {
            const int version = json::number(root["version"], "version", 1, lessonFormatVersion);
            json::requireOnly(root, QStringList{"format", "version", "games"} +
                                        (version > 1 ? QStringList{"rules", "exercises"} : QStringList()));
            if (!root["games"].isObject()) {
                throw DataError(tr("\"games\" is missing, or is not in braces."));
            }
            Games games = withRules(catalogue.games, json::members(root["rules"], "rules"));
            addExercises(games, json::list(root, "exercises"), catalogue);
            return {readLists(root["games"].toObject(), games, progress), games};
        } catch (const DataError& error) {
            throw FileError(QString::fromUtf8(error.what()));
        }
    }

private:
    static Games withRules(Games games, const QJsonObject& rules) {
        QStringList ids;
        for (const Game*& game : games) {
            ids << game->id();
            try {
                game = &game->withRules(json::texts(rules, game->id()));
            } catch (const InputError& error) {
                throw DataError(translated(error.cause()));
            }
        }
        json::requireOnly(rules, ids);
        return games;
    }

    static void addExercises(Games& games, const QJsonArray& exercises, const Catalogue& catalogue) {
        if (exercises.size() > mostExercises) {
            throw DataError(tr("A lesson holds at most %1 exercises.").arg(mostExercises));
        }
        for (const auto& item : exercises) {
            const QJsonObject exercise = json::members(item, "exercises");
            json::requireOnly(exercise, {"id", "files"});
            const QString id = json::text(exercise, "id");
            if (!id.contains(codePattern(R"(\A[\w-]{1,80}\z)")) ||
                std::ranges::count(games, id, &Game::id) > 0) {
                throw DataError(
                    tr("An exercise needs an \"id\" of its own, in letters, digits and hyphens."));
            }
            try {
                games.push_back(
                    &catalogue.exerciseOf(id, filesFromJson(json::members(exercise["files"], "files"))));
            } catch (const FileError& error) {
                throw DataError(tr("The exercise %1: %2").arg(id, error.cause()));
            }
        }
    }

    static EntriesByGame readLists(const QJsonObject& lists, const Games& games, const Progress& progress) {
        QStringList ids;
        qsizetype all = 0;
        for (const Game* game : games) {
            ids.append(game->id());
            const qsizetype count = json::list(lists, game->id()).size();
            if (count > mostBoards) {
                throw FileError(tr("%1 has %L2 boards, and a lesson holds at most %L3 of a game. Split it in "
                                   "a text editor.")
                                    .arg(game->title())
                                    .arg(count)
                                    .arg(mostBoards));
            }
            all += count;
        }
        json::requireOnly(lists, ids);
        EntriesByGame contents;
        qsizetype done = 0;
        for (const Game* game : games) {
            for (const auto& board : json::list(lists, game->id())) {
                progress(done++, all);
                Entries& list = contents[game->id()];
                list.append(readEntry(board.toObject(), *game, list.size() + 1));
            }
        }
        return contents;
    }

    static Entry readEntry(const QJsonObject& board, const Game& game, qsizetype number) {
        QString cause;
        try {
            json::requireOnly(board, QStringList{"title", "notes"} + game.jsonMembers());
            return {game.fromJson(board), json::text(board, "title"), json::text(board, "notes")};
        } catch (const InputError& error) {
            cause = describe(error);
        } catch (const DataError& error) {
            cause = QString::fromUtf8(error.what());
        }
        throw FileError(tr("%1, board %2: %3").arg(game.title(), QString::number(number), cause));
    }
};

} // namespace

QByteArray writeLesson(const LessonContents& contents) {
    QJsonObject games;
    for (const auto& [id, list] : contents.boards) {
        QJsonArray boards;
        for (const Entry& entry : list) {
            QJsonObject board = entry.scene->toJson();
            board["title"] = entry.title;
            board["notes"] = entry.notes;
            boards.append(board);
        }
        games[id] = boards;
    }
    QJsonObject rules;
    QJsonArray exercises;
    for (const Game* game : contents.games) {
        if (!game->rules().isEmpty()) {
            rules[game->id()] = QJsonArray::fromStringList(game->rules());
        }
        if (const GridExercise* exercise = game->exercise()) {
            exercises << QJsonObject{{"id", game->id()},
                                     {"files", filesAsJson(exercise->definition().files)}};
        }
    }
    QJsonObject root{{"format", formatName}, {"version", 1}, {"games", games}};
    if (!rules.isEmpty() || !exercises.isEmpty()) {
        root["version"] = 2;
        root["rules"] = rules;
        root["exercises"] = exercises;
    }
    return QJsonDocument(root).toJson();
}

LessonContents readLesson(const QByteArray& bytes, const Catalogue& catalogue, const Progress& progress) {
    return LessonReader::read(bytes, catalogue, progress);
}

bool isMeantAsLesson(const QString& path, const QByteArray& bytes) {
    return path.endsWith(QLatin1String(lessonSuffix), Qt::CaseInsensitive) ||
           bytes.contains(QByteArray(formatName).prepend('"').append('"'));
}

Entries builtInLesson(const Game& game, const QString& name) {
    const QString path = ":/lessons/" + (name.isEmpty() ? game.id() : name) + lessonSuffix;
    return readLesson(readFile(path), {{&game}}).boards.at(game.id());
}

} // namespace chalkgrid::ui
