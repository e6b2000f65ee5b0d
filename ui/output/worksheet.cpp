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
    const QLocale locale = QLocale::system();
    const bool inches = locale.territory() == QLocale::UnitedStates || locale.territory() == QLocale::Canada;
    return inches ? QPageSize::Letter : QPageSize::A4;
}

Worksheet::Worksheet(Slides slides, WorksheetOptions options, const Progress& progress, const StopToken& stop)
    : options_(std::move(options)), paper_(QPageSize::sizePixels(options_.paper, dotsPerInch)),
      room_(paper_ - QSizeF(2 * margin, 2 * margin + footerHeight)), pages_(1) {
    slides = posed(withAnswers(std::move(slides), stop), stop);
    leftOut_ = static_cast<int>(
        std::erase_if(slides, [](const Slide& slide) { return slide.questionMoves().empty(); }));
    if (options_.version == WorksheetOptions::Version::B) {
        slides = mirrored(std::move(slides), stop);
    }
    Games games;
    QString words = options_.heading;
    for (const Slide& slide : slides) {
        const Entry& entry = slide.entry;
        words += entry.asking.question + (options_.answers ? entry.asking.answer : QString()) +
                 (options_.answers || options_.titles ? entry.title : QString()) +
                 (options_.answers && options_.notes ? entry.notes : QString());
        if (std::ranges::count(games, slide.board.game) == 0) {
            games.push_back(slide.board.game);
            words += slide.game().title() + slide.game().worksheetLegend() +
                     slide.question(slide.questionMoves().front()).prompt;
        }
    }
    glyphWarning_ = warningOfMissingGlyphs(words);
    addBlock({header()});
    addLegends(games);
    addQuestions(slides, games.size() > 1, progress);
}

Slides Worksheet::mirrored(Slides slides, const StopToken& stop) {
    Slides others = slides;
    for (Slide& other : others) {
        // A teacher's own words may speak of left and right.
        if (other.entry.asking.question.trimmed().isEmpty() &&
            other.entry.asking.answer.trimmed().isEmpty()) {
            other.entry.scene = other.scene().mirrored();
        }
    }
    others = posed(withAnswers(std::move(others), stop), stop);
    for (std::size_t i = 0; i < slides.size(); ++i) {
        // An exercise may reject the mirror image.
        if (others[i].entry.scene == slides[i].entry.scene ||
            others[i].questionMoves().size() != slides[i].questionMoves().size()) {
            others[i] = slides[i];
            ++unmirrored_;
        }
    }
    return others;
}

QStringList Worksheet::warnings() const {
    QStringList all;
    if (leftOut_ > 0) {
        all << tr("Boards left out, as they ask nothing: %1.").arg(leftOut_);
    }
    if (unmirrored_ > 0) {
        all << tr("Boards as in version A, since they have your own question or their mirror image has no "
                  "answer: %L1.")
                   .arg(unmirrored_);
    }
    if (!glyphWarning_.isEmpty()) {
        all << glyphWarning_;
    }
    return all;
}

QString Worksheet::title() const {
    const QString heading = options_.heading.simplified();
    const QString usual = heading.isEmpty()  ? (options_.answers ? tr("Answer key") : tr("Worksheet"))
                          : options_.answers ? tr("Answer key: %1").arg(heading)
                                             : heading;
    // In front, where a long heading cannot push it out.
    return options_.version == WorksheetOptions::Version::Only
               ? usual
               : tr("%1 · %2").arg(options_.version == WorksheetOptions::Version::A ? tr("A") : tr("B"),
                                   usual);
}

Box Worksheet::header() const {
    Box words = textOf(title(), {28, QFont::Bold}, room_.width(), 2);
    if (options_.answers) {
        const bool isMirrored = options_.version == WorksheetOptions::Version::B;
        return columnOf({words, textOf(isMirrored ? tr("The titles and notes were written for version A, "
                                                       "where left and right are exchanged.")
                                                  : QString(),
                                       faint, room_.width())});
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

void Worksheet::addLegends(const Games& games) {
    if (options_.answers || games.empty()) {
        return;
    }
    double nameWidth = 104;
    for (const Game* game : games) {
        nameWidth = std::max(nameWidth, textOf(game->title(), {14, QFont::DemiBold}, 180).size.width() + 10);
    }
    Boxes strips;
    for (const Game* game : games) {
        strips.push_back(
            columnOf({rowOf({widened(textOf(game->title(), {14, QFont::DemiBold}, nameWidth - 8), nameWidth),
                             textOf(game->worksheetLegend(), {14}, room_.width() - nameWidth, 16)}),
                      Box{{0, 4}}}));
    }
    strips.back() = columnOf({strips.back(), rule(room_.width(), 6, 1.5)});
    addBlock(std::move(strips));
}

void Worksheet::addQuestions(const Slides& slides, bool namesGames, const Progress& progress) {
    const double half = (room_.width() - gap) / 2;
    Boxes row; // A lone strip, beside which another may fit.
    const auto endRow = [&] {
        if (!row.empty()) {
            addBlock(std::exchange(row, {}));
        }
    };
    for (const Slide& slide : slides) {
        progress(questions_, std::ssize(slides));
        const SheetQuestion question(slide, ++questions_, room_.width(), namesGames);
        Boxes strips = options_.answers ? question.answered(options_.notes) : question.asked(options_.titles);
        if (strips.size() == 1 && !row.empty() &&
            row.front().size.width() + gap + strips.front().size.width() <= room_.width()) {
            const double left = std::min(half, room_.width() - gap - strips.front().size.width());
            row = {widened(rowOf({widened(row.front(), left), strips.front()}, gap), room_.width())};
            continue;
        }
        endRow();
        row = std::move(strips);
        if (row.size() > 1) {
            endRow();
        }
    }
    endRow();
}

void Worksheet::addBlock(Boxes strips) {
    double whole = 0;
    for (const Box& strip : strips) {
        whole += strip.size.height();
    }
    // A question is kept on one page, unless that would leave a quarter of a page bare.
    const bool together = whole <= room_.height() && filled_ > room_.height() * 3 / 4;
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
