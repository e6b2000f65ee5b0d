// What SearchRecording draws.
#include "ui/model/paint/overlay_art.h"
#include "ui/model/search/search_recording.h"

#include <cmath>
#include <set>

namespace chalkgrid::ui {
namespace {

using Links = std::set<std::pair<Cell, Cell>>;

/// Each once: a depth-first route may cross the same cells thousands of times.
Links linksOf(const Cells& cells) {
    Links links;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        links.insert(std::minmax(cells[i - 1], cells[i]));
    }
    return links;
}

class SearchOverlay : public Overlay {
public:
    SearchOverlay(std::shared_ptr<const SearchTrace> trace, const SearchRecording::Point& point,
                  const std::vector<int>& route)
        : trace_(std::move(trace)), nearest_(trace_->space().size, -1), waiting_(nearest_.size(), -1),
          isOnWay_(nearest_.size()) {
        using Phase = SearchRecording::Point::Phase;
        const std::vector<SearchTrace::State>& states = trace_->states();
        const int turns = point.turn + (point.hasAdded ? 1 : 0);
        for (int state = 0; state < std::ssize(states) && states[state].addedInTurn < turns; ++state) {
            int& nearest = nearest_[states[state].head];
            nearest = nearest < 0 || states[state].moves < states[nearest].moves ? state : nearest;
        }
        for (const int state : trace_->waiting(point.turn, point.hasAdded)) {
            int& next = waiting_[states[state].head];
            next = next < 0 ? state : next;
        }
        const bool tracesBack = point.phase == Phase::TraceBack || point.phase == Phase::End;
        Cells way;
        for (auto state = tracesBack ? std::ranges::find(route, point.state) : route.end();
             state != route.end(); ++state) {
            way.push_back(states[*state].head);
            nearest_[way.back()] = *state;
            isOnWay_[way.back()] = 1;
        }
        std::erase_if(way, [&](Cell cell) { return isLandmark(cell); });
        way_ = linksOf(way);
        const bool hasWay = tracesBack && !route.empty();
        body_ = trace_->bodyOf(hasWay ? 0 : point.state);
        isTaking_ = point.phase == Phase::Take || point.phase == Phase::Add;
        if (!hasWay) {
            nearest_[body_.front()] = point.state;
        }
    }

    void paintUnder(const Canvas& canvas) const override {
        using namespace overlay_art;
        const Theme& theme = canvas.theme;
        if (!isSnake()) {
            return;
        }
        paintTiles(canvas);
        // The snake as it stands, which is the one that can be dragged.
        paintTube(canvas, linksOf(trace_->space().body), blend(theme.paper[0], theme.green, 0.3), 0.56);
        paintTube(canvas, linksOf(body_), theme.green, 0.56);
        canvas.disc(canvas.geometry.centreOf(body_.front()), 0.39, theme.deepGreen);
        paintTube(canvas, way_, theme.accent, 0.2);
    }

    void paintOver(const Canvas& canvas) const override {
        // An exercise's open cells may be pieces, such as land.
        if (!isSnake()) {
            paintTiles(canvas);
            paintTube(canvas, way_, canvas.theme.accent, 0.2);
            if (isTaking_) {
                overlay_art::paintTile(canvas, body_.front(), 0.05, Qt::NoBrush,
                                       canvas.pen(canvas.theme.text, 0.07));
            }
        }
        for (const Cell cell : canvas.geometry.cell >= 18 ? metCells() : Cells()) {
            const SearchTrace::State& state = trace_->states()[nearest_[cell]];
            if (state.parent >= 0 && !fills() &&
                (isOnWay_[cell] == 0 || isLandmark(cell) ||
                 isLandmark(trace_->states()[state.parent].head))) {
                paintParentArrow(canvas, state);
            }
            paintMoves(canvas, state);
            if (isRevisit(cell)) {
                paintRevisit(canvas, trace_->states()[waiting_[cell]]);
            }
        }
    }

private:
    [[nodiscard]] bool isSnake() const { return trace_->space().body.size() > 1; }
    [[nodiscard]] bool fills() const { return !trace_->space().seeds.empty(); }
    /// Whether it is an exercise's start or goal, whose piece must stay in view.
    [[nodiscard]] bool isLandmark(Cell cell) const {
        return !isSnake() && !fills() &&
               (cell == trace_->space().body.front() || cell == trace_->space().goal);
    }

