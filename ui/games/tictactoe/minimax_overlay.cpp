#include "ui/games/tictactoe/minimax_overlay.h"

#include "ui/games/tictactoe/tictactoe_scene.h"
#include "ui/model/paint/overlay_art.h"

#include <QPainterPath>

namespace chalkgrid::ui {
namespace {

using namespace overlay_art;
using tictactoe::Mark;
using tictactoe::MoveForecast;
using tictactoe::Result;

/// Up for a win, down for a loss, level for a draw.
void paintSign(const Canvas& canvas, QPointF centre, Result result, const QColor& colour) {
    const double unit = canvas.pixels(0.1);
    if (result == Result::Draw) {
        for (const double y : {-0.42, 0.42}) {
            canvas.line(centre + QPointF(-0.9, y) * unit, centre + QPointF(0.9, y) * unit, colour, 0.04);
        }
        return;
    }
    const double tip = result == Result::Win ? -0.8 : 0.8;
    canvas.painter.setPen(canvas.pen(colour, 0.02));
    canvas.painter.setBrush(colour);
    canvas.painter.drawPolygon(QPolygonF({centre + QPointF(0, tip) * unit, centre + QPointF(-1, -tip) * unit,
                                          centre + QPointF(1, -tip) * unit}));
}

/// Smaller than `height` if the words would not fit across a cell.
void writeInCell(const Canvas& canvas, QPointF centre, const QString& words, double height,
                 const QColor& colour) {
    constexpr double widest = 0.88;
    const double width = QFontMetricsF(textFont(100, QFont::DemiBold)).horizontalAdvance(words) / 100;
    canvas.text(centre, words, std::min(height, widest / width), colour);
}

/// Each pair is joined by a bow and shares a letter, until the defender has a mark in it.
void paintPairs(const Canvas& canvas, const tictactoe::Board& board, const tictactoe::Pairs& pairs,
                Mark defender, const QColor& colour) {
    const auto at = [&](Cell cell) { return canvas.geometry.centreOf(cell); };
    std::vector<std::pair<Cell, QChar>> letters;
    for (char16_t letter = u'A'; const auto& [one, other] : pairs) {
        if (board[one] != defender && board[other] != defender) {
            const QPointF along = at(other) - at(one);
            // It must not seem to end on a cell that it passes.
            const double bend = std::max(std::abs(one.x - other.x), std::abs(one.y - other.y)) > 1
                                    ? canvas.pixels(0.8) / QLineF({}, along).length()
                                    : 0;
            QPainterPath bow(at(one));
            bow.quadTo(at(one) + along / 2 + QPointF(along.y(), -along.x()) * bend, at(other));
            canvas.painter.strokePath(bow, canvas.pen(colour, 0.04));
            letters.insert(letters.end(), {{one, letter}, {other, letter}});
        }
        letter = letter == u'Z' ? u'α' : static_cast<char16_t>(letter + 1);
    }
    for (const auto& [cell, letter] : letters) {
        if (board[cell] == Mark::None) {
            canvas.disc(at(cell), 0.21, colour);
            canvas.text(at(cell), letter, 0.28, canvas.theme.surface);
        }
    }
}

class MinimaxOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(MinimaxOverlay)

public:
    MinimaxOverlay(MinimaxFindings findings, Mark defender)
        : found_(std::move(findings)), defender_(defender) {}

    void paintOver(const Canvas& canvas) const override {
        const tictactoe::MoveForecasts best = found_.bestMoves();
        if (!found_.pairs.empty()) {
            paintPairing(canvas);
        } else {
            for (const MoveForecast& forecast : found_.forecasts) {
                paintForecast(canvas, forecast, std::ranges::find(best, forecast) != best.end());
            }
        }
        for (const tictactoe::Blunder& blunder : found_.review.blunders) {
            paintBlunder(canvas, blunder);
        }
    }

private:
    void paintPairing(const Canvas& canvas) const {
        const Theme& theme = canvas.theme;
        const Mark mover = found_.board.playerToMove();
        const bool isShared = found_.pairs.size() == 2 && !found_.hasTwoPairings();
        const Mark defender = isShared                  ? mover
                              : found_.hasTwoPairings() ? defender_
                                                        : found_.pairs.begin()->first;
        if (const std::optional<Cell> due = found_.answerDue(); due && defender == mover) {
            paintTile(canvas, *due, 0.07, theme.attentionWash,
                      canvas.pen(strongColour(theme, Tone::Attention), 0.04));
        }
        paintPairs(canvas, found_.board, found_.pairs.at(defender), defender,
                   isShared              ? theme.slate
                   : defender == Mark::X ? theme.accent
                                         : theme.orange);
    }

