#include "engine/grid/check/cases.h"

#include "engine/check/parallel.h"
#include "engine/grid/changed_board.h"
#include "engine/grid/check/groups.h"
#include "engine/grid/check/grower.h"
#include "engine/grid/check/smallest.h"
#include "engine/grid/notation.h"
#include "engine/grid/patterns.h"
#include "engine/grid/random_board.h"

#include <unordered_set>

namespace chalkgrid::grid {
namespace {

constexpr std::size_t leastCases = 320;
constexpr std::size_t mostFurther = 120;
constexpr int mostRejections = 1200;

using Boards = std::vector<Board>;

class CaseFinder {
public:
    CaseFinder(const Referee& referee, const Tally& tally)
        : referee_(referee), form_(referee.form), tally_(tally), grower_(form_) {}

    Cases find(std::optional<std::uint64_t> secret) && {
        constexpr std::size_t mostToTryInFull = 800;
        const auto [all, isEverything] = smallestBoards(form_, mostToTryInFull);
        add(referee_.examples);
        wanted_ = isEverything ? all.size() : leastCases + (secret ? mostFurther : 0);
        add(isEverything ? all : smallestBoards(withFewNumbers(form_), 140).first);
        if (!isEverything) {
            addVariations();
            form_.turns.empty() ? addSeeded() : addGames();
            growUntilEnough();
        }
        if (found_.size() < (isEverything || !form_.turns.empty() ? 1 : 25)) {
            throw TooFewBoards{static_cast<int>(found_.size()), static_cast<int>(found_.size()) + rejections_,
                               rejected_.first, rejected_.second};
        }
        if (!isEverything) {
            seekRareAnswers();
            addNearMisses();
        }
        const std::vector<std::string> uncaught = seekMistakes(!isEverything);
        if (secret && !isEverything) {
            addFurther(*secret);
        }
        if (referee_.findTelling && !isEverything) {
            addTelling();
        }
        Cases made = sortIntoGroups(form_, found_);
        made.uncaught = uncaught;
        random_.shuffle(made.cases);
        return made;
    }

private:
    /// Asks the solution about those that are new. Gives, for each board, its case if it is new and accepted.
    std::vector<std::optional<Found>> tryOut(const Boards& boards, bool werePlayed = false) {
        if (tally_) {
            tally_(std::min(found_.size(), wanted_), wanted_);
        }
        std::vector<std::string> inputs(boards.size());
        std::vector<std::size_t> fresh;
        for (std::size_t i = 0; i < boards.size(); ++i) {
            if (!findFault(form_, boards[i]) && seen_.insert(inputs[i] = inputOf(form_, boards[i])).second) {
                fresh.push_back(i);
            }
        }
        std::vector<Reply> replies(boards.size());
        check::forEachInParallel(fresh.size(), referee_.workers, [&](std::size_t i) {
            const std::size_t at = fresh[i];
            replies[at] = (werePlayed ? referee_.solve(inputs[at]) : referee_.replyTo(boards[at]))
                              .value_or(Reply{{}, true});
        });
        std::vector<std::optional<Found>> results(boards.size());
        for (const std::size_t i : fresh) {
            if (!replies[i].isOutside) {
                grower_.noteAccepted(boards[i]);
                results[i] = {boards[i], {inputs[i], replies[i].text, 0, sizeOf(form_, boards[i])}};
                continue;
            }
            if (rejections_++ == 0) {
                rejected_ = {inputs[i], replies[i].text};
            }
            if (isGrowing_) {
                grower_.noteRejected(boards[i]);
            }
        }
        return results;
    }

    void keep(const std::vector<std::optional<Found>>& results) {
        for (const std::optional<Found>& result : results) {
            if (result) {
                found_.push_back(*result);
            }
        }
    }

    std::size_t add(const Boards& boards) {
        const std::size_t before = found_.size();
        keep(tryOut(boards));
        return found_.size() - before;
    }

