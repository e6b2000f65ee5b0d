#include "ui/marking/sheet/grade_sheet.h"

#include "ui/marking/class_wording.h"
#include "ui/marking/sheet/roll_call.h"

namespace chalkgrid::ui {
namespace {

std::optional<double> numberIn(const QString& cell) {
    bool isNumber = false;
    const double number = cell.trimmed().replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

/// As the platforms write a cell with no mark in it.
bool isBlank(const QString& cell) {
    return QStringList{"", "-", "Needs Grading"}.contains(cell.trimmed());
}

void noteRollCall(Grades& grades, const RollCall& call) {
    QStringList lost;
    QStringList unclear;
    for (const RollCall::Unmatched& one : call.unmatched) {
        (one.isUnclear ? unclear : lost)
            << (one.suggested == nullptr
                    ? one.name
                    : GradeSheet::tr("%1 (perhaps “%2”)").arg(one.name, one.suggested->label));
    }
    QStringList free;
    for (const RollCall::Row* row : call.free) {
        free << row->label;
    }
    grades.addNote(GradeSheet::tr("In the download, but not found in the sheet: %1."), lost);
    grades.addNote(GradeSheet::tr("Not filled in, since the sheet does not tell them from a namesake: %1."),
                   unclear);
    grades.addNote(GradeSheet::tr("In the sheet, and left as they were: %1."), free);
}

} // namespace

GradeSheet::GradeSheet(const QByteArray& bytes, const QString& exercise)
    : file_(bytes), layout_(file_.rows()) {
    if (layout_.people.empty()) {
        throw FileError(tr("It is not a grade sheet, with a row of headings and a row for each student."));
    }
    gradeColumn = columnPlainlyFor(exercise);
    if (const qsizetype column = headings().indexOf("Feedback comments"); column >= 0) {
        commentColumn = column;
    }
}

QStringList GradeSheet::cellsOf(qsizetype column) const {
    QStringList cells;
    for (const SheetLayout::Row& row : layout_.people) {
        cells << file_.rows()[row.index].value(column).trimmed();
    }
    return cells;
}

std::optional<qsizetype> GradeSheet::columnPlainlyFor(const QString& exercise) const {
    static const QRegularExpression ofAnyMarks(
        R"((?i)\A\s*(?:grade|mark|score|points)s?\s*(?:\(\d+\)|/ ?\d+)?\s*\z)");
    // Blackboard's, Brightspace's and Moodle's.
    static const QRegularExpression ofAnAssignment(
        R"((?i)\A(?!(?:weighted )?total \[).*\[Total Pts: |Points Grade(?: <|\z)|\AAssignment: .*\(Real\)\z)");
    static const QRegularExpression ofCanvas(R"(\(\d+\)\z)");
    static const QRegularExpression ofAnExam(
        R"((?i)\b(?:mid-?term|exam|final|quiz|test|project|essay|report|reflection|attendance))");
    static const QRegularExpression ofOtherWork(
        R"((?i)\d|\b(?:lab|homework|assignment|exercise|total|average)\b)");
    static const QRegularExpression ofOtherNumbers(
        R"((?i)\A(?:no\.?|nr\.?|#|row|)\z|\b(?:id|section|class|year|phone|max|maximum|out of|partner)\b)");
    static const QRegularExpression ofWords(
        "(?i)comment|feedback|remark|\\bdate|\\blate|submi|\\((?:percentage|letter)\\)");
    static const QRegularExpression notALetter(R"([^\p{L}\p{N}]+)");
    const QRegularExpression ofThis(R"((?i)(?<![\p{L}\p{N}]))" +
                                    exercise.split(notALetter, Qt::SkipEmptyParts).join(R"(\W?)") +
                                    R"((?![\p{L}\p{N}]))");
    QList<qsizetype> titled;
    QList<qsizetype> general;
    QList<qsizetype> assignments;
    // So says a title above the headings.
    bool hasOtherWork =
        std::ranges::any_of(file_.rows().first(layout_.headingRow), [](const QStringList& row) {
            static const QRegularExpression titleOfAnExam(R"((?i)\b(?:mid-?term|exams?|quiz|test)\b)");
            return row.join(u' ').contains(titleOfAnExam);
        });
    for (qsizetype column = 0; column < headings().size(); ++column) {
        const QString& heading = headings()[column];
        if (layout_.ownColumns.contains(column) ||
            (heading.contains(ofWords) && !heading.contains(ofAnAssignment))) {
            continue;
        }
        if (heading.contains(ofAnyMarks)) {
            general << column;
            continue;
        }
        hasOtherWork = hasOtherWork || heading.contains(ofAnExam) || heading.contains(ofOtherWork) ||
                       (!heading.contains(ofOtherNumbers) &&
                        std::ranges::any_of(cellsOf(column),
                                            [](const QString& cell) { return numberIn(cell).has_value(); }));
        if (!exercise.isEmpty() && heading.contains(ofThis) &&
            !QString(heading).remove(ofThis).contains(ofAnExam)) {
            titled << column;
        } else if (heading.contains(ofAnAssignment) || (layout_.isCanvas && heading.contains(ofCanvas))) {
            assignments << column;
        }
    }
    if (!titled.isEmpty()) {
        return titled.size() == 1 ? std::optional(titled.front()) : std::nullopt;
    }
    // Beside other work, "Grade" is the whole course's.
    if (general.size() == 1 && (layout_.isWorksheet || !hasOtherWork)) {
        return general.front();
    }
    // She has exported this one assignment, and has yet to mark it.
    return assignments.size() == 1 && !headings()[assignments.front()].contains(ofAnExam) &&
                   std::ranges::all_of(cellsOf(assignments.front()), isBlank)
               ? std::optional(assignments.front())
               : std::nullopt;
}

qsizetype GradeSheet::columnNamed(const QString& name) const {
    for (const QString& pattern :
         {QRegularExpression::escape(name.trimmed()) + R"(\z)", QRegularExpression::escape(name.trimmed())}) {
        if (const QStringList found = headings().filter(QRegularExpression(R"((?i)\A)" + pattern));
            found.size() == 1) {
            return headings().indexOf(found.front());
        }
    }
    if (const int number = name.toInt(); number >= 1 && number <= headings().size()) {
        return number - 1;
    }
    throw FileError(
        tr("No one column is called “%1”. Give a heading, or a column's number from 1. The headings are: %2.")
            .arg(name, headings().join("; ")));
}

FileError GradeSheet::whichColumn() const {
    return FileError(tr("Which column takes the marks? The headings are: %1.").arg(headings().join("; ")));
}

std::optional<double> GradeSheet::maximum() const {
    static const QRegularExpression inHeading(
        R"((?i)(?:\[[^\]:]+: (?:up to )?|MaxPoints:|\bout of |\bmax\.? ?|(?<!\d)/ ?)(\d+(?:[.,]\d+)?))");
    // In Canvas that is the assignment's number.
    static const QRegularExpression inBrackets(
        R"((?i)\((\d{1,3}(?:[.,]\d+)?)(?: ?(?:pts|points|marks))?\)\s*\z)");
    const qsizetype column = gradeColumn.value();
    std::optional<double> most = numberIn(inHeading.match(headings()[column]).captured(1));
    most = most || layout_.isCanvas ? most : numberIn(inBrackets.match(headings()[column]).captured(1));
    for (const QStringList& row : file_.rows().mid(layout_.headingRow + 1, 3)) {
        most =
            QStringList{"points possible", "out of", "maximum"}.contains(row.front().simplified().toLower())
                ? numberIn(row.value(column))
                : most;
    }
    // In any language, Moodle has it beside the grade.
    const qsizetype named = headings().indexOf(QRegularExpression("(?i)maximum grade|out of|max points"));
    QStringList beside = cellsOf(named >= 0 ? named : column + 1);
    beside.removeAll(QString());
    beside.removeDuplicates();
    if (!most && (named >= 0 || layout_.isWorksheet) && beside.size() == 1) {
        most = numberIn(beside.front());
    }
    return most > 0 && most <= MarkingRule::most ? most : std::nullopt;
}

bool GradeSheet::hasDecimalComma() const {
    static const QRegularExpression decimal(R"(\A\s*\d+([.,])\d{1,2}\s*\z|\A\d+([.,])0+\z)");
    int commas = 0;
    for (const QStringList& row : file_.rows()) {
        for (const QString& cell : row.filter(decimal)) {
            commas += cell.contains(u',') ? 1 : -1;
        }
    }
    return commas == 0 ? file_.separator() == ';' : commas > 0;
}

QByteArray GradeSheet::commentFor(qsizetype row, const Student& student) const {
    // Without brackets, only the verdict can be told from her words.
    static const QRegularExpression ours(
        R"(\[Chalkgrid: [^\]]*\]|Chalkgrid: (?:Passes all|Fails) [\d, of]+ cases\.)");
    const QByteArray before = file_.bytesAt(row, commentColumn.value());
    const QByteArray now = file_.encoded(commentInSheet(student));
    // A byte for a character, so that the places are those of the bytes.
    const QRegularExpressionMatch earlier = ours.match(QString::fromLatin1(before));
    return earlier.hasMatch()
               ? QByteArray(before).replace(earlier.capturedStart(), earlier.capturedLength(), now)
           : before.isEmpty() ? now
                              : before + ' ' + now;
}

void GradeSheet::notePoints(Grades& grades, const MarkingRule& rule) const {
    const QString points = ClassWording::number(rule.outOf());
    grades.notes
        << tr("The marks, out of %1, are in the column “%2”.").arg(points, headings()[gradeColumn.value()]);
    if (const std::optional<double> most = maximum(); most && most != rule.outOf()) {
        grades.notes << tr("But that column is out of %1.").arg(ClassWording::number(*most));
    } else if (!most && !rule.points) {
        grades.notes << tr("The sheet does not say what that column is out of.");
    }
}

Grades GradeSheet::filledIn(const ClassRun& run) const {
    const RollCall call(layout_, run);
    const qsizetype column = gradeColumn.value();
    const QChar decimalMark = hasDecimalComma() ? u',' : u'.';
    const bool hasScale = headings().contains("Scale");
    Grades grades;
    if (run.platform == Platform::Moodle && layout_.isWorksheet) {
        grades.feedbackNames.emplace();
    }
    CsvFile::Changes changes;
    QStringList replaced;
    QStringList kept;
    for (const auto& [row, student] : call.matched) {
        if (grades.feedbackNames) {
            grades.feedbackNames->emplace(student, portableName(student->name).replace(u'_', u' ') + u'_' +
                                                       row->id(SheetLayout::IdKind::MoodleParticipant) +
                                                       "_assignsubmission_file_/feedback.html");
        }
        const std::optional<double> mark = run.rule.markOf(*student);
        const QString before = file_.rows()[row->index].value(column).trimmed();
        if (!mark || hasScale) {
            continue;
        }
        if (QStringList{"EX", "excused", "exempt"}.contains(before, Qt::CaseInsensitive)) {
            kept << student->name;
            continue;
        }
        if (numberIn(before) != mark) {
            changes[{row->index, column}] =
                ClassWording::plainNumber(*mark).replace(u'.', decimalMark).toUtf8();
            if (!isBlank(before)) {
                replaced << tr("%1 (was %2)").arg(student->name, before);
            }
        }
        if (commentColumn && commentColumn != gradeColumn) {
            changes[{row->index, *commentColumn}] = commentFor(row->index, *student);
        }
    }
    grades.csv = file_.with(changes);
    if (hasScale) {
        grades.notes << tr("The sheet marks by a scale, not by points, so nothing was filled in.");
    } else {
        notePoints(grades, run.rule);
    }
    grades.addNote(tr("Marks that were replaced: %1."), replaced);
    grades.addNote(tr("Excused, and left so: %1."), kept);
    noteRollCall(grades, call);
    grades.addLastNotes(run);
    return grades;
}

} // namespace chalkgrid::ui