    void paintTiles(const Canvas& canvas) const {
        using namespace overlay_art;
        const Theme& theme = canvas.theme;
        const std::array colours{theme.accent, theme.green, theme.bad, theme.mutedText};
        for (const Cell cell : metCells()) {
            const bool waits = waiting_[cell] >= 0 && !isRevisit(cell);
            const QColor colour = colours.at(trace_->states()[nearest_[cell]].region % colours.size());
            paintTile(canvas, cell, waits ? 0.05 : 0.03,
                      isLandmark(cell) ? QBrush()
                                       : blend(theme.paper[0], waits ? theme.attention : colour,
                                               waits || fills() ? 0.3 : 0.16),
                      waits ? canvas.pen(strongColour(theme, Tone::Attention), 0.03) : Qt::NoPen);
        }
    }

    /// Whether the state that waits there took more moves than the one that the cell shows.
    [[nodiscard]] bool isRevisit(Cell cell) const {
        return waiting_[cell] >= 0 &&
               trace_->states()[waiting_[cell]].moves != trace_->states()[nearest_[cell]].moves;
    }

    static void paintRevisit(const Canvas& canvas, const SearchTrace::State& state) {
        const QPointF corner = canvas.geometry.toPixels(pointOf(state.head) + QPointF(0.3, -0.3));
        canvas.disc(corner, 0.18, overlay_art::strongColour(canvas.theme, Tone::Attention));
        canvas.disc(corner, 0.155, overlay_art::blend(canvas.theme.paper[0], canvas.theme.attention, 0.3));
        canvas.text(corner, QString::number(state.moves), state.moves > 99 ? 0.14 : 0.22, canvas.theme.text);
    }

    [[nodiscard]] Cells metCells() const {
        Cells cells;
        for (const Cell cell : nearest_.cells()) {
            if (nearest_[cell] >= 0) {
                cells.push_back(cell);
            }
        }
        return cells;
    }

    /// It breaks off where it wraps round the board.
    static void paintTube(const Canvas& canvas, const Links& links, const QColor& colour, double width) {
        for (const auto& link : links) {
            const QPointF from = pointOf(link.first);
            const QPointF to = pointOf(link.second);
            const auto draw = [&](QPointF one, QPointF other) {
                canvas.line(canvas.geometry.toPixels(one), canvas.geometry.toPixels(other), colour, width);
            };
            if (const double distance = (to - from).manhattanLength(); distance > 1) {
                const QPointF outwards = (from - to) / distance * 0.3;
                draw(from, from + outwards);
                draw(to, to - outwards);
            } else {
                draw(from, to);
            }
        }
    }

    static void paintParentArrow(const Canvas& canvas, const SearchTrace::State& state) {
        const QPointF back = -pointOf(stepOf(state.move));
        const QPointF side(back.y(), -back.x());
        const auto at = [&](double along, double across) {
            return canvas.geometry.toPixels(pointOf(state.head) + back * along + side * across);
        };
        canvas.painter.setPen(canvas.pen(canvas.theme.paper[0], 0.02));
        canvas.painter.setBrush(canvas.theme.text);
        canvas.painter.drawPolygon(QPolygonF({at(0.55, 0), at(0.35, 0.12), at(0.35, -0.12)}));
    }

    /// None stands on the body, where it would be taken for a segment's digit.
    void paintMoves(const Canvas& canvas, const SearchTrace::State& state) const {
        const Theme& theme = canvas.theme;
        const QPointF centre = canvas.geometry.centreOf(state.head);
        const bool isOnWay = isOnWay_[state.head] != 0;
        if (isLandmark(state.head) ||
            (!isOnWay && state.head != body_.front() && contains(body_, state.head))) {
            return;
        }
        if (isOnWay ||
            (isSnake() && (state.head == body_.front() || contains(trace_->space().body, state.head) ||
                           state.head == trace_->space().goal))) {
            canvas.disc(centre, 0.23, isOnWay ? theme.accent : theme.surface);
        }
        const int number = fills() ? state.region + 1 : state.moves;
        canvas.text(centre, QString::number(number), number > 99 ? 0.22 : 0.32,
                    isOnWay ? theme.onAccent : theme.text);
    }

    std::shared_ptr<const SearchTrace> trace_;
    Grid<int> nearest_; ///< The state that each cell shows; -1 for none.
    Grid<int> waiting_; ///< The one that is next in line there; -1 for none.
    Grid<std::uint8_t> isOnWay_;
    Cells body_;
    bool isTaking_ = false;
    Links way_; ///< As far as it has been traced back.
};

void writeIn(QPainter& painter, const QRectF& box, const QString& words, double pixels, const QColor& colour,
             QFont::Weight weight = QFont::Normal, Qt::Alignment alignment = Qt::AlignCenter) {
    const double wanted = QFontMetricsF(textFont(pixels, weight)).horizontalAdvance(words);
    painter.setFont(
        textFont(wanted > box.width() ? std::floor(pixels * box.width() / wanted) : pixels, weight));
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment), words);
}

} // namespace