    void addVariations() {
        Boards boards;
        for (std::size_t i = 0; i < std::min<std::size_t>(referee_.examples.size(), 10); ++i) {
            Board board = referee_.examples[i];
            for (int turn = 1; turn < 8; ++turn) {
                board = transformed(board, turn == 4 ? Symmetry::MirrorLeftRight : Symmetry::RotateClockwise);
                boards.push_back(board);
            }
        }
        for (std::size_t i = 0; i < std::min<std::size_t>(60, 15 * referee_.examples.size()); ++i) {
            boards.push_back(changed(form_, referee_.examples[i % referee_.examples.size()], random_));
        }
        add(boards);
    }

    [[nodiscard]] Board anyBoard() {
        const Size size = randomSize(form_, random_);
        return randomBoard(form_, size, std::clamp(random_.between(-4, 104), 0, 100), random_);
    }

    void addSeeded() {
        const Size most = form_.largest();
        const Size least = form_.smallest();
        Boards extremes;
        for (const Size size :
             {most, Size{most.width, least.height}, Size{least.width, most.height}, Size{5, 5}, least}) {
            for (const int percent : {0, 30, 100}) {
                extremes.push_back(randomBoard(form_, form_.nearest(size), percent, random_));
            }
            for (const int end : form_.numbers ? std::vector{form_.numbers->least, form_.numbers->most}
                                               : std::vector<int>()) {
                extremes.push_back({Grid<int>(form_.nearest(size), end), extremes.back().values});
            }
        }
        add(extremes);
        addPatterned();
        constexpr std::size_t perRound = 40;
        for (int round = 0; round < 4 || (round < 12 && found_.size() < leastCases); ++round) {
            Boards boards(perRound);
            std::ranges::generate(boards, [this] { return anyBoard(); });
            const int before = rejections_;
            const std::size_t accepted = add(boards);
            mostAreRejected_ = rejections_ - before > 2 * static_cast<int>(accepted);
            if (mostAreRejected_) {
                break;
            }
        }
        for (int round = 0; round < 12 && mostAreRejected_ && found_.size() < leastCases; ++round) {
            add(fruitfulBoards(perRound));
        }
    }

    [[nodiscard]] Boards patterned(Pattern pattern, std::size_t count) {
        Boards boards;
        while (count-- > 0) {
            if (std::optional<Board> board = patternedBoard(form_, pattern, random_)) {
                boards.push_back(std::move(*board));
            }
        }
        return boards;
    }

    void addPatterned() {
        for (int i = 0; i < patternCount; ++i) {
            const auto pattern = static_cast<Pattern>(i);
            for (const std::optional<Found>& result : tryOut(patterned(pattern, form_.numbers ? 6 : 4))) {
                // The smallest boards have most patterns at once.
                if (result && result->board.size().area() >= std::min(9, form_.largest().area())) {
                    patterns_.emplace_back(pattern, found_.size());
                }
                keep({result});
            }
        }
    }

    /// In those patterns that have led to a case, with an answer of this kind if one is given.
    [[nodiscard]] Boards fruitfulBoards(std::size_t count, const std::vector<std::size_t>* kind = nullptr) {
        std::vector<Pattern> fruitful;
        for (const auto& [pattern, place] : patterns_) {
            if (kind == nullptr || std::ranges::binary_search(*kind, place)) {
                fruitful.push_back(pattern);
            }
        }
        Boards boards;
        while (!fruitful.empty() && count-- > 0) {
            std::ranges::move(patterned(random_.pick(fruitful), 1), std::back_inserter(boards));
        }
        return boards;
    }

    /// Boards that may well have an answer of this kind, or just miss it.
    [[nodiscard]] Boards boardsLike(const std::vector<std::size_t>& kind, std::size_t count) {
        Boards boards = fruitfulBoards(count / 3, &kind);
        while (boards.size() < count) {
            boards.push_back(grower_.propose(found_[random_.pick(kind)].board, false, random_));
        }
        return boards;
    }

