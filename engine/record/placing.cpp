#include "engine/record/placing.h"

#include <climits>
#include <set>

namespace chalkgrid::record {
namespace {

/// All that the run shows of one holder.
struct Evidence {
    Size extent;
    bool isMap = false;
    bool isExact = false;
    bool hasFreeColumn = false; ///< Unlike a list of pairs, whose second subscript is always 0 or 1.
    Cell least{INT_MAX, INT_MAX};
    Cell most{INT_MIN, INT_MIN};
    std::set<std::string> spellings;
    std::set<std::int64_t> identities;
    ValuePtr latest;
    std::optional<Placement> placement;
    bool holdsBoard = false;
};

/// The one of these that all who have a say agree on.
template <class Choice>
std::optional<Choice> unanimous(const std::vector<Choice>& votes) {
    return !votes.empty() && std::ranges::count(votes, votes.front()) == std::ssize(votes)
               ? std::optional(votes.front())
               : std::nullopt;
}

/// Where counting starts along one side, by the least and the greatest index that were used.
std::optional<int> originByReach(int least, int most, int side) {
    if ((least == 0 && most < side) || (least == -1 && most <= side)) {
        return 0;
    }
    return (least >= 1 && most == side) || (least >= 0 && least <= 1 && most == side + 1) ? std::optional(1)
                                                                                          : std::nullopt;
}

class Placer {
public:
    Placer(const Recording& run, const Part& part, const std::vector<std::vector<Access>>& accesses)
        : run_(run), part_(part), board_(part.size), turned_{board_.height, board_.width},
          accesses_(accesses) {}

    std::map<Holder, Placement> place() && {
        eachPair([this](const Holder& holder, const Access& access, std::size_t) {
            weigh(holders_[holder], access);
        });
        const bool hasStraight = std::ranges::any_of(holders_, [](const auto& one) {
            return one.second.holdsBoard && !one.second.placement->isTransposed;
        });
        for (auto& [holder, evidence] : holders_) {
            // A program may turn a square on purpose, and its result is then a board of its own.
            if (hasStraight && board_ == turned_ && evidence.placement && evidence.placement->isTransposed) {
                evidence.placement.reset();
                evidence.holdsBoard = false;
            }
        }
        for (const auto rule : {&Placer::bySize, &Placer::byKin, &Placer::byCompany, &Placer::bySpelling,
                                &Placer::byKin, &Placer::byReach, &Placer::byKin, &Placer::bySpelling}) {
            for (auto& [holder, evidence] : holders_) {
                if (!evidence.placement && mayMirror(holder, evidence)) {
                    evidence.placement = (this->*rule)(holder, evidence);
                }
            }
        }
        std::map<Holder, Placement> placed;
        for (const auto& [holder, evidence] : holders_) {
            if (evidence.placement) {
                placed[holder] = *evidence.placement;
            }
        }
        return placed;
    }

private:
    template <class Visit>
    void eachPair(const Visit& visit) const {
        for (std::size_t i = 0; i < accesses_.size(); ++i) {
            for (const Access& access : accesses_[i]) {
                if (access.form == Access::Form::Pair) {
                    visit(Holder(run_.steps[part_.first + i].function, access.name), access, i);
                }
            }
        }
    }

    void weigh(Evidence& evidence, const Access& access) const {
        evidence.hasFreeColumn = evidence.hasFreeColumn || !access.hasFixedColumn;
        evidence.least = {std::min(evidence.least.x, access.index.x),
                          std::min(evidence.least.y, access.index.y)};
        evidence.most = {std::max(evidence.most.x, access.index.x),
                         std::max(evidence.most.y, access.index.y)};
        evidence.spellings.insert(access.spelling);
        if (std::exchange(evidence.latest, access.container) == access.container) {
            return;
        }
        const Value& table = *access.container;
        const Size extent = extentOf(table);
        evidence.isMap = table.kind == Value::Kind::Record;
        if (extent.width >= evidence.extent.width && extent.height >= evidence.extent.height) {
            evidence.extent = extent;
            evidence.isExact =
                fitsExactly(table, board_) && (!evidence.isMap || std::ssize(table.keys) == board_.area());
        }
        evidence.identities.insert(table.identity);
        if (!evidence.holdsBoard && part_.board) {
            evidence.placement = byContent(table);
            evidence.holdsBoard = evidence.placement.has_value();
        }
    }

    [[nodiscard]] std::optional<Placement> byContent(const Value& table) const {
        for (const bool isTransposed : {false, true}) {
            std::vector<Placement> fitting;
            for (const Cell origin : {Cell{0, 0}, Cell{1, 1}, Cell{1, 0}, Cell{0, 1}}) {
                if (holds(table, {origin, isTransposed}, *part_.board)) {
                    fitting.push_back({origin, isTransposed});
                }
            }
            if (!fitting.empty()) {
                return unanimous(fitting);
            }
        }
        return std::nullopt;
    }

    /// Students size their arrays with a little to spare, or for the exercise's largest board.
    [[nodiscard]] bool mayMirror(const Holder& holder, const Evidence& evidence) const {
        constexpr int roomy = 10;
        const auto [width, height] = evidence.extent;
        const Cell spare{width - board_.width, height - board_.height};
        const bool hasRoom = spare.x >= 0 && spare.y >= 0 &&
                             (std::abs(spare.x - spare.y) <= 1 || std::min(width, height) >= roomy);
        return holder.second.find("[]") == std::string::npos &&
               (evidence.hasFreeColumn || (evidence.isExact && !isTableOfSteps(*evidence.latest))) &&
               (evidence.isMap || hasRoom || evidence.extent == turned_);
    }

