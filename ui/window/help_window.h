#pragma once

#include <QDialog>

#include <functional>

class QLabel;
class QLineEdit;
class QListWidget;

namespace chalkgrid::ui {

class HelpPage;

/// The manual from resources/docs, with its pages listed as index.md links to them, and a search.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    /// Opens the parent's one help window at this page.
    static void showPage(QWidget& parent, const QString& file);
    /// Has F1 open the right page in each window that this one opens. `usualPage` is for those that have
    /// none.
    static void answerF1(QWidget& main, const std::function<QString()>& usualPage);

private:
    explicit HelpWindow(QWidget* parent);
    void listPages();
    void follow(const QUrl& link);
    void search();
    void goToNextFind();
    [[nodiscard]] QStringList sought() const;

    QLineEdit* search_;
    QListWidget* pages_;
    QLabel* nothing_;
    HelpPage* page_;
};

} // namespace chalkgrid::ui
