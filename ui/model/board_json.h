#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <string>

// Members of a lesson's board. A member that is absent has its default; one of the wrong kind throws
// BoardDataError.
namespace chalkgrid::ui::json {

/// Text as a list of its lines, which reads and diffs well.
[[nodiscard]] QJsonArray fromLines(const std::string& text);
[[nodiscard]] std::string lines(const QJsonObject& object, const QString& key);

[[nodiscard]] QString text(const QJsonObject& object, const QString& key);
[[nodiscard]] QJsonArray list(const QJsonObject& object, const QString& key);
[[nodiscard]] int number(const QJsonValue& value, const QString& name, int low, int high);

/// A misspelt member would otherwise be lost without a word at the next save.
void requireOnly(const QJsonObject& object, const QStringList& keys);

} // namespace chalkgrid::ui::json
