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
        int width = 0;       ///< 0 to share what is left.
        QStringList choices; ///< For a list to choose from, whose first item stands for an empty text.
        QString placeholder;
        bool isFixed = false;
    };

    /// `add` stands beside the name.
    ItemTable(const QString& name, std::vector<Column> columns, QWidget* add);

    [[nodiscard]] QList<QStringList> rows() const;
    void setRows(const QList<QStringList>& rows);
    /// Its first field gets the focus.
    void append(const QList<QStringList>& more);

signals:
    void changed();

private:
    [[nodiscard]] QWidget* createField(int row, int column, const QString& text);

    std::vector<Column> columns_;
    QTableWidget* table_;
};

} // namespace chalkgrid::ui
