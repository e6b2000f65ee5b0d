#pragma once

#include "ui/marking/class_list.h"
#include "ui/marking/sheet/csv.h"

namespace chalkgrid::ui {

/// The marks as a platform imports them.
struct Grades {
    QByteArray csv;
    QStringList notes; ///< What the teacher should know before she uploads it, a sentence each.
    /// Where a sheet tells them better than the download does, the paths of each student's feedback.
    std::optional<std::multimap<const Student*, QString>> feedbackNames;
};

/// A teacher's own export of her grades.
class GradeSheet {
    Q_DECLARE_TR_FUNCTIONS(GradeSheet)

public:
    /// Throws FileError.
    explicit GradeSheet(const QByteArray& bytes);

    [[nodiscard]] const QStringList& headings() const { return file_.rows().front(); }
    /// By its heading, or by the start of that if no other starts so. Throws FileError.
    [[nodiscard]] qsizetype columnNamed(const QString& name) const;
    /// The error to give while the column of the marks is not known.
    [[nodiscard]] FileError whichColumn() const;
    /// What the sheet says that the column of the marks is out of.
    [[nodiscard]] std::optional<double> maximum() const;

    /// With only the cells of the students who have a mark changed.
    [[nodiscard]] Grades filledIn(const ClassRun& run) const;

    // Known from the start only where the headings leave no doubt.
    std::optional<qsizetype> gradeColumn;
    std::optional<qsizetype> commentColumn;

private:
    [[nodiscard]] bool hasDecimalComma() const;

    CsvFile file_;
};

/// In the form of the class's platform, as far as its download tells.
[[nodiscard]] Grades gradesOf(const ClassRun& run, const QString& title);

} // namespace chalkgrid::ui
