#pragma once

#include "ui/model/paint/theme.h"

#include <QObject>

namespace chalkgrid::ui {

/// How the app looks and moves. All but hideAnswers is remembered between runs.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// Loads the settings.
    Preferences();

    [[nodiscard]] ThemeKind themeKind() const { return theme_; }
    [[nodiscard]] const Theme& theme() const { return themeOf(theme_); }
    [[nodiscard]] int textPixels() const { return textPixels_; }
    [[nodiscard]] bool reducedMotion() const { return reducedMotion_; }
    [[nodiscard]] bool hideAnswers() const { return hideAnswers_; }

    void setTheme(ThemeKind theme);
    void setTextPixels(int pixels);
    void setReducedMotion(bool reduced);
    void setHideAnswers(bool hide);

    /// Smaller on a screen that is scaled up until little fits, such as 1080p at 200%.
    [[nodiscard]] static int usualTextPixels();

signals:
    /// The theme or the size of text, just before `changed`.
    void lookChanged();
    void changed();

private:
    ThemeKind theme_ = ThemeKind::Light;
    int textPixels_ = usualTextPixels();
    bool reducedMotion_ = false;
    bool hideAnswers_ = false;
};

} // namespace chalkgrid::ui
