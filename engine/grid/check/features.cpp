#include "engine/grid/check/problem.h"

#include <set>

namespace chalkgrid::grid {
namespace {

using Clauses = std::vector<std::string>;

std::string counted(std::ptrdiff_t count, const std::string& thing) {
    return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
}

void addEdges(Clauses& clauses, const std::string& name, const Cells& cells, Size size) {
    constexpr std::array lines{"the first row", "the last column", "the last row", "the first column"};
    for (const Direction edge : allDirections) {
        if (std::ranges::any_of(cells, [&](Cell cell) { return !size.contains(cell + stepOf(edge)); })) {
            clauses.push_back(name + " is in " + lines.at(static_cast<std::size_t>(edge)));
        }
    }
}

void addValue(Clauses& clauses, const Form& form, const Board& board, std::size_t which) {
    const Parameter& parameter = form.parameters[which];
    const Value& value = board.values[which];
    if (const Cell* place = std::get_if<Cell>(&value)) {
        addEdges(clauses, parameter.name, {*place}, board.size());
        if (board.pieces.contains(*place)) {
            clauses.push_back(parameter.name + " is on \"" + form.nameOf(board.pieces[*place]) + '"');
        }
    } else if (const Letters* text = std::get_if<Letters>(&value)) {
        const std::set different(text->begin(), text->end());
        clauses.push_back(parameter.name + " has " + counted(std::ssize(*text), "letter"));
        if (different.size() < text->size()) {
            clauses.push_back(parameter.name + " has a letter twice");
        }
        for (const int letter : form.spells(parameter) ? std::set<int>() : different) {
            clauses.push_back(parameter.name + " has \"" + parameter.choices[letter] + '"');
        }
    } else {
        clauses.push_back(parameter.name + " is " + parameter.textOf(value));
    }
}

void addNumbers(Clauses& clauses, const std::vector<int>& numbers) {
    const std::set different(numbers.begin(), numbers.end());
    clauses.emplace_back(*different.begin() < 0 ? "a number is negative" : "no number is negative");
    clauses.emplace_back(different.contains(0) ? "a number is 0" : "no number is 0");
    clauses.emplace_back(different.size() < numbers.size() ? "two numbers are the same"
                                                           : "all numbers differ");
    if (*different.rbegin() < 0) {
        clauses.emplace_back("every number is negative");
    }
}

} // namespace

std::vector<std::string> featuresOf(const Form& form, const Board& board) {
    const Size size = board.size();
    Clauses clauses{"the board has " + counted(size.height, "row"),
                    "the board has " + counted(size.width, "column"),
                    size.width == size.height  ? "the board is square"
                    : size.width > size.height ? "the board is wider than it is high"
                                               : "the board is higher than it is wide"};
    if (size.width != size.height) {
        clauses.emplace_back("the board is not square");
    }
    if (std::max(size.width, size.height) > 20) {
        clauses.emplace_back("the board has more than 20 rows or columns");
    }
    for (std::size_t i = 0; i < board.values.size(); ++i) {
        addValue(clauses, form, board, i);
    }
    if (form.numbers) {
        addNumbers(clauses, board.pieces.values());
    }
    const std::vector<int> counts = countsOf(form, board);
    for (int piece = 0; piece < form.pieceCount(); ++piece) {
        const std::string name = '"' + form.palette[piece].name + '"';
        clauses.push_back(counts[piece] == 0   ? "no cell is " + name
                          : counts[piece] == 1 ? "one cell is " + name
                                               : std::to_string(counts[piece]) + " cells are " + name);
        addEdges(clauses, name, piece == 0 || counts[piece] == 0 ? Cells() : board.pieces.find(piece), size);
    }
    return clauses;
}

} // namespace chalkgrid::grid
