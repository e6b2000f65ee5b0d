#pragma once

class QKeyEvent;
class QPlainTextEdit;

namespace chalkgrid::ui {

/// Enter keeps the indentation, and adds to it where a block begins. Tab and Shift+Tab move lines, and
/// Backspace and } go back one level. Returns false for a key that needs no such help.
bool indentByKey(QPlainTextEdit& editor, const QKeyEvent& key);

} // namespace chalkgrid::ui
