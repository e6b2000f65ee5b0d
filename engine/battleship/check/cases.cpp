// The games that a student's program is checked on. Each costs a start of the program, so there are few. Each
// keeps to the subject of its group, so that one mistake does not fail them all.
#include "engine/battleship/check/problem.h"
#include "engine/core/random.h"

#include <numeric>

namespace chalkgrid::battleship {
namespace {

constexpr Orientation across = Orientation::Horizontal;
constexpr Orientation down = Orientation::Vertical;
constexpr std::array bothWays{across, down};

constexpr Size wide{7, 5};
constexpr Size tall{5, 7};
constexpr Size oneRow{9, 1};
constexpr Size oneColumn{1, 9};

/// A game being written. As in the course's own tests, a rejected boat's ID goes to the next attempt.
class Script {
public:
    /// IDs count up from 1 unless they are given.
    explicit Script(Size size, std::vector<int> ids = {})
        : game_{size, 1, {}}, ocean_(size), ids_(std::move(ids)) {}

    [[nodiscard]] const Ocean& ocean() const { return ocean_; }
    [[nodiscard]] Size size() const { return game_.size; }

    [[nodiscard]] bool fits(Cell position, Orientation orientation) const {
        return std::ranges::all_of(Boat{1, position, orientation}.cells(), [&](Cell cell) {
            return size().contains(cell) && ocean_.cells[cell] == water;
        });
    }

    void place(Cell position, Orientation orientation) {
        const std::size_t placed = ocean_.boats.size();
        const int id = ids_.empty() ? static_cast<int>(placed) + 1 : ids_.at(placed);
        game_.boatLimit = std::max(game_.boatLimit, id);
        add({Boat{id, position, orientation}});
    }

    void placeAndShow(Cell position, Orientation orientation) {
        place(position, orientation);
        board();
    }

    /// Up to `count` boats at random. Attempts that are rejected are written too if `blindly`.
    void placeAtRandom(std::size_t count, Random& random, bool blindly = false) {
        for (int tries = 0; ocean_.boats.size() < count && tries < 5000; ++tries) {
            const Cell position = size().cellAt(random.below(size().area()));
            const Orientation orientation = random.pick(bothWays);
            if (fits(position, orientation) || (blindly && tries < 300)) {
                place(position, orientation);
            }
        }
    }

    void shoot(const Cells& targets) {
        for (const Cell target : targets) {
            add({Shot{target}});
        }
    }

    [[nodiscard]] Cells hulls() const {
        Cells cells;
        for (const Boat& boat : ocean_.boats) {
            std::ranges::copy(boat.cells(), std::back_inserter(cells));
        }
        return cells;
    }

    void board() { add({PrintBoard{}}); }
    void stats() { add({PrintStats{}}); }

    [[nodiscard]] check::Case finish(Group group) {
        stats();
        board();
        return caseOf(game_, group);
    }

private:
    void add(const Command& command) {
        apply(ocean_, command);
        game_.commands.push_back(command);
    }

    Game game_;
    Ocean ocean_;
    std::vector<int> ids_;
};

/// The cells that lie this far outside the ocean, at its top and left or at its bottom and right.
Cells beyond(Size size, int distance, bool negative) {
    const Cell line =
        negative ? Cell{-distance, -distance} : Cell{size.width - 1 + distance, size.height - 1 + distance};
    Cells cells{line};
    for (int y = 0; y < size.height; ++y) {
        cells.push_back({line.x, y});
    }
    for (int x = 0; x < size.width; ++x) {
        cells.push_back({x, line.y});
    }
    return cells;
}

class Author {
public:
    std::vector<check::Case> write() {
        placing();
        for (const Size size : {wide, tall, oneRow, oneColumn}) {
            boatsOutside(size);
            shotsOutside(size, false);
            shotsOutside(size, true);
        }
        wellOutside();
        overlap();
        touching();
        ids();
        shooting();
        repeats();
        sinking();
        longGames();
        random_.shuffle(cases_);
        return std::move(cases_);
    }

private:
    void add(Script& script, Group group) { cases_.push_back(script.finish(group)); }

    Cells mixed(Cells cells) {
        random_.shuffle(cells);
        return cells;
    }

    /// Into every corner and along every edge, both ways.
    void placing() {
        for (const Size size : {Size{10, 8}, Size{8, 10}}) {
            for (const Orientation way : bothWays) {
                Script script(size);
                script.stats();
                script.board();
                const Cell last = Cell{size.width - 1, size.height - 1} - Boat{1, {}, way}.last();
                for (const Cell corner : {Cell{0, 0}, Cell{last.x, 0}, Cell{0, last.y}, last}) {
                    script.placeAndShow(corner, way);
                }
                script.placeAndShow(way == across ? Cell{0, 2} : Cell{2, 0}, way == across ? down : across);
                add(script, Group::Placing);
            }
        }
        for (const Size size : {Size{courseBoatLength, 1}, Size{1, courseBoatLength}}) {
            Script script(size);
            script.place({0, 0}, size.height == 1 ? across : down);
            add(script, Group::Placing);
        }
    }

