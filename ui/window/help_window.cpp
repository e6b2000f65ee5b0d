#include "ui/window/help_window.h"

#include "ui/base/files.h"
#include "ui/model/paint/theme.h"

#include <QDesktopServices>
#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace chalkgrid::ui {
namespace {

QString pageText(const QString& file) {
    return QString::fromUtf8(readFile(":/docs/" + file));
}

/// A line under each row, and no other.
void ruleRows(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setCellPadding(6);
    format.setCellSpacing(0);
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        QTextTableCellFormat ruled = cell.format().toTableCellFormat();
        ruled.setBottomBorder(1);
        ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        ruled.setBottomBorderBrush(palette.mid());
        cell.setFormat(ruled);
    }
}

/// Markdown comes in cramped, with heavy tables and the system's own fixed font.
void typeset(QTextDocument& document, const QPalette& palette) {
    const QFont code = codeFont(document.defaultFont().pixelSize() * 0.93);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == document.begin() ? 0 : 20);
            format.setBottomMargin(8);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(palette.alternateBase());
        } else if (cursor.currentTable() == nullptr) {
            const int gap = block.textList() != nullptr ? 4 : 10;
            format.setTopMargin(gap);
            format.setBottomMargin(gap);
            format.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
        }
        cursor.setBlockFormat(format);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (range.format.fontFixedPitch() || format.hasProperty(QTextFormat::BlockCodeLanguage)) {
                cursor.setPosition(block.position() + range.start);
                cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
                QTextCharFormat fixed;
                fixed.setFont(code);
                cursor.setCharFormat(fixed);
            }
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            ruleRows(*table, palette);
        }
    }
}

} // namespace

void HelpWindow::showPage(QWidget& parent, const QString& file) {
    auto* window = parent.findChild<HelpWindow*>();
    window = window != nullptr ? window : new HelpWindow(&parent);
    window->follow(QUrl(file));
    window->show();
    window->raise();
    window->activateWindow();
}

HelpWindow::HelpWindow(QWidget* parent)
    : QDialog(parent), pages_(new QListWidget), browser_(new QTextBrowser) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual"));
    resize(QSize(1040, 720).boundedTo(parent->size()));
    QStringList files{"index.md"};
    static const QRegularExpression link(R"(\]\(([\w-]+\.md)\))");
    for (const QRegularExpressionMatch& match : link.globalMatch(pageText(files.front()))) {
        files.append(match.captured(1));
    }
    files.removeDuplicates();
    for (const QString& file : std::as_const(files)) {
        auto* item = new QListWidgetItem(pageText(file).section(u'\n', 0, 0).mid(2), pages_);
        item->setData(Qt::UserRole, file);
    }
    pages_->setAccessibleName(tr("Pages"));
    pages_->setStyleSheet("QListWidget::item { padding: 5px 6px; }");
    pages_->setWordWrap(true);
    pages_->setFrameShape(QFrame::NoFrame);
    pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    browser_->setAccessibleName(tr("Page"));
    browser_->setFrameShape(QFrame::NoFrame);
    browser_->setOpenLinks(false);
    auto* row = new QHBoxLayout(this);
    row->addWidget(pages_, 1);
    row->addWidget(browser_, 4);

    connect(pages_, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { load(item->data(Qt::UserRole).toString()); });
    connect(browser_, &QTextBrowser::anchorClicked, this, &HelpWindow::follow);
}

void HelpWindow::follow(const QUrl& link) {
    if (link.scheme() == QLatin1String("https")) {
        QDesktopServices::openUrl(link);
    }
    for (int row = 0; row < pages_->count(); ++row) {
        if (pages_->item(row)->data(Qt::UserRole) == link.path()) {
            pages_->setCurrentRow(row);
        }
    }
    // Qt's Markdown gives headings no anchors.
    for (QTextBlock block = browser_->document()->begin(); link.hasFragment() && block.isValid();
         block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(u'\'').replace(u' ', u'-') == link.fragment()) {
            browser_->moveCursor(QTextCursor::End);
            browser_->setTextCursor(QTextCursor(block));
        }
    }
}

void HelpWindow::load(const QString& file) {
    browser_->setMarkdown(pageText(file));
    browser_->document()->setDocumentMargin(14);
    typeset(*browser_->document(), palette());
}

} // namespace chalkgrid::ui
