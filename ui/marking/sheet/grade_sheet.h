#pragma once

#include "ui/marking/sheet/csv.h"
#include "ui/marking/sheet/grades.h"
#include "ui/marking/sheet/sheet_layout.h"

namespace chalkgrid::ui {

/// A teacher's own sheet of grades, or her platform's export of them.
class GradeSheet {
    Q_DECLARE_TR_FUNCTIONS(GradeSheet)

public:
    /// `exercise` is the title of the one that is marked. Throws FileError.
    GradeSheet(const QByteArray& bytes, const QString& exercise);

    [[nodiscard]] const SheetLayout& layout() const { return layout_; }
    [[nodiscard]] const QStringList& headings() const { return layout_.headings; }
    /// By its heading, by the start of that if no other starts so, or by its number from 1. Throws FileError.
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
    [[nodiscard]] std::optional<qsizetype> columnPlainlyFor(const QString& exercise) const;
    [[nodiscard]] QStringList cellsOf(qsizetype column) const;
    [[nodiscard]] bool hasDecimalComma() const;
    [[nodiscard]] QByteArray commentFor(qsizetype row, const Student& student) const;
    void notePoints(Grades& grades, const MarkingRule& rule) const;

    CsvFile file_;
    SheetLayout layout_;
};

} // namespace chalkgrid::ui
