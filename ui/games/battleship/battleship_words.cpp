// What BattleshipScene says.
#include "engine/battleship/writer.h"
#include "ui/games/battleship/battleship_scene.h"

namespace chalkgrid::ui {
namespace {

using namespace battleship;
using Move = BattleshipScene::Move;

class Words {
    Q_DECLARE_TR_FUNCTIONS(BattleshipScene)

public:
    static std::vector<std::pair<ShotRule, QString>> shotListing() {
        return {{ShotRule::Outside, tr("if x, y is outside: ILLEGAL")},
                {ShotRule::ReadCell, tr("value = ocean[y][x]")},
                {ShotRule::OpenWater, tr("if value is 0:")},
                {ShotRule::OpenWater, tr("    misses += 1, mark: MISS")},
                {ShotRule::ShotBefore, tr("if value is -1 or over 100:")},
                {ShotRule::ShotBefore, tr("    duplicates += 1: DUPLICATE")},
                {ShotRule::Damage, tr("hits += 1, cell += 100")},
                {ShotRule::LastPart, tr("if no part is left unhurt:")},
                {ShotRule::LastPart, tr("    sunk += 1: SUNK")},
                {ShotRule::Hit, tr("else: HIT")}};
    }

    static std::vector<std::pair<PlacementRule, QString>> placementListing() {
        return {{PlacementRule::LeavesOcean, tr("if either end is outside:")},
                {PlacementRule::LeavesOcean, tr("    rejected")},
                {PlacementRule::CellInUse, tr("if any of its cells is not 0:")},
                {PlacementRule::CellInUse, tr("    rejected")},
                {PlacementRule::IdOutOfRange, tr("if ID is not 1 to boats:")},
                {PlacementRule::IdOutOfRange, tr("    rejected")},
                {PlacementRule::IdTaken, tr("if ID is taken:")},
                {PlacementRule::IdTaken, tr("    rejected")},
                {PlacementRule::WriteId, tr("write ID in each: accepted")}};
    }

    static QString outside(const Ocean& ocean) {
        const Size size = ocean.cells.size();
        return tr("That is outside: x runs from 0 to %1 and y from 0 to %2, so nothing changes.")
            .arg(size.width - 1)
            .arg(size.height - 1);
    }

    static const Boat& boatHit(const Move& move) { return *move.after.findBoat(boatIdOf(move.valueBefore)); }

    static QString hitsOnBoat(const Move& move, const QString& pattern) {
        const Boat& boat = boatHit(move);
        return pattern.arg(boat.id).arg(move.after.hitsOn(boat)).arg(boat.length);
    }

    static QString outcome(const Move& move) {
        switch (std::get<ShotResult>(move.result)) {
        case ShotResult::Illegal: return outside(move.after);
        case ShotResult::Miss: return tr("The cell was open water, and now holds -1.");
        case ShotResult::Duplicate:
            return move.valueBefore == miss
                       ? tr("This cell was missed before, so only Duplicates goes up.")
                       : tr("This part of boat %1 was hit before, so only Duplicates goes up.")
                             .arg(boatIdOf(move.valueBefore));
        case ShotResult::Sunk:
            return tr("Boat %1 has taken its one hit and sinks. This shot counts as a hit too.|"
                      "Boat %1 has taken %n of %n hits and sinks. This shot counts as a hit too.",
                      nullptr, boatHit(move).length)
                .arg(boatHit(move).id);
        case ShotResult::Hit: break;
        }
        return hitsOnBoat(move, tr("Boat %1 has taken %2 of the %3 hits that sink it."));
    }

    static QString sentence(const Move& move, Step<ShotRule> step) {
        const int value = move.valueBefore;
        switch (step.rule) {
        case ShotRule::Outside:
            return step.holds ? outside(move.after)
                              : tr("The shot is inside the ocean, so its cell can be read.");
        case ShotRule::ReadCell:
            return tr("The cell in row %1, column %2 holds %3.")
                .arg(move.command.shot()->target.y)
                .arg(move.command.shot()->target.x)
                .arg(value);
        case ShotRule::OpenWater:
            return step.holds ? tr("0 is open water, so this is a miss and the cell becomes -1.")
                              : tr("%1 is not open water.").arg(value);
        case ShotRule::ShotBefore:
            return step.holds
                       ? outcome(move)
                       : tr("%1 is an unhurt part of boat %1, so this cell was not shot before.").arg(value);
        case ShotRule::Damage:
            return tr("The hit is counted, and the cell goes from %1 to %2.").arg(value).arg(value + damage);
        case ShotRule::LastPart:
            return step.holds
                       ? tr("Boat %1 is hit in its only part, so it sinks.|"
                            "Boat %1 is hit in %n of its %n parts, so it sinks.",
                            nullptr, boatHit(move).length)
                             .arg(boatHit(move).id)
                       : hitsOnBoat(move, tr("Boat %1 is hit in %2 of its %3 parts, so it stays afloat."));
        case ShotRule::Hit: break;
        }
        return tr("The cell held %1 and now holds %2, and the boat is still afloat.")
            .arg(value)
            .arg(value + damage);
    }