    /// Each as it ends, and every other one in its course too.
    std::vector<std::optional<Found>> playGames(std::size_t count) {
        std::vector<std::array<Board, 2>> games(count);
        const std::uint64_t seed = random_.next();
        check::forEachInParallel(count, referee_.workers, [&](std::size_t i) {
            Random own(seed + i);
            games[i] = referee_.playOut(own);
        });
        Boards boards;
        for (std::size_t i = 0; i < count; ++i) {
            boards.insert(boards.end(), games[i].begin(), games[i].end() - i % 2);
        }
        return tryOut(boards, true);
    }

    void addGames() {
        add({emptyBoard(form_, form_.largest(), form_.leastValues())});
        for (int round = 0; round < 12 && found_.size() < leastCases; ++round) {
            keep(playGames(24));
        }
    }

    /// Where nearly every full board is rejected, those with a piece or two may not be.
    void addStartingPoints() {
        for (int round = 0; round < 8 && (round == 0 || found_.empty()); ++round) {
            Boards boards;
            for (int i = 0; i < 24; ++i) {
                const Size size = randomSize(form_, random_);
                boards.push_back(randomBoard(form_, size, round % 4 == 3 ? 100 : 0, random_));
                for (int pieces = 0; pieces < round % 4; ++pieces) {
                    boards.back() = grown(form_, boards.back(), random_);
                }
            }
            add(boards);
        }
    }

    /// A few walkers each go one step further, and one that is stuck starts again elsewhere.
    std::vector<std::optional<Found>> walk() {
        constexpr int mostStumbles = 5;
        Boards next;
        for (Walker& walker : walkers_) {
            if (!walker.board || walker.stumbles > mostStumbles) {
                walker = {found_[random_.below(static_cast<int>(found_.size()))].board};
            }
            next.push_back(grower_.propose(*walker.board, true, random_));
        }
        std::vector<std::optional<Found>> results = tryOut(next);
        for (std::size_t i = 0; i < walkers_.size(); ++i) {
            walkers_[i] =
                results[i] ? Walker{results[i]->board} : Walker{walkers_[i].board, walkers_[i].stumbles + 1};
        }
        return results;
    }

    void growUntilEnough() {
        if (mostAreRejected_) {
            addStartingPoints();
        }
        isGrowing_ = true;
        const std::size_t wanted = std::max(leastCases, mostAreRejected_ ? found_.size() + 200 : 0);
        for (int round = 0; round < 1500 && !found_.empty() && found_.size() < wanted &&
                            rejections_ < (found_.size() < 25 ? mostRejections / 2 : 2 * mostRejections);
             ++round) {
            keep(walk());
        }
    }

    /// Near a board with a rare answer there are more of them, and the near misses that tell most.
    void seekRareAnswers() {
        std::size_t nearMisses = 0;
        for (int round = 0; round < 16; ++round) {
            const AnswerKinds kinds(form_, found_);
            const auto& answers = kinds.members;
            Boards next;
            std::set<std::string> rare;
            for (const auto& [answer, members] : answers) {
                if (3 * members.size() * answers.size() < 2 * found_.size()) {
                    rare.insert(answer);
                }
            }
            for (const std::string& answer : rare) {
                std::ranges::move(boardsLike(answers.at(answer), 20 / rare.size()), std::back_inserter(next));
            }
            for (const std::optional<Found>& result : tryOut(next)) {
                if (result && (rare.contains(kinds.kindOf(result->made)) || ++nearMisses <= 40)) {
                    found_.push_back(*result);
                }
            }
        }
    }

    /// For a question of yes or no, whose yes takes many things to be right at once.
    void addNearMisses() {
        const AnswerKinds kinds(form_, found_);
        if (kinds.members.size() != 2 || !form_.turns.empty()) {
            return;
        }
        Boards boards;
        for (const auto& [kind, members] : kinds.members) {
            // The two largest sizes, and the smallest that has a middle.
            std::map<int, std::vector<std::size_t>> byArea;
            for (const std::size_t i : members) {
                byArea[found_[i].board.size().area()].push_back(i);
            }
            byArea.erase(byArea.begin(), byArea.lower_bound(9));
            byArea.erase(byArea.upper_bound(400), byArea.end());
            for (std::size_t place = 0; const auto& [area, places] : byArea) {
                for (int times = ++place == 1 || place + 2 > byArea.size() ? 2 : 0; times > 0; --times) {
                    std::ranges::move(nearMissesOf(form_, found_[random_.pick(places)].board, random_),
                                      std::back_inserter(boards));
                }
            }
            for (const std::optional<Found>& result : tryOut(std::exchange(boards, {}))) {
                if (result && kinds.kindOf(result->made) != kind) {
                    found_.push_back(*result);
                }
            }
        }
    }

