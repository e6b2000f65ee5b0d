#pragma once

#include "ui/widgets/check/check_job.h"

#include <QScrollArea>

class QCheckBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace chalkgrid::ui {

class ClassWindow;
class Session;
class ReportWindow;
class ResultWindow;

/// Where a program or a class is handed in. Its results open in windows of their own.
class CheckPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit CheckPanel(Session& session);

    void checkOne(const Submission& submission);
    /// A folder or an archive.
    void checkClass(const Path& folder);
    /// As a class if it is a platform's download, or is an archive that the teacher says is a class. Returns
    /// false if not.
    bool checkIfClass(const QString& path);
    void showResult(const Submission& submission, const CheckResult& result);
    [[nodiscard]] CheckJob& job() const { return *job_; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QWidget* createDropZone();
    [[nodiscard]] QLayout* createCommandRow();
    [[nodiscard]] QWidget* createOptions();
    void keepOptions();
    [[nodiscard]] QString chooseFolder(const QString& title);
    void showClass(const ClassRun& run);
    /// Asks first where a check would drop a class's, or run a program that cannot be confined.
    [[nodiscard]] bool mayStart(bool ofSources);
    void offerAgain(ReportWindow* window, const QString& summary);

    Session& session_;
    CheckJob* job_;
    QLineEdit* shared_ = nullptr;
    QLineEdit* leftOut_ = nullptr;
    QSpinBox* timeout_ = nullptr;
    QCheckBox* confine_ = nullptr;
    QWidget* last_;
    QLabel* lastSummary_;
    ReportWindow* lastWindow_ = nullptr;
    ResultWindow* result_ = nullptr;
    ClassWindow* class_ = nullptr;
    QString startFolder_;
    bool isForClass_ = false; ///< The check under way is for a row of the class, and opens no report.
};

} // namespace chalkgrid::ui
