// What SnakeScene says.
#include "engine/snake/notation.h"
#include "ui/games/snake/snake_scene.h"
#include "ui/model/board/game.h"

namespace chalkgrid::ui {
namespace {

using snake::Fate;
using snake::Rule;

class Words {
    Q_DECLARE_TR_FUNCTIONS(SnakeScene)

public:
    /// A sentence is written out for each direction, since other languages may not just swap the word.
    static QString pick(Direction way, const std::array<QString, 4>& sentences) {
        return sentences.at(static_cast<int>(way));
    }

    static QString outcome(const SnakeScene::Move& move) {
        const snake::Outcome& outcome = move.outcome;
        const bool wraps =
            move.before.variant.wraps && outcome.target != move.before.head() + stepOf(outcome.direction);
        const QString words = outcome.lost() ? loss(move) : survival(outcome);
        return wraps ? words + u' ' + tr("The move goes across the edge.") : words;
    }

    static QString loss(const SnakeScene::Move& move) {
        const snake::Outcome& outcome = move.outcome;
        const Direction way = outcome.direction;
        const QString target = Scene::nameOf(outcome.target);
        if (outcome.fate == Fate::LeavesBoard) {
            return pick(way, {tr("The head moves up and leaves the board at the top edge."),
                              tr("The head moves right and leaves the board at the right edge."),
                              tr("The head moves down and leaves the board at the bottom edge."),
                              tr("The head moves left and leaves the board at the left edge.")});
        }
        if (outcome.fate == Fate::HitsWall) {
            return pick(way, {tr("The head moves up into the wall at %1."),
                              tr("The head moves right into the wall at %1."),
                              tr("The head moves down into the wall at %1."),
                              tr("The head moves left into the wall at %1.")})
                .arg(target);
        }
        if (outcome.target == move.before.tail()) {
            return pick(way, {tr("The head moves up into the tail at %1, and the tail is solid."),
                              tr("The head moves right into the tail at %1, and the tail is solid."),
                              tr("The head moves down into the tail at %1, and the tail is solid."),
                              tr("The head moves left into the tail at %1, and the tail is solid.")})
                .arg(target);
        }
        return pick(way, {tr("The head moves up into %1: segment %2 leaves it, but segment %3 moves in."),
                          tr("The head moves right into %1: segment %2 leaves it, but segment %3 moves in."),
                          tr("The head moves down into %1: segment %2 leaves it, but segment %3 moves in."),
                          tr("The head moves left into %1: segment %2 leaves it, but segment %3 moves in.")})
            .arg(target)
            .arg(*outcome.segmentOnTarget)
            .arg(*outcome.segmentOnTarget + 1);
    }

    static QString survival(const snake::Outcome& outcome) {
        const Direction way = outcome.direction;
        const QString target = Scene::nameOf(outcome.target);
        if (outcome.segmentOnTarget) {
            return pick(way, {tr("The head moves up to %1 just as the tail leaves it."),
                              tr("The head moves right to %1 just as the tail leaves it."),
                              tr("The head moves down to %1 just as the tail leaves it."),
                              tr("The head moves left to %1 just as the tail leaves it.")})
                .arg(target);
        }
        if (outcome.eatsApple) {
            return pick(way, {tr("The head moves up to %1 and eats the apple."),
                              tr("The head moves right to %1 and eats the apple."),
                              tr("The head moves down to %1 and eats the apple."),
                              tr("The head moves left to %1 and eats the apple.")})
                .arg(target);
        }
        return pick(way, {tr("The head moves up to %1, and the body follows."),
                          tr("The head moves right to %1, and the body follows."),
                          tr("The head moves down to %1, and the body follows."),
                          tr("The head moves left to %1, and the body follows.")})
            .arg(target);
    }

    static QString askAfterTurn(Direction way) {
        return pick(way, {tr("It turns up. Where does the head land?"),
                          tr("It turns right. Where does the head land?"),
                          tr("It turns down. Where does the head land?"),
                          tr("It turns left. Where does the head land?")});
    }

