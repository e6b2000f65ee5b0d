#pragma once

#include "ui/marking/class_list.h"

namespace chalkgrid::ui {

/// Students who fail just the same cases.
struct Cohort {
    QString name; ///< A letter.
    std::vector<const Student*> members;
};

/// The largest first, and none of one student.
[[nodiscard]] std::vector<Cohort> cohortsOf(const std::vector<Student>& students);

/// Each mistake's title and how many students made it, the commonest first.
[[nodiscard]] std::vector<std::pair<QString, int>> commonestMistakes(const std::vector<Student>& students);

/// The sentences about a class, the same in the window, on the command line and in its files.
class ClassWording {
    Q_DECLARE_TR_FUNCTIONS(ClassWording)

public:
    /// With the language's decimal mark, and with no zeros after that.
    [[nodiscard]] static QString number(double mark);
    /// With a point, for what programs read.
    [[nodiscard]] static QString plainNumber(double mark);
    [[nodiscard]] static QString passes(const std::vector<Student>& students);
    /// With how many have no verdict.
    [[nodiscard]] static QString headline(const std::vector<Student>& students);
    /// What the folder or archive was read as.
    [[nodiscard]] static QString form(const ClassRun& run);
    [[nodiscard]] static QString rule(const MarkingRule& rule);
    /// One sentence, to the student.
    [[nodiscard]] static QString reasonForMark(const MarkingRule& rule, const Student& student);
    [[nodiscard]] static QString dispute(const Dispute& dispute);
    /// What else she should know of the class as a whole, a sentence each.
    [[nodiscard]] static QStringList notes(const ProgrammingTask& task, const ClassRun& run);
    /// Names the files that were taken for nobody's program. Empty if none.
    [[nodiscard]] static QString otherFiles(const ClassRun& run);

    /// Why the teacher should look at this student before the mark goes out; none once she has.
    [[nodiscard]] static QStringList doubts(const Student& student);
    [[nodiscard]] static QString handedIn(const Student& student);
    /// The teacher's words to them.
    [[nodiscard]] static QStringList teachersWords(const Student& student);
    /// With the known mistakes.
    [[nodiscard]] static QString verdict(const Student& student);
    /// Her words and, unless the mark is hers, the verdict, for a cell of a grade sheet.
    [[nodiscard]] static QString comment(const Student& student);
};

} // namespace chalkgrid::ui
