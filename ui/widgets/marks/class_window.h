#pragma once

#include "ui/marking/class_document.h"
#include "ui/widgets/check/result_window.h"

namespace chalkgrid::ui {

class ClassTable;
class StudentPane;

/// Where the teacher goes through a class, and takes the marks away.
class ClassWindow : public ReportWindow {
    Q_OBJECT

public:
    ClassWindow(Session& session, ClassDocument& marks, QWidget* parent);

    [[nodiscard]] ClassDocument& marks() { return marks_; }
    [[nodiscard]] StudentPane& pane() const { return *pane_; }

    /// Asks about the disputed cases, if there are any.
    void settleDispute();

protected:
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QLayout* createFilters();
    [[nodiscard]] QLayout* createActions();
    [[nodiscard]] QWidget* createDisputeRow();
    [[nodiscard]] QString folderBeside() const;

    void openSheet(const QString& path);
    void matchStudents();
    void countUnmatched();
    void addMistakesToLesson();
    void save();
    void refresh();

    ClassDocument& marks_;
    QWidget* page_;
    ClassTable* table_;
    StudentPane* pane_;
    QLabel* rule_;
    QLabel* mistakes_;
    QLabel* notes_;
    QPushButton* addMistakes_;
    QPushButton* match_;
};

} // namespace chalkgrid::ui
