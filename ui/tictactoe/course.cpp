#include "ui/tictactoe/course.h"

#include "engine/tictactoe/exercise.h"

#include <QCoreApplication>

namespace chalkgrid::ui {

const Course& ticTacToeCourse() {
    static const Course course{
        "tictactoe", QCoreApplication::translate("Course", "Tic-tac-toe"), tictactoe::exercise(),
        nullptr, // Students hand in a whole program.
        "O__/O__/__X\nXO_/XO_/X__\nX_O/XXO/__O\nOXO/XXO/XOX\nX__/OX_/O__\n___/_X_/O__\n"};
    return course;
}

} // namespace chalkgrid::ui
