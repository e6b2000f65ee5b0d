#include "ui/marking/sheet/grades.h"

#include "ui/marking/class_wording.h"
#include "ui/marking/sheet/csv.h"

namespace chalkgrid::ui {

void Grades::addNote(const QString& sentence, const QStringList& names) {
    if (!names.isEmpty()) {
        notes << sentence.arg(names.join("; "));
    }
}

void Grades::addLastNotes(const ClassRun& run) {
    QStringList held;
    QStringList unjudged;
    for (const Student& student : run.students) {
        if (!run.rule.markOf(student)) {
            (run.rule.earnedBy(student) ? held : unjudged) << student.name;
        }
    }
    addNote(tr("No mark and no feedback to upload until you have looked, since the mark is not certain: %1."),
            held);
    addNote(tr("No mark, for want of a verdict: %1."), unjudged);
    if (run.platform == Platform::Moodle) {
        notes << tr("Upload grades.csv first, and feedback.zip after it: once a student has a feedback file, "
                    "Moodle skips their row.");
    }
}

QString commentInSheet(const Student& student) {
    return "[Chalkgrid: " + ClassWording::comment(student).replace(u'[', u'(').replace(u']', u')') + u']';
}

Grades gradesOf(const ClassRun& run, const QString& title) {
    const QString points = ClassWording::plainNumber(run.rule.outOf());
    // The platforms read these headings, so they are not translated.
    QList<QStringList> table;
    Grades grades;
    const QString giveSheet = Grades::tr("Export your own sheet, and have that filled in.");
    switch (run.platform) {
    case Platform::Moodle:
        table = {{"Identifier", "Full name", "Grade", "Maximum grade", "Last modified (grade)",
                  "Feedback comments"}};
        grades.notes << Grades::tr("grades.csv suits a Moodle in English, and no teams. Otherwise export "
                                   "your own sheet, and have that filled in.");
        break;
    case Platform::Canvas:
        table = {{"Student", "ID", "Section", title}, {"Points Possible", "", "", points}};
        break;
    case Platform::Blackboard:
        table = {{"Username", "Name", QString("%1 [Total Pts: %2 Score]").arg(title, points)}};
        grades.notes << Grades::tr("The download does not give the number of Blackboard's column.") + u' ' +
                            giveSheet;
        break;
    case Platform::Brightspace:
        table = {{"OrgDefinedId", "Name", title + " Points Grade", "End-of-Line Indicator"}};
        break;
    default: table = {{"Student", "ID", "Mark", "Out of", "Comment"}};
    }
    QStringList nameless;
    for (const Student& student : run.students) {
        const std::optional<double> given = run.rule.markOf(student);
        const QString mark = given ? ClassWording::plainNumber(*given) : QString();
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
                table << QStringList{id.isEmpty() ? id : "Participant " + id,
                                     person.name,
                                     mark,
                                     points,
                                     "-",
                                     commentInSheet(student)};
                break;
            case Platform::Canvas: table << QStringList{person.name, id, "", mark}; break;
            case Platform::Blackboard: table << QStringList{id, person.name, mark}; break;
            case Platform::Brightspace:
                table << QStringList{id.isEmpty() ? id : u'#' + id, person.name, mark, "#"};
                break;
            default:
                table << QStringList{student.people.size() > 1 ? person.name : student.name, id, mark, points,
                                     student.isHeld() ? QString() : ClassWording::comment(student)};
            }
        }
    }
    grades.csv = csvOf(table);
    if (run.platform == Platform::Brightspace && !nameless.isEmpty()) {
        grades.notes << Grades::tr("The download does not give the IDs that Brightspace imports by.") + u' ' +
                            giveSheet;
    } else {
        grades.addNote(Grades::tr("The download gives no ID to import the mark by: %1."), nameless);
    }
    grades.addLastNotes(run);
    return grades;
}

} // namespace chalkgrid::ui
