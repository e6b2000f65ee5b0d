#include "ui/export/box.h"

#include "ui/look/theme.h"

#include <QTextLayout>

#include <cmath>

namespace chalkgrid::ui {
namespace {

Box lineUp(Boxes boxes, double gap, Qt::Orientation orientation) {
    std::erase_if(boxes, [](const Box& box) { return box.size.isNull(); });
    std::vector<QPointF> corners;
    QPointF next;
    QSizeF size(0, 0);
    for (const Box& box : boxes) {
        corners.push_back(next);
        size = size.expandedTo(box.size + QSizeF(next.x(), next.y()));
        next += orientation == Qt::Horizontal ? QPointF(box.size.width() + gap, 0)
                                              : QPointF(0, box.size.height() + gap);
    }
    return {size, [parts = std::move(boxes), places = std::move(corners)](QPainter& painter) {
                for (std::size_t i = 0; i < parts.size(); ++i) {
                    parts[i].paintAt(painter, places[i]);
                }
            }};
}

QFont fontOf(const Lettering& lettering, const QString& text) {
    QFont font = textFont(lettering.pixels, lettering.weight);
    // Shaping would turn a typed -> into an arrow, so it is left to the scripts that cannot do without.
    if (std::ranges::all_of(text, [](QChar letter) {
            return letter.script() <= QChar::Script_Cyrillic && !letter.isMark();
        })) {
        font.setStyleStrategy(QFont::PreferNoShaping);
    }
    // Hinting would measure for a screen.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

void Box::paintAt(QPainter& painter, QPointF corner) const {
    if (paint) {
        painter.save();
        painter.translate(corner);
        paint(painter);
        painter.restore();
    }
}

Box rowOf(Boxes boxes, double gap) {
    return lineUp(std::move(boxes), gap, Qt::Horizontal);
}

Box columnOf(Boxes boxes, double gap) {
    return lineUp(std::move(boxes), gap, Qt::Vertical);
}

Boxes rowsOf(Boxes boxes, double width, double gap) {
    Boxes rows;
    for (Box& box : boxes) {
        if (!rows.empty() && rows.back().size.width() + gap + box.size.width() <= width) {
            rows.back() = rowOf({std::move(rows.back()), std::move(box)}, gap);
        } else {
            rows.push_back(std::move(box));
        }
    }
    return rows;
}

Box widened(Box box, double width) {
    box.size.setWidth(std::max(box.size.width(), width));
    return box;
}

Boxes linesOf(const QString& text, const Lettering& lettering, double width, int mostLines) {
    const QFont font = fontOf(lettering, text);
    const QFontMetricsF metrics(font);
    const QString all = printable(text).trimmed().replace(u'\n', QChar::LineSeparator);
    QTextLayout layout(all, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);

    Boxes lines;
    layout.beginLayout();
    while (!all.isEmpty() && std::ssize(lines) < mostLines) {
        QTextLine line = layout.createLine();
        if (!line.isValid()) {
            break;
        }
        line.setLineWidth(width);
        const QString words =
            std::ssize(lines) + 1 < mostLines
                ? all.mid(line.textStart(), line.textLength()).trimmed()
                : metrics.elidedText(all.mid(line.textStart(), line.textLength() + 200).simplified(),
                                     Qt::ElideRight, width);
        const double height = std::round(lettering.pixels * (words.isEmpty() ? 0.5 : 1.4));
        const QPointF baseline(0, std::round((height + metrics.capHeight()) / 2));
        lines.push_back({{std::min(width, std::ceil(metrics.horizontalAdvance(words))), height},
                         [words, font, baseline, colour = lettering.colour](QPainter& painter) {
                             painter.setFont(font);
                             painter.setPen(colour);
                             painter.drawText(baseline, words);
                         }});
    }
    layout.endLayout();
    return lines;
}

Box textOf(const QString& text, const Lettering& lettering, double width, int mostLines) {
    return columnOf(linesOf(text, lettering, width, mostLines));
}

QString printable(const QString& text) {
    QString kept = QString::fromUtf8(text.toUtf8()).replace(u'\t', u' ');
    return kept.removeIf([](QChar character) {
        return character != u'\n' &&
               (character.category() == QChar::Other_Control || character.isNonCharacter());
    });
}

} // namespace chalkgrid::ui
