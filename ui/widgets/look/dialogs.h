#pragma once

#include <QStringList>

#include <optional>

class QWidget;

// Message boxes whose text is never read as markup.
namespace chalkgrid::ui {

void showError(QWidget* parent, const QString& what, const QString& cause);

/// For a cause that is laid out, such as a board or a compiler's message. Gives the choice taken, if any.
std::optional<int> showDetails(QWidget* parent, const QString& what, const QString& details,
                               const QStringList& choices = {});

/// Whether the user presses `lose`. Both Enter and Esc keep her work.
[[nodiscard]] bool mayLose(QWidget* parent, const QString& question, const QString& detail,
                           const QString& lose);

/// The index of the choice taken; nothing if the user backs out. The first is the default.
[[nodiscard]] std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                                     const QStringList& choices, const QString& backOut = {});

/// Asks for a folder. Gives that if it is empty, else a new one in it; nothing if the user backs out.
[[nodiscard]] QString askForEmptyFolder(QWidget* parent, const QString& title, const QString& start,
                                        const QString& newName);

/// Asks where to save, and adds the suffix (without a dot) to a name that has none. Empty if the user backs
/// out.
[[nodiscard]] QString askForSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                                     const QString& filter, const QString& suffix);

} // namespace chalkgrid::ui
