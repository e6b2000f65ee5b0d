#pragma once

#include <QTextBrowser>

namespace chalkgrid::ui {

/// A page of the manual as it is shown: its Markdown, without what is for developers.
[[nodiscard]] QString manualText(const QString& file);

/// Shows one page of the manual, with its pictures.
class HelpPage : public QTextBrowser {
    Q_OBJECT

public:
    HelpPage();

    void load(const QString& file);
    /// `name` is as in a link.
    void goToHeading(const QString& name);
    /// Marks the words wherever they stand, and goes to the first place, or on to the next.
    void mark(const QStringList& words);
    /// False if there is no other below.
    bool goToNextMark();

protected:
    QVariant loadResource(int type, const QUrl& name) override;
};

} // namespace chalkgrid::ui
