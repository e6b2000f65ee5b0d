#pragma once

#include "ui/model/lesson/lecture.h"
#include "ui/widgets/board/board_input.h"

namespace chalkgrid::ui {

class AlgorithmPanel;
class CountTiles;
class Ink;
class OutputPair;
class ProgramPanel;
class RulesPanel;
class VerdictCard;

/// What the class sees of one game's slides: the board, its counts, the rules or a program, and the question.
class SlideView : public QWidget {
    Q_OBJECT

public:
    /// For the game of the slide on show.
    SlideView(Lecture& lecture, Ink& ink);

    [[nodiscard]] BoardInput& board() const { return *board_; }
    /// Relative to the usual text size.
    void setScale(double scale);

private:
    void refresh();

    Lecture& lecture_;
    const Lecture::Playback& playback_;
    BoardInput* board_;
    CountTiles* counts_;
    VerdictCard* verdict_;
    RulesPanel* rules_;
    ProgramPanel* source_;
    OutputPair* outputs_;
    QWidget* side_;
    AlgorithmPanel* algorithm_ = nullptr;
};

} // namespace chalkgrid::ui
