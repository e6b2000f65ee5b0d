#include "ui/model/paint/preferences.h"

#include <QGuiApplication>
#include <QPalette>
#include <QScreen>
#include <QSettings>

namespace chalkgrid::ui {
namespace {

constexpr int smallestText = 11;
constexpr int largestText = 24;
constexpr auto themeKey = "look/theme";
constexpr auto textKey = "look/textPixels";
constexpr auto motionKey = "look/reducedMotion";

} // namespace

Preferences::Preferences() {
    const QSettings settings;
    const bool darkDesktop = QGuiApplication::palette().color(QPalette::Window).lightness() < 100;
    const int theme =
        settings.value(themeKey, static_cast<int>(darkDesktop ? ThemeKind::Dark : theme_)).toInt();
    theme_ = static_cast<ThemeKind>(std::clamp(theme, 0, static_cast<int>(ThemeKind::HighContrast)));
    textPixels_ = std::clamp(settings.value(textKey, textPixels_).toInt(), smallestText, largestText);
    reducedMotion_ = settings.value(motionKey, reducedMotion_).toBool();
}

int Preferences::usualTextPixels() {
    const QScreen* screen = QGuiApplication::primaryScreen();
    return screen != nullptr && screen->size().height() < 600 ? smallestText : 14;
}

void Preferences::setTheme(ThemeKind theme) {
    theme_ = theme;
    QSettings().setValue(themeKey, static_cast<int>(theme));
    emit lookChanged();
    emit changed();
}

void Preferences::setTextPixels(int pixels) {
    textPixels_ = std::clamp(pixels, smallestText, largestText);
    QSettings().setValue(textKey, textPixels_);
    emit lookChanged();
    emit changed();
}

void Preferences::setReducedMotion(bool reduced) {
    reducedMotion_ = reduced;
    QSettings().setValue(motionKey, reduced);
    emit changed();
}

void Preferences::setHideAnswers(bool hide) {
    hideAnswers_ = hide;
    emit changed();
}

} // namespace chalkgrid::ui
