#pragma once

#include "ui/model/lesson/slide.h"
#include "ui/output/box.h"

namespace chalkgrid::ui {

/// One board of a lesson as a numbered question on paper. A board with several moves to ask about is shown
/// once, with a lettered part for each, since a second picture would answer the first question.
class SheetQuestion {
    Q_DECLARE_TR_FUNCTIONS(SheetQuestion)

public:
    static constexpr int mostParts = 12;
    /// Of the moves between them that only set the scene, which are told in words.
    static constexpr int mostTold = 12;
    static constexpr double gap = 24;

    /// The slide must have a question. `width` is the page's between its margins.
    SheetQuestion(Slide slide, int number, double width, bool namesGame);

    // Each of these gives strips, between which a page may end. A lone strip may be half a page wide.
    [[nodiscard]] Boxes asked(bool withTitle) const;
    [[nodiscard]] Boxes answered(bool withNotes) const;

private:
    [[nodiscard]] bool hasParts() const { return moves_.size() > 1; }
    [[nodiscard]] QString promptOf(int move) const;
    [[nodiscard]] QString named(const QString& words) const;
    [[nodiscard]] QString lettered(int move, const QString& text) const;
    [[nodiscard]] Box numbered(const Box& box) const;
    [[nodiscard]] Boxes stripsOf(const Box& heading, Boxes body) const;

    /// Of each of so many things side by side.
    [[nodiscard]] double widthAcross(int count) const;
    [[nodiscard]] Geometry geometry() const;
    [[nodiscard]] Box board(const Frame& frame) const;
    [[nodiscard]] Box boardWithDetail(const Frame& frame) const;
    [[nodiscard]] Box boardAfter(int move) const;
    [[nodiscard]] Box spaceToAnswer(const Question& question) const;
    [[nodiscard]] Box part(int move, double partWidth) const;
    [[nodiscard]] Box answer(int move, double width) const;
    /// The pieces beside the board if there is room, or else under it.
    [[nodiscard]] Boxes besideOrUnder(const Box& picture, const std::function<Boxes(double)>& piecesFor,
                                      double leastWidth) const;

    Slide slide_;
    bool namesGame_;
    int number_;
    double width_;           ///< Right of the number.
    std::vector<int> moves_; ///< Those that are asked.
    bool drawn_ = false;     ///< The answer is a board.
    bool tooLarge_ = false;  ///< Its cells cannot all be read on one page.
};

} // namespace chalkgrid::ui
