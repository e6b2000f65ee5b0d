#pragma once

#include "ui/model/board/player.h"

#include <QScrollArea>

class QLabel;

namespace chalkgrid::ui {

class StatementView;

/// The rules as pseudocode, with the line that runs, what it decided and its variables. Or else, where a
/// program defines them, the statement.
class RulesPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit RulesPanel(Player& player);

    /// Relative to the usual text size.
    void setScale(double scale);
    /// Empty if no line is lit.
    [[nodiscard]] QString litLine() const;
    [[nodiscard]] QString sentence() const;

    /// Lines then light up under the pointer, and a click chooses one.
    void setLinesClickable(bool clickable);

signals:
    /// The first of a condition and what is indented under it.
    void lineChosen(int line);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Listing;
    class Variables;

    void restyle();
    void refresh();

    Player& player_;
    Listing* listing_;
    QLabel* sentence_;
    Variables* variables_;
    StatementView* statement_ = nullptr;
    QString statementShown_;
    double scale_ = 1;
    bool isProjected_ = false;
};

} // namespace chalkgrid::ui
