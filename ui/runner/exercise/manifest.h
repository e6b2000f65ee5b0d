#pragma once

#include "ui/base/json.h"
#include "ui/runner/exercise/definition.h"

#include <QCoreApplication>

namespace chalkgrid::ui {

/// What the readers of exercise.json's parts share. All of it throws DataError.
class Manifest {
    Q_DECLARE_TR_FUNCTIONS(ExerciseReader)

public:
    int version = 1;
    QString place; ///< The item that is being read, if any.

    [[nodiscard]] static QString textOf(const QJsonObject& object, const QString& key, qsizetype longest,
                                        bool isNeeded = false);
    [[nodiscard]] static std::string inOneLine(const QString& text, const QString& key);
    [[nodiscard]] static grid::Range rangeOf(const QJsonObject& object, const QString& key, int low,
                                             int high);
    /// Its place among the words; `usual` if it is absent and that is given.
    [[nodiscard]] static int wordOf(const QJsonObject& object, const QString& key, const QStringList& words,
                                    std::optional<int> usual = {});
    [[nodiscard]] static bool truthOf(const QJsonObject& object, const QString& key);

    /// The second list are those that came with version 2.
    void requireOnly(const QJsonObject& object, const QStringList& keys, const QStringList& newKeys) const;
    /// `name` has %1 for the item's number.
    void eachItem(const QJsonObject& object, const QString& key, qsizetype most, const QString& name,
                  const std::function<void(const QJsonObject&)>& read);
};

/// Fills in the form, the looks and the labels.
void readForm(Manifest& manifest, ExerciseDefinition& definition);
[[nodiscard]] Function readFunction(const QJsonObject& function, const grid::Form& form);

[[nodiscard]] bool isWrittenNumber(const std::string& text);
/// As near to it as a name in every language can be.
[[nodiscard]] QString asIdentifier(const std::string& name);

} // namespace chalkgrid::ui
