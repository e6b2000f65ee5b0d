#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <stdexcept>
#include <string>

namespace chalkgrid::ui {

/// A member of a file that cannot be used; what() is the cause, in the user's language.
class DataError : public std::runtime_error {
public:
    explicit DataError(const QString& cause, QString key = {})
        : std::runtime_error(cause.toStdString()), member(std::move(key)) {}

    [[nodiscard]] QString cause() const { return QString::fromUtf8(what()); }

    QString member; ///< Its name, where that is known.
};

// A member that is absent has its default; one of the wrong kind throws DataError.
namespace json {

/// Throws FileError, at the place where it stops being JSON.
[[nodiscard]] QJsonObject parse(QByteArray bytes);

/// Text as a list of its lines, which reads and diffs well. Only its last line end is left out.
[[nodiscard]] QJsonArray fromLines(const std::string& text);
[[nodiscard]] std::string lines(const QJsonObject& object, const QString& key);
[[nodiscard]] std::string lines(const QJsonArray& list, const QString& name);

[[nodiscard]] QString text(const QJsonObject& object, const QString& key);
[[nodiscard]] QStringList texts(const QJsonObject& object, const QString& key);
[[nodiscard]] QJsonArray list(const QJsonObject& object, const QString& key);
[[nodiscard]] QJsonObject members(const QJsonValue& value, const QString& name);
[[nodiscard]] int number(const QJsonValue& value, const QString& name, int low, int high);

/// A misspelt member would otherwise be lost without a word at the next save.
void requireOnly(const QJsonObject& object, const QStringList& keys);

} // namespace json
} // namespace chalkgrid::ui
