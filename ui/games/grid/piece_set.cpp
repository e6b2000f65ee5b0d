#include "ui/games/grid/piece_set.h"

#include "ui/model/paint/overlay_art.h"
#include "ui/runner/languages/source_file.h"

#include <QPainterPath>
#include <QThreadStorage>

#include <numbers>
#include <set>

namespace chalkgrid::ui {
namespace {

using Shape = PieceSet::Shape;

/// With every other corner at `inner`, which makes a star.
QPolygonF cornersRound(int count, double outer, double inner, double drop = 0) {
    QPolygonF corners;
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * i / count;
        corners << QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? outer : inner) +
                       QPointF(0, drop);
    }
    return corners;
}

QPainterPath stroked(const QList<QLineF>& lines, double width) {
    QPainterPath path;
    for (const QLineF& line : lines) {
        path.moveTo(line.p1());
        path.lineTo(line.p2());
    }
    return QPainterPathStroker(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap)).createStroke(path);
}

QPainterPath softened(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path.united(QPainterPathStroker(QPen(Qt::black, 70, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
                           .createStroke(path));
}

/// In a cell 1,000 wide round the origin, which is large enough for curves to stay smooth when paths are
/// joined.
QPainterPath outlineOf(Shape shape) {
    QPainterPath path;
    switch (shape) {
    case Shape::Disc: path.addEllipse({0, 0}, 360, 360); return path;
    case Shape::Triangle: return softened(cornersRound(3, 380, 380, 80));
    case Shape::Diamond: return softened(cornersRound(4, 380, 320));
    case Shape::Star: return softened(cornersRound(10, 380, 170, 30));
    case Shape::Cross: return stroked({{-240, -240, 240, 240}, {-240, 240, 240, -240}}, 150).simplified();
    case Shape::Ring:
        path.addEllipse({0, 0}, 350, 350);
        path.addEllipse({0, 0}, 210, 210);
        return path;
    case Shape::Hexagon: return softened(cornersRound(6, 360, 360));
    case Shape::Flag:
        return softened(QPolygonF({{-190, -320}, {300, -140}, {-190, 40}}))
            .united(stroked({{-200, -330, -200, 340}}, 85));
    case Shape::Crown:
        return softened(QPolygonF(
            {{-320, -170}, {-150, 20}, {0, -280}, {150, 20}, {320, -170}, {240, 260}, {-240, 260}}));
    case Shape::Mine:
        path.addEllipse({0, 0}, 255, 255);
        return path.united(stroked(
            {{-350, 0, 350, 0}, {0, -350, 0, 350}, {-235, -235, 235, 235}, {-235, 235, 235, -235}}, 75));
    default: path.addRoundedRect(-450, -450, 900, 900, 100, 100); return path;
    }
}

QColor colourIn(const Theme& theme, const QString& name) {
    const bool isDark = theme.window.lightness() < 100;
    const std::array own{theme.accent,
                         theme.orange,
                         theme.green,
                         QColor(isDark ? 0xC79BF2 : 0x7B3FB5),
                         theme.bad,
                         QColor(isDark ? 0xF2D24B : 0xE0A400),
                         QColor(isDark ? 0x4FD6D6 : 0x00838F),
                         theme.slate};
    if (const qsizetype index = PieceSet::colourNames().indexOf(name); index >= 0) {
        return own.at(index);
    }
    // The teacher's own must still stand out from the board.
    const QColor colour = QColor(name).toRgb();
    return isDark && colour.lightness() < 110 ? overlay_art::blend(colour, Qt::white, 0.45) : colour;
}

std::optional<Shape> shapeNamed(const QString& name) {
    const QString plain = name.toLower();
    const qsizetype index =
        PieceSet::shapeNames().indexOf(plain == u"circle" || plain == u"dot" ? "disc" : plain);
    return index < 0 ? std::nullopt : std::optional(static_cast<Shape>(index));
}

void paintDetail(QPainter& painter, Shape shape, const QColor& ink) {
    if (shape == Shape::Bricks) {
        const auto at = [](double x, double y) { return QPointF(x * 300 - 450, y * 300 - 450); };
        painter.setPen(QPen(withAlpha(ink, 0.4), 24, Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(QList<QLineF>{{at(0, 1), at(3, 1)},
                                        {at(0, 2), at(3, 2)},
                                        {at(1.5, 0), at(1.5, 1)},
                                        {at(0.75, 1), at(0.75, 2)},
                                        {at(2.25, 1), at(2.25, 2)},
                                        {at(1.5, 2), at(1.5, 3)}});
    } else if (shape == Shape::Mine) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(Qt::white, 0.7));
        painter.drawEllipse(QPointF(-85, -85), 60, 60);
    } else if (shape == Shape::Crown) {
        painter.setPen(QPen(withAlpha(ink, 0.6), 36, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(-190, 170, 190, 170);
    }
}

} // namespace

const QStringList& PieceSet::shapeNames() {
    static const QStringList names{"disc",  "triangle", "diamond", "star",   "cross",
                                   "ring",  "hexagon",  "square",  "bricks", "flag",
                                   "crown", "mine",     "text",    "letter", "none"};
    return names;
}

const QStringList& PieceSet::colourNames() {
    static const QStringList names{"blue", "orange", "green", "purple", "red", "yellow", "teal", "slate"};
    return names;
}

PieceSet::PieceSet(const ExerciseDefinition& definition)
    : numbers_(definition.form.numbers), looks_(definition.looks.size()) {
    chooseShapes(definition);
    chooseColours(definition);
    for (Look& look : looks_) {
        look.isLabelled =
            look.shape < Shape::Text && std::ranges::count(looks_, look.shape, &Look::shape) > 1;
    }
}

void PieceSet::chooseShapes(const ExerciseDefinition& definition) {
    const auto isWritten = [](const QString& text) {
        return text.contains(codePattern(R"(\A\w+\z)")) && text != u"_";
    };
    std::set<Shape> taken;
    int written = 0;
    for (std::size_t i = 0; i < looks_.size(); ++i) {
        looks_[i].text = QString::fromStdString(definition.form.palette[i].text);
        written += isWritten(looks_[i].text) ? 1 : 0;
        taken.insert(shapeNamed(definition.looks[i].shape).value_or(Shape::None));
    }
    for (std::size_t i = 0; i < looks_.size(); ++i) {
        Look& look = looks_[i];
        const QString& named = definition.looks[i].shape;
        if (const std::optional<Shape> shape = shapeNamed(named)) {
            look.shape = *shape;
            continue;
        }
        if (!named.isEmpty()) {
            notes_ << tr("There is no shape “%1”, so another is drawn. The shapes are: %2.")
                          .arg(named, shapeNames().join(", "));
        }
        if (i == 0 && !definition.form.isAlphabet()) {
            look.shape = Shape::None;
        } else if (isWritten(look.text)) {
            look.shape = written > 8 && look.text.size() == 1 ? Shape::Letter : Shape::Text;
        } else if (look.text == u"#" && !taken.contains(Shape::Square)) {
            look.shape = Shape::Square;
        } else {
            look.shape = Shape::Disc;
            while (look.shape < Shape::Text && taken.contains(look.shape)) {
                look.shape = static_cast<Shape>(static_cast<int>(look.shape) + 1);
            }
        }
        taken.insert(look.shape);
    }
}

void PieceSet::chooseColours(const ExerciseDefinition& definition) {
    QStringList free = colourNames();
    QStringList wanted;
    for (std::size_t i = 0; i < looks_.size(); ++i) {
        // A piece that is called red is red.
        const QString name =
            QString::fromStdString(definition.form.palette[i].name).toLower().section(u' ', 0, 0);
        const QString given = definition.looks[i].colour.toLower();
        wanted << (given.isEmpty() && colourNames().contains(name) ? name : given);
        free.removeAll(wanted.back());
    }
    for (std::size_t i = 0; i < looks_.size(); ++i) {
        Look& look = looks_[i];
        look.colour = wanted[static_cast<qsizetype>(i)];
        if (colourNames().contains(look.colour) || QColor(look.colour).isValid()) {
            continue;
        }
        if (!look.colour.isEmpty()) {
            notes_ << tr("There is no colour “%1”, so another is used. Write #rrggbb, or one of: %2.")
                          .arg(look.colour, colourNames().join(", "));
        }
        free = free.isEmpty() ? colourNames() : free;
        look.colour = look.shape == Shape::None || look.shape == Shape::Letter ? QString()
                      : look.text == u"#" && free.removeOne("slate")           ? "slate"
                                                                               : free.takeFirst();
    }
}

QString PieceSet::describe(int piece) const {
    if (looks_[piece].isLabelled) {
        return {};
    }
    return QStringList{tr("a disc"),       tr("a triangle"), tr("a diamond"), tr("a star"),
                       tr("a cross"),      tr("a ring"),     tr("a hexagon"), tr("a square"),
                       tr("a brick wall"), tr("a flag"),     tr("a crown"),   tr("a spiked ball")}
        .value(static_cast<int>(shapeOf(piece)), isBlank(piece) ? tr("an empty cell") : QString());
}

void PieceSet::paintText(QPainter& painter, const QRectF& cell, const QString& text, const QColor& colour) {
    const double pixels =
        cell.height() * std::min(0.48, 1.1 / static_cast<double>(std::max<qsizetype>(1, text.size())));
    if (pixels >= 4) {
        painter.setFont(textFont(pixels, QFont::DemiBold));
        const QFontMetricsF metrics(painter.font());
        painter.setPen(colour);
        painter.drawText(cell.center() + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2,
                         text);
    }
}

void PieceSet::paintNumber(QPainter& painter, const QRectF& cell, const Theme& theme, int number) const {
    const double furthest = std::max({1, std::abs(numbers_->least), std::abs(numbers_->most)});
    // By the root, so that the small numbers of a wide range differ too.
    const double depth = std::pow(std::min(1.0, std::abs(number) / furthest), 0.6);
    const bool isPrint = &theme == &themeOf(ThemeKind::Print);
    const QColor shade = overlay_art::blend(theme.surface,
                                            isPrint      ? theme.text
                                            : number < 0 ? theme.orange
                                                         : theme.accent,
                                            number == 0 ? 0
                                            : isPrint   ? 0.3 * depth
                                                        : 0.08 + 0.5 * depth);
    const double inset = cell.width() * 0.04;
    if (cell.width() < 9) {
        painter.fillRect(cell, shade);
    } else if (number != 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(shade);
        painter.drawRoundedRect(cell.adjusted(inset, inset, -inset, -inset), 2.5 * inset, 2.5 * inset);
    }
    paintText(painter, cell, QString::number(number).replace(u'-', u'−'),
              number == 0 ? theme.mutedText : theme.text);
}

void PieceSet::paint(QPainter& painter, const QRectF& cell, const Theme& theme, int piece) const {
    if (numbers_) {
        paintNumber(painter, cell, theme, piece);
        return;
    }
    // A path caches as it is drawn, so threads cannot share one.
    static QThreadStorage<std::vector<QPainterPath>> ofEachThread;
    std::vector<QPainterPath>& outlines = ofEachThread.localData();
    while (std::ssize(outlines) <= static_cast<int>(Shape::Text)) {
        outlines.push_back(outlineOf(static_cast<Shape>(outlines.size())));
    }
    const Look& look = looks_[piece];
    const bool isPrint = &theme == &themeOf(ThemeKind::Print);
    if (look.shape == Shape::Letter) {
        paintText(painter, cell, look.text,
                  isPrint || look.colour.isEmpty() ? theme.text : colourIn(theme, look.colour));
    }
    if (look.shape >= Shape::Letter) {
        return;
    }
    const bool isTile =
        look.shape == Shape::Text || look.shape == Shape::Bricks || look.shape == Shape::Square;
    const QColor colour = !isPrint ? colourIn(theme, look.colour)
                          : look.shape == Shape::Text || look.isLabelled
                              ? (piece % 2 == 0 ? theme.accentWash : theme.slate)
                          : isTile || piece % 2 == 0 ? theme.deepGreen
                                                     : theme.mutedText;
    if (isTile && cell.width() < 9) {
        painter.fillRect(cell, colour);
        return;
    }
    const QColor ink = isPrint ? theme.text
                       : look.colour == u"yellow" || !colourNames().contains(look.colour)
                           ? overlay_art::inkOn(colour)
                           : theme.onPiece;
    const double scale = cell.width() / 1000;
    const QTransform before = painter.transform();
    painter.setTransform(QTransform(scale, 0, 0, scale, cell.center().x(), cell.center().y()), true);
    painter.setPen(isPrint || colour.lightness() > 225 ? QPen(theme.text, std::max(20.0, 1 / scale))
                                                       : QPen(Qt::NoPen));
    painter.setBrush(colour);
    painter.drawPath(outlines[static_cast<int>(look.shape)]);
    if (cell.width() >= 14) {
        paintDetail(painter, look.shape, ink);
    }
    painter.setTransform(before);
    if (look.shape == Shape::Text) {
        paintText(painter, cell, look.text, ink);
    } else if (look.isLabelled) {
        const double inset = cell.width() * 0.15;
        const bool isHollow =
            look.shape == Shape::Ring || look.shape == Shape::Cross || look.shape == Shape::Flag;
        paintText(painter, cell.adjusted(inset, inset, -inset, -inset), look.text,
                  isHollow ? theme.text : ink);
    }
}

} // namespace chalkgrid::ui
