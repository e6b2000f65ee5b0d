#include "engine/snake/board.h"

namespace chalkgrid::snake {
namespace {

/// For each digit up to the highest one drawn, the cells that hold it.
std::vector<Cells> segmentsOf(const Drawing& drawing) {
    std::vector<Cells> segments;
    for (const Cell cell : drawing.cells()) {
        if (isSegment(drawing[cell])) {
            const std::size_t segment = drawing[cell] - '0';
            segments.resize(std::max(segments.size(), segment + 1));
            segments[segment].push_back(cell);
        }
    }
    return segments;
}

} // namespace

std::optional<Direction> Variant::way(Cell from, Cell to, Size size) const {
    if (const std::optional<Direction> plain = directionBetween(from, to); plain || !wraps) {
        return plain;
    }
    const auto across = std::ranges::find(
        allDirections, to, [&](Direction direction) { return place(from + stepOf(direction), size); });
    return across == allDirections.end() ? std::nullopt : std::optional(*across);
}

std::vector<Fault> findFaults(const Drawing& drawing, Variant variant) {
    using Kind = Fault::Kind;
    const std::vector<Cells> segments = segmentsOf(drawing);
    std::vector<Fault> faults;
    if (segments.empty()) {
        faults.push_back({Kind::NoSnake});
    } else if (segments.size() == 1 && segments[0].size() == 1) {
        faults.push_back({Kind::OnlyHead, 0, segments[0]});
    }
    for (int i = 0; i < std::ssize(segments); ++i) {
        const Cells& here = segments[i];
        if (here.empty()) {
            const auto next = std::find_if_not(segments.begin() + i, segments.end(),
                                               [](const Cells& cells) { return cells.empty(); });
            faults.push_back({Kind::MissingSegment, i, *next});
        } else if (here.size() > 1) {
            faults.push_back({Kind::RepeatedSegment, i, here});
        } else if (i > 0 && segments[i - 1].size() == 1 &&
                   !variant.way(segments[i - 1][0], here[0], drawing.size())) {
            faults.push_back({Kind::SegmentsApart, i, {segments[i - 1][0], here[0]}});
        }
    }
    if (Cells apples = drawing.find(apple); apples.size() > 1) {
        faults.push_back({Kind::SeveralApples, 0, std::move(apples)});
    }
    return faults;
}

std::optional<Board> boardOf(const Drawing& drawing, Variant variant) {
    if (!findFaults(drawing, variant).empty()) {
        return std::nullopt;
    }
    Board board{groundOf(drawing), {}, variant};
    for (const Cells& segment : segmentsOf(drawing)) {
        board.body.push_back(segment.front());
    }
    return board;
}

Drawing groundOf(Drawing drawing) {
    for (const Cell cell : drawing.cells()) {
        if (isSegment(drawing[cell])) {
            drawing[cell] = empty;
        }
    }
    return drawing;
}

Drawing draw(Drawing ground, const Cells& body) {
    for (int segment = 0; segment < std::ssize(body); ++segment) {
        ground[body[segment]] = digitOf(segment);
    }
    return ground;
}

Drawing draw(const Board& board) {
    return draw(board.ground, board.body);
}

} // namespace chalkgrid::snake
