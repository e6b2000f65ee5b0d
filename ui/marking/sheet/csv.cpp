#include "ui/marking/sheet/csv.h"

#include "ui/base/files.h"
#include "ui/base/text.h"

#include <QCoreApplication>

#include <csv.h>

namespace chalkgrid::ui {
namespace {

QString asCell(QString text, bool alwaysQuoted, QStringView special) {
    const QString start = text.trimmed().left(1);
    if (text.startsWith('\t') || text.startsWith('\r') ||
        (!start.isEmpty() && QString("=+-@").contains(start))) {
        text.prepend('\'');
    }
    const bool isQuoted =
        alwaysQuoted || std::ranges::any_of(text, [&](QChar c) { return special.contains(c); });
    return isQuoted ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace

QByteArray csvOf(const QList<QStringList>& table) {
    // Without the byte-order mark, Excel garbles names that are not ASCII.
    QString csv(QChar::ByteOrderMark);
    for (QStringList row : table) {
        for (QString& cell : row) {
            // Moodle wants a lone dash for a date, and that is no formula.
            cell = cell == u"-" ? cell : asCell(cell, false, u",;\"\t\r\n");
        }
        csv += row.join(',') + "\r\n";
    }
    return csv.toUtf8();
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
    // The one that parts the headings most.
    const std::array separators{',', ';', '\t'};
    separator_ = std::ranges::max(separators, {}, [this](char separator) {
        separator_ = separator;
        parse();
        return rows_.value(0).size();
    });
    parse();
}

void CsvFile::parse() {
    struct RowSoFar {
        QStringList row;
        QList<Span> spans;
        qsizetype start = 0;
        qsizetype at = 0;
        bool hasEnded = false;
    } reading;
    const auto endCell = [](void* cell, std::size_t size, void* data) {
        auto& own = *static_cast<RowSoFar*>(data);
        own.row << asText({static_cast<const char*>(cell), static_cast<qsizetype>(size)});
        own.spans << Span{std::exchange(own.start, own.at + 1), own.at};
    };
    const auto endRow = [](int /*character*/, void* data) {
        auto& own = *static_cast<RowSoFar*>(data);
        own.start = own.at + 1;
        own.hasEnded = true;
    };
    rows_.clear();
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
                rows_ << reading.row;
                spans_ << reading.spans;
            }
            reading.row.clear();
            reading.spans.clear();
        }
    }
    csv_free(&parser);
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
        const QString cell =
            asCell(words, span.start < span.end && text_[span.start] == '"', QString(separator_) + "\"\r\n");
        text += text_.mid(copied, span.start - copied) +
                QByteArray(std::max<qsizetype>(lacking, 0), separator_) +
                (encoding_ == QStringConverter::Latin1 ? cell.toLatin1() : cell.toUtf8());
        copied = span.end;
        last = place;
    }
    text += text_.mid(copied);
    return mark_ + (mark_.isEmpty() || encoding_ == QStringConverter::Utf8
                        ? text
                        : QByteArray(QStringEncoder(encoding_)(QString::fromUtf8(text))));
}

} // namespace chalkgrid::ui
