#pragma once

#include "ui/model/program/program_player.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace chalkgrid::ui {

/// For the verdict card: whether the program agrees on this board, and perhaps how its full check went. It
/// shows only while there is a program.
class ProgramLine : public QWidget {
    Q_OBJECT

public:
    enum class Buttons : std::uint8_t { Shown, None };

    ProgramLine(ProgramPlayer& program, Buttons buttons);

signals:
    void reportWanted();

private:
    void refresh();

    ProgramPlayer& program_;
    QLabel* sentence_;
    QPushButton* report_ = nullptr;
    int percent_ = 0; ///< Of the full check.
};

} // namespace chalkgrid::ui
