#pragma once

#include <QStringConverter>
#include <QStringList>

#include <map>

namespace chalkgrid::ui {

/// In UTF-8, with commas. No cell of it is taken for a formula by a spreadsheet.
[[nodiscard]] QByteArray csvOf(const QList<QStringList>& table);

/// Somebody else's CSV file, in which cells can be changed while every other byte stays.
class CsvFile {
public:
    /// Throws FileError.
    explicit CsvFile(const QByteArray& bytes);

    /// Without the blank lines.
    [[nodiscard]] const QList<QStringList>& rows() const { return rows_; }
    [[nodiscard]] char separator() const { return separator_; }

    /// A cell as it is in the file, without its quotes.
    [[nodiscard]] QByteArray bytesAt(qsizetype row, qsizetype column) const {
        return bytes_[row].value(column);
    }
    /// Text for a cell, as `bytesAt` would give it.
    [[nodiscard]] QByteArray encoded(const QString& text) const;

    using Changes = std::map<std::pair<qsizetype, qsizetype>, QByteArray>; ///< By row and column.
    [[nodiscard]] QByteArray with(const Changes& changes) const;

private:
    struct Span {
        qsizetype start = 0;
        qsizetype end = 0;
    };

    void parse();

    QByteArray mark_;
    QStringConverter::Encoding encoding_;
    QByteArray text_; ///< Without the mark, and in UTF-8 where the file is in UTF-16.
    char separator_ = ',';
    QList<QStringList> rows_;
    QList<QByteArrayList> bytes_;
    QList<QList<Span>> spans_;
};

} // namespace chalkgrid::ui
