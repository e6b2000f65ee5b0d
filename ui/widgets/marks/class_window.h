#pragma once

#include "ui/model/class_marks.h"
#include "ui/output/marks/grade_sheet.h"
#include "ui/widgets/check/result_window.h"

namespace chalkgrid::ui {

class ClassTable;
class StudentPane;

/// Where the teacher goes through a class, and takes the marks away.
class ClassWindow : public ReportWindow {
    Q_OBJECT

public:
    ClassWindow(Session& session, CheckJob& job, QWidget* parent);
    ~ClassWindow() override;

    void showClass(ClassRun run);
    [[nodiscard]] ClassMarks& marks() { return marks_; }
    [[nodiscard]] StudentPane& pane() const { return *pane_; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QLayout* createFilters();
    [[nodiscard]] QLayout* createActions();
    [[nodiscard]] QString folderBeside() const;
    void followRule();
    void openSheet(const QString& path);
    void addMistakesToLesson();
    void save();
    void refresh();

    ClassMarks marks_;
    std::optional<GradeSheet> sheet_;
    QString sheetName_;
    QWidget* page_;
    ClassTable* table_;
    StudentPane* pane_;
    QLabel* rule_;
    QLabel* mistakes_;
    QLabel* notes_;
    QPushButton* addMistakes_;
};

} // namespace chalkgrid::ui
