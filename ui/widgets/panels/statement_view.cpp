#include "ui/widgets/panels/statement_view.h"

#include "ui/widgets/look/controls.h"

#include <QScrollBar>
#include <QTextBlock>

#include <cmath>

namespace chalkgrid::ui {

StatementView::StatementView() {
    setAccessibleName(tr("Statement"));
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    deferToWindow(this);
}

void StatementView::setStatement(const QString& markdown, const QFont& font) {
    if (std::exchange(markdown_, markdown) != markdown || font != document()->defaultFont()) {
        document()->setDefaultFont(font);
        document()->setMarkdown(markdown,
                                QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                    QTextDocument::MarkdownNoHTML);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat();
                block.textList() == nullptr && !format.hasProperty(QTextFormat::BlockCodeLanguage)) {
                format.setBottomMargin(font.pixelSize() * 0.7);
                QTextCursor(block).setBlockFormat(format);
            }
        }
        moveCursor(QTextCursor::Start);
        verticalScrollBar()->setValue(0);
    }
}

void StatementView::project(const QString& markdown, double leastPixels, double mostPixels, QSize room) {
    setStatement(markdown, document()->defaultFont());
    const std::unique_ptr<QTextDocument> trial(document()->clone());
    trial->setTextWidth(room.width());
    double pixels = std::floor(mostPixels);
    const auto overflows = [&] {
        trial->setDefaultFont(textFont(pixels));
        return trial->size().height() > room.height();
    };
    while (pixels > leastPixels && overflows()) {
        pixels -= 1;
    }
    setStatement(markdown, textFont(pixels));
}

QVariant StatementView::loadResource(int /*type*/, const QUrl& /*name*/) {
    // Given nothing, Qt would look for the file itself.
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

} // namespace chalkgrid::ui
