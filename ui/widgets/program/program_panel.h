#pragma once

#include "ui/model/program/program_player.h"
#include "ui/widgets/program/code_view.h"
#include "ui/widgets/program/source_pane.h"

#include <QFrame>

class QLabel;
class QMenu;
class QPushButton;

namespace chalkgrid::ui {

class StatePane;

/// The student's own source, or the exercise's solution: with its error marked or, while it is stepped
/// through, with the line that runs and the state of the run.
class ProgramPanel : public QFrame {
    Q_OBJECT

public:
    explicit ProgramPanel(ProgramPlayer& program, SourcePane::Use use = SourcePane::Use::Reading);

    /// Relative to the usual text size.
    void setScale(double scale);
    [[nodiscard]] QString sentence() const;

    /// For a desk: among the tools, and above the source.
    void addTool(QWidget* tool);
    void addAbove(QWidget* pane);
    void addBelow(QWidget* bar);
    /// As if it were typed, if the line is still as it was.
    void applyRepair(const LineHints::Repair& repair);
    /// Until a step or an error has another on show.
    void showFile(const QString& name);
    [[nodiscard]] QString fileName() const { return source_->fileName(); }

signals:
    void refreshed();
    void typed();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { restyle(); }
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    [[nodiscard]] QWidget* createTools();
    void fillBoardMenu();
    void chooseLine(int line);
    void restyle();
    void refresh();
    void showError(const CheckError& error);
    void showStep(const record::Recording& recording);
    void showAtRest();
    void showSource(const QString& name);
    void say(const QString& sentence);
    /// With the hint that has been asked for.
    void mark(CodeView::Marks marks);
    [[nodiscard]] std::optional<LineHints::Suspect> hinted() const;

    ProgramPlayer& program_;
    bool isDesk_;
    QLabel* place_;
    QWidget* placeHolder_ =
        nullptr; ///< Keeps it out of the layout, which each new text would have done again.
    QWidget* tools_ = nullptr;
    QPushButton* over_ = nullptr;
    QPushButton* toFault_ = nullptr;
    QPushButton* cancel_ = nullptr;
    QPushButton* onBoardButton_ = nullptr;
    QMenu* onBoard_ = nullptr;
    SourcePane* source_;
    QLabel* sentence_;
    StatePane* state_;
    QString chosenFile_;
    QString hintedFile_;
    qsizetype columns_ = 0; ///< That most lines of the source on show fit in.
    QString measuredFile_;
    double scale_ = 1;
};

} // namespace chalkgrid::ui
