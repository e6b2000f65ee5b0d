#include "engine/grid/check/cases.h"

#include "engine/check/parallel.h"
#include "engine/grid/check/grower.h"
#include "engine/grid/check/smallest.h"
#include "engine/grid/notation.h"
#include "engine/grid/random_board.h"

#include <unordered_set>

namespace chalkgrid::grid {
namespace {

constexpr std::size_t leastCases = 320;
constexpr int mostRejections = 1200;

using Boards = std::vector<Board>;

/// How answers are told apart: by their first lines, or by those with any number for another.
enum class Likeness : std::uint8_t { None, Words, Pattern };

std::string kindOfAnswer(const check::Case& asked, Likeness likeness) {
    const std::vector<std::string_view> lines = check::splitLines(asked.expected);
    std::string line;
    for (const std::string_view word : check::splitWords(lines.empty() ? "" : lines.front())) {
        line += (line.empty() ? "" : " ") + std::string(word);
    }
    if (likeness == Likeness::Pattern) {
        line = check::patternOf(line);
        std::ranges::replace(line, check::anyNumber, 'N');
    }
    return line;
}

class CaseFinder {
public:
    explicit CaseFinder(const Referee& referee) : referee_(referee), form_(referee.form), grower_(form_) {}

    Cases find(std::optional<std::uint64_t> secret) && {
        constexpr std::size_t mostToTryInFull = 800;
        const auto [all, isEverything] = smallestBoards(form_, mostToTryInFull);
        add(referee_.examples);
        add(isEverything ? all : smallestBoards(form_, 140).first);
        if (!isEverything) {
            addVariations();
            addSeeded();
            growUntilEnough();
        }
        if (found_.size() < (isEverything ? 1 : 25)) {
            throw TooFewBoards{static_cast<int>(found_.size()), static_cast<int>(found_.size()) + rejections_,
                               rejected_.first, rejected_.second};
        }
        if (!isEverything) {
            seekRareAnswers();
        }
        Cases made;
        made.uncaught = seekMistakes(!isEverything);
        if (secret && !isEverything) {
            addFurther(*secret);
        }
        sortIntoGroups(made);
        return made;
    }

private:
    struct Found {
        Board board;
        check::Case made;
    };