    static QString sentence(const SnakeScene::Move& move, Step<Rule> step) {
        const snake::Outcome& outcome = move.outcome;
        const Direction way = outcome.direction;
        const int segment = outcome.segmentOnTarget.value_or(0);
        switch (step.rule) {
        case Rule::FindDirection:
            if (move.steered) {
                return pick(way, {tr("The snake is steered, so this move goes up."),
                                  tr("The snake is steered, so this move goes right."),
                                  tr("The snake is steered, so this move goes down."),
                                  tr("The snake is steered, so this move goes left.")});
            }
            return pick(way, {tr("The head goes straight away from the neck, so the direction is up."),
                              tr("The head goes straight away from the neck, so the direction is right."),
                              tr("The head goes straight away from the neck, so the direction is down."),
                              tr("The head goes straight away from the neck, so the direction is left.")});
        case Rule::FindTarget:
            return pick(way,
                        {tr("One cell up from the head is %1."), tr("One cell right from the head is %1."),
                         tr("One cell down from the head is %1."), tr("One cell left from the head is %1.")})
                .arg(Scene::nameOf(move.before.head() + stepOf(way)));
        case Rule::OffBoard:
            if (!step.holds) {
                return tr("The target is on the board, so the move goes on.");
            }
            if (move.before.variant.wraps) {
                return pick(way,
                            {tr("The target lies past the top edge, so it comes in at the opposite one: %1."),
                             tr("The target lies past the right edge, so it comes in at the opposite one: "
                                "%1."),
                             tr("The target lies past the bottom edge, so it comes in at the opposite one: "
                                "%1."),
                             tr("The target lies past the left edge, so it comes in at the opposite one: "
                                "%1.")})
                    .arg(Scene::nameOf(outcome.target));
            }
            return pick(way, {tr("The target lies past the top edge, so the game is lost."),
                              tr("The target lies past the right edge, so the game is lost."),
                              tr("The target lies past the bottom edge, so the game is lost."),
                              tr("The target lies past the left edge, so the game is lost.")});
        case Rule::OnWall:
            return step.holds ? tr("The target is a wall, so the game is lost.")
                              : tr("The target is not a wall.");
        case Rule::OnBody:
            if (step.holds && outcome.target == move.before.tail()) {
                return tr("The target holds the tail, which is solid, so the game is lost.");
            }
            return step.holds ? tr("The target holds segment %1, and segment %2 is about to take its place, "
                                   "so the game is lost.")
                                    .arg(segment)
                                    .arg(segment + 1)
                   : outcome.segmentOnTarget
                       ? tr("The target holds segment %1, but that is the tail, which moves away.")
                             .arg(segment)
                       : tr("No segment is on the target, so it is free.");
        case Rule::Move: break;
        }
        return tr("Each segment takes the cell of the one before it, and the head takes the target.");
    }

