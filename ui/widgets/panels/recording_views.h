#pragma once

#include "ui/model/board/analyst.h"

#include <QWidget>

class QBoxLayout;

// What shows an analysis while it is stepped through, in a tab and in Present.
namespace chalkgrid::ui {

class RulesPanel;

/// The board, with the recording's figure under it or beside it while there is one.
[[nodiscard]] QBoxLayout* withFigure(QWidget* board, const Player& player);

/// The choice among an algorithm's forms, over its pseudocode.
class AlgorithmPanel : public QWidget {
    Q_OBJECT

public:
    explicit AlgorithmPanel(Analyst& analyst);

    [[nodiscard]] RulesPanel& listing() const { return *listing_; }

private:
    RulesPanel* listing_;
};

} // namespace chalkgrid::ui
