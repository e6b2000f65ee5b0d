#include "ui/marking/sheet/csv.h"

#include "ui/base/files.h"
#include "ui/base/text.h"

#include <QCoreApplication>

#include <csv.h>

namespace chalkgrid::ui {
namespace {

QByteArray asCell(QByteArray bytes, bool alwaysQuoted, const QByteArray& special) {
    const bool isQuoted =
        alwaysQuoted || std::ranges::any_of(bytes, [&](char c) { return special.contains(c); });
    return isQuoted ? '"' + bytes.replace('"', "\"\"") + '"' : bytes;
}

bool looksLikeFormula(const QString& text) {
    const QString start = text.trimmed().left(1);
    // Moodle wants a lone dash for a date.
    return text != u"-" && (text.startsWith('\t') || text.startsWith('\r') ||
                            (!start.isEmpty() && QString("=+-@").contains(start)));
}

} // namespace

QByteArray csvOf(const QList<QStringList>& table) {
    // Without the byte-order mark, Excel garbles names that are not ASCII.
    QByteArray csv = QString(QChar::ByteOrderMark).toUtf8();
    for (const QStringList& row : table) {
        QByteArrayList cells;
        for (const QString& cell : row) {
            cells << asCell((looksLikeFormula(cell) ? u'\'' + cell : cell).toUtf8(), false, ",;\"\t\r\n");
        }
        csv += cells.join(',') + "\r\n";
    }
    return csv;
}

CsvFile::CsvFile(const QByteArray& bytes) : encoding_(encodingOf(bytes)) {
    if (QStringConverter::encodingForData(bytes)) {
        mark_ = QStringEncoder(encoding_)(QString(QChar::ByteOrderMark));
    }
    const bool isBytewise = encoding_ == QStringConverter::Utf8 || encoding_ == QStringConverter::Latin1;
    text_ = isBytewise ? bytes.mid(mark_.size()) : asText(bytes).toUtf8();
    if (text_.contains('\0')) {
        throw FileError(
            QCoreApplication::translate("CsvFile", "It is not a CSV file. Export the grades as CSV."));
    }
    // The one that parts most rows alike, since a title may stand above the headings.
    const std::array separators{',', ';', '\t'};
    separator_ = std::ranges::max(separators, {}, [this](char separator) {
        separator_ = separator;
        parse();
        std::map<qsizetype, int> counts;
        for (const QStringList& row : rows_.mid(0, 12)) {
            counts[row.size()] += row.size() > 1 ? 1 : 0;
        }
        std::pair<int, qsizetype> best;
        for (const auto& [width, count] : counts) {
            best = std::max(best, std::pair(count, width));
        }
        return best;
    });
    parse();
}

void CsvFile::parse() {
    struct RowSoFar {
        QByteArrayList row;
        QList<Span> spans;
        qsizetype start = 0;
        qsizetype at = 0;
        bool hasEnded = false;
    } reading;
    const auto endCell = [](void* cell, std::size_t size, void* data) {
        auto& own = *static_cast<RowSoFar*>(data);
        own.row << QByteArray(static_cast<const char*>(cell), static_cast<qsizetype>(size));
        own.spans << Span{std::exchange(own.start, own.at + 1), own.at};
    };
    const auto endRow = [](int /*character*/, void* data) {
        auto& own = *static_cast<RowSoFar*>(data);
        own.start = own.at + 1;
        own.hasEnded = true;
    };
    rows_.clear();
    bytes_.clear();
    spans_.clear();
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, separator_);
    // A byte at a time, since libcsv does not tell where a cell ends.
    for (; reading.at <= text_.size(); ++reading.at) {
        if (reading.at < text_.size()) {
            csv_parse(&parser, text_.constData() + reading.at, 1, endCell, endRow, &reading);
        } else {
            csv_fini(&parser, endCell, endRow, &reading);
        }
        if (std::exchange(reading.hasEnded, false)) {
            if (!reading.row.isEmpty() && !(rows_.isEmpty() && reading.row.front().startsWith("sep="))) {
                std::ranges::transform(reading.row, std::back_inserter(rows_.emplace_back()), asText);
                bytes_ << reading.row;
                spans_ << reading.spans;
            }
            reading.row.clear();
            reading.spans.clear();
        }
    }
    csv_free(&parser);
}

QByteArray CsvFile::encoded(const QString& text) const {
    if (encoding_ != QStringConverter::Latin1) {
        return text.toUtf8();
    }
    // Such a file is read as Windows writes it, with quotation marks and dashes where Latin-1 has none.
    QByteArray bytes = text.toLatin1();
    for (int code = 0x80; code < 0xa0; ++code) {
        const QChar character = asText(QByteArray(1, static_cast<char>(code))).front();
        for (qsizetype at = -1; (at = text.indexOf(character, at + 1)) >= 0;) {
            bytes[at] = static_cast<char>(code);
        }
    }
    return bytes;
}

QByteArray CsvFile::with(const Changes& changes) const {
    QByteArray text;
    qsizetype copied = 0;
    std::pair<qsizetype, qsizetype> last{-1, 0};
    for (const auto& [place, words] : changes) {
        const auto [row, column] = place;
        const QList<Span>& spans = spans_[row];
        // A row may stop short of the cell.
        const Span span = column < spans.size() ? spans[column] : Span{spans.back().end, spans.back().end};
        const qsizetype lacking = column - std::max(spans.size() - 1, last.first == row ? last.second : 0);
        const QByteArray cell = asCell(words, span.start < span.end && text_[span.start] == '"',
                                       separator_ + QByteArray("\"\r\n"));
        text += text_.mid(copied, span.start - copied) +
                QByteArray(std::max<qsizetype>(lacking, 0), separator_) + cell;
        copied = span.end;
        last = place;
    }
    text += text_.mid(copied);
    return mark_ + (mark_.isEmpty() || encoding_ == QStringConverter::Utf8
                        ? text
                        : QByteArray(QStringEncoder(encoding_)(QString::fromUtf8(text))));
}

} // namespace chalkgrid::ui
