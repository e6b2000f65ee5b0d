#include "ui/runner/exercise/manifest.h"

namespace chalkgrid::ui {

QString Manifest::textOf(const QJsonObject& object, const QString& key, qsizetype longest, bool isNeeded) {
    const QString text = json::text(object, key);
    if (text.size() > longest) {
        throw DataError(tr("\"%1\" has at most %2 characters.").arg(key).arg(longest), key);
    }
    if (isNeeded && text.isEmpty()) {
        throw DataError(tr("\"%1\" is missing or empty.").arg(key), key);
    }
    return text;
}

std::string Manifest::inOneLine(const QString& text, const QString& key) {
    if (text.contains(QRegularExpression(R"([\x00-\x08\x0a-\x1f\x7f\x{85}\x{2028}\x{2029}\x{feff}])"))) {
        throw DataError(tr("\"%1\" may hold no line end or control character.").arg(key), key);
    }
    return text.toStdString();
}

grid::Range Manifest::rangeOf(const QJsonObject& object, const QString& key, int low, int high) {
    const QJsonArray ends = object[key].toArray();
    if (ends.size() != 2 || ends[0].toDouble() > ends[1].toDouble()) {
        throw DataError(tr("\"%1\" must be the least and the most, such as [1, 10].").arg(key), key);
    }
    return {json::number(ends[0], key, low, high), json::number(ends[1], key, low, high)};
}

void Manifest::eachItem(const QJsonObject& object, const QString& key, qsizetype most, const QString& name,
                        const std::function<void(const QJsonObject&)>& read) {
    const QJsonArray items = json::list(object, key);
    if (items.size() > most) {
        throw DataError(tr("\"%1\" has at most %2 items.").arg(key).arg(most), key);
    }
    for (int number = 1; const auto& item : items) {
        place = name.arg(number++);
        read(json::members(item, key));
    }
    place.clear();
}

int Manifest::wordOf(const QJsonObject& object, const QString& key, const QStringList& words,
                     std::optional<int> usual) {
    const int place =
        usual && !object.contains(key) ? *usual : static_cast<int>(words.indexOf(json::text(object, key)));
    if (place < 0) {
        throw DataError(
            tr("\"%1\" must be %2 or %3.").arg(key, words.first(words.size() - 1).join(", "), words.back()),
            key);
    }
    return place;
}

bool Manifest::truthOf(const QJsonObject& object, const QString& key) {
    if (object.contains(key) && !object[key].isBool()) {
        throw DataError(tr("\"%1\" must be true or false.").arg(key), key);
    }
    return object[key].toBool();
}

void Manifest::requireOnly(const QJsonObject& object, const QStringList& keys,
                           const QStringList& newKeys) const {
    json::requireOnly(object, keys + newKeys);
    for (const QString& key : version < 2 ? newKeys : QStringList()) {
        if (object.contains(key)) {
            throw DataError(tr("\"%1\" needs \"version\": 2.").arg(key), key);
        }
    }
}

} // namespace chalkgrid::ui
