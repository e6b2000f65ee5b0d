#pragma once

#include "ui/model/paint/preferences.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace chalkgrid::ui {

class Language;

/// A source file in syntax colours, with numbered lines of which one may be lit.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Use : std::uint8_t { Reading, Editing };

    /// Lines count from 1, and 0 is none.
    struct Marks {
        int lit = 0;
        Tone tone = Tone::Attention;
        QString note; ///< At the end of the lit line.
        int faulty = 0;
        std::vector<int> idle;      ///< In order. They are shaded.
        std::pair<int, int> hinted; ///< The first and the last of the lines that a hint is about.

        friend bool operator==(const Marks&, const Marks&) = default;
    };

    explicit CodeView(const Preferences& preferences, Use use = Use::Reading);

    void setEditable(bool isEditable);
    /// Leaves Page Up and Page Down to the window, also while it can be typed in.
    void setPagesStep(bool step) { pagesStep_ = step; }

    /// With no language, it has no colours.
    void setSource(const QString& text, const Language* language);
    /// As a step that can be undone.
    void replaceSource(const QString& text);
    /// Likewise, unless the line is no longer `before`. It goes if nothing is left of it.
    void replaceLine(int line, const QString& before, const QString& after);
    /// With every character as it was typed.
    [[nodiscard]] QString source() const;
    /// Puts the cursor at the end of the first line that has it.
    void goToText(const QString& text);

    /// A marked line is brought into view, but a faulty one not while the user types.
    void mark(const Marks& marks);
    [[nodiscard]] const Marks& marks() const { return marks_; }
    /// Or else the faulty one.
    [[nodiscard]] QString litLine() const;

signals:
    void lineChosen(int line);
    void saveWanted();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Gutter;

    class Highlighter;

    void fitGutter();
    using Blocks = std::vector<std::pair<QTextBlock, QRectF>>;

    /// The lines that it touches, and where they stand.
    [[nodiscard]] Blocks blocksIn(const QRegion& region) const;
    /// Null where there is none.
    [[nodiscard]] QRectF plateOfNote() const;
    /// Under the text of the lit and the faulty line.
    void paintWashes();
    void reveal(int line);

    const Preferences& preferences_;
    Gutter* gutter_;
    Highlighter* highlighter_;
    QString text_; ///< As it was last given.
    Marks marks_;
    QRectF plate_; ///< Where the note was last drawn.
    bool pagesStep_ = false;
};

} // namespace chalkgrid::ui
