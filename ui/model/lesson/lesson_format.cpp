#include "ui/model/lesson/lesson_format.h"

#include "ui/base/json.h"
#include "ui/runner/languages/source_file.h"

#include <QDir>
#include <QJsonDocument>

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

void writeAsking(const Asking& asking, QJsonObject& board) {
    for (const auto& [name, text] :
         {std::pair("question", asking.question), std::pair("answer", asking.answer),
          std::pair("ask", QString(asking.isAboutAnalysis ? "analysis" : ""))}) {
        if (!text.isEmpty()) {
            board[name] = text;
        }
    }
    if (asking.stepsRules) {
        board["steps"] = *asking.stepsRules;
    }
}

/// Empty while it is the order of the tabs.
QJsonArray orderAsJson(const LessonContents& contents) {
    const Order order = orderOf(contents);
    QJsonArray ids;
    if (!std::ranges::is_sorted(
            order, {}, [&](BoardRef board) { return std::ranges::find(contents.games, board.game); })) {
        for (const BoardRef board : order) {
            ids << board.game->id();
        }
    }
    return ids;
}

QJsonObject markingAsJson(const std::map<QString, MarkingRule>& rules) {
    QJsonObject all;
    for (const auto& [id, rule] : rules) {
        QJsonObject weights;
        for (const auto& [group, weight] : rule.weights) {
            weights[group] = weight;
        }
        QJsonObject saved{{"weights", weights}};
        if (rule.points) {
            saved["points"] = *rule.points;
        }
        if (rule.step) {
            saved["step"] = *rule.step;
        }
        if (rule.formCost != MarkingRule::usualFormCost) {
            saved["formCost"] = rule.formCost;
        }
        all[id] = saved;
    }
    return all;
}

