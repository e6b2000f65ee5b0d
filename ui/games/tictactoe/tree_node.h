#pragma once

#include "engine/tictactoe/analysis/game_tree.h"

#include <QAbstractButton>

#include <memory>

namespace chalkgrid::ui {

class Preferences;

/// One board of the game tree, with its value. It is checked while it is open.
class TreeNode : public QAbstractButton {
    Q_OBJECT

public:
    /// For each unit of width.
    static constexpr double heightRatio = 1.5;

    TreeNode(const tictactoe::GameTree::Node& position, const Preferences& preferences, QWidget* parent);

    const tictactoe::GameTree::Node node;
    std::vector<std::unique_ptr<TreeNode>> branches; ///< None while it is closed.
    double offset = 0;                               ///< From its parent, in columns.

private:
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] QString valueText() const;
    [[nodiscard]] QString windowText() const;

    const Preferences& preferences_;
};

} // namespace chalkgrid::ui
