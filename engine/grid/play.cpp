#include "engine/grid/play.h"

#include <set>

namespace chalkgrid::grid {
namespace {

constexpr Cell down{0, 1};
constexpr std::array<Cell, 4> waysOfLines{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

int movesOn(const Grid<int>& pieces) {
    return static_cast<int>(std::ranges::count_if(pieces.values(), [](int piece) { return piece != 0; }));
}

int playerOf(const Form& form, int move) {
    return form.turns[move % std::ssize(form.turns)];
}

/// Looks for an order in which the turns would have stacked the columns so.
class Stacker {
public:
    Stacker(const Form& form, const Grid<int>& pieces)
        : form_(form), pieces_(pieces), moves_(movesOn(pieces)), heights_(pieces.size().width) {}

    bool succeedsFrom(int move) {
        // A search that long has found many ways for most of the board, which gets the benefit of the doubt.
        constexpr std::size_t mostDeadEnds = 5000;
        if (move == moves_ || deadEnds_.size() > mostDeadEnds) {
            return true;
        }
        if (deadEnds_.contains(heights_)) {
            return false;
        }
        for (int x = 0; x < pieces_.size().width; ++x) {
            if (const Cell next{x, pieces_.size().height - 1 - heights_[x]};
                next.y >= 0 && pieces_[next] == playerOf(form_, move)) {
                ++heights_[x];
                if (succeedsFrom(move + 1)) {
                    return true;
                }
                --heights_[x];
            }
        }
        deadEnds_.insert(heights_);
        return false;
    }

private:
    const Form& form_;
    const Grid<int>& pieces_;
    int moves_;
    std::vector<int> heights_;
    std::set<std::vector<int>> deadEnds_;
};

int lengthOfLine(const Grid<int>& pieces, Cell through, int piece, Cell way) {
    int length = 1;
    for (const Cell step : {way, way * -1}) {
        for (Cell cell = through + step; pieces.contains(cell) && pieces[cell] == piece; cell = cell + step) {
            ++length;
        }
    }
    return length;
}

} // namespace

Grid<int> settled(const Form& form, Grid<int> pieces) {
    for (int x = 0; form.falls && x < pieces.size().width; ++x) {
        for (int y = pieces.size().height - 1, floor = y; y >= 0; --y) {
            if (pieces[{x, y}] != 0) {
                std::swap(pieces[{x, y}], pieces[{x, floor--}]);
            }
        }
    }
    return pieces;
}

int nextToPlay(const Form& form, const Grid<int>& pieces) {
    std::vector<int> left = countsOf(form, {pieces});
    int move = 0;
    while (left[playerOf(form, move)]-- > 0) {
        ++move;
    }
    return playerOf(form, move);
}

Cells openCells(const Form& form, const Grid<int>& pieces) {
    Cells cells = pieces.find(0);
    std::erase_if(cells, [&](Cell cell) {
        return form.falls && pieces.contains(cell + down) && pieces[cell + down] == 0;
    });
    return cells;
}

Cells lastMoves(const Form& form, const Grid<int>& pieces) {
    const int moves = movesOn(pieces);
    Cells cells = moves == 0 ? Cells() : pieces.find(playerOf(form, moves - 1));
    std::erase_if(cells, [&](Cell cell) { return form.falls && cell.y > 0 && pieces[cell - down] != 0; });
    return cells;
}

std::optional<Phrase> faultOfPlay(const Form& form, const Grid<int>& pieces) {
    for (const Cell cell : AllCells(form.falls ? pieces.size() : Size())) {
        if (pieces[cell] != 0 && pieces.contains(cell + down) && pieces[cell + down] == 0) {
            return Phrase("The piece in row %1, column %2 is in the air."_tr, cell.y, cell.x);
        }
    }
    const int moves = form.turns.empty() ? 0 : movesOn(pieces);
    if (moves == 0) {
        return std::nullopt;
    }
    std::vector<int> ahead = countsOf(form, {pieces});
    for (int move = 0; move < moves; ++move) {
        --ahead[playerOf(form, move)];
    }
    for (int piece = 1; piece < form.pieceCount(); ++piece) {
        if (ahead[piece] > 0) {
            return Phrase("There is too much of %1: the players take turns, and %2 begins."_tr,
                          Translatable{form.nameOf(piece)}, Translatable{form.nameOf(form.turns.front())});
        }
    }
    if (form.falls && (lastMoves(form, pieces).empty() || !Stacker(form, pieces).succeedsFrom(0))) {
        return Phrase("No order of turns stacks the pieces like this."_tr);
    }
    return std::nullopt;
}

Cells randomGame(const Form& form, Size size, Random& random) {
    constexpr int mostWeighed = 9;
    enum Style : std::uint8_t { Careless, Cautious, OneIsBold };
    const Style style = random.pick(std::array{Careless, Careless, Cautious, OneIsBold, OneIsBold});
    const int bold = style == OneIsBold ? random.pick(form.turns) : 0;
    const Cell boldWay = random.pick(waysOfLines);
    Grid<int> pieces(size);
    Cells moves;
    for (int move = 0; move < size.area(); ++move) {
        const int piece = playerOf(form, move);
        Cells open = openCells(form, pieces);
        random.shuffle(open);
        open.resize(style == Careless ? 1 : std::min<std::size_t>(open.size(), mostWeighed));
        moves.push_back(std::ranges::min(open, {}, [&](Cell cell) {
            int longest = 2;
            for (const Cell way : waysOfLines) {
                longest = std::max(longest, lengthOfLine(pieces, cell, piece, way));
            }
            const int wanted = piece == bold ? lengthOfLine(pieces, cell, piece, boldWay) : 0;
            return wanted >= longest ? -wanted : longest;
        }));
        pieces[moves.back()] = piece;
    }
    return moves;
}

Grid<int> afterMoves(const Form& form, Size size, const Cells& moves, int count) {
    Grid<int> pieces(size);
    for (int move = 0; move < count; ++move) {
        pieces[moves[move]] = playerOf(form, move);
    }
    return pieces;
}

} // namespace chalkgrid::grid
