#pragma once

#include "ui/model/lesson/lesson.h"

namespace chalkgrid::ui {

/// Hides a widget or an action while the lesson is one for students. Those in a tab need only look once,
/// since a tab does not outlast such a change.
template <class Control>
Control* forTeachers(Control* control, const Lesson& lesson) {
    const auto follow = [control, &lesson] { control->setVisible(!lesson.isForStudents()); };
    QObject::connect(&lesson, &Lesson::gamesChanged, control, follow);
    if (lesson.isForStudents()) {
        follow();
    }
    return control;
}

} // namespace chalkgrid::ui
