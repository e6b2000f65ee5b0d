#pragma once

#include "engine/core/random.h"
#include "engine/grid/form.h"

#include <map>
#include <set>

namespace chalkgrid::grid {

/// Proposes the next step from a board that the solution accepts. Asking the solution is slow, so it learns
/// which traits (a piece above another, one player ahead, a piece twice in a row) only rejected boards have,
/// and steers clear of those.
class Grower {
public:
    explicit Grower(const Form& form) : form_(form) {}

    /// With `adds`, mostly a piece more; otherwise any small change.
    [[nodiscard]] Board propose(const Board& from, bool adds, Random& random) const;
    void noteAccepted(const Board& board);
    /// Only for a proposal, which has few new traits to share the blame.
    void noteRejected(const Board& board);

private:
    using Trait = std::array<int, 4>;

    [[nodiscard]] std::vector<Trait> newTraitsOf(const Board& board) const;

    const Form& form_;
    std::set<Trait> accepted_;
    std::map<Trait, int> blame_;
};

} // namespace chalkgrid::grid