    /// Every place from which a boat reaches or lies outside, the farthest first: a program that is merely
    /// off by one gets those right before it goes wrong.
    void boatsOutside(Size size) {
        Script far(size);
        Script negative(size);
        const std::array ways =
            size.width > size.height ? std::array{across, down} : std::array{down, across};
        for (const Orientation way : ways) {
            for (int distance = courseBoatLength - 1; distance >= 1; --distance) {
                for (const Cell end : mixed(beyond(size, distance, false))) {
                    if (const Cell start = end - Boat{1, {}, way}.last(); size.contains(start)) {
                        far.placeAndShow(start, way);
                    }
                }
            }
        }
        for (const int distance : {2, 1, courseBoatLength, 1000}) {
            for (const bool below : {false, true}) {
                Cells starts = mixed(beyond(size, distance, below));
                starts.resize(distance == 1 ? starts.size() : 4);
                for (const Cell start : starts) {
                    for (const Orientation way : ways) {
                        (below ? negative : far).place(start, way);
                    }
                }
            }
        }
        for (Script* script : {&far, &negative}) {
            script->board();
            script->place({0, 0}, ways[0]);
        }
        add(far, Group::BoatsPastEdge);
        add(negative, Group::BoatsAtNegatives);
    }

    void shotsOutside(Size size, bool negative) {
        Script script(size);
        script.placeAtRandom(1, random_);
        for (const int distance : {2, 1, std::max(size.width, size.height), 1000}) {
            Cells targets = mixed(beyond(size, distance, negative));
            targets.resize(distance <= 2 ? targets.size() : 4);
            script.shoot(targets);
        }
        // These would be inside if they were kept in a byte.
        const int wrapped = negative ? -256 : 256;
        script.shoot({{wrapped, 0}, {0, wrapped}});
        if (negative) {
            script.shoot({{-1, size.height}, {size.width, -1}});
        }
        // A shot outside is illegal however often it comes, and has changed nothing inside.
        const Cell again = beyond(size, 1, negative).back();
        script.shoot({again, {0, 0}, again, {size.width - 1, size.height - 1}});
        add(script, negative ? Group::ShotsAtNegatives : Group::ShotsPastEdge);
    }

    /// Nothing here is just one cell out, which tells a missing test from one that is off by one even in a
    /// program that only crashes. The boats across stay within a one-dimensional array, so they crash
    /// nothing.
    void wellOutside() {
        for (const Orientation way : bothWays) {
            Script script(wide);
            for (const int i : {0, 1}) {
                script.placeAndShow(
                    way == across ? Cell{wide.width - 1 - i, 2 * i} : Cell{i, wide.height - 1 - i}, way);
            }
            add(script, Group::BoatsPastEdge);
        }
        Script script(tall);
        script.shoot(beyond(tall, 2, false));
        add(script, Group::ShotsPastEdge);
    }

    /// Each cell of a new boat on each cell of an old one.
    void overlap() {
        for (const Orientation first : bothWays) {
            Script script({11, 10});
            script.place({3, 3}, first);
            const Cells hull = script.hulls();
            for (const Orientation second : bothWays) {
                for (const Cell cell : mixed(hull)) {
                    for (int part = 0; part < courseBoatLength; ++part) {
                        script.placeAndShow(cell - Boat{1, {}, second}.step() * part, second);
                    }
                }
            }
            // A rejected boat has left no trace, neither in the cells nor in the boat that it met.
            script.place({0, 0}, first);
            script.shoot(Cells(hull.begin(), hull.end() - 1));
            add(script, Group::Overlap);
        }
        Script crowded({6, 6});
        crowded.placeAtRandom(4, random_);
        for (const Cell start : AllCells({3, 3})) {
            for (const Orientation way : bothWays) {
                crowded.placeAndShow(start, way);
            }
        }
        add(crowded, Group::Overlap);
        // The boat in the way has the highest ID there is.
        for (const int highest : {2, maxBoats}) {
            Script script({5, 4}, {highest, 1});
            script.place({0, 0}, across);
            script.placeAndShow({1, 0}, down);
            add(script, Group::Overlap);
        }
    }

