#pragma once

#include "engine/record/recording.h"

namespace chalkgrid::record {

/// How a program works its way over the board: the cells that it marks, and those that wait for their turn.
class Search {
public:
    struct View {
        std::string markedIn; ///< The variable.
        Cells marked;
        std::string waitingIn;
        Cells waiting; ///< In the order in which they are kept.
    };

    /// The recording must outlive it.
    Search(const Recording& run, const Part& part);

    [[nodiscard]] View at(int step) const;

private:
    /// Where a program keeps places, and how each is written.
    struct Store {
        std::vector<std::string> lists; ///< One of places, or one of rows and one of columns.
        std::string from;               ///< The variables between which the items count, if not all do.
        std::string to;
        int rowAt = 0; ///< Among an item's numbers; -1 if it is row * width + column.
        int columnAt = 1;
    };
    struct Mark {
        int step = 0; ///< From which it shows.
        Cell cell;
        bool isSet = true;
    };

    void findMarks();
    [[nodiscard]] std::vector<Store> storesInLoops() const;
    [[nodiscard]] std::vector<Store> growingStores() const;
    /// The first whose new items are mostly cells that the lines around them point at.
    [[nodiscard]] std::optional<Store> choose(const std::vector<Store>& stores) const;
    [[nodiscard]] bool agreesWithCells(const Store& store) const;
    [[nodiscard]] std::optional<Cells> placesIn(const Store& store, int step) const;
    [[nodiscard]] Cells placesOnBoard(const Store& store, int step) const;

    const Recording& run_;
    const Part& part_;
    Placement placement_;
    std::string markedIn_;
    std::vector<Mark> marks_;
    std::optional<Store> seen_;
    std::optional<Store> queue_;
};

} // namespace chalkgrid::record
