#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace chalkgrid::ui {

class Session;
struct Checking;

/// The lesson's options for checking one game's programs, and the user's folders of tools.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    explicit OptionsForm(Session& session);

private:
    void showLessons();
    void changeLessons();
    [[nodiscard]] Checking typed() const;

    Session& session_;
    QLineEdit* shared_;
    QLineEdit* leftOut_;
    QSpinBox* timeout_;
    QComboBox* lastHint_;
    QCheckBox* confine_;
};

/// One that leaves Undo and dropped files to the window.
[[nodiscard]] QLineEdit* checkField(const QString& name, const QString& placeholder);

} // namespace chalkgrid::ui