    /// End to end, side by side and at right angles. Hits on one boat must not count for its neighbour.
    void touching() {
        for (const bool turnedOver : {false, true}) {
            Script script(turnedOver ? Size{6, 9} : Size{9, 6});
            for (const auto& [at, way] : {std::pair(Cell{4, 1}, across),
                                          {{0, 1}, across},
                                          {{4, 0}, across},
                                          {{4, 2}, down},
                                          {{8, 0}, down},
                                          {{0, 2}, across},
                                          {{5, 2}, down}}) {
                script.placeAndShow(turnedOver ? Cell{at.y, at.x} : at,
                                    turnedOver == (way == across) ? down : across);
            }
            Cells targets = mixed(script.hulls());
            if (turnedOver) {
                targets = script.hulls();
                std::rotate(targets.begin(), targets.begin() + 2, targets.end());
            }
            script.shoot(targets);
            add(script, Group::Touching);
        }
    }

    void ids() {
        for (const std::vector<int>& ids : {std::vector{2, 1}, {3, 1, 2}, {99, 10, 1, 98, 50}, {7}}) {
            Script script({7, 6}, ids);
            script.placeAtRandom(ids.size(), random_);
            script.board();
            script.shoot(mixed(script.hulls()));
            script.shoot({script.hulls().front(), script.hulls().back()});
            add(script, Group::Ids);
        }
    }

    /// Every cell once, but for one of each boat.
    void shooting() {
        for (const Size size : {wide, tall, Size{1, 1}, Size{3, 2}}) {
            Script script(size);
            script.placeAtRandom(2, random_);
            Cells targets = script.ocean().cells.find(water);
            for (const Boat& boat : script.ocean().boats) {
                std::ranges::copy_n(mixed(boat.cells()).begin(), courseBoatLength - 1,
                                    std::back_inserter(targets));
            }
            script.shoot(mixed(targets));
            add(script, Group::Shooting);
        }
    }

    void repeats() {
        for (int subject = 0; subject < 3; ++subject) {
            Script script({6, 5});
            script.placeAtRandom(2, random_);
            Cells targets =
                mixed(subject == 0 ? script.ocean().cells.find(water) : script.ocean().boats[1].cells());
            targets.resize(subject == 2 ? courseBoatLength : courseBoatLength - 1);
            // Misses, hits that must not add up to a sinking, and the parts of a sunk boat.
            for (int round = 0; round < courseBoatLength + 1; ++round) {
                script.shoot(mixed(targets));
            }
            script.shoot({script.ocean().boats[0].position, script.ocean().boats[0].position});
            add(script, Group::Repeats);
        }
    }

    void sinking() {
        // Every order of a boat's four parts: one boat for each.
        for (const Orientation way : bothWays) {
            Script script(way == across ? Size{2 * courseBoatLength, 12} : Size{12, 2 * courseBoatLength});
            for (const Cell at : AllCells({2, 12})) {
                script.place(way == across ? Cell{at.x * courseBoatLength, at.y}
                                           : Cell{at.y, at.x * courseBoatLength},
                             way);
            }
            for (std::array order{0, 1, 2, 3}; const Boat boat : std::vector(script.ocean().boats)) {
                for (const int part : order) {
                    script.shoot({boat.position + boat.step() * part});
                }
                std::ranges::next_permutation(order);
            }
            add(script, Group::Sinking);
        }
        // Every order of three boats.
        std::array order{0, 1, 2};
        do {
            Script script({6, 6});
            script.placeAtRandom(order.size(), random_);
            for (const int index : order) {
                script.shoot(mixed(script.ocean().boats.at(index).cells()));
            }
            script.shoot({random_.pick(script.ocean().cells.find(water))});
            add(script, Group::Sinking);
        } while (std::ranges::next_permutation(order).found);
    }

    void longGame(Size size, int boats, int strayShots) {
        std::vector<int> ids(boats);
        std::iota(ids.begin(), ids.end(), 1);
        random_.shuffle(ids);
        Script script(size, ids);
        script.placeAtRandom(boats, random_, true);
        Cells targets = script.hulls();
        for (int i = 0; i < strayShots; ++i) {
            targets.push_back({random_.between(-1, size.width), random_.between(-1, size.height)});
        }
        script.shoot(mixed(targets));
        add(script, Group::LongGames);
    }

    void longGames() {
        longGame({8, 8}, 3, 150);
        longGame({13, 9}, 12, 200);
        longGame({5, 4}, 2, 2200); // Counts past 999 fill their column.
        longGame({30, 30}, maxBoats, 40);
        longGame({maxSide, 2}, 5, 30);
        longGame({2, maxSide}, 5, 30);
        longGame({maxSide, maxSide}, 1, 2);
    }

    Random random_{1};
    std::vector<check::Case> cases_;
};

} // namespace

std::vector<check::Case> generateCases() {
    return Author().write();
}

} // namespace chalkgrid::battleship