    static std::vector<std::pair<Rule, QString>> listing(snake::Variant variant, bool walls, bool steered) {
        std::vector<std::pair<Rule, QString>> lines{
            {Rule::FindDirection, steered         ? tr("direction = the way steered")
                                  : variant.wraps ? tr("direction = from neck to head")
                                                  : tr("direction = head - neck")},
            {Rule::FindTarget, tr("target = head + direction")},
            {Rule::OffBoard, tr("if target is off the board:")},
            {Rule::OffBoard,
             variant.wraps ? tr("    wrap to the opposite edge") : QStringLiteral("    YOU LOST")},
            {Rule::OnWall, tr("if target is a wall:")},
            {Rule::OnWall, QStringLiteral("    YOU LOST")},
            {Rule::OnBody,
             variant.solidTail ? tr("if target is body or tail:") : tr("if target is body, not tail:")},
            {Rule::OnBody, QStringLiteral("    YOU LOST")},
            {Rule::Move, tr("each segment = the one before,")},
            {Rule::Move, tr("    then head = target")},
        };
        std::erase_if(lines, [&](const auto& line) { return line.first == Rule::OnWall && !walls; });
        return lines;
    }
};

} // namespace

QString SnakeScene::nameOf(Direction direction) {
    return std::array{tr("up"), tr("right"), tr("down"), tr("left")}.at(static_cast<int>(direction));
}

Verdict SnakeScene::verdict(int move, int position) const {
    if (!isValid() && faults_.front().kind == snake::Fault::Kind::NoSnake) {
        return {Tone::Neutral, tr("No snake yet"),
                tr("Drag across empty cells to draw one, from its tail to its head.")};
    }
    if (!isValid()) {
        constexpr std::size_t mostNamed = 3;
        QStringList causes;
        for (std::size_t i = 0; i < std::min(mostNamed, faults_.size()); ++i) {
            causes.append(translated(snake::describe(faults_[i])));
        }
        if (faults_.size() > mostNamed) {
            causes.append(tr("More faults are marked."));
        }
        return {Tone::Bad, tr("Not a valid board"), causes.join(u' ')};
    }
    const Move made = moveAt(move);
    if (!made.outcome.lost()) {
        return {Tone::Good,
                position < move ? tr("The snake survives its next move") : tr("The snake survives"),
                Words::outcome(made)};
    }
    return {Tone::Bad, position < move ? tr("Next move: YOU LOST") : QStringLiteral("YOU LOST"),
            Words::outcome(made)};
}

Question SnakeScene::question(int move) const {
    const Move made = moveAt(move);
    return {made.steered ? Words::askAfterTurn(made.outcome.direction)
                         : tr("Where does the head land, or is the game lost?"),
            {QStringLiteral("YOU LOST")},
            made.outcome.lost() ? 0 : -1,
            true,
            made.outcome.lost() ? Cells() : Cells{made.outcome.target},
            {},
            std::nullopt,
            made.steered};
}

QStringList SnakeScene::listing(int move) const {
    QStringList lines;
    for (const auto& [rule, text] : Words::listing(variant_, hasWalls_, move > 0 && moveAt(move).steered)) {
        lines.append(text);
    }
    return lines;
}

Explanation SnakeScene::explain(int move, int step) const {
    const Move made = moveAt(move);
    const Step<Rule> now = made.steps.at(step);
    const auto lines = Words::listing(variant_, hasWalls_, made.steered);
    const auto line = std::ranges::find(lines, now.rule, &std::pair<Rule, QString>::first);
    Explanation explanation{static_cast<int>(line - lines.begin()), now.holds, Words::sentence(made, now)};
    explanation.variables = {{tr("head", "in the pseudocode"), nameOf(made.before.head())},
                             {tr("direction"), nameOf(made.outcome.direction)}};
    if (now.rule == Rule::FindDirection) {
        explanation.variables.push_back({tr("neck"), nameOf(made.before.body[1])});
    } else {
        explanation.variables.push_back(
            {tr("target"),
             nameOf(now.rule == Rule::FindTarget ? made.before.head() + stepOf(made.outcome.direction)
                                                 : made.outcome.target)});
    }
    if (now.rule >= Rule::OnBody) {
        explanation.variables.push_back({tr("tail"), nameOf(made.before.tail())});
    }
    return explanation;
}

QString SnakeScene::describeCell(Cell cell, const Frame& frame) const {
    const char value = drawingAt(positionOnShow(frame))[cell];
    const QString content = value == '0'              ? tr("head")
                            : snake::isSegment(value) ? tr("segment %1").arg(QLatin1Char(value))
                            : value == snake::wall    ? tr("wall")
                            : value == snake::apple   ? tr("apple")
                                                      : tr("empty");
    return tr("%1: %2").arg(nameOf(cell), content);
}

} // namespace chalkgrid::ui
