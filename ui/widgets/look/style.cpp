#include "ui/widgets/look/style.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace chalkgrid::ui {
namespace {

constexpr auto sheet = R"(
[role="stage"] { background: @window; }
[role="card"] { background: @surface; border: 1px solid @border; border-radius: 9px; }
QScrollArea[role="card"] { padding: 5px; }
[role="well"] { background: @window; border: 1px solid @wellBorder; border-radius: 9px; padding: 9px; }
QLabel[role="well"] { padding: 9px 12px; }
QLabel[role="muted"] { color: @muted; }
QLabel[role="heading"] { color: @muted; font-weight: 600; }
QLabel[role="error"] { color: @bad; }
QMenuBar { background: @surface; padding: 2px 4px; }
QMenuBar::item { padding: 4px 10px; border-radius: 5px; }
QMenuBar::item:selected { background: @wash; }
QSplitter::handle { background: @border; }
QTabWidget::pane { border: none; border-top: 1px solid @border; }
QTabBar::tab { color: @muted; font-weight: 600; padding: 9px 4px 8px; margin: 0 2px 0 12px; border-bottom: 3px solid transparent; }
QTabBar[role="games"]::tab { margin-left: 20px; padding-top: 12px; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @accent; border-bottom-color: @accent; }
QTabBar::tab:focus { background: @wash; }
QPushButton { background: @surface; border: 1px solid @border; border-radius: 7px; padding: 6px 10px; outline: none; }
QPushButton:hover { background: @wash; }
QPushButton:disabled { color: @disabled; }
QPushButton:checked, QPushButton[role="primary"]:enabled, QPushButton:default:enabled { background: @accent; border-color: @accent; color: @onAccent; }
QPushButton:focus { border: 2px solid @text; padding: 5px 9px; }
QPushButton[role="menu"] { padding-right: 22px; }
QPushButton[role="segment"] { border-color: transparent; padding: 4px 9px; border-radius: 6px; }
QPushButton[role="segment"]:focus { border-color: @text; padding: 3px 8px; }
QPushButton[role="small"] { padding: 1px 10px; }
QPushButton[role="small"]:focus { padding: 0 9px; }
QPushButton[role="choice"] { padding: 10px 20px; }
QPushButton[role="choice"]:focus { padding: 9px 19px; }
QPushButton[role="link"] { background: transparent; border-color: transparent; color: @accent; font-weight: 600; padding: 4px 6px; }
QPushButton[role="link"]:disabled { color: @muted; }
QPushButton[role="link"]:focus { border-color: @text; }
QPlainTextEdit, QLineEdit[role="field"] { background: @surface; border: 1px solid @border; border-radius: 7px; padding: 4px; }
QPlainTextEdit[readOnly="true"] { background: @window; }
QPlainTextEdit[role="source"] { background: @surface; }
QPlainTextEdit:focus, QLineEdit[role="field"]:focus { border-color: @accent; }
QSlider { min-height: 22px; }
QSlider::groove:horizontal { height: 6px; border-radius: 3px; background: @track; }
QSlider::sub-page:horizontal { border-radius: 3px; background: @accent; }
QSlider::handle:horizontal { width: 14px; margin: -6px 0; border: 2px solid @accent; border-radius: 9px; background: @surface; }
QSlider::handle:horizontal:focus { background: @accent; }
QSlider::sub-page:horizontal:disabled { background: @track; }
QSlider::handle:horizontal:disabled { border-color: @disabled; }
QProgressBar { border: none; border-radius: 3px; background: @track; max-height: 6px; }
QProgressBar::chunk { border-radius: 3px; background: @accent; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 11px; }
QScrollBar:horizontal { height: 11px; }
QScrollBar::handle { background: @disabled; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: @muted; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page, QAbstractScrollArea::corner { background: transparent; border: none; }
QToolTip { background: @text; color: @surface; border: none; padding: 4px; }
)";

/// Small text is chosen for want of room.
constexpr auto tighter = R"(
QMenuBar { padding: 0 4px; }
QMenuBar::item { padding: 2px 8px; }
QTabBar::tab { padding: 5px 3px 4px; margin-left: 8px; }
QTabBar[role="games"]::tab { padding-top: 7px; }
QPushButton { padding: 3px 8px; }
QPushButton:focus { padding: 2px 7px; }
QPushButton[role="segment"] { padding: 1px 7px; }
QPushButton[role="segment"]:focus { padding: 0 6px; }
QPushButton[role="choice"] { padding: 6px 14px; }
QPushButton[role="choice"]:focus { padding: 5px 13px; }
)";

