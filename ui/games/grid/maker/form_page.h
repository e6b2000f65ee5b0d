#pragma once

#include "ui/games/grid/maker/draft.h"
#include "ui/widgets/look/controls.h"

class QFormLayout;

namespace chalkgrid::ui {

/// Some of a draft's fields.
class FormPage : public QWidget {
    Q_OBJECT

public:
    /// Changes only the fields that differ, so that nothing moves under the teacher's hands.
    virtual void display(const Draft& draft) = 0;
    virtual void fillIn(Draft& draft) const = 0;

signals:
    void edited();

protected:
    template <class Field>
    [[nodiscard]] static Field* namedField(const QString& name) {
        auto* field = new Field;
        field->setAccessibleName(name);
        setRole(field, "field");
        return field;
    }
    [[nodiscard]] QFormLayout* createLayout();
    /// Takes a source file that the teacher chooses into this folder of `programs`, with those that it uses,
    /// and gives its name there. Empty if she backs out.
    [[nodiscard]] QString chooseProgram(const QString& title, Files& programs, const QString& place = {});
};

class Preferences;

// Each is in the file of its name.
[[nodiscard]] FormPage* createSolutionPage(const Preferences& preferences);
[[nodiscard]] FormPage* createBoardPage();
[[nodiscard]] FormPage* createInputPage(const Preferences& preferences);
[[nodiscard]] FormPage* createMarkingPage(const Preferences& preferences);

} // namespace chalkgrid::ui
