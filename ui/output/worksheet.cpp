#include "ui/output/worksheet.h"

#include "ui/base/files.h"
#include "ui/output/sheet_question.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>

namespace chalkgrid::ui {
namespace {

/// At this size of a dot, the least that a board draws (a line of one, numbers of eleven) is fine but
/// legible.
constexpr int dotsPerInch = 120;
constexpr double margin = 66;
constexpr double footerHeight = 30;
constexpr double gap = SheetQuestion::gap;

const Lettering faint{13, QFont::Normal, QColor(0x44, 0x44, 0x44)};

Box rule(double width, double height, double thickness) {
    return {{width, height}, [=](QPainter& painter) {
                painter.fillRect(QRectF(0, height - thickness, width, thickness), Qt::black);
            }};
}

Box lineToWriteOn(const QString& label, double width) {
    const Box words = textOf(label, {16}, width);
    return rowOf({words, rule(width - words.size.width() - 8, words.size.height() - 3, 1)}, 8);
}

} // namespace

QPageSize::PageSizeId usualPaper() {
    const QLocale locale;
    const bool inches = locale.territory() == QLocale::UnitedStates || locale.territory() == QLocale::Canada;
    return inches ? QPageSize::Letter : QPageSize::A4;
}

Worksheet::Worksheet(const EntriesByGame& contents, WorksheetOptions options, const Progress& progress,
                     const std::stop_token& stop)
    : options_(std::move(options)), paper_(QPageSize::sizePixels(options_.paper, dotsPerInch)),
      room_(paper_ - QSizeF(2 * margin, 2 * margin + footerHeight)), pages_(1) {
    for (const Game* game : options_.games) {
        boards_ += contents.contains(game->id()) ? contents.at(game->id()).size() : 0;
    }
    addBlock({header()});
    for (const Game* game : options_.games) {
        if (const auto list = contents.find(game->id()); list != contents.end()) {
            addSection(*game, withAnswers(*game, list->second, stop), progress);
        }
    }
}

QString Worksheet::title() const {
    const QString heading = options_.heading.simplified();
    if (heading.isEmpty()) {
        return options_.answers ? tr("Answer key") : tr("Worksheet");
    }
    return options_.answers ? tr("Answer key: %1").arg(heading) : heading;
}

Box Worksheet::header() const {
    Box words = textOf(title(), {28, QFont::Bold}, room_.width(), 2);
    if (options_.answers) {
        return words;
    }
    const double dateWidth = 240;
    return columnOf({words, rowOf({lineToWriteOn(tr("Name"), room_.width() - dateWidth - gap),
                                   lineToWriteOn(tr("Date"), dateWidth)},
                                  gap)},
                    gap);
}

Box Worksheet::footer(int index) const {
    const Box number = textOf(tr("Page %1 of %2").arg(index + 1).arg(pageCount()), faint, room_.width());
    const double left = room_.width() - number.size.width();
    return rowOf({widened(textOf(title(), faint, left - gap, 1), left), number});
}

Box Worksheet::sectionHeading(const Game& game) const {
    return columnOf({textOf(game.title(), {20, QFont::DemiBold}, room_.width()),
                     rule(room_.width(), 1.5, 1.5),
                     textOf(options_.answers ? QString() : game.worksheetLegend(), {14}, room_.width(), 16)},
                    4);
}

void Worksheet::addSection(const Game& game, const Entries& list, const Progress& progress) {
    const double half = (room_.width() - gap) / 2;
    std::vector<Boxes> blocks;
    bool halfFree = false;
    for (const Entry& entry : list) {
        progress(questions_ + leftOut_, boards_);
        if (entry.scene->questionMoves().empty()) {
            ++leftOut_;
            continue;
        }
        const SheetQuestion question(entry, ++questions_, room_.width());
        Boxes strips = options_.answers ? question.answered(options_.notes) : question.asked(options_.titles);
        const bool narrow = strips.size() == 1 && strips.front().size.width() <= half;
        if (narrow && halfFree) {
            Box& left = blocks.back().front();
            left = rowOf({widened(left, half), strips.front()}, gap);
        } else {
            blocks.push_back(std::move(strips));
        }
        halfFree = narrow && !halfFree;
    }
    if (!blocks.empty()) {
        Box& first = blocks.front().front();
        first = columnOf({sectionHeading(game), first}, 14);
    }
    for (Boxes& block : blocks) {
        addBlock(std::move(block));
    }
}

void Worksheet::addBlock(Boxes strips) {
    double whole = 0;
    for (const Box& strip : strips) {
        whole += strip.size.height();
    }
    // A question is kept on one page, unless that would leave most of a page bare.
    const bool together = whole <= room_.height() && filled_ > room_.height() / 4;
    for (Box& strip : strips) {
        const bool opens = &strip == &strips.front();
        const double before = opens && filled_ > 0 ? gap : 0;
        if (filled_ > 0 &&
            filled_ + before + (opens && together ? whole : strip.size.height()) > room_.height()) {
            const Box note =
                opens ? Box()
                      : columnOf({textOf(tr("Continued from the page before"), faint, room_.width()),
                                  Box{{0, 8}}});
            pages_.push_back({note});
            filled_ = note.size.height();
        } else {
            pages_.back().push_back({{0, before}});
            filled_ += before;
        }
        filled_ += strip.size.height();
        pages_.back().push_back(std::move(strip));
    }
}

Box Worksheet::page(int index) const {
    return {paper_,
            [paper = paper_, body = columnOf(pages_.at(index)), foot = footer(index)](QPainter& painter) {
                painter.setRenderHint(QPainter::Antialiasing);
                body.paintAt(painter, {margin, margin});
                foot.paintAt(painter, {margin, paper.height() - margin - foot.size.height()});
            }};
}

void Worksheet::print(QPagedPaintDevice& device, const Progress& progress) const {
    const QPageRanges ranges = device.pageRanges();
    if (ranges.firstPage() > pageCount()) {
        throw FileError(tr("There is no page %1: the last is %2.").arg(ranges.firstPage()).arg(pageCount()));
    }
    const FileError refused(tr("The printer did not take the pages."));
    QPainter painter;
    if (!painter.begin(&device)) {
        throw refused;
    }
    const double scale = std::min(device.width() / paper_.width(), device.height() / paper_.height());
    painter.scale(scale, scale);
    bool started = false;
    for (int index = 0; index < pageCount(); ++index) {
        progress(index, pageCount());
        if (ranges.isEmpty() || ranges.contains(index + 1)) {
            if (std::exchange(started, true) && !device.newPage()) {
                throw refused;
            }
            page(index).paintAt(painter, {});
        }
    }
    if (!painter.end()) {
        throw refused;
    }
}

QByteArray Worksheet::toPdf(const QPageRanges& ranges, const Progress& progress) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(QStringLiteral("Chalkgrid"));
    writer.setTitle(printable(title()));
    writer.setResolution(dotsPerInch);
    writer.setPageSize(QPageSize(options_.paper));
    writer.setPageMargins({});
    writer.setPageRanges(ranges);
    print(writer, progress);
    return buffer.data();
}

} // namespace chalkgrid::ui
