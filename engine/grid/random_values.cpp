#include "engine/grid/random_values.h"

namespace chalkgrid::grid {
namespace {

Cell anyPlace(const Parameter& parameter, const Grid<int>& pieces, Random& random) {
    const Size size = pieces.size();
    Cell place = random.oneIn(5)
                     ? Cell{random.below(2) * (size.width - 1), random.below(2) * (size.height - 1)}
                     : anyCell(size, random);
    for (int triesLeft = 60; triesLeft > 0 && !parameter.mayStandOn(pieces[place]); --triesLeft) {
        place = anyCell(size, random);
    }
    return place;
}

/// The ways in which a board may be taken to spell a word. Where one is the rule, the others are near misses.
enum class Spelling : std::uint8_t { Winding, Revisiting, Straight, Wrapping };

/// At most `length` cells long.
Cells cellsOfWord(Size size, int length, Spelling spelling, Random& random) {
    const int way = random.below(8);
    const Cell straight = Size{3, 3}.cellAt(way < 4 ? way : way + 1) - Cell{1, 1};
    Cells cells{anyCell(size, random)};
    while (std::ssize(cells) < length) {
        Cells next;
        for (const Direction side : allDirections) {
            const Cell cell = cells.back() + (spelling == Spelling::Straight ? straight : stepOf(side));
            next.push_back(spelling != Spelling::Wrapping ? cell
                                                          : Cell{(cell.x + size.width) % size.width,
                                                                 (cell.y + size.height) % size.height});
        }
        std::erase_if(next, [&](Cell cell) {
            return !size.contains(cell) || (spelling != Spelling::Revisiting && contains(cells, cell));
        });
        if (next.empty()) {
            break;
        }
        cells.push_back(random.pick(next));
    }
    return cells;
}

Letters spelledText(const Form& form, const Parameter& parameter, const Grid<int>& pieces, int length,
                    Random& random) {
    const Spelling spelling =
        random.pick(std::array{Spelling::Winding, Spelling::Winding, Spelling::Straight, Spelling::Straight,
                               Spelling::Revisiting, Spelling::Wrapping});
    Cells cells;
    for (int triesLeft = 4; triesLeft > 0 && std::ssize(cells) < length; --triesLeft) {
        cells = std::max(cells, cellsOfWord(pieces.size(), length, spelling, random),
                         [](const Cells& one, const Cells& other) { return one.size() < other.size(); });
    }
    Letters letters;
    for (const Cell cell : cells) {
        if (const auto letter = std::ranges::find(parameter.choices, form.textOf(pieces[cell]));
            letter != parameter.choices.end()) {
            letters.push_back(static_cast<int>(letter - parameter.choices.begin()));
        }
    }
    if (!letters.empty() && random.oneIn(5)) {
        const int other = random.pick(letters);
        letters[random.oneIn(2) ? std::ssize(letters) - 1 : random.below(static_cast<int>(letters.size()))] =
            other;
    }
    return letters;
}

Letters anyText(const Form& form, const Parameter& parameter, const Grid<int>& pieces, Random& random) {
    const int length = anyNumber(parameter.range, random);
    Letters letters;
    std::size_t wanted = length;
    if (length > 0 && form.spells(parameter) && !random.oneIn(8)) {
        letters = spelledText(form, parameter, pieces, length, random);
        wanted = parameter.range.least;
    }
    // Runs of one move take a walker to the edge.
    const int changesOneIn = random.pick(std::array{1, 1, 3});
    while (letters.size() < wanted) {
        letters.push_back(letters.empty() || random.oneIn(changesOneIn)
                              ? random.below(static_cast<int>(parameter.choices.size()))
                              : letters.back());
    }
    return letters;
}

} // namespace

int anyNumber(Range range, Random& random) {
    if (random.oneIn(4)) {
        return random.oneIn(2) ? range.least : range.most;
    }
    // Of a wide range, the low numbers are the ones that tell most on a small board.
    const std::int64_t plainest = range.nearest(0);
    return anyOf(range.count() > 32 && random.oneIn(2)
                     ? Range{range.nearest(plainest - 11), range.nearest(plainest + 11)}
                     : range,
                 random);
}

Value anyValue(const Form& form, const Parameter& parameter, const Grid<int>& pieces, Random& random) {
    if (parameter.kind == Parameter::Kind::Place) {
        return anyPlace(parameter, pieces, random);
    }
    if (parameter.kind == Parameter::Kind::Text) {
        return anyText(form, parameter, pieces, random);
    }
    const int held = pieces[anyCell(pieces.size(), random)];
    return form.numbers && parameter.choices.empty() && parameter.range.contains(held) && random.oneIn(3)
               ? held
               : anyNumber(parameter.range, random);
}

Values anyValues(const Form& form, const Grid<int>& pieces, Random& random) {
    Values values;
    for (const Parameter& parameter : form.parameters) {
        values.push_back(anyValue(form, parameter, pieces, random));
    }
    return values;
}

} // namespace chalkgrid::grid
