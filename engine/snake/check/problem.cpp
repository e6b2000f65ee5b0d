#include "engine/snake/check/problem.h"

#include "engine/snake/notation.h"
#include "engine/snake/random_board.h"
#include "engine/snake/rules.h"

#include <unordered_set>

namespace chalkgrid::snake {
namespace {

using check::Case;

/// The four edges follow in the order of Direction. The last is only for a board that wraps.
enum Group : std::uint8_t {
    OpenMove,
    OntoBorder,
    MeetsTail,
    BitesBody,
    LeavesByTop,
    NeckAcrossEdge = LeavesByTop + 4
};

/// Every snake is tried on every board with at most this many cells.
constexpr int smallArea = 12;

int groupOf(const Outcome& outcome, Cell neck, Cell head, int length, Size size) {
    if (!size.contains(head + stepOf(outcome.direction))) {
        return LeavesByTop + static_cast<int>(outcome.direction);
    }
    if (!directionBetween(neck, head)) {
        return NeckAcrossEdge;
    }
    if (outcome.segmentOnTarget) {
        return outcome.segmentOnTarget == length - 1 ? MeetsTail : BitesBody;
    }
    return size.contains(outcome.target + stepOf(outcome.direction)) ? OpenMove : OntoBorder;
}

/// As write(draw(board)) on bare ground, without the grids in between: a check writes some 30,000 boards.
std::string textOf(Size size, const Cells& body) {
    const Size withLineEnds{size.width + 1, size.height};
    std::string text(withLineEnds.area(), empty);
    for (int y = 0; y < size.height; ++y) {
        text[withLineEnds.indexOf({size.width, y})] = '\n';
    }
    for (int segment = 0; segment < std::ssize(body); ++segment) {
        text[withLineEnds.indexOf(body[segment])] = digitOf(segment);
    }
    return text;
}

/// Makes the move on the board.
Case takeCase(Board& board) {
    const Size size = board.ground.size();
    Case made{textOf(size, board.body)};
    const Cell head = board.head();
    const Cell neck = board.body[1];
    const Outcome outcome = advance(board);
    made.expected = outcome.lost() ? std::string(lostAnswer) + '\n' : textOf(size, board.body);
    made.group = groupOf(outcome, neck, head, static_cast<int>(board.body.size()), size);
    made.size = size.area() * (maxLength + 1) + static_cast<int>(board.body.size());
    return made;
}

Case caseOf(Size size, Cells body, Variant variant = {}) {
    Board board{Drawing(size, empty), std::move(body), variant};
    return takeCase(board);
}

/// Calls `visit` with the body and with every longer one that begins with it.
template <class Visit>
void growEveryWay(Cells& body, Size size, const Visit& visit) {
    visit(body);
    for (const Direction direction : allDirections) {
        const Cell next = body.back() + stepOf(direction);
        if (body.size() < maxLength && size.contains(next) && !contains(body, next)) {
            body.push_back(next);
            growEveryWay(body, size, visit);
            body.pop_back();
        }
    }
}

void addEverySnake(std::vector<Case>& cases, Size size) {
    Board board{Drawing(size, empty), {}};
    for (const Cell head : AllCells(size)) {
        Cells start{head};
        growEveryWay(start, size, [&](const Cells& body) {
            if (body.size() >= minLength) {
                board.body = body;
                cases.push_back(takeCase(board));
            }
        });
    }
}

/// The top left and bottom right corners of the smallest rectangle round the cells.
std::pair<Cell, Cell> boundsOf(const Cells& cells) {
    std::pair bounds{cells.front(), cells.front()};
    for (const Cell cell : cells) {
        bounds = {{std::min(bounds.first.x, cell.x), std::min(bounds.first.y, cell.y)},
                  {std::max(bounds.second.x, cell.x), std::max(bounds.second.y, cell.y)}};
    }
    return bounds;
}

Cells shifted(Cells cells, Cell by) {
    for (Cell& cell : cells) {
        cell = cell + by;
    }
    return cells;
}

/// For every length and direction, shapes whose head is about to enter each segment that it can reach.
void addCollisions(std::vector<Case>& cases, Random& random) {
    constexpr int shapesOfEach = 6;
    constexpr Size room{2 * maxLength, 2 * maxLength};
    constexpr Cell head{maxLength, maxLength};
    std::array<std::array<std::vector<Cells>, maxLength>, maxLength + 1> shapes;
    Cells start{head, head + stepOf(Direction::Down)};
    growEveryWay(start, room, [&](const Cells& body) {
        if (const auto met = std::ranges::find(body, head + stepOf(Direction::Up)); met != body.end()) {
            shapes[body.size()][met - body.begin()].push_back(body);
        }
    });
    for (const auto& ofLength : shapes) {
        for (const std::vector<Cells>& alike : ofLength) {
            for (int i = 0; i < 4 * shapesOfEach && !alike.empty(); ++i) {
                Cells body = random.pick(alike);
                for (int turn = 0; turn < i % 4; ++turn) {
                    for (Cell& cell : body) {
                        cell = transformed(cell, room, Symmetry::RotateClockwise);
                    }
                }
                const auto [low, high] = boundsOf(body);
                const Cell span = high - low + Cell{1, 1};
                const Size size{random.between(span.x, maxExerciseSide),
                                random.between(span.y, maxExerciseSide)};
                const Cell corner{random.between(0, size.width - span.x),
                                  random.between(0, size.height - span.y)};
                cases.push_back(caseOf(size, shifted(body, corner - low)));
                // Two shapes of each direction go in each corner of the largest board too.
                constexpr Size largest{maxExerciseSide, maxExerciseSide};
                const Cell slack = Cell{largest.width, largest.height} - span;
                for (const Cell side : AllCells({2, 2})) {
                    if (i < 8) {
                        cases.push_back(
                            caseOf(largest, shifted(body, Cell{side.x * slack.x, side.y * slack.y} - low)));
                    }
                }
            }
        }
    }
}

/// A body that goes straight back from the head, and turns only where it must.
Cells trailing(Cell head, Direction heading, int length, Size size) {
    Cells body{head};
    for (Direction way = opposite(heading); std::ssize(body) < length;) {
        const std::array ways{way, turned(way, 1), turned(way, 3)};
        const auto free = std::ranges::find_if(ways, [&](Direction tried) {
            const Cell next = body.back() + stepOf(tried);
            return size.contains(next) && !contains(body, next);
        });
        if (free == ways.end()) {
            break;
        }
        way = *free;
        body.push_back(body.back() + stepOf(way));
    }
    return body;
}

/// Every length and direction: off each edge, onto it and along it, at its ends and in its middle.
void addEdges(std::vector<Case>& cases, Size size) {
    const auto places = [](int side) { return std::array{0, 1, side / 2, side - 2, side - 1}; };
    for (const int x : places(size.width)) {
        for (const int y : places(size.height)) {
            for (const Direction heading : allDirections) {
                const Cell head{x, y};
                const Cell step = stepOf(heading);
                const bool nearEdge = !size.contains(head + step * 2) || x == 0 || y == 0 ||
                                      x == size.width - 1 || y == size.height - 1;
                for (int length = minLength; length <= maxLength && nearEdge && size.contains(head - step);
                     ++length) {
                    cases.push_back(caseOf(size, trailing(head, heading, length, size)));
                }
            }
        }
    }
}

std::vector<Case> generatePlain() {
    constexpr int randomOfEachSize = 16;
    Random random(1);
    std::vector<Case> cases;
    cases.reserve(20'000);
    std::vector<Case> larger;
    for (const Cell corner : AllCells({maxExerciseSide, maxExerciseSide})) {
        const Size size{corner.x + 1, corner.y + 1};
        if (size.area() <= smallArea) {
            addEverySnake(cases, size);
            continue;
        }
        for (int i = 0; i < randomOfEachSize; ++i) {
            Board board = randomBoard(size, random);
            larger.push_back(takeCase(board));
        }
    }
    for (const Size size : {Size{maxExerciseSide, maxExerciseSide}, Size{9, 5}, Size{5, 9}}) {
        addEdges(larger, size);
    }
    addCollisions(larger, random);
    std::unordered_set<std::string_view> seen(larger.size());
    for (const Case& made : larger) {
        if (made.size / (maxLength + 1) > smallArea && seen.insert(made.text).second) {
            cases.push_back(made);
        }
    }
    random.shuffle(cases);
    return cases;
}

/// The plain boards under other rules. Where the board wraps, some are also slid across its edges.
std::vector<Case> generate(Variant variant) {
    std::vector<Case> plain = generatePlain();
    if (variant == Variant()) {
        return plain;
    }
    Random random(2);
    std::vector<Case> cases;
    std::unordered_set<std::string> seen;
    const auto add = [&](Board board) {
        if (Case made = takeCase(board); seen.insert(made.text).second) {
            cases.push_back(std::move(made));
        }
    };
    for (const Case& made : plain) {
        Board board = boardOf(made, variant);
        add(board);
        const Size size = board.ground.size();
        if (variant.wraps && (size.area() <= 6 || random.oneIn(3))) {
            const Cell by = size.cellAt(random.below(size.area()));
            for (Cell& cell : board.body) {
                cell = variant.place(cell + by, size);
            }
            add(board);
        }
    }
    random.shuffle(cases);
    return cases;
}

std::vector<Case> read(Variant variant, std::string_view text) {
    std::vector<Case> cases;
    readBoards(text, [&](const Entry& entry) {
        const Size size = entry.drawing.size();
        std::optional<Board> board = boardOf(entry.drawing, variant);
        if (board && board->ground == Drawing(size, empty) &&
            std::max(size.width, size.height) <= maxExerciseSide) {
            cases.push_back(takeCase(*board));
        }
    });
    return cases;
}

std::size_t answerLength(const Case& asked, check::Words words) {
    if (const std::size_t length = check::lengthOfStart(words, lostAnswer)) {
        return length;
    }
    const std::size_t width = asked.text.find('\n');
    const std::size_t height = asked.text.size() / (width + 1);
    const auto isRow = [&](std::string_view word) {
        return word.size() == width &&
               std::ranges::all_of(word, [](char c) { return c == empty || isSegment(c); });
    };
    return words.size() >= height && std::ranges::all_of(words.first(height), isRow) ? height : 0;
}

std::vector<check::Candidate> simplify(Variant variant, const Case& failed, const check::Answer& /*answer*/) {
    const Board board = boardOf(failed, variant);
    const Size size = board.ground.size();
    std::vector<check::Candidate> candidates;
    const auto offer = [&](Size smaller, const Cells& body) {
        if (body.size() >= minLength && (smaller != size || body != board.body) &&
            std::ranges::all_of(body, [&](Cell cell) { return smaller.contains(cell); }) &&
            boardOf(draw(Drawing(smaller, empty), body), variant)) {
            candidates.emplace_back([=] { return caseOf(smaller, body, variant); });
        }
    };
    const auto [low, high] = boundsOf(board.body);
    offer({high.x - low.x + 1, high.y - low.y + 1}, shifted(board.body, Cell{} - low));
    offer(size, {board.body[0], board.body[1]});
    for (const Cell cut : {Cell{1, 1}, Cell{1, 0}, Cell{0, 1}}) {
        const Size smaller{size.width - cut.x, size.height - cut.y};
        offer(smaller, board.body);
        offer(smaller, shifted(board.body, Cell{} - cut));
    }
    offer(size, {board.body.begin(), board.body.end() - 1});
    // One that lies across an edge has its empty rows and columns in the middle.
    for (const Cell axis : {Cell{1, 0}, Cell{0, 1}}) {
        const auto along = [&](Cell cell) { return cell.x * axis.x + cell.y * axis.y; };
        for (int line = 1; variant.wraps && line + 1 < along({size.width, size.height}); ++line) {
            if (std::ranges::count(board.body, line, along) == 0) {
                Cells body = board.body;
                std::ranges::transform(body, body.begin(),
                                       [&](Cell cell) { return along(cell) > line ? cell - axis : cell; });
                offer({size.width - axis.x, size.height - axis.y}, body);
            }
        }
    }
    // A snake that spans the board may fit a smaller one once it is laid out afresh.
    for (const Size smaller : {Size{size.width - 1, size.height}, Size{size.width, size.height - 1}}) {
        const Cell head{std::min(board.head().x, smaller.width - 1),
                        std::min(board.head().y, smaller.height - 1)};
        offer(smaller, trailing(head, board.heading(), static_cast<int>(board.body.size()), smaller));
    }
    return candidates;
}

} // namespace

check::Problem problem(Variant variant) {
    std::vector<std::string> groups{"Moving in the open"_tr, "Moving up to an edge"_tr,
                                    variant.solidTail ? "Running into the tail"_tr : "Following the tail"_tr,
                                    "Running into the body"_tr};
    const std::array wrapping{"Wrapping at the top"_tr, "Wrapping at the right"_tr,
                              "Wrapping at the bottom"_tr, "Wrapping at the left"_tr};
    const std::array leaving{"Leaving by the top"_tr, "Leaving by the right"_tr, "Leaving by the bottom"_tr,
                             "Leaving by the left"_tr};
    for (const Translatable edge : variant.wraps ? wrapping : leaving) {
        groups.push_back(edge);
    }
    if (variant.wraps) {
        groups.emplace_back("The neck across an edge"_tr);
    }
    // The four edges have one answer and one idea, so together they weigh as one group.
    std::vector<double> weights(groups.size(), 1);
    if (!variant.wraps) {
        std::fill(weights.end() - 4, weights.end(), 0.25);
    }
    return {.groups = groups,
            .usualWeights = weights,
            .batchLimit = 2000,
            .separator = "\n",
            .generate = std::bind_front(generate, variant),
            .read = std::bind_front(read, variant),
            .answerLength = answerLength,
            .simplify = std::bind_front(simplify, variant),
            .weigh = std::bind_front(weighMistakes, variant),
            .featuresOf = std::bind_front(featuresOf, variant),
            .wrongPrograms = wrongPrograms(variant)};
}

std::optional<Drawing> drawingOf(std::string_view answer) {
    const std::vector<std::string_view> rows = check::splitWords(answer);
    if (rows.empty() ||
        std::ranges::any_of(rows, [&](std::string_view row) { return row.size() != rows[0].size(); })) {
        return std::nullopt;
    }
    Drawing drawing({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
    for (const Cell cell : drawing.cells()) {
        drawing[cell] = rows[cell.y][cell.x];
    }
    return drawing;
}

Board boardOf(const Case& asked, Variant variant) {
    return boardOf(drawingOf(asked.text).value(), variant).value();
}

} // namespace chalkgrid::snake
