#pragma once

#include "ui/model/paint/preferences.h"

#include <QAbstractScrollArea>

namespace chalkgrid::ui {

/// Names and values in a font of fixed width. A long value takes several lines.
class VariableList : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Row {
        QString name;
        QString value;
        bool hasChanged = false;

        friend bool operator==(const Row&, const Row&) = default;
    };

    explicit VariableList(const Preferences& preferences);

    /// The first matter most, and are brought into view.
    void setRows(std::vector<Row> rows);
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

signals:
    void chosen(const QString& name);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// One line of one row's value. Short rows stand side by side.
    struct Piece {
        std::size_t row = 0;
        int line = 0;
        qsizetype column = 0;
        qsizetype width = 0; ///< In characters, as is the column.
        qsizetype indent = 0;
        QString text;
        bool isFirst = true;
    };

    void layOut();
    /// Kept for a while, since rows change places at every step and text is slow to draw.
    [[nodiscard]] QPixmap pictureOf(const Piece& piece) const;
    [[nodiscard]] QRectF boxOf(const Piece& piece) const;
    /// Null for none.
    [[nodiscard]] const Row* rowAt(QPoint point) const;

    const Preferences& preferences_;
    std::vector<Row> rows_;
    std::vector<Piece> pieces_;
    QSizeF cell_; ///< Of one character.
};

} // namespace chalkgrid::ui
