#include "engine/tictactoe/analysis/open_lines.h"

#include "engine/tictactoe/rules.h"

namespace chalkgrid::tictactoe {

std::vector<Bits> lineBits(Size size, int lineLength) {
    std::vector<Bits> lines;
    for (Line line : allLines(size, lineLength)) {
        if (size.contains(line[-1])) {
            continue;
        }
        for (; size.contains(line.last()); line.first = line[1]) {
            Bits& cells = lines.emplace_back();
            for (int i = 0; i < line.length; ++i) {
                cells |= Bits{1} << size.indexOf(line[i]);
            }
        }
    }
    return lines;
}

void OpenLines::reset(Bits newMarks) {
    marks = newMarks;
    lines.clear();
    winningCells = 0;
    threateningCells = 0;
    danger = 0;
}

inline void OpenLines::add(OpenLine line, int mostGaps) {
    if (line.gapCount <= mostGaps) {
        lines.push_back(line);
        winningCells |= line.gapCount == 1 ? line.gaps : 0;
        threateningCells |= line.gapCount == 2 ? line.gaps : 0;
        danger += weightOf(line.gapCount);
    }
}

void OpenLines::start(const Board& board, Mark player, const std::vector<Bits>& allLines, int mostGaps) {
    reset(board.bitsOf(player));
    for (const Bits line : allLines) {
        if ((line & board.bitsOf(opponentOf(player))) == 0) {
            add({line & ~marks, std::popcount(line & ~marks)}, mostGaps);
        }
    }
}

void OpenLines::followOwnMove(const OpenLines& before, Bits cell, int mostGaps) {
    reset(before.marks | cell);
    for (const OpenLine& line : before.lines) {
        add({line.gaps & ~cell, line.gapCount - ((line.gaps & cell) != 0 ? 1 : 0)}, mostGaps);
    }
}

void OpenLines::followOpposingMove(const OpenLines& before, Bits cell, int mostGaps) {
    reset(before.marks);
    for (const OpenLine& line : before.lines) {
        if ((line.gaps & cell) == 0) {
            add(line, mostGaps);
        }
    }
}

Bits OpenLines::gaps() const {
    Bits all = 0;
    for (const OpenLine& line : lines) {
        all |= line.gaps;
    }
    return all;
}

Bits OpenLines::cellsAgainstForks() const {
    ByCell<Bits> needed; // Only the entries of threatening cells are used.
    forEachIndex(threateningCells, [&](int cell) { needed[cell] = 0; });
    for (const OpenLine& line : lines) {
        if (line.gapCount == 2) {
            forEachIndex(line.gaps, [&](int cell) { needed[cell] |= line.gaps; });
        }
    }
    Bits defences = everyCell;
    forEachIndex(threateningCells, [&](int cell) {
        const bool forks = hasSeveral(withoutLowest(needed[cell]));
        defences &= forks ? needed[cell] : everyCell;
    });
    return defences;
}

void OpenLines::addWeights(ByCell<int>& weights, int times) const {
    for (const OpenLine& line : lines) {
        forEachIndex(line.gaps, [&](int cell) { weights[cell] += times * weightOf(line.gapCount); });
    }
}

} // namespace chalkgrid::tictactoe
