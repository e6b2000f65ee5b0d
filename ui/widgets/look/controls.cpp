#include "ui/widgets/look/controls.h"

#include "ui/widgets/look/wrapping_label.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStyleOptionButton>

namespace chalkgrid::ui {
namespace {

class MenuButton : public QPushButton {
protected:
    /// Without the style's own arrow, which ignores the padding.
    void initStyleOption(QStyleOptionButton* option) const override {
        QPushButton::initStyleOption(option);
        option->features &= ~QStyleOptionButton::HasMenu;
    }

    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(
            QPen(palette().color(QPalette::ButtonText), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        const QPointF tip(width() - 12, height() / 2.0 + 2);
        painter.drawPolyline(QPolygonF({tip + QPointF(-3.5, -3.5), tip, tip + QPointF(3.5, -3.5)}));
    }
};

class WindowKeysFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
               key->key() == Qt::Key_PageUp || key->key() == Qt::Key_PageDown;
    }
};

} // namespace

void deferToWindow(QWidget* field) {
    field->installEventFilter(new WindowKeysFilter(field));
    field->setAcceptDrops(false);
}

void setRole(QWidget* widget, const char* role) {
    widget->setProperty("role", QString::fromLatin1(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel* wrappingLabel(const QString& text, const char* role) {
    auto* label = new WrappingLabel;
    label->setText(text);
    setRole(label, role);
    return label;
}

QString asToolTip(const QString& text) {
    return text.isEmpty()
               ? text
               : QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString asMenuText(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

QPushButton* toolButton(const QString& text, const QString& toolTip) {
    auto* button = new QPushButton(text);
    button->setToolTip(toolTip);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    return button;
}

QPushButton* buttonFor(QAction* action) {
    QPushButton* button = toolButton({});
    const auto follow = [button, action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        button->setText(action->iconText());
        button->setToolTip(
            asToolTip(keys.isEmpty() ? action->toolTip() : action->toolTip() + " (" + keys + ')'));
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton* buttonFor(QMenu* menu) {
    auto* button = new MenuButton;
    setRole(button, "menu");
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    button->setMenu(menu);
    button->setToolTip(menu->accessibleName());
    button->setAccessibleDescription(menu->accessibleName());
    if (menu->parent() == nullptr) {
        menu->setParent(button, menu->windowFlags());
    }
    const auto follow = [button, menu] { button->setText(menu->title()); };
    follow();
    QObject::connect(menu->menuAction(), &QAction::changed, button, follow);
    // The open menu has the mouse, so the button is not told when the pointer leaves it.
    QObject::connect(menu, &QMenu::aboutToHide, button, [button] {
        button->setAttribute(Qt::WA_UnderMouse,
                             button->rect().contains(button->mapFromGlobal(QCursor::pos())));
    });
    return button;
}

Segments::Segments(const QString& name, const QStringList& choices) : group_(new QButtonGroup(this)) {
    setRole(this, "card");
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(1, 1, 1, 1);
    row->setSpacing(0);
    for (const QString& choice : choices) {
        QPushButton* button = toolButton(choice, name);
        setRole(button, "segment");
        button->setCheckable(true);
        group_->addButton(button, row->count());
        row->addWidget(button);
    }
    setCurrent(0);
    connect(group_, &QButtonGroup::idClicked, this, &Segments::chosen);
}

void Segments::setOffered(int index, bool offered) {
    group_->button(index)->setVisible(offered);
}

void Segments::setCurrent(int index) {
    group_->button(index)->setChecked(true);
}

} // namespace chalkgrid::ui
