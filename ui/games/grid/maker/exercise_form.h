#pragma once

#include "ui/games/grid/maker/draft.h"

#include <QTabWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace chalkgrid::ui {

class CodeView;
class Preferences;

class ItemTable;

/// The fields of a draft, on four pages.
class ExerciseForm : public QTabWidget {
    Q_OBJECT

public:
    explicit ExerciseForm(const Preferences& preferences);

    [[nodiscard]] const Draft& draft() const { return draft_; }
    void setDraft(const Draft& draft);

signals:
    void changed();

private:
    [[nodiscard]] QWidget* createBoardPage();
    [[nodiscard]] QWidget* createInputPage();
    [[nodiscard]] QWidget* createSolutionPage(const Preferences& preferences);
    [[nodiscard]] QWidget* createMistakesPage();
    [[nodiscard]] QWidget* createPieceAdder();
    /// Takes a source file into this folder of the draft, with those that it uses, and gives its name there.
    [[nodiscard]] QString chooseProgram(const QString& title, const QString& place = {});
    void readFields();
    void showPrograms();

    Draft draft_;
    bool isFilling_ = false;
    QFont codeFont_;
    QLineEdit* title_ = nullptr;
    QLineEdit* question_ = nullptr;
    QPlainTextEdit* statement_ = nullptr;
    std::array<QSpinBox*, 4> sizes_{};
    ItemTable* pieces_ = nullptr;
    QCheckBox* withSizes_ = nullptr;
    QComboBox* separator_ = nullptr;
    ItemTable* parameters_ = nullptr;
    QPlainTextEdit* input_ = nullptr;
    QComboBox* answer_ = nullptr;
    QLabel* solutionName_ = nullptr;
    CodeView* solution_ = nullptr;
    QLabel* judgeName_ = nullptr;
    ItemTable* mistakes_ = nullptr;
};

} // namespace chalkgrid::ui
