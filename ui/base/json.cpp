#include "ui/base/json.h"

#include "ui/base/files.h"
#include "ui/base/text.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace chalkgrid::ui::json {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Json)
};

QStringList textsIn(const QJsonArray& list, const QString& name) {
    QStringList all;
    for (const auto& line : list) {
        if (!line.isString()) {
            throw DataError(Words::tr("Each item of \"%1\" must be text in quotes.").arg(name), name);
        }
        all << line.toString();
    }
    return all;
}

} // namespace

QJsonObject parse(QByteArray bytes) {
    bytes = asText(bytes).toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        const QByteArray before = bytes.left(error.offset);
        const QString lastLine = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1));
        const TextPosition at{static_cast<int>(before.count('\n')) + 1,
                              std::max(1, static_cast<int>(lastLine.size()))};
        throw FileError(
            Words::tr("It is damaged at line %1, column %2: %3. Mend it in a text editor, or open a backup.")
                .arg(at.line)
                .arg(at.column)
                .arg(error.errorString()),
            at);
    }
    return document.object();
}

QJsonArray fromLines(const std::string& text) {
    QStringList all = QString::fromStdString(text).split(u'\n');
    if (all.back().isEmpty()) {
        all.pop_back();
    }
    return QJsonArray::fromStringList(all);
}

std::string lines(const QJsonArray& list, const QString& name) {
    std::string all;
    for (const QString& line : textsIn(list, name)) {
        all += line.toStdString() + '\n';
    }
    return all;
}

std::string lines(const QJsonObject& object, const QString& key) {
    return lines(list(object, key), key);
}

QString text(const QJsonObject& object, const QString& key) {
    if (object.contains(key) && !object[key].isString()) {
        throw DataError(Words::tr("\"%1\" must be text in quotes.").arg(key), key);
    }
    return object[key].toString();
}

QStringList texts(const QJsonObject& object, const QString& key) {
    return textsIn(list(object, key), key);
}

QJsonArray list(const QJsonObject& object, const QString& key) {
    if (object.contains(key) && !object[key].isArray()) {
        throw DataError(Words::tr("\"%1\" must be a list in square brackets.").arg(key), key);
    }
    return object[key].toArray();
}

QJsonObject members(const QJsonValue& value, const QString& name) {
    if (!value.isUndefined() && !value.isObject()) {
        throw DataError(Words::tr("\"%1\" must hold members in braces.").arg(name), name);
    }
    return value.toObject();
}

int number(const QJsonValue& value, const QString& name, int low, int high) {
    const int found = value.toInt(low - 1);
    if (found < low || found > high) {
        throw DataError(
            Words::tr("\"%1\" must be a whole number from %2 to %3.").arg(name).arg(low).arg(high), name);
    }
    return found;
}

void requireOnly(const QJsonObject& object, const QStringList& keys) {
    for (const QString& key : object.keys()) {
        if (!keys.contains(key)) {
            throw DataError(
                Words::tr("\"%1\" is not known here. Use only: %2.").arg(key.left(40), keys.join(", ")), key);
        }
    }
}

} // namespace chalkgrid::ui::json