    static QString sentence(const Move& move, Step<PlacementRule> step) {
        const Boat& boat = *move.command.boat();
        if (step.holds && step.rule != PlacementRule::WriteId) {
            return BattleshipScene::reasonFor(std::get<Placement>(move.result), boat, move.after);
        }
        switch (step.rule) {
        case PlacementRule::IdOutOfRange:
            return tr("%1 is an ID from 1 to %2.").arg(boat.id).arg(move.after.boatLimit);
        case PlacementRule::IdTaken: return tr("No boat has the ID %1 yet.").arg(boat.id);
        case PlacementRule::LeavesOcean:
            return tr("Its ends, (%1) and (%2), are both in the ocean.")
                .arg(BattleshipScene::coordinatesOf(boat.position),
                     BattleshipScene::coordinatesOf(boat.last()));
        case PlacementRule::CellInUse: return tr("Every cell under the boat holds 0.");
        case PlacementRule::WriteId: break;
        }
        return tr("Every check has passed, so each of its cells now holds %1.").arg(boat.id);
    }

    static std::vector<Variable> variables(const Move& move, Step<ShotRule> step) {
        const Size size = move.after.cells.size();
        std::vector<Variable> all{
            {tr("x, y"), BattleshipScene::coordinatesOf(move.command.shot()->target)},
            {tr("width, height"), BattleshipScene::coordinatesOf({size.width, size.height})}};
        if (step.rule >= ShotRule::ReadCell) {
            all.push_back({tr("value"), QString::number(move.valueBefore)});
        }
        if (step.rule >= ShotRule::LastPart) {
            all.push_back({tr("hits on boat"), hitsOnBoat(move, tr("%2 of %3 (boat %1)"))});
        }
        return all;
    }

    static std::vector<Variable> variables(const Move& move, Step<PlacementRule> /*step*/) {
        const Boat& boat = *move.command.boat();
        return {{tr("ID, boats"), tr("%1, %2").arg(boat.id).arg(move.after.boatLimit)},
                {tr("x, y"), BattleshipScene::coordinatesOf(boat.position)},
                {tr("runs"),
                 (boat.orientation == Orientation::Horizontal ? tr("right, %1 long") : tr("down, %1 long"))
                     .arg(boat.length)}};
    }

    template <class Rule>
    static Explanation explain(const Move& move, Step<Rule> step,
                               const std::vector<std::pair<Rule, QString>>& lines) {
        const auto line = std::ranges::find(lines, step.rule, &std::pair<Rule, QString>::first);
        return {static_cast<int>(line - lines.begin()), step.holds, sentence(move, step),
                variables(move, step)};
    }