/// Fusion outlines its controls in a darker shade of the window, which cannot be seen in a dark theme.
class OutlinedFusion : public QProxyStyle {
public:
    OutlinedFusion() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }

    using QProxyStyle::polish;
    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        if (qobject_cast<QAbstractSpinBox*>(widget) != nullptr ||
            qobject_cast<QComboBox*>(widget) != nullptr) {
            widget->setFocusPolicy(widget->focusPolicy() == Qt::WheelFocus ? Qt::StrongFocus
                                                                           : widget->focusPolicy());
            widget->installEventFilter(this);
        }
    }

    /// A field that passes under the pointer as its page scrolls keeps its value.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
            event->ignore();
            return true;
        }
        return QProxyStyle::eventFilter(watched, event);
    }

    /// Each menu bar asks for this one, and Fusion's is a file, for which all the image plugins would be
    /// loaded.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        return icon == SP_ToolBarHorizontalExtensionButton ? chevron()
                                                           : QProxyStyle::standardIcon(icon, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox || element == PE_FrameLineEdit || element == PE_PanelMenu) {
            outline(*option, *painter, 1);
        } else if (element == PE_IndicatorRadioButton) {
            outline(*option, *painter, option->rect.height());
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if ((control == CC_SpinBox || control == CC_ComboBox) && !option->state.testFlag(State_HasFocus)) {
            outline(*option, *painter, 2);
        }
    }

private:
    static QPixmap chevron() {
        QPixmap picture(32, 32);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::gray, 5));
        painter.drawPolyline(QPolygon({{11, 5}, {22, 16}, {11, 27}}));
        return picture;
    }

    static void outline(const QStyleOption& option, QPainter& painter, double radius) {
        if (option.palette.color(QPalette::Window).lightness() < 100) {
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(option.palette.color(QPalette::Disabled, QPalette::Text));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
            painter.restore();
        }
    }
};

QColor mixed(const QColor& a, const QColor& b) {
    return {(a.red() + b.red()) / 2, (a.green() + b.green()) / 2, (a.blue() + b.blue()) / 2};
}

QPalette paletteOf(const Theme& theme, const QColor& disabled) {
    QPalette palette(theme.surface, theme.surface);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, disabled);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Mid, theme.border);
    return palette;
}

void styleApplication(const Theme& theme, int textPixels) {
    const QColor disabled = mixed(theme.mutedText, theme.surface);
    const bool outlined = theme.window == theme.surface;
    QString css = QString::fromLatin1(sheet) + (textPixels < 13 ? tighter : "");
    for (const auto& [name, colour] : std::initializer_list<std::pair<const char*, QColor>>{
             {"@window", theme.window},
             {"@surface", theme.surface},
             {"@border", theme.border},
             {"@wellBorder", outlined ? theme.border : theme.window},
             {"@track", outlined ? disabled : theme.border},
             {"@text", theme.text},
             {"@muted", theme.mutedText},
             {"@disabled", disabled},
             {"@accent", theme.accent},
             {"@wash", theme.accentWash},
             {"@onAccent", theme.onAccent},
             {"@bad", theme.bad}}) {
        css.replace(QLatin1String(name), colour.name());
    }
    // Widgets under a style sheet only follow a new font or palette when it is set without one.
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new OutlinedFusion);
    } else {
        qApp->setStyleSheet({});
    }

    QApplication::setPalette(paletteOf(theme, disabled));
    QApplication::setFont(textFont(textPixels));
    qApp->setStyleSheet(css);
}

} // namespace

StyledPreferences::StyledPreferences() {
    const auto restyle = [this] { styleApplication(theme(), textPixels()); };
    restyle();
    connect(this, &Preferences::lookChanged, this, restyle);
}

} // namespace chalkgrid::ui
