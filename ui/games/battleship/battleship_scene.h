#pragma once

#include "engine/battleship/game.h"
#include "ui/model/board/scene.h"

#include <map>
#include <mutex>
#include <thread>

namespace chalkgrid::ui {

/// A script whose placements and shots are the moves, and the boats that wait in the tray.
class BattleshipScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(BattleshipScene)

public:
    /// Bits of Frame::options.
    enum Option : std::uint8_t { HideBoats = 1, ShowNumbers = 2 };

    using Result = std::variant<battleship::Placement, battleship::ShotResult>;

    /// One move, run again with its steps recorded: those of a placement or those of a shot.
    struct Move {
        battleship::Command command;
        battleship::Ocean after;
        Result result;
        int valueBefore = 0; ///< Of the cell shot at.
        std::vector<Step<battleship::PlacementRule>> placementSteps;
        std::vector<Step<battleship::ShotRule>> shotSteps;
    };

    explicit BattleshipScene(battleship::Game game, std::vector<battleship::Boat> unplaced = {});

    [[nodiscard]] const battleship::Game& game() const { return game_; }
    [[nodiscard]] const std::vector<battleship::Boat>& placed() const { return placed_; }
    [[nodiscard]] const std::vector<battleship::Boat>& unplaced() const { return unplaced_; }
    /// Placed or not, by ID.
    [[nodiscard]] std::vector<battleship::Boat> fleet() const;
    /// The position after the placements that come before any shot.
    [[nodiscard]] int firstShotPosition() const { return firstShotPosition_; }

    [[nodiscard]] battleship::Game gameUpTo(int position) const;
    /// Good until the next call.
    [[nodiscard]] const battleship::Ocean& oceanAt(int position) const;
    [[nodiscard]] const Move& moveAt(int move) const;
    [[nodiscard]] const battleship::Command& commandOf(int move) const {
        return game_.commands[events_[move - 1].command];
    }
    [[nodiscard]] Result resultOf(int move) const { return events_[move - 1].result; }

    Subject subject() const override { return Subject::LastMove; }
    int lastPosition() const override { return static_cast<int>(events_.size()); }
    int ruleCount(int move) const override;
    std::vector<int> questionMoves() const override;

    Verdict verdict(int move, int position) const override;
    Question question(int move) const override;
    QStringList listing(int move) const override;
    Explanation explain(int move, int step) const override;
    QString placeOf(Cell cell) const override { return coordinatesOf(cell); }
    QString describeMove(int move) const override;
    std::vector<Variable> counts(int position) const override;
    QString positionLabel(int position) const override;
    QString describeCell(Cell cell, const Frame& frame) const override;

    QString inputText(const Frame& frame) const override;
    QString expectedText(int move) const override;
    std::optional<Verdict> verdictWhileSecret(const Frame& frame) const override;
    QString reasonToHideText(const Frame& frame) const override;
    QString clipboardText(const Frame& frame) const override;
    QString programInput(const Frame& frame) const override { return clipboardText(frame); }
    QString reasonBeyondExercise(const Frame& frame) const override;
    QJsonObject toJson() const override;
    ScenePtr mirrored() const override;

    Surface surface() const override;
    Highlights highlights(const Frame& frame) const override;
    Grid<int> stillKeys(const Frame& frame) const override;
    void paintStill(const Canvas& canvas, const Frame& frame, const QRect& cells) const override;
    void paintMoving(const Canvas& canvas, const Frame& frame) const override;

    [[nodiscard]] static QString coordinatesOf(Cell cell);
    [[nodiscard]] static QString nameOf(battleship::ShotResult result);
    /// Why a placement on this ocean is rejected.
    [[nodiscard]] static QString reasonFor(battleship::Placement placement, const battleship::Boat& boat,
                                           const battleship::Ocean& ocean);

private:
    struct Event {
        std::uint32_t command = 0;
        int shotsSoFar = 0;
        Result result;
    };

    /// Every panel asks about the same move, and replaying thousands of shots for each would show.
    struct Cache {
        std::optional<std::pair<int, battleship::Ocean>> ocean;
        std::optional<std::pair<int, Move>> move;
        QString script;
    };

    /// The calling thread's own, so that an export does not pull an ocean from under the window.
    [[nodiscard]] Cache& cache() const;
    [[nodiscard]] int stillPosition(const Frame& frame) const;

    battleship::Game game_;
    std::vector<battleship::Boat> placed_;
    std::vector<battleship::Boat> unplaced_;
    std::vector<Event> events_;
    int firstShotPosition_ = 0;

    mutable std::mutex cachesMutex_;
    mutable std::map<std::thread::id, Cache> caches_;
};

} // namespace chalkgrid::ui