    template <class Rule>
    static QStringList textOf(const std::vector<std::pair<Rule, QString>>& lines) {
        QStringList text;
        for (const auto& line : lines) {
            text.append(line.second);
        }
        return text;
    }
};

} // namespace

QString BattleshipScene::coordinatesOf(Cell cell) {
    return tr("%1, %2").arg(cell.x).arg(cell.y);
}

QString BattleshipScene::nameOf(ShotResult result) {
    return QString::fromStdString(std::string(battleship::nameOf(result)));
}

QString BattleshipScene::reasonFor(Placement placement, const Boat& boat, const Ocean& ocean) {
    switch (placement) {
    case Placement::Accepted: return {};
    case Placement::IdOutOfRange:
        return tr("This ocean takes IDs from 1 to %1, and %2 is not one.").arg(ocean.boatLimit).arg(boat.id);
    case Placement::IdTaken: return tr("Boat %1 is already in the ocean.").arg(boat.id);
    case Placement::LeavesOcean: return tr("Part of the boat would lie outside the ocean.");
    case Placement::CellInUse: break;
    }
    const Cells hull = boat.cells();
    const Cell taken = *std::ranges::find_if(hull, [&](Cell cell) { return ocean.cells[cell] != water; });
    const int other = boatIdOf(ocean.cells[taken]);
    return other == 0 ? tr("The cell at %1 holds a miss, not 0.").arg(coordinatesOf(taken))
                      : tr("It would overlap boat %1 at %2.").arg(other).arg(coordinatesOf(taken));
}

Verdict BattleshipScene::verdict(int move, int /*position*/) const {
    if (move == 0) {
        return {Tone::Neutral, tr("An empty ocean"),
                lastPosition() > 0 ? tr("Every cell holds 0. Step forward to begin.")
                                   : tr("Every cell holds 0. Drag in some boats, then fire.")};
    }
    const Move& made = moveAt(move);
    if (const Boat* boat = made.command.boat()) {
        const Placement placement = std::get<Placement>(made.result);
        if (placement != Placement::Accepted) {
            return {Tone::Bad, tr("Boat %1 is rejected").arg(boat->id),
                    reasonFor(placement, *boat, made.after)};
        }
        return {Tone::Good, tr("Boat %1 is accepted").arg(boat->id),
                tr("From (%1) to (%2), every cell is in the ocean and held 0.")
                    .arg(coordinatesOf(boat->position), coordinatesOf(boat->last()))};
    }
    constexpr std::array tones{Tone::Bad, Tone::Info, Tone::Neutral, Tone::Good, Tone::Attention};
    const ShotResult result = std::get<ShotResult>(made.result);
    return {tones.at(static_cast<int>(result)),
            tr("%1 at %2").arg(nameOf(result), coordinatesOf(made.command.shot()->target)),
            Words::outcome(made)};
}

std::optional<Verdict> BattleshipScene::verdictWhileSecret(const Frame& frame) const {
    if ((frame.options & HideBoats) == 0 || frame.at.move == 0 ||
        commandOf(frame.at.move).boat() == nullptr) {
        return std::nullopt;
    }
    return Verdict{Tone::Neutral, tr("The boats are hidden"), tr("Where would you fire?")};
}

Question BattleshipScene::question(int move) const {
    if (const Boat* boat = commandOf(move).boat()) {
        const QString prompt = boat->orientation == Orientation::Horizontal
                                   ? tr("Is boat %1 accepted? It is %2 long, rightwards from %3.")
                                   : tr("Is boat %1 accepted? It is %2 long, downwards from %3.");
        return {.prompt = prompt.arg(boat->id).arg(boat->length).arg(coordinatesOf(boat->position)),
                .choices = {tr("accepted"), tr("rejected")},
                .rightChoice = resultOf(move) == Result(Placement::Accepted) ? 0 : 1,
                .given = tr("The highest ID allowed is %1.").arg(game().boatLimit),
                .statesMove = true};
    }
    Question question{tr("What does a shot at %1 give?").arg(coordinatesOf(commandOf(move).shot()->target))};
    for (int result = 0; result <= static_cast<int>(ShotResult::Hit); ++result) {
        question.choices.append(nameOf(static_cast<ShotResult>(result)));
    }
    question.statesMove = true;
    question.rightChoice = static_cast<int>(std::get<ShotResult>(resultOf(move)));
    return question;
}

QString BattleshipScene::describeMove(int move) const {
    const Boat* boat = commandOf(move).boat();
    if (boat == nullptr) {
        return tr("a shot at (%1)").arg(coordinatesOf(commandOf(move).shot()->target));
    }
    return (boat->orientation == Orientation::Horizontal
                ? tr("placing boat %1, %2 long, rightwards from (%3)")
                : tr("placing boat %1, %2 long, downwards from (%3)"))
        .arg(boat->id)
        .arg(boat->length)
        .arg(coordinatesOf(boat->position));
}

std::vector<Variable> BattleshipScene::counts(int position) const {
    const Stats stats = oceanAt(position).stats;
    return {{tr("Hits"), QString::number(stats.hits)},
            {tr("Misses"), QString::number(stats.misses)},
            {tr("Duplicates"), QString::number(stats.duplicates)},
            {tr("Boats Sunk"), QString::number(stats.sunk)}};
}

QStringList BattleshipScene::listing(int move) const {
    return move > 0 && commandOf(move).shot() != nullptr ? Words::textOf(Words::shotListing())
                                                         : Words::textOf(Words::placementListing());
}

Explanation BattleshipScene::explain(int move, int step) const {
    const Move& made = moveAt(move);
    return made.command.shot() != nullptr
               ? Words::explain(made, made.shotSteps.at(step), Words::shotListing())
               : Words::explain(made, made.placementSteps.at(step), Words::placementListing());
}

QString BattleshipScene::describeCell(Cell cell, const Frame& frame) const {
    const Ocean& ocean = oceanAt(positionOnShow(frame));
    const int value = ocean.cells.contains(cell) ? ocean.cells[cell] : water;
    const QString content = !ocean.cells.contains(cell)        ? tr("outside the ocean")
                            : value == miss                    ? tr("miss")
                            : value > damage                   ? tr("hit on boat %1").arg(boatIdOf(value))
                            : (frame.options & HideBoats) != 0 ? tr("not shot")
                            : value == water                   ? tr("open water")
                                                               : tr("boat %1").arg(value);
    return tr("x %1, y %2: %3").arg(cell.x).arg(cell.y).arg(content);
}

} // namespace chalkgrid::ui
