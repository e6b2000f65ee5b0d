#pragma once

#include "engine/battleship/writer.h"
#include "engine/snake/notation.h"
#include "engine/snake/random_board.h"
#include "engine/tictactoe/history.h"
#include "engine/tictactoe/notation.h"

#include <gtest/gtest.h>
#if __has_include(<rapidcheck/Check.h>)
#include <rapidcheck/Assertions.h>
#include <rapidcheck/Check.h>
#include <rapidcheck/seq/Create.h>
#endif

// Boards and games for RapidCheck. Each type has `generate`, `simplerThan` for the steps by which it shrinks,
// and `showValue` to print a counterexample in its game's notation. They are plain functions because
// RapidCheck's combinators are slow to compile.
namespace chalkgrid {

#ifdef RC_ASSERT
/// Inside a property: a value that shrinks if the property fails.
template <class Value>
Value arbitrary() {
    return *rc::Gen<Value>([](rc::Random source, int /*size*/) {
        Random random(source.next());
        return rc::shrinkable::shrinkRecur(
            generate(std::type_identity<Value>(), random),
            [](const Value& value) { return rc::seq::fromContainer(simplerThan(value)); });
    });
}

/// One type for every property, so that RapidCheck's machinery is compiled once.
inline testing::AssertionResult alwaysHolds(const std::function<void()>& property) {
    return rc::check(property) ? testing::AssertionSuccess()
                               : testing::AssertionFailure() << "the counterexample is above";
}
#else
// Debian has no RapidCheck for Windows, so there the properties run without shrinking.
#define RC_ASSERT(...) EXPECT_TRUE((__VA_ARGS__))

template <class Value>
Value arbitrary() {
    static Random random(1);
    return generate(std::type_identity<Value>(), random);
}

inline bool alwaysHolds(const std::function<void()>& property) {
    for (int round = 0; round < 300 && !testing::Test::HasFailure(); ++round) {
        property();
    }
    return !testing::Test::HasFailure();
}
#endif

/// What is left of a board without one of its edges.
struct Crop {
    Cell corner;
    Size size;
};

inline std::vector<Crop> cropsOf(Size size, int shortestSide) {
    std::vector<Crop> crops;
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
        const Size smaller{size.width - step.x, size.height - step.y};
        if (smaller.width >= shortestSide && smaller.height >= shortestSide) {
            crops.insert(crops.end(), {{{}, smaller}, {step, smaller}});
        }
    }
    return crops;
}

namespace snake {

inline Board generate(std::type_identity<Board>, Random& random) {
    Board board = interestingBoard({random.between(2, 11), random.between(1, 11)}, random);
    Cells free = draw(board).find(empty);
    random.shuffle(free);
    free.resize(random.between(0, static_cast<int>(free.size())) / 2);
    for (const Cell cell : free) {
        board.ground[cell] = cell == free.front() ? apple : wall;
    }
    return board;
}

inline std::vector<Board> simplerThan(const Board& board) {
    std::vector<Board> simpler;
    const Drawing whole = draw(board);
    for (const auto& [corner, size] : cropsOf(whole.size(), 1)) {
        Drawing part(size);
        for (const Cell cell : part.cells()) {
            part[cell] = whole[cell + corner];
        }
        if (const std::optional<Board> cropped = boardOf(part)) {
            simpler.push_back(*cropped);
        }
    }
    if (std::ssize(board.body) > minLength) {
        simpler.emplace_back(board).body.pop_back();
    }
    for (const Cell cell : whole.cells()) {
        if (board.ground[cell] != empty) {
            simpler.emplace_back(board).ground[cell] = empty;
        }
    }
    return simpler;
}

inline void showValue(const Board& board, std::ostream& out) {
    out << write(draw(board));
}

} // namespace snake

