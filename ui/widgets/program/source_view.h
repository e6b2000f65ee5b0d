#pragma once

#include "engine/record/recording.h"
#include "ui/model/preferences.h"

#include <QPlainTextEdit>

namespace chalkgrid::ui {

/// A source file in syntax colours, with numbered lines of which one may be lit.
class SourceView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit SourceView(const Preferences& preferences);

    /// Returns false if that is on show already.
    bool setSource(const std::string& text, record::Syntax syntax);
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

    void colour();
    void fitGutter();

    const Preferences& preferences_;
    Gutter* gutter_;
    std::string text_;
    record::Syntax syntax_ = record::Syntax::LikeC;
    int lit_ = 0;
    Tone tone_ = Tone::Attention;
};

} // namespace chalkgrid::ui
