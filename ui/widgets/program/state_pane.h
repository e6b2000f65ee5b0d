#pragma once

#include "ui/model/program/program_player.h"

#include <QWidget>

class QLabel;

namespace chalkgrid::ui {

class OutputPair;
class VariableList;

/// The calls in progress, the variables and the output so far, at the step on show.
class StatePane : public QWidget {
    Q_OBJECT

public:
    explicit StatePane(ProgramPlayer& program);

    void setTextFonts(const QFont& headings, const QFont& code);
    void showStep(int index);
    void clear();

signals:
    void variableChosen(const QString& name);

private:
    ProgramPlayer& program_;
    QLabel* calls_;
    VariableList* variables_;
    OutputPair* outputs_;
};

} // namespace chalkgrid::ui