    [[nodiscard]] std::optional<Placement> bySize(const Holder& /*holder*/, const Evidence& evidence) const {
        // A table of steps, such as {{0, 1}, {1, 0}}, may have the size of a narrow board by chance.
        if (!evidence.hasFreeColumn && board_.width > 1 && board_.width != board_.height) {
            return std::nullopt;
        }
        const bool isBoardTransposed = std::ranges::any_of(holders_, [](const auto& one) {
            return one.second.holdsBoard && one.second.placement->isTransposed;
        });
        if (evidence.isExact) {
            return Placement{{}, board_ == turned_ && isBoardTransposed};
        }
        const bool isFull = !evidence.isMap || std::ssize(evidence.latest->keys) == board_.area();
        return evidence.extent == turned_ && isFull ? std::optional(Placement{{}, true}) : std::nullopt;
    }

    /// The placement of those that have one and fit.
    template <class Fits>
    [[nodiscard]] std::optional<Placement> amongPlaced(const Fits& fits) const {
        std::vector<Placement> votes;
        for (const auto& [holder, evidence] : holders_) {
            if (evidence.placement && fits(holder, evidence)) {
                votes.push_back(*evidence.placement);
            }
        }
        return unanimous(votes);
    }

    /// The same variable in another function.
    [[nodiscard]] std::optional<Placement> byKin(const Holder& holder, const Evidence& evidence) const {
        return amongPlaced([&](const Holder& other, const Evidence& its) {
            return (its.extent == evidence.extent || (its.isMap && evidence.isMap)) &&
                   (other.second == holder.second ||
                    std::ranges::any_of(evidence.identities, [&](std::int64_t one) {
                        return one != 0 && its.identities.contains(one);
                    }));
        });
    }

    /// As in sum[i + 1][j + 1] = grid[i][j] + …, or grid[r][c] == '.' && !seen[r][c].
    [[nodiscard]] std::optional<Placement> byCompany(const Holder& holder,
                                                     const Evidence& /*evidence*/) const {
        std::vector<Placement> votes;
        for (std::size_t i = 0; i < accesses_.size(); ++i) {
            const std::string& function = run_.steps[part_.first + i].function;
            std::vector<const Access*> own;
            std::vector<Placement> shifted;
            for (const Access& access :
                 function == holder.first ? std::span(accesses_[i]) : std::span<const Access>()) {
                if (access.form == Access::Form::Pair && access.name == holder.second) {
                    own.push_back(&access);
                }
            }
            if (own.empty() || (own.size() > 1 && !own.front()->isAssigned)) {
                continue;
            }
            for (const Access& access : accesses_[i]) {
                if (const auto other = holders_.find({function, access.name});
                    access.form == Access::Form::Pair && other != holders_.end() &&
                    other->second.holdsBoard) {
                    const Placement& its = *other->second.placement;
                    shifted.push_back({its.origin + own.front()->index - access.index, its.isTransposed});
                }
            }
            if (const std::optional<Placement> vote = unanimous(shifted)) {
                votes.push_back(*vote);
            }
        }
        const std::optional<Placement> agreed = unanimous(votes);
        return agreed && Size{2, 2}.contains(agreed->origin) ? agreed : std::nullopt;
    }

    /// The same subscripts, in the same function.
    [[nodiscard]] std::optional<Placement> bySpelling(const Holder& holder, const Evidence& evidence) const {
        const std::optional<Placement> alike = amongPlaced([&](const Holder& other, const Evidence& its) {
            return other.first == holder.first &&
                   std::ranges::any_of(evidence.spellings, [&](const std::string& one) {
                       return one.find_first_not_of("0123456789,") != std::string::npos &&
                              its.spellings.contains(one);
                   });
        });
        // A table with a row to spare may be shifted by one, and still share a subscript such as i - 1.
        const std::optional<Placement> reached = byReach(holder, evidence);
        const bool overreaches =
            alike && !evidence.isMap && evidence.extent == Size{board_.width + 1, board_.height + 1} &&
            alike->origin == Cell{} && evidence.most == Cell{board_.width, board_.height};
        return (reached && reached != alike) || overreaches ? std::nullopt : alike;
    }

    [[nodiscard]] std::optional<Placement> byReach(const Holder& /*holder*/, const Evidence& evidence) const {
        const std::optional<int> x = originByReach(evidence.least.x, evidence.most.x, board_.width);
        const std::optional<int> y = originByReach(evidence.least.y, evidence.most.y, board_.height);
        if (!x || x != y || run_.ending == Ending::NotYet) {
            return std::nullopt;
        }
        const Placement placement{{*x, *x}};
        const bool reachesTheEnd =
            evidence.most.x >= board_.width - 1 + *x && evidence.most.y >= board_.height - 1 + *x;
        return reachesTheEnd || amongPlaced([](const Holder&, const Evidence& its) {
                                    return its.holdsBoard;
                                }) == placement
                   ? std::optional(placement)
                   : std::nullopt;
    }

    const Recording& run_;
    const Part& part_;
    Size board_;
    Size turned_;
    const std::vector<std::vector<Access>>& accesses_;
    std::map<Holder, Evidence> holders_;
};

} // namespace

std::map<Holder, Placement> placeHolders(const Recording& run, const Part& part,
                                         const std::vector<std::vector<Access>>& accesses) {
    return Placer(run, part, accesses).place();
}

} // namespace chalkgrid::record