namespace tictactoe {

struct Position {
    Board board;
    int lineLength = classicLineLength;
};

/// The players take turns, but may play on after a win.
inline Position generate(std::type_identity<Position>, Random& random) {
    const Size size{random.between(minSide, maxSide), random.between(minSide, maxSide)};
    Cells moves = Board(size).find(Mark::None);
    random.shuffle(moves);
    return {boardAfter(size, moves, random.between(0, size.area())), random.between(2, 5)};
}

inline std::vector<Position> simplerThan(const Position& position) {
    std::vector<Position> simpler;
    const Board& board = position.board;
    for (const auto& [corner, size] : cropsOf(board.size(), minSide)) {
        Board part(size);
        for (const Cell cell : part.cells()) {
            part.set(cell, board[cell + corner]);
        }
        simpler.push_back({part, position.lineLength});
    }
    for (const Cell cell : board.cells()) {
        if (board[cell] != Mark::None) {
            simpler.emplace_back(position).board.set(cell, Mark::None);
        }
    }
    // One mark less often makes the position invalid, where one of each does not.
    for (const Cell cross : board.find(Mark::X)) {
        for (const Cell nought : board.find(Mark::O)) {
            simpler.emplace_back(position).board.set(cross, Mark::None);
            simpler.back().board.set(nought, Mark::None);
        }
    }
    if (position.lineLength > minSide) {
        --simpler.emplace_back(position).lineLength;
    }
    return simpler;
}

inline void showValue(const Position& position, std::ostream& out) {
    out << write(position.board) << "with lines of " << position.lineLength;
}

} // namespace tictactoe

namespace battleship {

/// Every command in any order, with many boats and shots outside the ocean or on top of each other.
inline Game generate(std::type_identity<Game>, Random& random) {
    // Each means something to the reader, but not in what `say` says.
    constexpr std::array pieces{"a", " b", "\t1", "#", ",", ";", "\"", "\u200D", "\u00A0é", "Ａ"};
    Game game{{random.between(1, 7), random.between(1, 7)}, 4};
    for (int count = random.between(0, 80), i = 0; i < count; ++i) {
        const Cell cell{random.between(-1, game.size.width), random.between(-1, game.size.height)};
        Command command{Shot{cell}, random.oneIn(3)};
        if (i < count / 4 || random.oneIn(8)) {
            const Orientation way = random.oneIn(2) ? Orientation::Horizontal : Orientation::Vertical;
            command.action = Boat{random.between(0, 5), cell, way, random.between(1, 4)};
        } else if (random.oneIn(10)) {
            Say say;
            while (!random.oneIn(4)) {
                say.text += random.pick(pieces);
            }
            command.action = say;
        } else if (random.oneIn(20)) {
            command.action = PrintStats{};
        } else if (random.oneIn(20)) {
            command.action = PrintBoard{random.oneIn(2)};
        }
        game.commands.push_back(command);
    }
    return game;
}

inline std::vector<Game> simplerThan(const Game& game) {
    std::vector<Game> simpler;
    for (std::ptrdiff_t run = std::ssize(game.commands); run > 0; run /= 2) {
        for (std::ptrdiff_t first = 0; first + run <= std::ssize(game.commands); first += run) {
            std::vector<Command>& commands = simpler.emplace_back(game).commands;
            commands.erase(commands.begin() + first, commands.begin() + first + run);
        }
    }
    for (const auto& [corner, size] : cropsOf(game.size, 1)) {
        simpler.emplace_back(game).size = size;
        for (Command& command : simpler.back().commands) {
            if (Boat* boat = std::get_if<Boat>(&command.action)) {
                boat->position = boat->position - corner;
            } else if (Shot* shot = std::get_if<Shot>(&command.action)) {
                shot->target = shot->target - corner;
            }
        }
    }
    for (std::size_t i = 0; i < game.commands.size(); ++i) {
        if (game.commands[i].quiet) {
            simpler.emplace_back(game).commands[i].quiet = false;
        }
        if (const Boat* boat = game.commands[i].boat(); boat != nullptr && boat->length > 1) {
            --std::get<Boat>(simpler.emplace_back(game).commands[i].action).length;
        }
    }
    return simpler;
}

inline void showValue(const Game& game, std::ostream& out) {
    out << writeScript(game);
}

} // namespace battleship
} // namespace chalkgrid
