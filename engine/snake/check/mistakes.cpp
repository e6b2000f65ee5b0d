// Known ways to get the move wrong, each as a variant of the rules.
#include "engine/snake/check/problem.h"
#include "engine/snake/notation.h"
#include "engine/snake/rules.h"

namespace chalkgrid::snake {
namespace {

using check::Evidence;
using check::Mistake;

const Mistake solidTail{"tail-solid", "The tail is counted as solid"_tr,
                        "The whole snake moves at once. Where is the tail by the time the head arrives?"_tr};
const Mistake throughBody{"through-body", "The head passes through the body"_tr,
                          "Leaving the board is not the only way to lose. What is on the cell ahead?"_tr};
const Mistake edgeOffByOne{"edge-off-by-one", "An edge is off by one, or not tested"_tr,
                           "Write down the first and the last row and column that exist, and try your "
                           "test on each and on the next."_tr};
const Mistake swapped{"rows-and-columns", "Rows and columns are swapped"_tr,
                      "Which index counts rows, and which size limits it? A square board hides a mix-up."_tr};
const Mistake wrapsRound{"wraps-round", "The head comes back in at the opposite edge"_tr,
                         "Beyond an edge there is nothing. What does your code make of an index there?"_tr};
const Mistake tailStays{"tail-stays", "The cell that the tail leaves is not cleared"_tr,
                        "Count the segments before the move and after it."_tr};

const Mistake tailLeaves{"tail-leaves", "The head may follow the tail"_tr,
                         "In this course the tail is solid. Which cells count as taken before the move?"_tr};
const Mistake stopsAtEdge{
    "no-wrap", "The game is lost at an edge"_tr,
    "In this course the board wraps. Where does a head that leaves it come back in?"_tr};
const Mistake neckAcrossEdge{
    "neck-across-edge", "The direction is wrong when the neck is across an edge"_tr,
    "Head minus neck is then more than one cell. Which way did the head go to get there?"_tr};

/// The head on the target, if that is on the board, and the other segments moved up.
Drawing movedTo(const Board& board, Cell target, bool headOnTop = true) {
    Drawing drawing = board.ground;
    for (int segment = 1; segment < std::ssize(board.body); ++segment) {
        drawing[board.body[segment - 1]] = digitOf(segment);
    }
    if (drawing.contains(target) && (headOnTop || drawing[target] == empty)) {
        drawing[target] = digitOf(0);
    }
    return drawing;
}

/// What a program with just this mistake prints.
std::string mistakenMove(const Mistake& mistake, const Board& board) {
    Board after = board;
    after.variant.solidTail = &mistake == &solidTail || (board.variant.solidTail && &mistake != &tailLeaves);
    after.variant.wraps = &mistake == &wrapsRound || (board.variant.wraps && &mistake != &stopsAtEdge);
    const bool isNeckAcross = !directionBetween(board.body[1], board.head());
    const Size size = board.ground.size();
    // A neck across an edge is only one cell away while the board wraps.
    const Cell straightOn = board.head() + stepOf(board.heading());
    after.variant.wraps = after.variant.wraps || (isNeckAcross && size.contains(straightOn));
    if (isNeckAcross && (&mistake == &neckAcrossEdge || !after.variant.wraps)) {
        return writeLoss();
    }
    const Outcome outcome = advance(after);
    if (&mistake == &throughBody && outcome.fate == Fate::HitsBody && outcome.target != board.tail()) {
        return write(movedTo(board, outcome.target));
    }
    if (outcome.lost() || (&mistake == &edgeOffByOne && outcome.target.y == 0) ||
        (&mistake == &swapped && !Size{size.height, size.width}.contains(outcome.target))) {
        return writeLoss();
    }
    Drawing drawing = draw(after);
    if (&mistake == &tailStays && drawing[board.tail()] == empty) {
        drawing[board.tail()] = digitOf(static_cast<int>(board.body.size()) - 1);
    }
    return write(drawing);
}

class Scales {
public:
    Scales(Variant variant, const check::Case& asked, const check::Answer& answer)
        : asked_(asked), answer_(answer), board_(boardOf(asked, variant)), size_(board_.ground.size()),
          after_(board_), outcome_(advance(after_)), lost_(writeLoss()) {}

    std::vector<check::Clue> weigh() {
        weighBody();
        for (const Direction edge : allDirections) {
            board_.variant.wraps ? weighWrapping(edge) : weighEdge(edge);
        }
        board_.variant.wraps ? weighNeck() : weighSwaps();
        return clues_.take();
    }

private:
    /// For a variant that differs from the rules only where it `applies`.
    template <class Predict>
    void predict(const Mistake& mistake, bool applies, const Predict& predicted) {
        clues_.add(mistake, applies ? check::evidenceFor(predicted(), asked_, answer_) : Evidence::None);
    }

    void predictLoss(const Mistake& mistake, bool applies) {
        predict(mistake, applies, [&] { return lost_; });
    }

    [[nodiscard]] std::string answerWithTarget(Cell target) const {
        const bool bites =
            contains(board_.body, target) && (target != board_.tail() || board_.variant.solidTail);
        return bites || !size_.contains(target) ? lost_ : write(movedTo(board_, target));
    }

    /// A head that is let off the board crashes the program, or is drawn nowhere.
    [[nodiscard]] bool wentOverTheEdge() const {
        std::string text = answer_.text;
        // In C, it lands on the end of its row's string.
        if (outcome_.direction == Direction::Right) {
            std::erase(text, digitOf(0));
        }
        return answer_.ending == check::Ending::Crash ||
               check::sameWords(text, write(movedTo(board_, outcome_.target)));
    }