    /// The first few that show the mistake; it is tried on no more than that takes.
    [[nodiscard]] std::vector<Found> showing(const KnownMistake& known,
                                             const std::vector<Found>& candidates) const {
        constexpr std::size_t perRound = 8;
        std::vector<Found> shown;
        for (std::size_t from = 0; from < candidates.size() && shown.empty(); from += perRound) {
            std::vector<char> shows(std::min(perRound, candidates.size() - from));
            check::forEachInParallel(shows.size(), referee_.workers, [&](std::size_t i) {
                const check::Case& asked = candidates[from + i].made;
                const std::optional<check::Answer> answer = known.answerTo(asked.text);
                shows[i] = static_cast<char>(answer && !referee_.isRight(asked, *answer));
            });
            for (std::size_t i = 0; i < shows.size(); ++i) {
                if (shows[i] != 0) {
                    shown.push_back(candidates[from + i]);
                }
            }
        }
        return shown;
    }

    /// Of every kind. They are no cases yet.
    std::vector<Found> newBoards() {
        const bool isGame = !form_.turns.empty();
        Boards boards = fruitfulBoards(mostAreRejected_ ? 12 : 4);
        for (int i = 0; i < 24 && !isGame; ++i) {
            const Board& known = found_[random_.below(static_cast<int>(found_.size()))].board;
            if (mostAreRejected_ || i % 3 == 0) {
                boards.push_back(grower_.propose(known, false, random_));
            } else if (i % 12 == 1) {
                const Size size = form_.nearest({random_.between(form_.columns.least, form_.columns.most),
                                                 random_.between(form_.rows.least, form_.rows.most)});
                boards.push_back(randomBoard(form_, size, random_.between(0, 100), random_));
            } else {
                boards.push_back(anyBoard());
            }
        }
        std::vector<Found> further;
        for (const auto& results : {isGame ? playGames(16) : tryOut(boards), walk(), walk()}) {
            for (const std::optional<Found>& result : results) {
                if (result) {
                    further.push_back(*result);
                }
            }
        }
        return further;
    }

    /// Gives the titles of those that no board was found for.
    std::vector<std::string> seekMistakes(bool mayLookFurther) {
        std::vector<Found> inTurn = found_;
        // The examples are the likeliest, and after them any mixture is better than the smallest boards.
        std::span later = std::span(inTurn).subspan(std::min(inTurn.size(), referee_.examples.size()));
        random_.shuffle(later);
        std::vector<const KnownMistake*> hidden;
        for (const KnownMistake& known : referee_.mistakes) {
            if (showing(known, inTurn).empty()) {
                hidden.push_back(&known);
            }
        }
        for (int round = 0; round < 60 && !hidden.empty() && mayLookFurther; ++round) {
            const std::vector<Found> further = newBoards();
            std::erase_if(hidden, [&](const KnownMistake* known) {
                const std::vector<Found> shown = showing(*known, further);
                for (const Found& one : shown) {
                    if (std::ranges::count(found_, one.board, &Found::board) == 0) {
                        found_.push_back(one);
                    }
                }
                return !shown.empty();
            });
        }
        std::vector<std::string> titles;
        for (const KnownMistake* known : hidden) {
            titles.push_back(known->mistake.title);
        }
        return titles;
    }

