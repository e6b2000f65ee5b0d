#include "ui/model/board_json.h"

#include "ui/model/game.h"

namespace chalkgrid::ui::json {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(BoardJson)
};

} // namespace

QJsonArray fromLines(const std::string& text) {
    return QJsonArray::fromStringList(QString::fromStdString(text).split(u'\n', Qt::SkipEmptyParts));
}

std::string lines(const QJsonObject& object, const QString& key) {
    std::string all;
    for (const auto& line : list(object, key)) {
        if (!line.isString()) {
            throw BoardDataError(Words::tr("Each line of \"%1\" must be text in quotes.").arg(key));
        }
        all += line.toString().toStdString() + '\n';
    }
    return all;
}

QString text(const QJsonObject& object, const QString& key) {
    if (object.contains(key) && !object[key].isString()) {
        throw BoardDataError(Words::tr("\"%1\" must be text in quotes.").arg(key));
    }
    return object[key].toString();
}

QJsonArray list(const QJsonObject& object, const QString& key) {
    if (object.contains(key) && !object[key].isArray()) {
        throw BoardDataError(Words::tr("\"%1\" must be a list in square brackets.").arg(key));
    }
    return object[key].toArray();
}

int number(const QJsonValue& value, const QString& name, int low, int high) {
    const int found = value.toInt(low - 1);
    if (found < low || found > high) {
        throw BoardDataError(
            Words::tr("\"%1\" must be a whole number from %2 to %3.").arg(name).arg(low).arg(high));
    }
    return found;
}

void requireOnly(const QJsonObject& object, const QStringList& keys) {
    for (const QString& key : object.keys()) {
        if (!keys.contains(key)) {
            throw BoardDataError(
                Words::tr("\"%1\" is not known here. Use only: %2.").arg(key.left(40), keys.join(", ")));
        }
    }
}

} // namespace chalkgrid::ui::json
