#pragma once

#include <QWidget>

class QTableWidget;

namespace chalkgrid::ui {

/// A short list of things with a few fields each.
class ItemTable : public QWidget {
    Q_OBJECT

public:
    struct Column {
        QString heading;
        int width = 0;       ///< At least. 0 to share what is left.
        QStringList choices; ///< For a list to choose from, whose first item stands for an empty text.
        QString placeholder;
        QStringList values; ///< The texts that the other choices stand for, in any language.
        enum class Use : std::uint8_t { Field, Button, Hidden } use = Use::Field;
    };

    /// `add` stands beside the name.
    ItemTable(const QString& name, std::vector<Column> columns, QWidget* add);

    [[nodiscard]] QList<QStringList> rows() const;
    void setRows(const QList<QStringList>& rows);
    /// Like setRows, but it keeps the fields that it can, and with them the focus.
    void offer(const QList<QStringList>& wanted);
    /// Its first field gets the focus.
    void append(const QList<QStringList>& more);

signals:
    void changed();
    void pressed(int row);

private:
    [[nodiscard]] QWidget* createField(int row, int column, const QString& text);

    std::vector<Column> columns_;
    QList<QStringList> given_; ///< For the columns that are no fields.
    QTableWidget* table_;
};

} // namespace chalkgrid::ui