    /// As many of each kind of answer, so that no table of the others does well with one answer for the rest.
    void addFurther(std::uint64_t secret) {
        random_ = Random(secret);
        const AnswerKinds kinds(form_, found_);
        const auto& answers = kinds.members;
        const std::size_t each = mostFurther / std::max<std::size_t>(answers.size(), 1);
        std::map<std::string, std::size_t> counts;
        const auto offer = [&](Found one) {
            const std::string kind = kinds.kindOf(one.made);
            if ((answers.empty() || answers.contains(kind)) && counts[kind] < each) {
                ++counts[kind];
                one.made.isFurther = true;
                found_.push_back(std::move(one));
            }
        };
        for (std::size_t before = 0, round = 0; round < 12 && before < found_.size(); ++round) {
            before = found_.size();
            std::ranges::for_each(newBoards(), offer);
            Boards nearby;
            for (const auto& [kind, members] : answers) {
                std::ranges::move(boardsLike(members, counts[kind] < each ? 16 : 0),
                                  std::back_inserter(nearby));
            }
            for (const std::optional<Found>& result : tryOut(nearby)) {
                if (result) {
                    offer(*result);
                }
            }
        }
        // Where no more boards with some answer are to be had, a third of the known ones are kept back.
        for (auto [kind, members] : answers) {
            std::erase_if(members, [&](std::size_t i) {
                return std::ranges::count(referee_.examples, found_[i].board) > 0;
            });
            random_.shuffle(members);
            for (std::size_t i = counts[kind]; i < std::min(members.size(), each) / 3; ++i) {
                found_[members[i]].made.isFurther = true;
            }
        }
    }

    /// With every piece some places further on. That keeps the order in a board, and takes it over any
    /// border.
    [[nodiscard]] Boards shiftedRareBoards() {
        const AnswerKinds kinds(form_, found_);
        const auto rarest =
            std::ranges::min_element(kinds.members, {}, [](const auto& kind) { return kind.second.size(); });
        Boards boards;
        for (int left = rarest != kinds.members.end() && (form_.numbers || form_.palette.size() > 8) ? 100
                                                                                                     : 0;
             left > 0; --left) {
            Board board = found_[random_.pick(rarest->second)].board;
            const int shift = random_.between(-6, 6);
            for (int i = 0; i < board.size().area(); ++i) {
                int& piece = board.pieces[board.size().cellAt(i)];
                piece = form_.pieces().nearest(std::int64_t{piece} + shift);
            }
            boards.push_back(std::move(board));
        }
        return boards;
    }

    void addTelling() {
        constexpr std::size_t mostCandidates = 240;
        std::vector<check::Case> known;
        std::ranges::transform(found_, std::back_inserter(known), &Found::made);
        const auto candidates = [this] {
            std::vector<check::Case> made;
            for (const std::optional<Found>& result : tryOut(shiftedRareBoards())) {
                if (result) {
                    made.push_back(result->made);
                }
            }
            for (int round = 0; round < 12 && made.size() < mostCandidates; ++round) {
                std::ranges::transform(newBoards(), std::back_inserter(made), &Found::made);
            }
            return made;
        };
        // The order of the cases must not depend on whether candidates were asked for.
        const Random before = random_;
        for (const check::Case& telling : referee_.findTelling(known, candidates)) {
            found_.push_back({readBoard(form_, telling.text), telling});
        }
        random_ = before;
    }

    struct Walker {
        std::optional<Board> board;
        int stumbles = 0;
    };

    const Referee& referee_;
    const Form& form_;
    const Tally& tally_;
    std::size_t wanted_ = leastCases;
    Random random_{1};
    Grower grower_;
    std::vector<Walker> walkers_{8};
    std::vector<Found> found_;
    std::vector<std::pair<Pattern, std::size_t>> patterns_; ///< With the places of their cases.
    std::unordered_set<std::string> seen_;
    int rejections_ = 0;
    std::pair<std::string, std::string> rejected_;
    bool mostAreRejected_ = false;
    bool isGrowing_ = false;
};

} // namespace

Cases generateCases(const Referee& referee, std::optional<std::uint64_t> secret, const Tally& tally) {
    return CaseFinder(referee, tally).find(secret);
}

} // namespace chalkgrid::grid
