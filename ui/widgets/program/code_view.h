#pragma once

#include "ui/model/paint/preferences.h"

#include <QPlainTextEdit>

namespace chalkgrid::ui {

class Language;

/// A source file in syntax colours, with numbered lines of which one may be lit.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Use : std::uint8_t { Reading, Editing };

    explicit CodeView(const Preferences& preferences, Use use = Use::Reading);

    /// With no language, it has no colours. Returns false if that is on show already.
    bool setSource(const QString& text, const Language* language);
    /// From 1, and 0 for none. It is brought into view.
    void light(int line, Tone tone = Tone::Attention);
    [[nodiscard]] QString litLine() const;

signals:
    void lineChosen(int line);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Gutter;

    class Highlighter;

    void fitGutter();

    const Preferences& preferences_;
    Gutter* gutter_;
    Highlighter* highlighter_;
    QString text_; ///< As it was last given.
    int lit_ = 0;
    Tone tone_ = Tone::Attention;
};

} // namespace chalkgrid::ui
