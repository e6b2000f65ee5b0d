#include "ui/window/help_page.h"

#include "ui/base/files.h"
#include "ui/model/paint/theme.h"

#include <QImageReader>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace chalkgrid::ui {
namespace {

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
            format.setLineHeight(block.text().contains(QChar::ObjectReplacementCharacter) ? 100 : 115,
                                 QTextBlockFormat::ProportionalHeight);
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

QString manualText(const QString& file) {
    return QString::fromUtf8(readFile(":/docs/" + file)).section("\n## For developers", 0, 0);
}

HelpPage::HelpPage() {
    setAccessibleName(tr("Page"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
}

void HelpPage::load(const QString& file) {
    setMarkdown(manualText(file));
    document()->setDocumentMargin(14);
    typeset(*document(), palette());
    moveCursor(QTextCursor::Start);
}

void HelpPage::goToHeading(const QString& name) {
    // Qt's Markdown gives headings no anchors.
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(u'\'').replace(u' ', u'-') == name) {
            moveCursor(QTextCursor::End);
            setTextCursor(QTextCursor(block));
        }
    }
}

void HelpPage::mark(const QStringList& words) {
    QTextCharFormat format;
    format.setBackground(QColor(0xff, 0xdf, 0x70));
    format.setForeground(Qt::black);
    QList<ExtraSelection> marks;
    for (const QString& word : words) {
        for (QTextCursor found = document()->find(word); !found.isNull();
             found = document()->find(word, found)) {
            marks.append({found, format});
        }
    }
    std::ranges::sort(marks, {}, [](const ExtraSelection& one) { return one.cursor.position(); });
    setExtraSelections(marks);
    if (!words.isEmpty()) {
        moveCursor(QTextCursor::Start);
        goToNextMark();
    }
}

bool HelpPage::goToNextMark() {
    for (const ExtraSelection& next : extraSelections()) {
        if (next.cursor.position() > textCursor().position()) {
            setTextCursor(next.cursor);
            verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect().top() - height() / 3);
            return true;
        }
    }
    return false;
}

QVariant HelpPage::loadResource(int /*type*/, const QUrl& name) {
    QImage picture(":/docs/" + name.path(), "png");
    const int room = std::max(300, viewport()->width() - 56);
    if (picture.width() > room) {
        picture = picture.scaledToWidth(qRound(room * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
    }
    picture.convertTo(QImage::Format_RGB32);
    if (!picture.isNull()) {
        QPainter painter(&picture);
        painter.setPen(Qt::gray);
        painter.drawRect(QRectF({}, picture.deviceIndependentSize() - QSizeF(1, 1)));
    }
    return picture;
}

} // namespace chalkgrid::ui
