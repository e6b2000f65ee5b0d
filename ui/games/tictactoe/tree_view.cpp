#include "ui/games/tictactoe/tree_view.h"

#include "ui/model/preferences.h"

#include <QEvent>
#include <QPainter>
#include <QPainterPath>

namespace chalkgrid::ui {
namespace {

using tictactoe::GameTree;

// In widths of a node.
constexpr double columnPitch = 1.12;
constexpr double rowGap = 0.5;
constexpr double rowPitch = TreeNode::heightRatio + rowGap;

/// The first and last column that a subtree takes on one level, counted from its root.
struct Extent {
    double left = 0;
    double right = 0;
};

/// Sets the offsets below it, with each subtree as near to those on its left as their outlines allow.
/// Returns its own outline, level by level.
std::vector<Extent> pack(TreeNode& parent) {
    std::vector<Extent> outline;
    for (const auto& child : parent.branches) {
        const std::vector<Extent> own = pack(*child);
        child->offset = 0;
        for (std::size_t level = 0; level < std::min(own.size(), outline.size()); ++level) {
            child->offset = std::max(child->offset, outline[level].right + 1 - own[level].left);
        }
        for (std::size_t level = 0; level < own.size(); ++level) {
            if (level == outline.size()) {
                outline.push_back({own[level].left + child->offset});
            }
            outline[level].right = own[level].right + child->offset;
        }
    }
    const double middle = parent.branches.empty() ? 0 : parent.branches.back()->offset / 2;
    for (const auto& child : parent.branches) {
        child->offset -= middle;
    }
    for (Extent& extent : outline) {
        extent = {extent.left - middle, extent.right - middle};
    }
    outline.insert(outline.begin(), Extent());
    return outline;
}

void place(TreeNode& node, QPointF topMiddle, int unit) {
    node.setGeometry(qRound(topMiddle.x() - unit / 2.0), qRound(topMiddle.y()), unit,
                     qRound(unit * TreeNode::heightRatio));
    for (const auto& child : node.branches) {
        place(*child, topMiddle + QPointF(child->offset * columnPitch, rowPitch) * unit, unit);
    }
}

void paintBranches(QPainter& painter, const TreeNode& parent, const Theme& theme) {
    const double unit = parent.width();
    const QPointF from(parent.x() + unit / 2, parent.y() + parent.height());
    painter.setBrush(Qt::NoBrush);
    if (parent.branches.empty() && !parent.node.isLeaf()) {
        // Stubs say that there is more to open.
        painter.setPen(QPen(theme.mutedText, 1.5, Qt::SolidLine, Qt::RoundCap));
        for (const double lean : {-0.12, 0.0, 0.12}) {
            painter.drawLine(from + QPointF(lean / 3, 0) * unit, from + QPointF(lean, 0.1) * unit);
        }
    }
    for (const auto& child : parent.branches) {
        const GameTree::Node& node = child->node;
        const QPointF to(child->x() + unit / 2, child->y());
        const QPointF fork = from + QPointF(0, unit * 0.14);
        QPainterPath line(fork);
        line.cubicTo(fork + QPointF(0, unit * 0.16), to - QPointF(0, unit * 0.3), to);
        const QColor colour = node.isSkipped()     ? withAlpha(theme.mutedText, 0.65)
                              : node.passesValueUp ? theme.text
                                                   : theme.mutedText;
        painter.strokePath(line, QPen(colour, node.passesValueUp && !node.isSkipped() ? 3 : 1.3,
                                      node.isSkipped() ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
        if (node.passesValueUp) {
            QPainterPath head(from - QPointF(0, 2));
            head.lineTo(from + QPointF(-0.085, 0.15) * unit);
            head.lineTo(from + QPointF(0.085, 0.15) * unit);
            painter.fillPath(head, colour);
        }
        paintBranches(painter, *child, theme);
    }
}

} // namespace

TreeView::TreeView(const Preferences& preferences) : preferences_(preferences) {
    setAccessibleName(tr("Game tree"));
    setFrameShape(QFrame::NoFrame);
    setWidget(new QWidget);
    connect(&preferences, &Preferences::changed, this, &TreeView::arrange);
}

void TreeView::setTree(std::optional<GameTree> tree) {
    constexpr std::uint64_t mostOpenAtFirst = 40;
    tree_ = std::move(tree);
    root_ = tree_ ? createNode(tree_->root()) : nullptr;
    if (root_) {
        root_->node.nodes <= mostOpenAtFirst ? openAll() : closeAll();
    } else {
        arrange();
    }
}

std::unique_ptr<TreeNode> TreeView::createNode(const GameTree::Node& node) {
    auto made = std::make_unique<TreeNode>(node, preferences_, widget());
    connect(made.get(), &TreeNode::clicked, this, [this, clicked = made.get()](bool opened) {
        open(*clicked, opened ? 1 : 0);
        reveal(*clicked);
    });
    return made;
}

void TreeView::open(TreeNode& parent, int levels) {
    parent.branches.clear();
    parent.setChecked(levels > 0);
    for (const GameTree::Node& child :
         levels > 0 ? tree_->childrenOf(parent.node) : std::vector<GameTree::Node>()) {
        open(*parent.branches.emplace_back(createNode(child)), levels - 1);
    }
}

void TreeView::openBestLine() {
    for (TreeNode* node = root_.get(); !node->node.isLeaf();) {
        open(*node, 1);
        node = std::ranges::find_if(node->branches, [](const auto& one) {
                   return one->node.passesValueUp;
               })->get();
    }
    reveal(*root_);
}

void TreeView::openAll() {
    open(*root_, GameTree::maxEmptyCells);
    reveal(*root_);
}

void TreeView::closeAll() {
    open(*root_, 1);
    reveal(*root_);
}

void TreeView::reveal(const TreeNode& node) {
    arrange();
    if (!node.branches.empty()) {
        ensureWidgetVisible(node.branches.back().get(), 20, 20);
        ensureWidgetVisible(node.branches.front().get(), 20, 20);
    }
    const QPoint centre = node.geometry().center();
    ensureVisible(centre.x(), centre.y(), node.width(), node.height() / 2);
}

void TreeView::arrange() {
    const QSize room = maximumViewportSize();
    widget()->update();
    if (!root_) {
        widget()->resize(room);
        return;
    }
    const std::vector<Extent> outline = pack(*root_);
    const double left = std::ranges::min(outline, {}, &Extent::left).left;
    const double right = std::ranges::max(outline, {}, &Extent::right).right;
    const QSizeF span((right - left + 1) * columnPitch + 0.2,
                      static_cast<double>(outline.size()) * rowPitch - 0.15);
    const double text = preferences_.textPixels();
    const int unit = static_cast<int>(std::clamp(
        std::min(room.width() / span.width(), room.height() / span.height()), 4.5 * text, 10 * text));
    const QSize needed = (span * unit).toSize();
    // Where one scroll bar is needed, it must not call for the other.
    const int bar = needed.boundedTo(room) == needed ? 0 : 14;
    widget()->resize(needed.expandedTo(room - QSize(bar, bar)));
    place(*root_, {widget()->width() / 2.0 - (left + right) / 2 * columnPitch * unit, 0.15 * unit}, unit);
}

void TreeView::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrange();
}

bool TreeView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() && event->type() == QEvent::Paint) {
        QPainter painter(widget());
        painter.fillRect(widget()->rect(), preferences_.theme().window);
        painter.setRenderHint(QPainter::Antialiasing);
        if (root_) {
            paintBranches(painter, *root_, preferences_.theme());
        }
        return true;
    }
    return QScrollArea::eventFilter(watched, event);
}

} // namespace chalkgrid::ui
