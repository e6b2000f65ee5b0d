#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace chalkgrid::ui {

/// A box for a program's output that nobody types in.
[[nodiscard]] QPlainTextEdit* outputBox(const QString& name);
/// The output, and after it any standard error under a line that says so.
[[nodiscard]] QString withErrors(const QString& output, const QString& errors);

/// The expected output and a program's, side by side.
class OutputPair : public QWidget {
    Q_OBJECT

public:
    explicit OutputPair(const QString& programsHeading);

    /// Both show the lines round the end of the program's, which is where the news is.
    void setTexts(const QString& expected, const QString& programs);
    void setTextFonts(const QFont& headings, const QFont& code);

private:
    QPlainTextEdit* expected_;
    QPlainTextEdit* programs_;
};

} // namespace chalkgrid::ui
