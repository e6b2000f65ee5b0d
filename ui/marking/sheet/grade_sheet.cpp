#include "ui/marking/sheet/grade_sheet.h"

#include "ui/marking/class_wording.h"
#include "ui/marking/sheet/roll_call.h"

namespace chalkgrid::ui {
namespace {

/// It tells our part of a comment from the teacher's, when a sheet that has been uploaded comes round again.
const QString commentStart = "Chalkgrid: ";

std::optional<double> numberIn(const QString& cell) {
    bool isNumber = false;
    const double number = cell.trimmed().replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

void addNote(QStringList& notes, const QString& sentence, const QStringList& names) {
    if (!names.isEmpty()) {
        notes << sentence.arg(names.join("; "));
    }
}

void noteUnmarked(QStringList& notes, const ClassRun& run) {
    QStringList names;
    for (const Student& student : run.students) {
        if (!run.rule.markOf(student)) {
            names << student.name;
        }
    }
    addNote(notes, GradeSheet::tr("No mark, for want of a verdict: %1."), names);
}

} // namespace

GradeSheet::GradeSheet(const QByteArray& bytes) : file_(bytes) {
    if (file_.rows().size() < 2 || headings().size() < 2) {
        throw FileError(tr("It is not a grade sheet, with a row of headings and a row for each student."));
    }
    // Moodle's, Canvas's, Blackboard's and Brightspace's.
    static const QRegularExpression ofMarks(
        R"((?i)\A(?:grade|mark|score|points)\z|\(\d+\)\z|\A(?!(?:weighted )?total \[).*\[Total Pts: |Points Grade(?: <|\z))");
    if (const QStringList candidates = headings().filter(ofMarks); candidates.size() == 1) {
        gradeColumn = headings().indexOf(candidates.front());
    }
    if (const qsizetype column = headings().indexOf("Feedback comments"); column >= 0) {
        commentColumn = column;
    }
}

qsizetype GradeSheet::columnNamed(const QString& name) const {
    for (const QString& pattern :
         {QRegularExpression::escape(name.trimmed()) + R"(\z)", QRegularExpression::escape(name.trimmed())}) {
        if (const QStringList found = headings().filter(QRegularExpression(R"((?i)\A)" + pattern));
            found.size() == 1) {
            return headings().indexOf(found.front());
        }
    }
    throw FileError(
        tr("No one column is called “%1”. The headings are: %2.").arg(name, headings().join("; ")));
}

FileError GradeSheet::whichColumn() const {
    return FileError(tr("Which column takes the marks? The headings are: %1.").arg(headings().join("; ")));
}

std::optional<double> GradeSheet::maximum() const {
    static const QRegularExpression inHeading(R"((?:\[[^\]:]+: (?:up to )?|MaxPoints:)(\d+(?:[.,]\d+)?))");
    static const QRegularExpression participant(R"(\A\p{L}\D*\d+\z)");
    const qsizetype column = gradeColumn.value();
    const QList<QStringList>& rows = file_.rows();
    std::optional<double> most = numberIn(inHeading.match(headings()[column]).captured(1));
    for (const QStringList& row : rows.mid(1, 3)) {
        most = row.front().simplified().toLower() == u"points possible" ? numberIn(row.value(column)) : most;
    }
    // In any language, Moodle has it beside the grade.
    const qsizetype named = headings().indexOf(QRegularExpression("(?i)maximum grade|out of"));
    const qsizetype beside = named >= 0 ? named : column + 1;
    if (!most && (named >= 0 || rows[1].front().contains(participant)) &&
        std::ranges::all_of(rows.mid(1), [&](const QStringList& row) {
            return row.value(beside).isEmpty() || row.value(beside) == rows[1].value(beside);
        })) {
        most = numberIn(rows[1].value(beside));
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

Grades GradeSheet::filledIn(const ClassRun& run) const {
    const RollCall call = callRoll(file_.rows(), run);
    const qsizetype column = gradeColumn.value();
    const QChar decimalMark = hasDecimalComma() ? u',' : u'.';
    const bool hasScale = headings().contains("Scale");
    Grades grades;
    if (run.platform == Platform::Moodle) {
        grades.feedbackNames.emplace();
    }
    CsvFile::Changes changes;
    QStringList replaced;
    QStringList kept;
    for (const auto& [row, student] : call.studentOfRow) {
        const QStringList& cells = file_.rows()[row];
        if (grades.feedbackNames) {
            grades.feedbackNames->emplace(student, student->people.front().name + u'_' +
                                                       call.participantOfRow.at(row) +
                                                       "_assignsubmission_file_/feedback.html");
        }
        const std::optional<double> mark = run.rule.markOf(*student);
        const QString before = cells.value(column).trimmed();
        if (!mark || hasScale) {
            continue;
        }
        if (before.compare("EX", Qt::CaseInsensitive) == 0) {
            kept << student->name;
            continue;
        }
        if (numberIn(before) != mark) {
            changes[{row, column}] = ClassWording::number(*mark).replace(u'.', decimalMark);
            if (numberIn(before)) {
                replaced << tr("%1 (was %2)").arg(student->name, before);
            }
        }
        if (commentColumn && commentColumn != gradeColumn) {
            const QString hers = cells.value(*commentColumn).section(commentStart, 0, 0).trimmed();
            changes[{row, *commentColumn}] =
                (hers + u' ' + commentStart + ClassWording::comment(*student)).trimmed();
        }
    }
    grades.csv = file_.with(changes);
    if (hasScale) {
        grades.notes << tr("The sheet marks by a scale, not by points, so nothing was filled in.");
    }
    if (const std::optional<double> most = maximum(); most && most != run.rule.outOf()) {
        grades.notes << tr("The marks are out of %1, but the sheet's column is out of %2.")
                            .arg(ClassWording::number(run.rule.outOf()), ClassWording::number(*most));
    } else if (!most && !run.rule.points && !hasScale) {
        grades.notes << tr("The sheet does not say what its column is out of, so the marks are out of %1.")
                            .arg(ClassWording::number(run.rule.outOf()));
    }
    addNote(grades.notes, tr("In the download, but not found in the sheet: %1."), call.onlyInDownload);
    addNote(grades.notes, tr("In the sheet, but not in the download: %1."), call.onlyInSheet);
    addNote(grades.notes, tr("Not filled in, since the sheet does not tell them from a namesake: %1."),
            call.unclear);
    addNote(grades.notes, tr("Excused, and left so: %1."), kept);
    addNote(grades.notes, tr("Marks that were replaced: %1."), replaced);
    noteUnmarked(grades.notes, run);
    return grades;
}

Grades gradesOf(const ClassRun& run, const QString& title) {
    const QString points = ClassWording::number(run.rule.outOf());
    // The platforms read these headings, so they are not translated.
    QList<QStringList> table;
    Grades grades;
    const QString giveSheet = GradeSheet::tr("Export your own sheet, and have that filled in.");
    switch (run.platform) {
    case Platform::Moodle:
        table = {{"Identifier", "Full name", "Grade", "Maximum grade", "Last modified (grade)",
                  "Feedback comments"}};
        grades.notes << GradeSheet::tr("grades.csv suits a Moodle in English, and no teams. Otherwise export "
                                       "your own sheet, and have that filled in.");
        break;
    case Platform::Canvas:
        table = {{"Student", "ID", "Section", title}, {"Points Possible", "", "", points}};
        break;
    case Platform::Blackboard:
        table = {{"Username", "Name", QString("%1 [Total Pts: %2 Score]").arg(title, points)}};
        grades.notes << GradeSheet::tr("The download does not give the number of Blackboard's column.") +
                            u' ' + giveSheet;
        break;
    case Platform::Brightspace:
        table = {{"OrgDefinedId", "Name", title + " Points Grade", "End-of-Line Indicator"}};
        break;
    default: table = {{"Student", "ID", "Mark", "Out of", "Comment"}};
    }
    QStringList nameless;
    for (const Student& student : run.students) {
        const std::optional<double> given = run.rule.markOf(student);
        const QString mark = given ? ClassWording::number(*given) : QString();
        const bool isImported = run.platform != Platform::Plain && run.platform != Platform::Gradescope &&
                                run.platform != Platform::GitHub;
        // An empty cell would wipe out a mark or a comment that is there.
        for (const Person& person : given || !isImported ? student.people : std::vector<Person>()) {
            // What is not named as the platform names things has no ID there.
            const QString id = student.handIn.parts ? person.ids.value(0) : QString();
            if (id.isEmpty() && isImported) {
                nameless << student.name;
            }
            switch (run.platform) {
            case Platform::Moodle:
                table << QStringList{
                    id.isEmpty() ? id : "Participant " + id,      person.name, mark, points, "-",
                    commentStart + ClassWording::comment(student)};
                break;
            case Platform::Canvas: table << QStringList{person.name, id, "", mark}; break;
            case Platform::Blackboard: table << QStringList{id, person.name, mark}; break;
            case Platform::Brightspace:
                table << QStringList{id.isEmpty() ? id : u'#' + id, person.name, mark, "#"};
                break;
            default:
                table << QStringList{student.people.size() > 1 ? person.name : student.name, id, mark, points,
                                     ClassWording::comment(student)};
            }
        }
    }
    grades.csv = csvOf(table);
    if (run.platform == Platform::Brightspace && !nameless.isEmpty()) {
        grades.notes << GradeSheet::tr("The download does not give the IDs that Brightspace imports by.") +
                            u' ' + giveSheet;
    } else {
        addNote(grades.notes, GradeSheet::tr("The download gives no ID to import the mark by: %1."),
                nameless);
    }
    if (run.platform != Platform::Plain) {
        noteUnmarked(grades.notes, run);
    }
    return grades;
}

} // namespace chalkgrid::ui
