#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace chalkgrid::ui {

/// The manual from resources/docs, with its pages listed in the order that index.md links to them.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    /// Opens the parent's one help window at this page.
    static void showPage(QWidget& parent, const QString& file);

private:
    explicit HelpWindow(QWidget* parent);
    void follow(const QUrl& link);
    void load(const QString& file);

    QListWidget* pages_;
    QTextBrowser* browser_;
};

} // namespace chalkgrid::ui