QJsonObject checkingAsJson(const std::map<QString, Checking>& checking) {
    QJsonObject all;
    for (const auto& [id, one] : checking) {
        QJsonObject saved{{"seconds", one.seconds},
                          {"shared", one.shared},
                          {"leaveOut", QJsonArray::fromStringList(one.leftOut)},
                          {"dropped", QJsonArray::fromStringList(one.dropped)},
                          {"upheld", QJsonArray::fromStringList(one.upheld)}};
        if (one.lastHint != HintStep::Line) {
            saved["hints"] = hintStepNames[static_cast<int>(one.lastHint)];
        }
        all[id] = saved;
    }
    return all;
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
            json::requireOnly(
                root,
                QStringList{"format", "version", "games"} +
                    (version > 1 ? QStringList{"rules", "exercises", "order", "marking"} : QStringList()) +
                    (version > 2 ? QStringList{"checking", "forStudents"} : QStringList()));
            if (!root["games"].isObject()) {
                throw DataError(tr("\"games\" is missing, or is not in braces."));
            }
            Games games = withRules(catalogue.games, json::members(root["rules"], "rules"));
            addExercises(games, json::list(root, "exercises"), catalogue);
            const bool isForStudents = root.contains(u"forStudents");
            if (isForStudents) {
                games.erase(games.begin(), games.begin() + std::ssize(catalogue.games));
            }
            if (isForStudents && (root["forStudents"] != true || games.empty())) {
                throw DataError(tr("\"forStudents\" can only be true, in a lesson with an exercise."));
            }
            LessonContents contents{readLists(root["games"].toObject(), games, version, progress), games};
            contents.isForStudents = isForStudents;
            contents.marking = readMarking(json::members(root["marking"], "marking"), games);
            contents.checking = readChecking(json::members(root["checking"], "checking"), games);
            if (root.contains(u"order")) {
                setOrder(contents, readOrder(json::texts(root, "order"), contents));
            }
            return contents;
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

    static Order readOrder(const QStringList& ids, const LessonContents& contents) {
        Order order;
        std::map<const Game*, int> counts;
        for (const QString& id : ids) {
            const auto game = std::ranges::find(contents.games, id, &Game::id);
            if (game == contents.games.end()) {
                throw DataError(
                    tr("\"order\" names \"%1\", which is no game of this lesson.").arg(id.left(80)));
            }
            order.push_back({*game, counts[*game]++});
        }
        for (const Game* game : contents.games) {
            const auto list = contents.boards.find(game->id());
            if (const qsizetype boards = list == contents.boards.end() ? 0 : list->second.size();
                counts[game] != boards) {
                throw DataError(
                    tr("\"order\" must name \"%1\" once for each of its boards: %Ln time, not %L2.|"
                       "\"order\" must name \"%1\" once for each of its boards: %Ln times, not %L2.",
                       nullptr, static_cast<int>(boards))
                        .arg(game->id())
                        .arg(counts[game]));
            }
        }
        return order;
    }

    static std::map<QString, MarkingRule> readMarking(const QJsonObject& all, const Games& games) {
        const auto amount = [](const QJsonValue& value, const QString& name, double least,
                               double most = MarkingRule::most) {
            if (!value.isDouble() || value.toDouble() < least || value.toDouble() > most) {
                throw DataError(tr("In \"marking\", \"%1\" must be a number from %2 to %3.")
                                    .arg(name.left(80))
                                    .arg(least)
                                    .arg(most));
            }
            return value.toDouble();
        };
        QStringList ids;
        std::ranges::transform(games, std::back_inserter(ids), &Game::id);
        json::requireOnly(all, ids);
        std::map<QString, MarkingRule> rules;
        for (const QString& id : all.keys()) {
            const QJsonObject saved = json::members(all[id], id);
            json::requireOnly(saved, {"points", "weights", "step", "formCost"});
            MarkingRule& rule = rules[id];
            rule.points = saved.contains(u"points") ? std::optional(amount(saved["points"], "points", 0.01))
                                                    : std::nullopt;
            rule.step =
                saved.contains(u"step") ? std::optional(amount(saved["step"], "step", 0.01)) : std::nullopt;
            rule.formCost =
                saved.contains(u"formCost") ? amount(saved["formCost"], "formCost", 0, 100) : rule.formCost;
            const QJsonObject weights = json::members(saved["weights"], "weights");
            for (const QString& group : weights.keys()) {
                rule.weights[group] = amount(weights[group], group, 0);
            }
        }
        return rules;
    }

    static std::map<QString, Checking> readChecking(const QJsonObject& all, const Games& games) {
        QStringList ids;
        std::ranges::transform(games, std::back_inserter(ids), &Game::id);
        json::requireOnly(all, ids);
        std::map<QString, Checking> checking;
        for (const QString& id : all.keys()) {
            const QJsonObject saved = json::members(all[id], id);
            json::requireOnly(saved, {"seconds", "shared", "leaveOut", "dropped", "upheld", "hints"});
            checking[id] = {saved.contains(u"seconds")
                                ? json::number(saved["seconds"], "seconds", 1, Checking::mostSeconds)
                                : Checking::usualSeconds,
                            json::text(saved, "shared"),
                            json::texts(saved, "leaveOut"),
                            json::texts(saved, "dropped"),
                            json::texts(saved, "upheld"),
                            lastHintIn(saved)};
        }
        return checking;
    }

    static Asking readAsking(const QJsonObject& board, const Game& game) {
        const QString ask = json::text(board, "ask");
        if (board.contains(u"ask") && (ask != u"analysis" || !game.hasAnalysis())) {
            throw DataError(tr("\"ask\" can only be \"analysis\", in a game that has one."));
        }
        if (board.contains(u"steps") && !board["steps"].isBool()) {
            throw DataError(tr("\"steps\" must be true or false."));
        }
        return {json::text(board, "question"), json::text(board, "answer"), !ask.isEmpty(),
                board.contains(u"steps") ? std::optional(board["steps"].toBool()) : std::nullopt};
    }

    static EntriesByGame readLists(const QJsonObject& lists, const Games& games, int version,
                                   const Progress& progress) {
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
                list.append(readEntry(board.toObject(), *game, version, list.size() + 1));
            }
        }
        return contents;
    }

    static Entry readEntry(const QJsonObject& board, const Game& game, int version, qsizetype number) {
        QString cause;
        try {
            json::requireOnly(
                board, QStringList{"title", "notes"} + game.jsonMembers() +
                           (version > 1 ? QStringList{"question", "answer", "ask", "steps"} : QStringList()));
            return {game.fromJson(board), json::text(board, "title"), json::text(board, "notes"), false,
                    readAsking(board, game)};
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
    bool hasAsking = false;
    for (const auto& [id, list] : contents.boards) {
        QJsonArray boards;
        for (const Entry& entry : list) {
            QJsonObject board = entry.scene->toJson();
            board["title"] = entry.title;
            board["notes"] = entry.notes;
            writeAsking(entry.asking, board);
            hasAsking = hasAsking || entry.asking != Asking();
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
        if (const Files* files = game->definingFiles()) {
            exercises << QJsonObject{{"id", game->id()}, {"files", filesAsJson(*files)}};
        }
    }
    QJsonObject root{{"format", formatName}, {"version", 1}, {"games", games}};
    if (const QJsonArray order = orderAsJson(contents); !order.isEmpty()) {
        root["order"] = order;
    }
    if (!contents.marking.empty()) {
        root["marking"] = markingAsJson(contents.marking);
    }
    if (!rules.isEmpty() || !exercises.isEmpty() || hasAsking || root.contains(u"order") ||
        root.contains(u"marking")) {
        root["version"] = 2;
        root["rules"] = rules;
        root["exercises"] = exercises;
    }
    if (!contents.checking.empty() || std::ranges::any_of(contents.marking, [](const auto& one) {
            return one.second.step || one.second.formCost != MarkingRule::usualFormCost;
        })) {
        root["version"] = 3;
        root["checking"] = checkingAsJson(contents.checking);
    }
    if (contents.isForStudents) {
        root["version"] = 3;
        root["forStudents"] = true;
    }
    return QJsonDocument(root).toJson();
}

LessonContents asStoredAt(LessonContents contents, const QString& path) {
    for (auto& [id, checking] : contents.checking) {
        if (!checking.shared.isEmpty()) {
            checking.shared =
                QFileInfo(path).absoluteDir().relativeFilePath(QFileInfo(checking.shared).absoluteFilePath());
        }
    }
    return contents;
}

LessonContents asReadFrom(LessonContents contents, const QString& path) {
    for (auto& [id, checking] : contents.checking) {
        if (!checking.shared.isEmpty()) {
            checking.shared = QDir::toNativeSeparators(
                QDir::cleanPath(QFileInfo(path).absoluteDir().absoluteFilePath(checking.shared)));
        }
    }
    return contents;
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
    Entries entries = readLesson(readFile(path), {{&game}}).boards.at(game.id());
    for (Entry& entry : entries) {
        entry.title = translated(entry.title);
        entry.notes = translated(entry.notes);
    }
    return entries;
}

} // namespace chalkgrid::ui
