#pragma once

#include "ui/model/program/program_player.h"

#include <QFrame>

class QLabel;
class QMenu;
class QPushButton;

namespace chalkgrid::ui {

class OutputPair;
class CodeView;
class VariableList;

/// The student's own source, or the exercise's solution, in the place of the rules: the line that runs, the
/// calls, the variables and the output so far. Or else the line that does not compile.
class ProgramPanel : public QFrame {
    Q_OBJECT

public:
    explicit ProgramPanel(ProgramPlayer& program);

    /// Relative to the usual text size.
    void setScale(double scale);
    [[nodiscard]] QString sentence() const;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { restyle(); }
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    [[nodiscard]] QWidget* createTools();
    void fillBoardMenu();
    void restyle();
    void refresh();
    void showError(const CheckError& error);
    void showStep(const record::Recording& recording);
    void showSource(const QString& text, const Language* language);
    void say(const QString& sentence);

    ProgramPlayer& program_;
    QLabel* place_;
    QWidget* tools_ = nullptr;
    QPushButton* over_ = nullptr;
    QPushButton* toFault_ = nullptr;
    QMenu* onBoard_ = nullptr;
    CodeView* source_;
    QLabel* sentence_;
    QWidget* state_;
    QLabel* calls_;
    VariableList* variables_;
    OutputPair* outputs_;
    int file_ = 0;
    std::size_t columns_ = 0; ///< That most lines of the source on show fit in.
    double scale_ = 1;
};

} // namespace chalkgrid::ui
