#include "ui/output/box.h"

#include "ui/model/paint/theme.h"

#include <QCoreApplication>
#include <QGlyphRun>
#include <QTextLayout>

#include <set>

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
    font.setStyleStrategy(QFont::PreferDefault);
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

struct Stretch {
    qsizetype start = 0;
    qsizetype length = 0;
};

/// A piece at a time, since for every line Qt measures all the rest of an unbroken word.
std::vector<Stretch> breaksIn(const QString& text, const QFont& font, double width, int mostLines) {
    constexpr qsizetype pieceLength = 1000;
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    std::vector<Stretch> lines;
    for (qsizetype from = 0; from < text.size() && std::ssize(lines) < mostLines;) {
        QTextLayout layout(text.mid(from, pieceLength), font);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines.push_back({from + line.textStart(), line.textLength()});
        }
        layout.endLayout();
        // The piece's last line may go on in the next.
        if (from + pieceLength < text.size() && layout.lineCount() > 1) {
            lines.pop_back();
        }
        from = lines.back().start + lines.back().length;
    }
    lines.resize(std::min<std::size_t>(lines.size(), mostLines));
    return lines;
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
    Boxes lines;
    for (const auto [start, length] : breaksIn(all, font, width, mostLines)) {
        const QString words =
            std::ssize(lines) + 1 < mostLines
                ? all.mid(start, length).trimmed()
                : metrics.elidedText(all.mid(start, length + 200).simplified(), Qt::ElideRight, width);
        const double height = std::round(lettering.pixels * (words.isEmpty() ? 0.5 : 1.4));
        const QPointF baseline(0, std::round((height + metrics.capHeight()) / 2));
        lines.push_back({{std::min(width, std::ceil(metrics.horizontalAdvance(words))), height},
                         [words, font, baseline, colour = lettering.colour](QPainter& painter) {
                             painter.setFont(font);
                             painter.setPen(colour);
                             painter.drawText(baseline, words);
                         }});
    }
    return lines;
}

Box textOf(const QString& text, const Lettering& lettering, double width, int mostLines) {
    return columnOf(linesOf(text, lettering, width, mostLines));
}

QString warningOfMissingGlyphs(const QString& text) {
    const QList<uint> characters = printable(text).toUcs4();
    const std::set<char32_t> distinct(characters.begin(), characters.end());
    QStringList missing;
    for (const char32_t character : distinct) {
        if (QChar::isSpace(character) || QChar::category(character) == QChar::Other_Format) {
            continue;
        }
        QFont font = textFont(16);
        font.setStyleStrategy(QFont::PreferDefault);
        QTextLayout layout(QString::fromUcs4(&character, 1), font);
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        if (std::ranges::any_of(layout.glyphRuns(),
                                [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); })) {
            missing << "U+" + QString::number(character, 16).toUpper().rightJustified(4, u'0');
        }
    }
    constexpr qsizetype mostNamed = 5;
    return missing.isEmpty()
               ? QString()
               : QCoreApplication::translate(
                     "Box",
                     "No font here has %1, so boxes stand in their place. Install a font that has them.")
                     .arg(missing.mid(0, mostNamed).join(", ") + (missing.size() > mostNamed ? ", …" : ""));
}

QString printable(const QString& text) {
    QString kept = QString::fromUtf8(text.toUtf8()).replace(u'\t', u' ');
    return kept.removeIf([](QChar character) {
        return character != u'\n' &&
               (character.category() == QChar::Other_Control || character.isNonCharacter());
    });
}

} // namespace chalkgrid::ui
