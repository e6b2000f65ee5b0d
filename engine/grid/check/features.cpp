#include "engine/check/common.h"
#include "engine/grid/check/problem.h"

#include <set>

namespace chalkgrid::grid {
namespace {

using Clauses = std::vector<Phrase>;

void addEdges(Clauses& clauses, const Phrase& name, const Cells& cells, Size size) {
    constexpr std::array lines{"%1 is in the first row"_tr, "%1 is in the last column"_tr,
                               "%1 is in the last row"_tr, "%1 is in the first column"_tr};
    for (const Direction edge : allDirections) {
        if (std::ranges::any_of(cells, [&](Cell cell) { return !size.contains(cell + stepOf(edge)); })) {
            clauses.emplace_back(lines.at(static_cast<std::size_t>(edge)), name);
        }
    }
}

Phrase quotedName(const Form& form, int piece) {
    return {"\"%1\""_tr, Translatable{form.nameOf(piece)}};
}

void addValue(Clauses& clauses, const Form& form, const Board& board, std::size_t which) {
    const Parameter& parameter = form.parameters[which];
    const Value& value = board.values[which];
    if (const Cell* place = std::get_if<Cell>(&value)) {
        addEdges(clauses, {"%1"_tr, parameter.name}, {*place}, board.size());
        if (board.pieces.contains(*place)) {
            clauses.emplace_back("%1 is on %2"_tr, parameter.name, quotedName(form, board.pieces[*place]));
        }
    } else if (const Letters* text = std::get_if<Letters>(&value)) {
        const std::set different(text->begin(), text->end());
        clauses.push_back(
            Phrase::counted("%1 has %n letter|%1 has %n letters"_tr, text->size(), parameter.name));
        if (different.size() < text->size()) {
            clauses.emplace_back("%1 has a letter twice"_tr, parameter.name);
        }
        for (const int letter : form.spells(parameter) ? std::set<int>() : different) {
            clauses.emplace_back("%1 has \"%2\""_tr, parameter.name, parameter.choices[letter]);
        }
    } else {
        clauses.emplace_back("%1 is %2"_tr, parameter.name, parameter.textOf(value));
    }
}

void addNumbers(Clauses& clauses, const std::vector<int>& numbers) {
    const std::set different(numbers.begin(), numbers.end());
    clauses.emplace_back(*different.begin() < 0 ? "a number is negative"_tr : "no number is negative"_tr);
    clauses.emplace_back(different.contains(0) ? "a number is 0"_tr : "no number is 0"_tr);
    clauses.emplace_back(different.size() < numbers.size() ? "two numbers are the same"_tr
                                                           : "all numbers differ"_tr);
    if (*different.rbegin() < 0) {
        clauses.emplace_back("every number is negative"_tr);
    }
}

} // namespace

std::vector<Phrase> featuresOf(const Form& form, const Board& board) {
    const Size size = board.size();
    Clauses clauses = check::featuresOfSize(size);
    if (std::max(size.width, size.height) > 20) {
        clauses.emplace_back("the board has more than 20 rows or columns"_tr);
    }
    for (std::size_t i = 0; i < board.values.size(); ++i) {
        addValue(clauses, form, board, i);
    }
    if (form.numbers) {
        addNumbers(clauses, board.pieces.values());
    }
    const std::vector<int> counts = countsOf(form, board);
    for (int piece = 0; piece < form.pieceCount(); ++piece) {
        const Phrase name = quotedName(form, piece);
        clauses.push_back(counts[piece] == 0
                              ? Phrase("no cell is %1"_tr, name)
                              : Phrase::counted("one cell is %1|%n cells are %1"_tr, counts[piece], name));
        addEdges(clauses, name, piece == 0 || counts[piece] == 0 ? Cells() : board.pieces.find(piece), size);
    }
    return clauses;
}

} // namespace chalkgrid::grid
