#pragma once

#include "ui/marking/class_check.h"
#include "ui/marking/sheet/grade_sheet.h"
#include "ui/runner/program/check_job.h"

namespace chalkgrid::ui {

/// A class that the teacher is going through: its results, her reviews and her grade sheet. Only its own
/// checks change it, and what she says of a student is saved as she says it.
class ClassDocument : public QObject {
    Q_OBJECT

public:
    struct Sheet {
        QString name;
        GradeSheet grades;
    };

    /// `exercise` tells the task from any other, and from its own variants.
    ClassDocument(const ProgrammingTask& task, QString exercise, QObject* parent);
    ~ClassDocument() override;

    [[nodiscard]] static DiskCache cache() { return DiskCache::named("results"); }

    [[nodiscard]] bool isOpen() const { return !run_.students.empty(); }
    [[nodiscard]] const ClassRun& run() const { return run_; }
    [[nodiscard]] const std::optional<Sheet>& sheet() const { return sheet_; }
    [[nodiscard]] CheckJob& job() { return job_; }

    /// A folder or an archive, in place of the open class once it is checked. `isOurs` is as for listClass.
    void check(const Path& folder, const CheckOptions& options, const QStringList& upheld,
               const std::function<bool(const Path&)>& isOurs);
    /// With `main` as their program from now on. The job must be idle.
    void checkAgain(int student, const QString& main, const CheckOptions& options);

    /// Without points, it takes the sheet's.
    void setRule(const MarkingRule& rule);
    void setSheet(const std::optional<Sheet>& sheet);
    void setReview(int student, const Review& review);
    /// For all who fail the same cases as this student.
    void shareComment(int student, const QString& comment);
    /// Takes in what another window has saved.
    void recallReviews();
    [[nodiscard]] bool isSaving() const { return saving_.isRunning(); }

signals:
    void aboutToReset();
    void wasReset();
    void changed();
    /// After `check`, one of these.
    void checked();
    void refused(const chalkgrid::ui::Path& folder, const chalkgrid::ui::CheckError& error);
    void savingFailed(const QString& cause);

private:
    struct Unsaved {
        Platform platform = Platform::Plain;
        Student student;
        QStringList parts;
    };

    void reset(ClassRun run);
    void save(const Student& student, const Review& before);

    const ProgrammingTask& task_;
    QString exercise_;
    ClassRun run_;
    MarkingRule rule_;
    std::optional<Sheet> sheet_;
    std::map<std::pair<QString, QByteArray>, Unsaved> unsaved_;
    CheckJob job_;
    BackgroundJob saving_;
    BackgroundJob recalling_;
};

} // namespace chalkgrid::ui