OverlayPtr SearchRecording::overlay(int step) const {
    return std::make_shared<SearchOverlay>(trace_, pointAt(step), route_);
}

void SearchRecording::paintQueue(QPainter& painter, const QRectF& area, const Theme& theme,
                                 const Point& point) const {
    const double unit = area.height();
    const std::vector<int> waiting = trace_->waiting(point.turn, point.hasAdded);
    QRectF chip(area.topLeft(), QSizeF(1.3 * unit, unit));
    const QRectF upper(0, 0.06 * unit, chip.width(), 0.5 * unit);
    const QRectF lower(0, 0.52 * unit, chip.width(), 0.38 * unit);
    const auto write = [&](const QString& above, const QString& below) {
        writeIn(painter, upper.translated(chip.topLeft()), above, 0.32 * unit, theme.text, QFont::DemiBold);
        writeIn(painter, lower.translated(chip.topLeft()), below, 0.25 * unit, theme.text);
        chip.translate(chip.width() + 0.1 * unit, 0);
    };
    write(nameOfQueue(), waiting.empty() ? tr("is empty") : tr("next →"));
    for (std::size_t i = 0; i < waiting.size(); ++i) {
        if (chip.right() + chip.width() + 0.1 * unit > area.right() && i + 1 < waiting.size()) {
            write(QLocale().toString(waiting.size() - i), tr("more"));
            break;
        }
        const SearchTrace::State& state = trace_->states()[waiting[i]];
        const bool isNew = point.phase == Point::Phase::Add && state.addedInTurn == point.turn;
        painter.setPen(
            QPen(isNew ? theme.text : overlay_art::strongColour(theme, Tone::Attention), isNew ? 2.5 : 1));
        painter.setBrush(overlay_art::blend(theme.paper[0], theme.attention, 0.3));
        painter.drawRoundedRect(chip, 0.14 * unit, 0.14 * unit);
        write(QString("%1, %2").arg(state.head.y).arg(state.head.x),
              fills() ? QString()
              : trace_->order() == SearchOrder::AStar
                  ? QString("%1 + %2").arg(state.moves).arg(trace_->estimateFrom(state.head))
                  : tr("after %1").arg(state.moves));
    }
}

void SearchRecording::paintEfforts(QPainter& painter, const QRectF& area, const Theme& theme,
                                   bool withRoutes) const {
    const double width = area.width() / static_cast<double>(efforts_.size());
    const double pixels = std::min(area.height() * 0.3, width / 14);
    for (const SearchOrder order : allSearchOrders) {
        const Effort& effort = efforts_[static_cast<int>(order)];
        const QRectF card(area.left() + width * static_cast<int>(order), area.top(), width - 4,
                          area.height());
        const bool isOwn = order == trace_->order();
        const double half = card.height() / 2;
        writeIn(painter, card.adjusted(0, 0, 0, -half), waysOf(false).at(static_cast<int>(order)), pixels,
                isOwn ? theme.accent : theme.mutedText, QFont::DemiBold, Qt::AlignHCenter | Qt::AlignBottom);
        writeIn(painter, card.adjusted(0, half, 0, 0),
                !withRoutes    ? tr("taken: %L1").arg(effort.taken)
                : effort.moves ? tr("taken: %L1, route: %L2").arg(effort.taken).arg(*effort.moves)
                               : tr("taken: %L1, no route").arg(effort.taken),
                pixels, isOwn ? theme.text : theme.mutedText, QFont::Normal, Qt::AlignHCenter | Qt::AlignTop);
    }
}

void SearchRecording::paintFigure(QPainter& painter, const QRectF& area, const Theme& theme, int step) const {
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF room = area.adjusted(2, 3, -2, -2);
    const double row = std::min(room.height() * (fills() ? 1 : 0.45), room.width() / 10);
    paintQueue(painter, {room.topLeft(), QSizeF(room.width(), row)}, theme, pointAt(step));
    if (!fills()) {
        paintEfforts(painter, {room.left(), room.top() + row * 1.2, room.width(), row}, theme,
                     step == lastStep());
    }
}

} // namespace chalkgrid::ui