    void paintForecast(const Canvas& canvas, const MoveForecast& forecast, bool best) const {
        const Theme& theme = canvas.theme;
        const auto at = [&](double down) {
            return canvas.geometry.toPixels(pointOf(forecast.cell) + QPointF(0, down));
        };
        if (!forecast.result) {
            canvas.text(at(-0.1), QStringLiteral("?"), 0.36, theme.mutedText);
            writeInCell(canvas, at(0.24), tr("unknown"), 0.17, theme.mutedText);
            return;
        }
        const Result result = *forecast.result;
        const QColor colour = strongColour(theme, result == Result::Win    ? Tone::Good
                                                  : result == Result::Loss ? Tone::Bad
                                                                           : Tone::Neutral);
        paintTile(canvas, forecast.cell, 0.07,
                  blend(theme.paper[0], colour, result == Result::Draw ? 0.1 : 0.17),
                  best ? canvas.pen(colour, 0.028) : QPen(Qt::NoPen));
        paintSign(canvas, at(-0.245), result, colour);
        // A small cell has no room to name the player in letters that can be read.
        const bool roomy = canvas.geometry.cell >= 64;
        const QString player = TicTacToeScene::nameOf(found_.board.playerToMove());
        const QString word = result == Result::Draw  ? tr("Draw")
                             : result == Result::Win ? (roomy ? tr("%1 wins").arg(player) : tr("Win"))
                                                     : (roomy ? tr("%1 loses").arg(player) : tr("Loss"));
        writeInCell(canvas, at(0.015), word, roomy ? 0.205 : 0.27, theme.text);
        canvas.text(at(0.26), forecast.moves ? tr("in %1").arg(*forecast.moves) : tr("in ?"),
                    roomy ? 0.175 : 0.22, theme.text);
    }

    void paintBlunder(const Canvas& canvas, const tictactoe::Blunder& blunder) const {
        const Cell cell = found_.game[blunder.turn];
        const Theme& theme = canvas.theme;
        const QPointF corner = canvas.geometry.toPixels(pointOf(cell) + QPointF(0.33, -0.33));
        canvas.disc(corner, 0.155, theme.paper[0]);
        canvas.disc(corner, 0.135, theme.bad);
        canvas.text(corner, QStringLiteral("!"), 0.2, theme.surface);
        if (canvas.geometry.cell >= 64) {
            QRectF plate(0, 0, canvas.pixels(0.92), canvas.pixels(0.19));
            plate.moveCenter(canvas.geometry.toPixels(pointOf(cell) + QPointF(0, 0.385)));
            canvas.painter.setPen(Qt::NoPen);
            canvas.painter.setBrush(theme.bad);
            canvas.painter.drawRoundedRect(plate, canvas.pixels(0.06), canvas.pixels(0.06));
            writeInCell(canvas, plate.center(),
                        blunder.before == Result::Win ? tr("lost the win") : tr("lost the draw"), 0.128,
                        theme.surface);
        }
    }

    MinimaxFindings found_;
    Mark defender_;
};

} // namespace

std::optional<Result> MinimaxFindings::result() const {
    const auto any = [this](std::optional<Result> wanted) {
        return std::ranges::find(forecasts, wanted, &MoveForecast::result) != forecasts.end();
    };
    if (any(Result::Win)) {
        return Result::Win;
    }
    if (forecasts.empty() || any(std::nullopt)) {
        return std::nullopt;
    }
    return any(Result::Draw) ? Result::Draw : Result::Loss;
}

tictactoe::MoveForecasts MinimaxFindings::bestMoves() const {
    if (forecasts.empty() ||
        !std::ranges::all_of(forecasts, [](const auto& one) { return one.moves.has_value(); })) {
        return {};
    }
    const auto rank = [](const MoveForecast& one) {
        return std::pair(*one.result, one.result == Result::Win ? -*one.moves : *one.moves);
    };
    const auto top = rank(std::ranges::max(forecasts, {}, rank));
    tictactoe::MoveForecasts best = forecasts;
    std::erase_if(best, [&](const MoveForecast& one) { return rank(one) != top; });
    return best;
}

void MinimaxFindings::keepPairsOf(const MinimaxFindings& earlier) {
    if (forecasts.empty() || earlier.board.size() != board.size() || earlier.lineLength != lineLength) {
        return;
    }
    for (const Cell cell : board.cells()) {
        if (earlier.board[cell] != Mark::None && earlier.board[cell] != board[cell]) {
            return;
        }
    }
    const auto holds = [&](const auto& pairing) {
        const auto& [defender, own] = pairing;
        int open = 0;
        int unanswered = 0;
        for (const auto& [one, other] : own) {
            if (board[one] != defender && board[other] != defender) {
                ++open;
                unanswered += (board[one] != Mark::None ? 1 : 0) + (board[other] != Mark::None ? 1 : 0);
            }
        }
        return open > 0 && unanswered <= (defender == board.playerToMove() ? 1 : 0);
    };
    if (std::ranges::all_of(earlier.pairs, holds)) {
        pairs = earlier.pairs;
    }
}

std::optional<Cell> MinimaxFindings::answerDue() const {
    const auto own = pairs.find(board.playerToMove());
    for (const auto& [one, other] : own != pairs.end() ? own->second : tictactoe::Pairs()) {
        for (const auto& [taken, partner] : {std::pair(one, other), std::pair(other, one)}) {
            if (board[taken] == opponentOf(own->first) && board[partner] == Mark::None) {
                return partner;
            }
        }
    }
    return std::nullopt;
}

bool MinimaxFindings::hasTwoPairings() const {
    return pairs.size() == 2 && pairs.begin()->second != pairs.rbegin()->second;
}

bool MinimaxFindings::isComplete() const {
    return review.unknownTurns == 0 && (forecasts.empty() || !bestMoves().empty());
}

OverlayPtr minimaxOverlay(MinimaxFindings findings, Mark defender) {
    return std::make_shared<MinimaxOverlay>(std::move(findings), defender);
}

} // namespace chalkgrid::ui
