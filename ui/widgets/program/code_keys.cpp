#include "ui/widgets/program/code_keys.h"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTextBlock>

namespace chalkgrid::ui {
namespace {

QString indentOf(const QString& line) {
    return QRegularExpression(R"(\A[ \t]*)").match(line).captured();
}

/// Such as "if (…)", whose one statement needs no braces.
bool isBareHead(const QString& line) {
    return line.contains(
        QRegularExpression(R"(\A\s*(?:\}\s*)?(?:else|(?:else\s+)?(?:if|for|while)\s*\(.*\))\s*\z)"));
}

/// For the line after `before`, which is the start of this one.
QString indentAfter(const QString& before, QTextBlock line, const QString& unit) {
    if (isBareHead(before) || before.contains(QRegularExpression(R"(\A(?!\s*(?:#|//)).*[:{]\s*\z)"))) {
        return indentOf(before) + unit;
    }
    QString indent = indentOf(before);
    for (line = line.previous(); before.trimmed().endsWith(u';') && isBareHead(line.text());
         line = line.previous()) {
        indent = indentOf(line.text());
    }
    return indent;
}

/// As the file has it, since Python takes no mixture.
QString indentUnitOf(const QTextDocument& document) {
    for (QTextBlock line = document.begin(); line.isValid(); line = line.next()) {
        if (const QString indent = indentOf(line.text());
            indent == u"\t" || indent == u"  " || indent.size() == 4) {
            return indent.size() < line.text().size() ? indent : "    ";
        }
    }
    return "    ";
}

void outdent(const QTextBlock& line, const QString& unit) {
    const qsizetype width = indentOf(line.text()).size();
    QTextCursor cursor(line);
    cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                        width == 0 ? 0 : static_cast<int>((width - 1) % unit.size() + 1));
    cursor.removeSelectedText();
}

void shiftLines(const QTextCursor& selection, const QString& unit, bool isInwards) {
    const QTextDocument& document = *selection.document();
    const int last =
        document.findBlock(selection.selectionEnd() - (selection.hasSelection() ? 1 : 0)).blockNumber();
    for (QTextBlock line = document.findBlock(selection.selectionStart());
         line.isValid() && line.blockNumber() <= last; line = line.next()) {
        isInwards ? QTextCursor(line).insertText(line.text().isEmpty() ? QString() : unit)
                  : outdent(line, unit);
    }
}

} // namespace

bool indentByKey(QPlainTextEdit& editor, const QKeyEvent& key) {
    QTextCursor cursor = editor.textCursor();
    const QTextBlock start = editor.document()->findBlock(cursor.selectionStart());
    const QString before = start.text().left(cursor.selectionStart() - start.position());
    const bool isInIndent = !cursor.hasSelection() && !before.isEmpty() && before == indentOf(before);
    const bool isReturn = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    const bool isTab = key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab;
    const bool goesBack = isInIndent && (key.key() == Qt::Key_Backspace || key.text() == u"}" ||
                                         (key.text() == u"{" && isBareHead(start.previous().text())));
    if (!goesBack && ((!isReturn && !isTab) || key.modifiers().testFlag(Qt::ControlModifier))) {
        return false;
    }
    const QString unit = indentUnitOf(*editor.document());
    cursor.beginEditBlock();
    if (isReturn) {
        cursor.insertText(u'\n' + indentAfter(before, start, unit));
    } else if (goesBack) {
        outdent(start, unit);
        cursor.insertText(key.key() == Qt::Key_Backspace ? QString() : key.text());
    } else if (key.key() == Qt::Key_Backtab || cursor.hasSelection()) {
        shiftLines(cursor, unit, key.key() == Qt::Key_Tab);
    } else {
        cursor.insertText(unit.sliced(before.size() % unit.size()));
    }
    cursor.endEditBlock();
    editor.setTextCursor(cursor);
    return true;
}

} // namespace chalkgrid::ui
