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
    TreeNode(const tictactoe::GameTree::Node& position, bool prunes, const Preferences& preferences,
             QWidget* parent);

    /// For its branches too.
    void setPrunes(bool prunes);
    /// What it passes up.
    [[nodiscard]] int score() const { return prunes_ ? node.scoreWithPruning : static_cast<int>(node.value); }
    [[nodiscard]] bool isSkipped() const { return prunes_ && node.isSkipped(); }

    const tictactoe::GameTree::Node node;
    std::vector<std::unique_ptr<TreeNode>> branches; ///< None while it is closed.
    int firstColumn = 0;                             ///< Of those that it and its branches take.
    int lastColumn = 0;

private:
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] QString footnote() const;

    bool prunes_ = false;
    const Preferences& preferences_;
};

} // namespace chalkgrid::ui
