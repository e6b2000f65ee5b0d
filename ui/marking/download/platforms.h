#pragma once

#include "ui/marking/student.h"

// How learning platforms name what students hand in.
namespace chalkgrid::ui {

/// What the name of a file or folder at the top of a download says.
struct Label {
    QString owner; ///< The same for all of one student's, and for nobody else's.
    Person person;
    QString attempt; ///< The same for all that was handed in together.
    QDateTime handedIn;
    bool isLate = false;
    QString original;       ///< The student's own name for it; empty for a folder of their files.
    bool isReceipt = false; ///< The platform wrote it.
    QString feedbackName;
};

struct Labels {
    Platform platform = Platform::Plain;
    std::map<QString, Label> byName; ///< None for a plain folder.
};

/// The platform whose form most of these names have. `folder` is the name of the one that holds them.
[[nodiscard]] Labels readLabels(const QStringList& names, const QString& folder);

[[nodiscard]] QString titleOf(Platform platform);

} // namespace chalkgrid::ui
