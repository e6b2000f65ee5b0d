#include "ui/output/marks/class_results.h"

#include "ui/marking/class_wording.h"
#include "ui/marking/download/platforms.h"
#include "ui/output/failure_picture.h"
#include "ui/output/report_json.h"
#include "ui/output/report_outline.h"
#include "ui/runner/program/check_wording.h"

#include <QJsonArray>
#include <QUrl>

#include <map>

namespace chalkgrid::ui {
namespace {

using Say = CheckWording;

class ClassText {
    Q_DECLARE_TR_FUNCTIONS(ClassResults)
};

/// One file that needs no other, so it can be mailed.
QByteArray page(const QString& title, const QString& body) {
    return ("<!DOCTYPE html>\n<html>\n<meta charset=\"utf-8\">\n" + tag("title", title) + R"(<style>
body { font: 16px/1.5 sans-serif; color: #1d2430; max-width: 60em; margin: 2em auto; padding: 0 1em }
table { border-collapse: collapse } th, td { padding: .25em .8em; text-align: left; vertical-align: top }
th { border-bottom: 2px solid #c8ced8 } .failed { color: #b3261e; font-weight: bold }
pre { background: #f2f4f7; padding: .7em; margin: 0; overflow-x: auto } img { max-width: 100% }
</style>
)" + tag("h1", title) +
            body + "</html>\n")
        .toUtf8();
}

QString imageTag(const Game& game, const check::Failure& failure, const DiskCache& pictures) {
    const std::string shown = failure.input + '\0' + failure.answer.text + '\0' +
                              std::to_string(failure.culprit) +
                              std::to_string(static_cast<int>(failure.answer.ending));
    const QByteArray key =
        fingerprintOf(game.id().toUtf8() + game.task().fingerprint + QByteArray::fromStdString(shown));
    return QString::fromUtf8(pictures.remembered(key, [&] {
        const FailurePicture picture(game, failure);
        return QString("<p><img alt=\"%1\" src=\"data:image/png;base64,%2\"></p>\n")
            .arg(picture.description().toHtmlEscaped(), QString::fromLatin1(picture.png().toBase64()))
            .toUtf8();
    }));
}

QString markText(const MarkingRule& rule, const Student& student) {
    const std::optional<double> mark = rule.markOf(student);
    return mark ? ClassWording::number(*mark) : QString();
}

std::map<const Student*, QString> cohortNamesOf(const ClassRun& run) {
    std::map<const Student*, QString> names;
    for (const Cohort& cohort : cohortsOf(run.students)) {
        for (const Student* member : cohort.members) {
            names[member] = cohort.name;
        }
    }
    return names;
}

QString noteOn(const Student& student) {
    const auto* error = std::get_if<CheckError>(&student.result);
    return error != nullptr ? error->message : Say::notes(std::get<ProgramReport>(student.result)).join(u' ');
}

} // namespace

QByteArray feedbackPage(const Game& game, const Student& student, const MarkingRule& rule,
                        const DiskCache& pictures) {
    const ReportOutline outline(student.result);
    QString html = tag("p", outline.headline);
    if (const QString mark = markText(rule, student); !mark.isEmpty()) {
        html +=
            tag("p", ClassText::tr("Mark: %1 of %2.").arg(mark, ClassWording::number(rule.outOf())) + u' ' +
                         (student.review.share ? ClassText::tr("Your teacher has set it.")
                                               : ClassWording::rule(rule)));
    }
    for (const QString& words : ClassWording::teachersWords(student)) {
        html +=
            tag("blockquote", words).replace("<blockquote>", "<blockquote style=\"white-space: pre-wrap\">");
    }
    html += outline.html([&](const check::Failure& failure) { return imageTag(game, failure, pictures); });
    return page(ClassText::tr("%1: %2").arg(game.title(), student.name), html);
}

QByteArray indexPage(const Game& game, const ClassRun& run, const QStringList& pages) {
    const std::vector<Student>& students = run.students;
    const QList<QStringList> table = classTable(game.task(), run);
    QString html = tag("p", QStringList{ClassWording::headline(students), ClassWording::form(run),
                                        ClassWording::rule(run.rule)}
                                .join(u' ')) +
                   "<ul>\n";
    for (const auto& [title, count] : commonestMistakes(students)) {
        html += tag("li", ClassText::tr("%1: %2").arg(title).arg(count));
    }
    html += "</ul>\n<table>\n";
    for (qsizetype row = 0; row < table.size(); ++row) {
        html += "<tr>";
        for (qsizetype column = 0; column < table[row].size(); ++column) {
            const QString& cell = table[row][column];
            html += row > 0 && column == 0
                        ? QString("<td><a href=\"%1\">%2</a></td>")
                              .arg(QString::fromLatin1(QUrl::toPercentEncoding(pages[row - 1], "/")),
                                   cell.toHtmlEscaped())
                        : tag(row == 0 ? "th" : "td", cell);
        }
        html += "</tr>\n";
    }
    return page(game.title(), html + "</table>\n" + tag("p", ClassWording::otherFiles(run)));
}

QList<QStringList> classTable(const ProgrammingTask& task, const ClassRun& run) {
    QStringList headings{ClassText::tr("Student"), ClassText::tr("Result"), ClassText::tr("Failed"),
                         ClassText::tr("Mistakes")};
    const Suite& suite = task.suite();
    for (int group = 0; group < std::ssize(suite.groups); ++group) {
        headings << ClassText::tr("%1 (of %2)")
                        .arg(Say::translated(suite.groups[group]))
                        .arg(std::ranges::count(suite.cases, group, &check::Case::group));
    }
    QList<QStringList> table{headings + QStringList{ClassText::tr("Program"), ClassText::tr("Note"),
                                                    ClassText::tr("Mark"), ClassText::tr("Out of"),
                                                    ClassText::tr("ID"), ClassText::tr("Handed in"),
                                                    ClassText::tr("Fails alike"),
                                                    ClassText::tr("Needs a look"), ClassText::tr("Comment")}};
    std::map<const Student*, QString> cohorts = cohortNamesOf(run);
    for (const Student& student : run.students) {
        QStringList row{student.name, Say::status(student.result)};
        if (const auto* report = std::get_if<ProgramReport>(&student.result)) {
            row << QString::number(report->failed) << Say::mistakes(*report).join("; ");
            for (const check::GroupResult& group : report->groups) {
                row << QString::number(group.cases - group.failed);
            }
        }
        row.resize(headings.size());
        table << (row << Say::programOf(student.result) << noteOn(student) << markText(run.rule, student)
                      << ClassWording::number(run.rule.outOf())
                      << (student.handIn.parts ? student.id() : QString()) << ClassWording::handedIn(student)
                      << cohorts[&student] << ClassWording::doubts(student).join(u' ')
                      << ClassWording::teachersWords(student).join(u' '));
    }
    return table;
}

QString classPlainText(const ClassRun& run) {
    const auto oneLine = [](const QString& text) {
        return text.isEmpty() ? text : Say::excerpt(text.toStdString(), 1);
    };
    QList<QStringList> table{{ClassText::tr("Student"), ClassText::tr("Result"), ClassText::tr("Failed"),
                              ClassText::tr("Mistakes"), ClassText::tr("Program"), ClassText::tr("Mark")}};
    QString notes;
    for (const Student& student : run.students) {
        const auto* report = std::get_if<ProgramReport>(&student.result);
        table << QStringList{
            oneLine(student.name),
            Say::status(student.result),
            report != nullptr ? QString::number(report->failed) : QString(),
            report != nullptr ? oneLine(Say::mistakes(*report).join("; ")) : QString(),
            oneLine(Say::programOf(student.result)),
            (markText(run.rule, student) + (student.isLate ? ClassText::tr(" (late)") : QString()))
                .trimmed()};
        QStringList doubts = report != nullptr ? ClassWording::doubts(student) : student.doubts;
        doubts.removeIf([&](const QString& doubt) { return noteOn(student).contains(doubt); });
        if (QString note = (noteOn(student) + u' ' + doubts.join(u' ')).trimmed(); !note.isEmpty()) {
            notes += ClassText::tr("%1: %2").arg(oneLine(student.name),
                                                 note.replace(QRegularExpression(R"(\p{Cc})"), " ")) +
                     '\n';
        }
    }
    std::array<qsizetype, 5> widths{0, 13, 6, 0, 0};
    for (const QStringList& row : table) {
        for (const int column : {0, 3, 4}) {
            widths[column] = std::max(widths[column], std::min<qsizetype>(row[column].size(), 48));
        }
    }
    QString text;
    for (QStringList& row : table) {
        for (qsizetype column = 0; column < std::ssize(widths); ++column) {
            row[column] = column == 2 ? row[column].rightJustified(widths[column])
                                      : row[column].leftJustified(widths[column]);
        }
        text += row.join("  ").trimmed() + '\n';
    }
    text += notes.isEmpty() ? notes : '\n' + notes;
    text += '\n' + ClassWording::headline(run.students) + '\n' + oneLine(ClassWording::form(run)) + '\n' +
            ClassWording::rule(run.rule) + '\n';
    const auto commonest = commonestMistakes(run.students);
    text += commonest.empty() ? QString() : '\n' + ClassText::tr("Commonest mistakes:") + '\n';
    for (const auto& [title, count] : commonest) {
        text += QString("%1  ").arg(count, 5) + title + '\n';
    }
    return text;
}

QJsonObject jsonOf(const ClassRun& run) {
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    std::map<const Student*, QString> cohorts = cohortNamesOf(run);
    QJsonObject byName;
    for (const Student& student : run.students) {
        QJsonObject one = jsonOf(student.result);
        const std::optional<double> mark = run.rule.markOf(student);
        one["score"] = mark ? QJsonValue(*mark) : QJsonValue();
        one["points"] = run.rule.outOf();
        one["platform"] = titleOf(run.platform);
        one["id"] = orNull(student.handIn.parts ? student.id() : QString());
        one["late"] = student.isLate;
        one["submitted"] = orNull(student.handedIn.toString("yyyy-MM-ddThh:mm:ss"));
        one["attempts"] = student.attempts;
        one["alike"] = orNull(cohorts[&student]);
        one["doubts"] = QJsonArray::fromStringList(ClassWording::doubts(student));
        byName[student.name] = one;
    }
    return byName;
}

Entries slidesOfMistakes(const Game& game, const std::vector<Student>& students) {
    constexpr qsizetype most = 5;
    struct Candidate {
        QString words;
        int students = 0;
        const check::Failure* failure = nullptr;
    };
    std::vector<Candidate> candidates;
    for (const auto& [title, count] : commonestMistakes(students)) {
        Candidate best{title + u'.', count};
        std::pair<std::size_t, int> least{SIZE_MAX, 0};
        for (const Student& student : students) {
            const auto* report = std::get_if<ProgramReport>(&student.result);
            // The smallest failure of a program with two mistakes may show the other.
            if (report != nullptr && !report->findings.empty() && report->smallest->cases.size() == 1 &&
                Say::translated(report->findings.front().mistake.title) == title) {
                if (const std::pair rank(report->findings.size(), report->smallest->cases.front().size);
                    rank < least) {
                    least = rank;
                    best = {title + ". " + Say::translated(report->findings.front().mistake.hint), count,
                            &*report->smallest};
                }
            }
        }
        candidates.push_back(best);
    }
    for (const Cohort& cohort : cohortsOf(students)) {
        if (const auto& report = std::get<ProgramReport>(cohort.members.front()->result);
            report.findings.empty() && report.answersInForm && report.smallest->cases.size() == 1) {
            candidates.push_back(
                {Say::common(report).join(u' '), static_cast<int>(cohort.members.size()), &*report.smallest});
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::students);
    Entries slides;
    for (const auto& [words, count, failure] : candidates) {
        if (failure != nullptr && slides.size() < most) {
            // A title is on show before the answer is.
            slides.append({game.compare(failure->cases.front(), failure->answer).scene,
                           ClassText::tr("A tricky case from the class (%1)").arg(slides.size() + 1),
                           ClassText::tr("Programs that went wrong in this way: %1 of %2.\n\n%3")
                               .arg(count)
                               .arg(students.size())
                               .arg(words)
                               .trimmed()});
        }
    }
    return slides;
}

} // namespace chalkgrid::ui
