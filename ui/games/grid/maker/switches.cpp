#include "ui/games/grid/maker/switches.h"

#include "engine/grid/play.h"

namespace chalkgrid::ui {
namespace {

using Switches = std::vector<DraftSwitch>;

void addOfSize(Switches& switches, const grid::Form& form, Size size) {
    const grid::Range sides{std::max(form.rows.least, form.columns.least),
                            std::min(form.rows.most, form.columns.most)};
    if (size.width != size.height && sides.count() > 0) {
        switches.push_back({Draft::tr("Boards are square"), [sides](Draft& draft) {
                                draft.isSquare = true;
                                draft.rows = draft.columns = sides;
                            }});
    }
    if (const int least = std::min(size.width, size.height) + 1; least <= std::min(3, sides.most)) {
        switches.push_back({Draft::tr("At least %1 rows and %1 columns").arg(least), [least](Draft& draft) {
                                draft.rows.least = std::max(draft.rows.least, least);
                                draft.columns.least = std::max(draft.columns.least, least);
                            }});
    }
}

void addOfPlay(Switches& switches, const grid::Form& form, const grid::Board& board) {
    constexpr int mostPlayers = 4;
    const bool isPlayable =
        form.turns.empty() && form.pieceCount() > 2 && form.pieceCount() <= mostPlayers + 1 &&
        form.largest().area() <= grid::maxGameCells &&
        std::ranges::all_of(form.palette, [](const grid::Piece& piece) { return piece.count.least == 0; });
    grid::Form falling{.palette = form.palette, .falls = true};
    const bool floats = !form.isAlphabet() && grid::faultOfPlay(falling, board.pieces);
    const QString first = isPlayable ? QString::fromStdString(form.nameOf(1)) : QString();
    if (isPlayable && floats) {
        switches.push_back({Draft::tr("Pieces fall and are played in turn, “%1” first").arg(first),
                            [](Draft& draft) { draft.falls = draft.hasTurns = true; }});
    }
    if (floats) {
        switches.push_back({Draft::tr("Pieces fall"), [](Draft& draft) { draft.falls = true; }});
    }
    if (isPlayable) {
        switches.push_back({Draft::tr("Pieces are played in turn, “%1” first").arg(first),
                            [](Draft& draft) { draft.hasTurns = true; }});
    }
}

void addOfPlaces(Switches& switches, const grid::Form& form, const grid::Board& board) {
    for (int i = 0; i < std::ssize(board.values); ++i) {
        if (const Cell* place = std::get_if<Cell>(&board.values[i]);
            place != nullptr && board.pieces[*place] != 0) {
            grid::Parameter parameter = form.parameters[i];
            std::vector<int> allowed;
            for (int piece = 0; piece < form.pieceCount(); ++piece) {
                if (piece != board.pieces[*place] && parameter.mayStandOn(piece)) {
                    allowed.push_back(piece);
                }
            }
            parameter.standsOn = allowed;
            if (!allowed.empty()) {
                switches.push_back(
                    {Draft::tr("“%1” is never on “%2”")
                         .arg(QString::fromStdString(parameter.name),
                              QString::fromStdString(form.nameOf(board.pieces[*place]))),
                     [i, row = Draft::rowOf(parameter, form)](Draft& draft) { draft.parameters[i] = row; }});
            }
        }
    }
}

void addOfCounts(Switches& switches, const grid::Form& form, const grid::Board& board) {
    constexpr int mostPieces = 6;
    const std::vector<int> counts = grid::countsOf(form, board);
    for (int piece = 1; piece < form.pieceCount() && form.pieceCount() <= mostPieces && form.turns.empty();
         ++piece) {
        if (counts[piece] != 1) {
            switches.push_back({Draft::tr("Exactly one “%1”").arg(QString::fromStdString(form.nameOf(piece))),
                                [piece](Draft& draft) { draft.pieces[piece][Draft::PieceCount] = "1"; }});
        }
    }
}

} // namespace

std::vector<DraftSwitch> switchesAgainst(const grid::Form& form, const grid::Board& board) {
    Switches switches;
    if (!form.numbers) {
        addOfPlaces(switches, form, board);
    }
    addOfSize(switches, form, board.size());
    if (!form.numbers) {
        addOfPlay(switches, form, board);
        addOfCounts(switches, form, board);
    } else if (const int lowest = std::ranges::min(board.pieces.values());
               lowest <= 0 && form.numbers->most > 0) {
        switches.push_back(
            {lowest < 0 ? Draft::tr("No number is negative") : Draft::tr("Every number is 1 or more"),
             [lowest](Draft& draft) { draft.numbers.least = lowest < 0 ? 0 : 1; }});
    }
    return switches;
}

} // namespace chalkgrid::ui
