#include "ui/widgets/panels/statement_view.h"

#include "ui/widgets/look/controls.h"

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
        moveCursor(QTextCursor::Start);
    }
}

QVariant StatementView::loadResource(int /*type*/, const QUrl& /*name*/) {
    // Given nothing, Qt would look for the file itself.
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

} // namespace chalkgrid::ui