    /// Asks the solution about those that are new. Gives, for each board, its case if it is new and accepted.
    std::vector<std::optional<Found>> tryOut(const Boards& boards) {
        std::vector<std::string> inputs(boards.size());
        std::vector<std::size_t> fresh;
        for (std::size_t i = 0; i < boards.size(); ++i) {
            if (!findFault(form_, boards[i]) && seen_.insert(inputs[i] = inputOf(form_, boards[i])).second) {
                fresh.push_back(i);
            }
        }
        std::vector<Reply> replies(boards.size());
        check::forEachInParallel(fresh.size(), referee_.workers, [&](std::size_t i) {
            replies[fresh[i]] = referee_.solve(inputs[fresh[i]]).value_or(Reply{{}, true});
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
                board.pieces = transformed(board.pieces,
                                           turn == 4 ? Symmetry::MirrorLeftRight : Symmetry::RotateClockwise);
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
        for (const Size size : {most, Size{most.width, least.height}, Size{least.width, most.height},
                                form_.nearest({5, 5}), least}) {
            for (const int percent : {0, 30, 100}) {
                extremes.push_back(randomBoard(form_, size, percent, random_));
            }
        }
        add(extremes);
        constexpr std::size_t perRound = 40;
        for (int round = 0; round < 4 || (round < 12 && found_.size() < leastCases); ++round) {
            Boards boards(perRound);
            std::ranges::generate(boards, [this] { return anyBoard(); });
            const int before = rejections_;
            const std::size_t accepted = add(boards);
            mostAreRejected_ = rejections_ - before > 2 * static_cast<int>(accepted);
            if (mostAreRejected_) {
                return;
            }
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

    [[nodiscard]] std::map<std::string, std::vector<std::size_t>> byAnswer(Likeness likeness) const {
        std::map<std::string, std::vector<std::size_t>> answers;
        for (std::size_t i = 0; i < found_.size() && likeness != Likeness::None; ++i) {
            answers[kindOfAnswer(found_[i].made, likeness)].push_back(i);
        }
        return answers;
    }

    /// The finest by which the answers are of a few kinds.
    [[nodiscard]] Likeness likenessOfAnswers() const {
        constexpr std::size_t few = 6;
        constexpr std::size_t longest = 40;
        for (const Likeness likeness : {Likeness::Words, Likeness::Pattern}) {
            const auto answers = byAnswer(likeness);
            const bool suits = form_.answer != AnswerKind::Board &&
                               (form_.answer != AnswerKind::Cells || likeness == Likeness::Pattern);
            if (suits && answers.size() > 1 && answers.size() <= few &&
                std::ranges::all_of(answers, [](const auto& one) { return one.first.size() <= longest; })) {
                return likeness;
            }
        }
        return Likeness::None;
    }

    /// Near a board with a rare answer there are more of them, and the near misses that tell most.
    void seekRareAnswers() {
        std::size_t nearMisses = 0;
        for (int round = 0; round < 16; ++round) {
            const Likeness likeness = likenessOfAnswers();
            const auto answers = byAnswer(likeness);
            Boards next;
            std::set<std::string> rare;
            for (const auto& [answer, members] : answers) {
                if (3 * members.size() * answers.size() < 2 * found_.size()) {
                    rare.insert(answer);
                }
            }
            for (const std::string& answer : rare) {
                for (std::size_t i = 0; i < 20 / rare.size(); ++i) {
                    next.push_back(
                        grower_.propose(found_[random_.pick(answers.at(answer))].board, false, random_));
                }
            }
            for (const std::optional<Found>& result : tryOut(next)) {
                if (result && (rare.contains(kindOfAnswer(result->made, likeness)) || ++nearMisses <= 40)) {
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
        Boards boards;
        for (int i = 0; i < 24; ++i) {
            const Board& known = found_[random_.below(static_cast<int>(found_.size()))].board;
            if (mostAreRejected_ || i % 3 == 0) {
                boards.push_back(grower_.propose(known, false, random_));
            } else if (i % 12 == 1) {
                const Size size{random_.between(form_.columns.least, form_.columns.most),
                                random_.between(form_.rows.least, form_.rows.most)};
                boards.push_back(randomBoard(form_, size, random_.between(0, 100), random_));
            } else {
                boards.push_back(anyBoard());
            }
        }
        std::vector<Found> further;
        for (const auto& results : {tryOut(boards), walk(), walk()}) {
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
        constexpr std::size_t mostFurther = 120;
        random_ = Random(secret);
        const Likeness likeness = likenessOfAnswers();
        const auto answers = byAnswer(likeness);
        const std::size_t each = mostFurther / std::max<std::size_t>(answers.size(), 1);
        std::map<std::string, std::size_t> counts;
        const auto offer = [&](Found one) {
            const std::string kind = answers.empty() ? std::string() : kindOfAnswer(one.made, likeness);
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
                for (int i = 0; i < 16 && counts[kind] < each; ++i) {
                    nearby.push_back(grower_.propose(found_[random_.pick(members)].board, false, random_));
                }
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

    [[nodiscard]] std::string groupByShape(const Board& board) const {
        const Size size = board.size();
        if (form_.smallest() != form_.largest()) {
            return std::min(size.width, size.height) == 1                     ? "One row or one column"
                   : size.area() <= std::max(16, 2 * form_.smallest().area()) ? "Small boards"
                                                                              : "Larger boards";
        }
        const int held = size.area() - countsOf(form_, board).front();
        return 3 * held < size.area()       ? "Few pieces"
               : 3 * held < 2 * size.area() ? "Half full"
                                            : "Crowded boards";
    }

    void sortIntoGroups(Cases& made) {
        const Likeness likeness = likenessOfAnswers();
        made.hasFewAnswers = likeness == Likeness::Words;
        std::map<std::string, std::vector<check::Case>> groups;
        for (const Found& one : found_) {
            const std::string answer = kindOfAnswer(one.made, likeness);
            groups[likeness == Likeness::None ? groupByShape(one.board)
                   : answer.empty()           ? "No output"
                                              : "Answer: " + answer]
                .push_back(one.made);
        }
        for (auto& [name, members] : groups) {
            for (check::Case& member : members) {
                member.group = static_cast<int>(made.groups.size());
                made.cases.push_back(std::move(member));
            }
            made.groups.push_back(name);
        }
        random_.shuffle(made.cases);
    }

    struct Walker {
        std::optional<Board> board;
        int stumbles = 0;
    };

    const Referee& referee_;
    const Form& form_;
    Random random_{1};
    Grower grower_;
    std::vector<Walker> walkers_{8};
    std::vector<Found> found_;
    std::unordered_set<std::string> seen_;
    int rejections_ = 0;
    std::pair<std::string, std::string> rejected_;
    bool mostAreRejected_ = false;
    bool isGrowing_ = false;
};

} // namespace

Cases generateCases(const Referee& referee, std::optional<std::uint64_t> secret) {
    return CaseFinder(referee).find(secret);
}

Board acceptedBoard(const Referee& referee, const Board& like, Random& random) {
    const Form& form = referee.form;
    const Size size = form.nearest(like.size());
    for (int triesLeft = 4; triesLeft > 0; --triesLeft) {
        if (Board board = randomBoard(form, size, random.between(12, 60), random); referee.caseOf(board)) {
            return board;
        }
    }
    Boards starts{emptyBoard(form, size, like.values), like};
    starts.insert(starts.end(), referee.examples.begin(), referee.examples.end());
    const auto start =
        std::ranges::find_if(starts, [&](const Board& board) { return referee.caseOf(board).has_value(); });
    if (start == starts.end()) {
        return randomBoard(form, size, 30, random);
    }
    Grower grower(form);
    for (const Board& known : starts) {
        if (referee.caseOf(known)) {
            grower.noteAccepted(known);
        }
    }
    Board board = *start;
    for (int stepsLeft = random.between(14, 36); stepsLeft > 0; --stepsLeft) {
        if (Board next = grower.propose(board, true, random); referee.caseOf(next)) {
            grower.noteAccepted(board = std::move(next));
        } else {
            grower.noteRejected(next);
        }
    }
    return board;
}

} // namespace chalkgrid::grid