    void weighBody() {
        const bool bites = outcome_.fate == Fate::HitsBody;
        predictLoss(solidTail, !bites && outcome_.segmentOnTarget);
        const bool bitesTail = bites && outcome_.target == board_.tail();
        predict(tailLeaves, bitesTail, [&] { return write(movedTo(board_, outcome_.target)); });
        for (const bool headOnTop : {true, false}) {
            predict(throughBody, bites && !bitesTail,
                    [&] { return write(movedTo(board_, outcome_.target, headOnTop)); });
        }
        const bool tailMovesOn = !outcome_.lost() && !outcome_.segmentOnTarget;
        clues_.add(tailStays, leftTailBehind_ ? Evidence::For
                              : tailMovesOn   ? Evidence::Against
                                              : Evidence::None);
    }

    /// Rubs out a tail that was not cleared, so that the rest of the answer can be judged.
    bool rubOutOldTail() {
        std::optional<Drawing> drawn = drawingOf(answer_.text);
        const char tail = digitOf(static_cast<int>(board_.body.size()) - 1);
        if (!drawn || drawn->size() != size_ || (*drawn)[board_.tail()] != tail ||
            (*drawn)[board_.head()] != digitOf(1)) {
            return false;
        }
        (*drawn)[board_.tail()] = empty;
        answer_.text = write(*drawn);
        return true;
    }

    void weighEdge(Direction edge) {
        const Cell wrapped{(outcome_.target.x + size_.width) % size_.width,
                           (outcome_.target.y + size_.height) % size_.height};
        const bool onOuterLine = !size_.contains(wrapped + stepOf(edge));
        for (const bool applies : {onOuterLine, onOuterLine && outcome_.direction == edge}) {
            if (applies && outcome_.lost() && check::sameWords(answer_.text, lost_)) {
                clues_.add(edgeOffByOne, Evidence::Allows); // Right, but perhaps for this wrong reason.
            } else {
                predictLoss(edgeOffByOne, applies && !outcome_.lost());
            }
        }

        const bool leaves = outcome_.fate == Fate::LeavesBoard && outcome_.direction == edge;
        clues_.add(edgeOffByOne, !leaves             ? Evidence::None
                                 : wentOverTheEdge() ? Evidence::For
                                                     : Evidence::Against);

        if (leaves && contains(board_.body, wrapped)) {
            clues_.add(wrapsRound, Evidence::Allows);
        } else {
            predict(wrapsRound, leaves, [&] { return write(movedTo(board_, wrapped)); });
        }
    }

    void weighWrapping(Direction edge) {
        const bool wraps = outcome_.direction == edge && !size_.contains(board_.head() + stepOf(edge));
        predictLoss(stopsAtEdge, wraps);
        clues_.add(edgeOffByOne, !wraps                                   ? Evidence::None
                                 : answer_.ending == check::Ending::Crash ? Evidence::For
                                                                          : Evidence::Against);
    }

    /// Taken as a step, head minus neck leads off the board. Its sign alone points backwards.
    void weighNeck() {
        const bool isAcross = !directionBetween(board_.body[1], board_.head());
        predictLoss(neckAcrossEdge, isAcross);
        predict(neckAcrossEdge, isAcross, [&] { return answerWithTarget(board_.body[1]); });
        clues_.add(neckAcrossEdge, !isAcross                                ? Evidence::None
                                   : answer_.ending == check::Ending::Crash ? Evidence::For
                                                                            : Evidence::Against);
    }

    void weighSwaps() {
        const Size turnedSize{size_.height, size_.width};
        for (const Size believed :
             {turnedSize, Size{size_.width, size_.width}, Size{size_.height, size_.height}}) {
            if (outcome_.fate == Fate::LeavesBoard && believed.contains(outcome_.target)) {
                clues_.add(swapped, Evidence::Allows);
            } else {
                predictLoss(swapped, !believed.contains(outcome_.target));
            }
        }
        const Cell step = stepOf(outcome_.direction);
        predict(swapped, true, [&] { return answerWithTarget(board_.head() + Cell{step.y, step.x}); });
        predict(swapped, !outcome_.lost(), [&] {
            const Drawing turnedOver = transformed(draw(after_), Symmetry::RotateClockwise);
            return write(transformed(turnedOver, Symmetry::MirrorLeftRight));
        });
        // Loops that run over the board the wrong way round step off every board that is not square.
        const bool crashed = answer_.ending == check::Ending::Crash;
        clues_.add(swapped, crashed != (size_ != turnedSize) ? Evidence::Against
                            : crashed                        ? Evidence::For
                                                             : Evidence::None);
    }

    const check::Case& asked_;
    check::Answer answer_;
    const Board board_;
    const Size size_;
    Board after_;
    const Outcome outcome_;
    const std::string lost_;
    const bool leftTailBehind_ = rubOutOldTail();
    check::Clues clues_;
};

} // namespace

std::vector<check::KnownMistake> wrongPrograms(Variant variant) {
    std::vector mistakes = variant.wraps ? std::vector{&stopsAtEdge, &neckAcrossEdge}
                                         : std::vector{&edgeOffByOne, &swapped, &wrapsRound};
    mistakes.insert(mistakes.end(), {variant.solidTail ? &tailLeaves : &solidTail, &throughBody, &tailStays});
    std::vector<check::KnownMistake> programs;
    for (const Mistake* mistake : mistakes) {
        programs.push_back({*mistake, [=](const std::string& input) {
                                return check::Answer{
                                    .text = mistakenMove(*mistake, boardOf(check::Case{input}, variant))};
                            }});
    }
    return programs;
}

std::vector<check::Clue> weighMistakes(Variant variant, const check::Case& asked,
                                       const check::Answer& answer) {
    return Scales(variant, asked, answer).weigh();
}

} // namespace chalkgrid::snake
