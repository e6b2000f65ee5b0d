#include "ui/model/lesson_format.h"

#include "ui/model/board_json.h"

#include <QJsonDocument>
#include <QStringDecoder>

namespace chalkgrid::ui {
namespace {

constexpr auto formatName = "chalkgrid-lesson";

class LessonReader {
    Q_DECLARE_TR_FUNCTIONS(LessonReader)

public:
    static EntriesByGame read(const QByteArray& bytes, const Games& games, const Progress& progress) {
        const QJsonObject root = parse(bytes);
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
            static_cast<void>(json::number(root["version"], "version", 1, lessonFormatVersion));
            json::requireOnly(root, {"format", "version", "games"});
            if (!root["games"].isObject()) {
                throw BoardDataError(tr("\"games\" is missing, or is not in braces."));
            }
            return readLists(root["games"].toObject(), games, progress);
        } catch (const BoardDataError& error) {
            throw FileError(QString::fromUtf8(error.what()));
        }
    }

private:
    static QJsonObject parse(QByteArray bytes) {
        // Some editors save as UTF-16.
        if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF")) {
            bytes = QString(QStringDecoder(QStringDecoder::Utf16)(bytes)).toUtf8();
        }
        QJsonParseError error;
        const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
        if (error.error != QJsonParseError::NoError) {
            const QByteArray before = bytes.left(error.offset);
            const QString lastLine = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1));
            const TextPosition at{static_cast<int>(before.count('\n')) + 1,
                                  std::max(1, static_cast<int>(lastLine.size()))};
            throw FileError(
                tr("It is damaged at line %1, column %2: %3. Mend it in a text editor, or open a backup.")
                    .arg(at.line)
                    .arg(at.column)
                    .arg(error.errorString()),
                at);
        }
        return document.object();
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
        } catch (const BoardDataError& error) {
            cause = QString::fromUtf8(error.what());
        }
        throw FileError(tr("%1, board %2: %3").arg(game.title(), QString::number(number), cause));
    }
};

} // namespace

QByteArray writeLesson(const EntriesByGame& contents) {
    QJsonObject games;
    for (const auto& [id, list] : contents) {
        QJsonArray boards;
        for (const Entry& entry : list) {
            QJsonObject board = entry.scene->toJson();
            board["title"] = entry.title;
            board["notes"] = entry.notes;
            boards.append(board);
        }
        games[id] = boards;
    }
    return QJsonDocument(
               QJsonObject{{"format", formatName}, {"version", lessonFormatVersion}, {"games", games}})
        .toJson();
}

EntriesByGame readLesson(const QByteArray& bytes, const Games& games, const Progress& progress) {
    return LessonReader::read(bytes, games, progress);
}

bool isMeantAsLesson(const QString& path, const QByteArray& bytes) {
    return path.endsWith(QLatin1String(lessonSuffix), Qt::CaseInsensitive) ||
           bytes.contains(QByteArray(formatName).prepend('"').append('"'));
}

Entries builtInLesson(const Game& game) {
    return readLesson(readFile(":/lessons/" + game.id() + lessonSuffix), {&game}).at(game.id());
}

} // namespace chalkgrid::ui
