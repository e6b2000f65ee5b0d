#pragma once

#include <QTextEdit>

namespace chalkgrid::ui {

/// A teacher's Markdown. Its HTML stays text, and it loads no picture or other file.
class StatementView : public QTextEdit {
    Q_OBJECT

public:
    StatementView();

    void setStatement(const QString& markdown, const QFont& font);

    /// In the largest text, within those sizes, that fits the room.
    void project(const QString& markdown, double leastPixels, double mostPixels, QSize room);

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    QString markdown_;
};

} // namespace chalkgrid::ui
