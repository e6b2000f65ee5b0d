#pragma once

#include "ui/games/grid/maker/switches.h"
#include "ui/model/paint/preferences.h"

#include <QDialog>

class QButtonGroup;
class QGridLayout;
class QLabel;

namespace chalkgrid::ui {

/// Some of an exercise's cases with their answers, for the teacher to say whether each could happen.
class CaseSheet : public QDialog {
    Q_OBJECT

public:
    /// `yes` names the button that accepts it.
    CaseSheet(const Preferences& preferences, DrawnExercisePtr drawn, const Suite& suite, const QString& yes,
              QWidget* parent);

    /// If it was closed by choosing one.
    [[nodiscard]] const std::optional<DraftSwitch>& chosenSwitch() const { return chosen_; }

private:
    struct Shown {
        grid::Board board;
        std::string answer;
    };

    void chooseCases(const Suite& suite);
    void showNextPage();
    void offerSwitches(const grid::Board& board);
    void clearSwitches();

    const Preferences& preferences_;
    DrawnExercisePtr drawn_;
    std::vector<Shown> cases_; ///< In the order in which they are shown.
    std::size_t next_ = 0;
    QButtonGroup* cards_;
    QGridLayout* page_;
    QLabel* advice_;
    QWidget* switches_;
    std::optional<DraftSwitch> chosen_;
};

} // namespace chalkgrid::ui
