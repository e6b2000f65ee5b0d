#include "ui/output/sheet_question.h"

#include "ui/output/board_box.h"

#include <cmath>

namespace chalkgrid::ui {
namespace {

// Lengths are in the worksheet's dots, 120 to the inch.
constexpr double indent = 36;
constexpr double smallestCell = 22;
constexpr double largestCell = 44;
constexpr double writtenCell = 23;
constexpr double largestWrittenCell = 34;
constexpr double usualBoard = 200;
constexpr double labelPixels = 11;
constexpr double numbersRoom = 30;
constexpr double tallestStrip = 900;
constexpr double tickWidth = 120;
constexpr double mapSide = 130;
/// How far the enlarged part of a huge board reaches: past any piece that touches its middle cell.
constexpr int detailReach = 10;

const Lettering plain{16};
const Lettering strong{16, QFont::DemiBold};
const Lettering small{14};

Geometry geometryOf(const Surface& surface, double cell, double labels) {
    Geometry geometry{surface, {}, cell, labels};
    geometry.window = geometry.boardAndRim();
    return geometry;
}

Box tickBox(const QString& choice) {
    const Box square{{15, 28}, [](QPainter& painter) {
                         painter.setPen(QPen(Qt::black, 1.2));
                         painter.setBrush(Qt::NoBrush);
                         painter.drawRoundedRect(QRectF(0, 3.5, 15, 15), 2, 2);
                     }};
    return rowOf({square, textOf(choice, plain, 2 * tickWidth)}, 8);
}

Boxes tickBoxes(const Question& question) {
    Boxes boxes;
    for (const QString& choice : question.choices) {
        boxes.push_back(tickBox(choice));
    }
    return boxes;
}

Box linesToWriteOn() {
    constexpr int lines = 3;
    constexpr double pitch = 36;
    return {{tickWidth, lines * pitch}, [](QPainter& painter) {
                for (int line = 1; line <= lines; ++line) {
                    painter.fillRect(QRectF(0, line * pitch - 1, tickWidth, 1), Qt::black);
                }
            }};
}

Box lowered(const Box& box, double by) {
    return columnOf({Box{{0, by}}, box});
}

/// The first cell that the rules look at.
Cell focusOf(const Scene& scene, int move) {
    for (int step = 0; step < scene.ruleCount(move); ++step) {
        if (const Highlights marks = scene.highlights({{move, step}}); !marks.empty()) {
            return marks.front().first;
        }
    }
    return {};
}

} // namespace

SheetQuestion::SheetQuestion(Slide slide, int number, double width, bool namesGame)
    : slide_(std::move(slide)), namesGame_(namesGame), number_(number), width_(width - indent),
      moves_(slide_.questionMoves()) {
    const Question question = slide_.question(moves_.back());
    // A program's or an analysis's answer may depend on any cell, so its board is never cut down.
    tooLarge_ = spanOf(slide_.scene().surface()) * smallestCell + numbersRoom > width_ && !question.written &&
                !slide_.posed;
    drawn_ = !slide_.posed && (question.takesCell || (question.written && question.written->isBoard));
    auto first = moves_.end() - 1;
    while (!tooLarge_ && first != moves_.begin() && moves_.end() - first < mostParts &&
           moves_.back() - *(first - 1) - (moves_.end() - first) <= mostTold) {
        --first;
    }
    moves_.erase(moves_.begin(), first);
}

QString SheetQuestion::lettered(int move, const QString& text) const {
    const auto part = static_cast<int>(std::ranges::find(moves_, move) - moves_.begin());
    return hasParts() ? tr("(%1) %2").arg(QString(QChar(u'a' + part)), text) : text;
}

QString SheetQuestion::named(const QString& words) const {
    return namesGame_ ? tr("%1: %2").arg(slide_.game().title(), words) : words;
}

QString SheetQuestion::promptOf(int move) const {
    QStringList between;
    const auto asked = std::ranges::find(moves_, move);
    for (int told = asked == moves_.begin() ? move : *(asked - 1) + 1; told < move; ++told) {
        between << slide_.scene().describeMove(told);
    }
    const Question question = slide_.question(move);
    return ((between.isEmpty() ? QString() : tr("In between: %1.").arg(between.join("; "))) + u' ' +
            question.prompt + u' ' + question.given)
        .trimmed();
}

Box SheetQuestion::numbered(const Box& box) const {
    // A number of four digits hangs into the margin.
    const Box number = textOf(tr("%1.").arg(number_), strong, 3 * indent);
    const double overhang = std::max(0.0, number.size.width() + 6 - indent);
    return rowOf({Box{{indent, number.size.height()},
                      [number, overhang](QPainter& painter) {
                          number.paintAt(painter, {-overhang, 0});
                      }},
                  box});
}

Boxes SheetQuestion::stripsOf(const Box& heading, Boxes body) const {
    for (Box& strip : body) {
        strip = rowOf({Box{{indent, 0}}, std::move(strip)});
    }
    body.front() = columnOf({numbered(heading), std::move(body.front())}, 6);
    return body;
}

double SheetQuestion::widthAcross(int count) const {
    return std::floor((width_ - (count - 1) * gap) / count);
}

Geometry SheetQuestion::geometry() const {
    const Surface surface = slide_.entry.scene->surface();
    if (!drawn_) {
        return geometryOf(
            surface,
            std::min(std::clamp(std::floor(usualBoard / spanOf(surface)), smallestCell, largestCell),
                     tooLarge_ ? largestCell : (width_ - numbersRoom) / spanOf(surface)),
            labelPixels);
    }
    // Boards and grids go four or else two across the page, if their cells can then still be written in.
    const auto cellFor = [&](int across, double span) {
        return std::floor((widthAcross(across) - numbersRoom) / span);
    };
    double cell = cellFor(1, spanOf(surface));
    for (const int across : {4, 2}) {
        if (const double shared = cellFor(across, surface.size.width + 2 * surface.rim);
            shared >= writtenCell) {
            cell = std::min(cell, shared);
            break;
        }
    }
    return geometryOf(surface, std::min(cell, largestWrittenCell), labelPixels);
}

Box SheetQuestion::board(const Frame& frame) const {
    return tooLarge_ ? boardWithDetail(frame)
                     : boardBox(geometry(), ThemeKind::Print, slide_.entry.scene, frame);
}

Box SheetQuestion::boardWithDetail(const Frame& frame) const {
    Geometry near = geometry();
    const Size size = near.surface.size;
    const Cell focus = near.surface.nearest(focusOf(*slide_.entry.scene, moves_.back()));
    const auto startOf = [](int middle, int side) {
        return std::max(-1, std::min(middle - detailReach, side - 2 * detailReach));
    };
    const Cell first{startOf(focus.x, size.width), startOf(focus.y, size.height)};
    const Cell last = first + Cell{2 * detailReach, 2 * detailReach};
    near.window = near.rectOf(first, last);
    const Box detail = boardBox(near, ThemeKind::Print, slide_.entry.scene, frame);

    // An outline of the whole board beside it, with that part shaded.
    const Geometry map = geometryOf(near.surface, mapSide / spanOf(near.surface), 0);
    const Box outline{map.window.size(), [map, part = map.rectOf(first, last)](QPainter& painter) {
                          painter.fillRect(part & map.board(), Qt::gray);
                          painter.setPen(QPen(Qt::black, 1));
                          painter.setBrush(Qt::NoBrush);
                          painter.drawRect(map.board());
                      }};
    const QString caption =
        tr("The board is %1 wide and %2 high. The shaded part is shown.").arg(size.width).arg(size.height);
    return rowOf(
        {detail, lowered(columnOf({outline, textOf(caption, {12}, mapSide, 6)}, 6), labelPixels * 1.6)},
        gap / 2);
}

Box SheetQuestion::boardAfter(int move) const {
    if (slide_.posed) {
        return board(slide_.posed->frameOf(slide_.scene(), true));
    }
    // The move after this one is another question.
    return board({{move}, slide_.entry.scene->subject() == Subject::NextMove});
}

Box SheetQuestion::spaceToAnswer(const Question& question) const {
    const bool isWritten = !drawn_ && (question.written || question.takesCell);
    const Box ticks = columnOf({isWritten ? linesToWriteOn() : Box(), columnOf(tickBoxes(question))}, 10);
    if (!drawn_) {
        return lowered(ticks, labelPixels * 1.6);
    }
    const Geometry where = geometry();
    const Box grid = blankBoardBox(where, ThemeKind::Print);
    return columnOf({grid, rowOf({Box{{where.board().left() - where.bounds().left() - 2, 0}}, ticks})}, 2);
}

Box SheetQuestion::part(int move, double partWidth) const {
    const Question question = slide_.question(move);
    const QString prompt = lettered(move, promptOf(move));
    if (!drawn_) {
        return columnOf({textOf(prompt, plain, partWidth, 12), rowOf(tickBoxes(question), 16)}, 3);
    }
    const Box space = spaceToAnswer(question);
    const double width = std::max(space.size.width(), widthAcross(4));
    Box words = textOf(prompt, small, width, 12);
    words.size = words.size.expandedTo({width, 2 * std::round(1.4 * small.pixels)});
    return columnOf({words, space}, 2);
}

Box SheetQuestion::answer(int move, double width) const {
    const Verdict verdict = slide_.answer(move);
    return columnOf({textOf(lettered(move, verdict.headline), strong, width, 12),
                     textOf(verdict.isDetailFirst ? QString() : verdict.detail, small, width, 8)});
}

Boxes SheetQuestion::besideOrUnder(const Box& picture, const std::function<Boxes(double)>& piecesFor,
                                   double leastWidth) const {
    const Box left = widened(picture, usualBoard);
    if (const double room = width_ - left.size.width() - gap; room >= leastWidth) {
        const Box right = lowered(columnOf(piecesFor(room)), labelPixels * 1.6);
        if (right.size.width() <= room && right.size.height() <= tallestStrip) {
            return {rowOf({left, right}, gap)};
        }
    }
    Boxes strips = piecesFor(width_);
    strips.insert(strips.begin(), columnOf({picture, Box{{0, 8}}}));
    return strips;
}

Boxes SheetQuestion::asked(bool withTitle) const {
    const Scene& scene = *slide_.entry.scene;
    const Box picture = board(slide_.posed ? slide_.posed->frameOf(scene, false)
                                           : Frame{scene.restAsking(moves_.front()), true});
    const auto heading = [&](const QString& prompt, double width) {
        return columnOf({textOf(withTitle ? slide_.entry.title : QString(), strong, width, 3),
                         textOf(named(prompt), plain, width, 12)});
    };
    if (!hasParts()) {
        const Question question = slide_.question(moves_.back());
        Boxes body = rowsOf({picture, spaceToAnswer(question)}, width_, gap / 2);
        const double half = std::floor((width_ - indent - gap) / 2);
        const double width = body.size() == 1 ? std::max(half, body.front().size.width()) : width_;
        return stripsOf(heading(promptOf(moves_.back()), width), std::move(body));
    }

    const auto partsFor = [this](double width) {
        Boxes made;
        for (const int move : moves_) {
            made.push_back(columnOf({part(move, width), Box{{0, 6}}}));
        }
        return made;
    };
    const Box words =
        widened(heading(tr("Answer in order: each part goes on from the one before."), width_), width_);
    if (!drawn_) {
        return stripsOf(words, besideOrUnder(picture, partsFor, 300));
    }
    Boxes parts = partsFor(width_);
    Box start = textOf(tr("At the start"), small, width_);
    start.size = {parts.front().size.width(), 2 * std::round(1.4 * small.pixels)};
    parts.insert(parts.begin(), columnOf({start, picture}, 2));
    return stripsOf(words, rowsOf(std::move(parts), width_, gap));
}

Boxes SheetQuestion::answered(bool withNotes) const {
    const QString asked = hasParts()
                              ? (slide_.entry.asking.question.simplified() + u' ' + tr("In order:")).trimmed()
                              : promptOf(moves_.back());
    const Box heading = widened(columnOf({textOf(slide_.entry.title.trimmed(), strong, width_, 3),
                                          textOf(named(asked), plain, width_)}),
                                width_);
    const auto notes = [&](double width) {
        return linesOf(withNotes ? slide_.entry.notes : QString(),
                       {13, QFont::Normal, QColor(0x33, 0x33, 0x33)}, width);
    };
    const auto append = [](Boxes& boxes, const Boxes& more) {
        boxes.insert(boxes.end(), more.begin(), more.end());
    };
    if (!drawn_ || !hasParts()) {
        const auto words = [&](double width) {
            Boxes pieces;
            for (const int move : moves_) {
                pieces.push_back(columnOf({answer(move, width), Box{{0, 8}}}));
            }
            append(pieces, notes(width));
            return pieces;
        };
        return stripsOf(heading, besideOrUnder(boardAfter(moves_.back()), words, 300));
    }

    Boxes parts;
    for (const int move : moves_) {
        const Box picture = boardAfter(move);
        const double width = std::max(picture.size.width(), widthAcross(4));
        parts.push_back(widened(columnOf({picture, answer(move, width), Box{{0, 8}}}, 2), width));
    }
    Boxes body = rowsOf(std::move(parts), width_, gap);
    append(body, notes(width_));
    return stripsOf(heading, std::move(body));
}

} // namespace chalkgrid::ui
