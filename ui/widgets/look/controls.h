#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

class QButtonGroup;

namespace chalkgrid::ui {

/// Picks one of the looks in style.cpp.
void setRole(QWidget* widget, const char* role);

/// Never reads its text as markup.
[[nodiscard]] QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);
[[nodiscard]] QLabel* wrappingLabel(const QString& text = {}, const char* role = nullptr);

/// Users' text made safe for places that would read it as markup or as a mnemonic.
[[nodiscard]] QString asToolTip(const QString& text);
[[nodiscard]] QString asMenuText(QString text);

/// A click leaves the focus on the board; Tab still reaches it.
[[nodiscard]] QPushButton* toolButton(const QString& text, const QString& toolTip = {});

/// Follows the action's state, and names it by its icon text.
[[nodiscard]] QPushButton* buttonFor(QAction* action);

/// Opens the menu, and follows its title. It owns a menu that has no parent.
[[nodiscard]] QPushButton* buttonFor(QMenu* menu);

/// Lets Undo, Redo, Page Up, Page Down and dropped files reach the window past a text field.
void deferToWindow(QWidget* field);

/// A row of choices, of which one is on.
class Segments : public QFrame {
    Q_OBJECT

public:
    Segments(const QString& name, const QStringList& choices);
    void setCurrent(int index);
    void setOffered(int index, bool offered);

signals:
    void chosen(int index);

private:
    QButtonGroup* group_;
};

} // namespace chalkgrid::ui
