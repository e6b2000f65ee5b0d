#include "ui/games/tictactoe/tree_view.h"

#include "ui/games/tictactoe/tree_art.h"
#include "ui/model/paint/preferences.h"

#include <QEvent>
#include <QScrollBar>

namespace chalkgrid::ui {
namespace {

using tictactoe::GameTree;

// In widths of a node.
constexpr double columnPitch = 1.12;
constexpr double rowGap = 0.36;
constexpr double rowPitch = tree_art::heightRatio + rowGap;

/// Gives each closed node a column of its own, from `first` on. Returns how many levels there are.
int numberColumns(TreeNode& node, int first) {
    node.firstColumn = node.lastColumn = first;
    int levels = 0;
    for (const auto& child : node.branches) {
        levels = std::max(levels, numberColumns(*child, first));
        node.lastColumn = child->lastColumn;
        first = child->lastColumn + 1;
    }
    return levels + 1;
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
    const auto kept = std::ranges::find(parent.branches, parent.score(), &TreeNode::score);
    for (const auto& child : parent.branches) {
        using tree_art::Branch;
        tree_art::paintBranch(painter, parent.geometry(), child->geometry(), theme,
                              child->isSkipped()                                ? Branch::Skipped
                              : kept != parent.branches.end() && child == *kept ? Branch::PassesValueUp
                                                                                : Branch::Plain);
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

void TreeView::setPrunes(bool prunes) {
    prunes_ = prunes;
    if (root_) {
        root_->setPrunes(prunes);
    }
    widget()->update();
}

std::unique_ptr<TreeNode> TreeView::createNode(const GameTree::Node& node) {
    auto made = std::make_unique<TreeNode>(node, prunes_, preferences_, widget());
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
    TreeNode* node = root_.get();
    while (!node->node.isLeaf()) {
        open(*node, 1);
        node = std::ranges::find_if(node->branches, [](const auto& one) {
                   return one->node.passesValueUp;
               })->get();
    }
    reveal(*node);
    verticalScrollBar()->setValue(0);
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
    const int levels = numberColumns(*root_, 0);
    const QSizeF span((root_->lastColumn + 1) * columnPitch + 0.2, levels * rowPitch);
    const double text = preferences_.textPixels();
    // A wide tree scrolls sideways rather than shrink past reading.
    const double fitting = std::max(room.width() / span.width(), 6.5 * text);
    unit_ = static_cast<int>(
        std::clamp(std::min(fitting, (room.height() - 16) / span.height()), 4.5 * text, 10 * text));
    const QSize needed = (span * unit_).toSize();
    // Where one scroll bar is needed, it must not call for the other.
    const int bar = needed.boundedTo(room) == needed ? 0 : 14;
    widget()->resize(needed.expandedTo(room - QSize(bar, bar)));
    place(*root_, 0);
}

void TreeView::place(TreeNode& node, int level) {
    const double pitch = columnPitch * unit_;
    const double left = (widget()->width() - root_->lastColumn * pitch) / 2;
    const double first = left + node.firstColumn * pitch;
    const double last = left + node.lastColumn * pitch;
    // A parent stays over those of its branches that are in view, so that it is in view too.
    const double viewLeft = -widget()->x() + pitch / 2;
    const double viewRight = viewLeft + viewport()->width() - pitch;
    const double middle = (std::clamp(viewLeft, first, last) + std::clamp(viewRight, first, last)) / 2;
    node.setGeometry(qRound(middle - unit_ / 2.0), qRound((0.15 + level * rowPitch) * unit_), unit_,
                     qRound(unit_ * tree_art::heightRatio));
    for (const auto& child : node.branches) {
        place(*child, level + 1);
    }
}

void TreeView::scrollContentsBy(int dx, int dy) {
    QScrollArea::scrollContentsBy(dx, dy);
    if (root_ && dx != 0) {
        place(*root_, 0);
        widget()->update();
    }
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
