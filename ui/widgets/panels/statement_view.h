#pragma once

#include <QTextEdit>

namespace chalkgrid::ui {

/// A teacher's Markdown. Its HTML stays text, and it loads no picture or other file.
class StatementView : public QTextEdit {
    Q_OBJECT

public:
    StatementView();

    void setStatement(const QString& markdown, const QFont& font);

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    QString markdown_;
};

} // namespace chalkgrid::ui
