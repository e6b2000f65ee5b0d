#include "ui/output/class_results.h"

#include "ui/output/check_wording.h"
#include "ui/output/failure_picture.h"

#include <QUrl>

#include <map>

namespace chalkgrid::ui {
namespace {

using Say = CheckWording;

class ClassText {
    Q_DECLARE_TR_FUNCTIONS(ClassResults)
};

QString tag(const char* name, const QString& text) {
    return QString("<%1>%2</%1>\n").arg(name, text.toHtmlEscaped());
}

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

QString failureHtml(const Game& game, const check::Report& report) {
    const check::Failure& failure = *report.smallest;
    QString html = tag("h2", ClassText::tr("The smallest input that fails"));
    html += tag("p", (QStringList(Say::ending(failure.run)) + Say::remarks(report)).join(' '));
    const FailurePicture picture(game, failure);
    html += QString("<p><img alt=\"%1\" src=\"data:image/png;base64,%2\"></p>\n")
                .arg(picture.description().toHtmlEscaped(), QString::fromLatin1(picture.png().toBase64()));
    const auto [expected, got] = Say::outputs(failure);
    html += "<table><tr>" + tag("th", ClassText::tr("Input")) + tag("th", ClassText::tr("Expected")) +
            tag("th", ClassText::tr("Your program")) + "</tr><tr>";
    for (const QString& text : {Say::excerpt(failure.input, 200), expected, got}) {
        html += "<td>" + tag("pre", text) + "</td>";
    }
    html += "</tr></table>\n";
    if (!failure.run.errors.empty()) {
        html += tag("h3", ClassText::tr("Standard error")) + tag("pre", Say::excerpt(failure.run.errors));
    }
    return html;
}

} // namespace

QByteArray feedbackPage(const Game& game, const Student& student) {
    QString html = tag("p", Say::headline(student.result));
    if (const QString program = Say::programOf(student.result); !program.isEmpty()) {
        html += tag("p", ClassText::tr("Program: %1").arg(program));
    }
    if (const auto* report = std::get_if<ProgramReport>(&student.result)) {
        for (const QString& note : Say::notes(*report)) {
            html += tag("p", note);
        }
        for (const check::Finding& finding : report->findings) {
            html += tag("h3", Say::translated(finding.mistake.title)) + tag("p", Say::hintOf(finding));
        }
        if (!report->common.empty()) {
            html += tag("h3", ClassText::tr("What the failures have in common")) +
                    tag("p", Say::common(*report).join(u' '));
        }
        html += report->passed() ? QString() : failureHtml(game, *report);
        html += tag("h2", ClassText::tr("Cases passed, by group")) + "<table>\n";
        for (const check::GroupResult& group : report->groups) {
            html += (group.failed > 0 ? "<tr class=\"failed\">" : "<tr>") +
                    tag("td", group.failed > 0 ? "✗" : "✓") + tag("td", Say::translated(group.name)) +
                    tag("td", Say::score(group)) + "</tr>\n";
        }
        html += "</table>\n";
    } else if (const QString& details = std::get<CheckError>(student.result).details; !details.isEmpty()) {
        html += tag("pre", Say::excerpt(details.toStdString()));
    }
    return page(ClassText::tr("%1: %2").arg(game.title(), student.name), html);
}

QByteArray indexPage(const Game& game, const ClassRun& run, const QStringList& pages) {
    const std::vector<Student>& students = run.students;
    const QList<QStringList> table = classTable(game.task(), students);
    QString html = tag("p", classHeadline(students)) + "<ul>\n";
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
    return page(game.title(), html + "</table>\n" + tag("p", otherFilesNote(run)));
}

QList<QStringList> classTable(const ProgrammingTask& task, const std::vector<Student>& students) {
    QStringList headings{ClassText::tr("Student"), ClassText::tr("Result"), ClassText::tr("Failed"),
                         ClassText::tr("Mistakes")};
    const Suite& suite = task.suite();
    for (int group = 0; group < std::ssize(suite.groups); ++group) {
        headings << ClassText::tr("%1 (of %2)")
                        .arg(Say::translated(suite.groups[group]))
                        .arg(std::ranges::count(suite.cases, group, &check::Case::group));
    }
    QList<QStringList> table{headings + QStringList{ClassText::tr("Program"), ClassText::tr("Note")}};
    for (const Student& student : students) {
        QStringList row{student.name, Say::status(student.result)};
        if (const auto* report = std::get_if<ProgramReport>(&student.result)) {
            row << QString::number(report->failed) << Say::mistakes(*report).join("; ");
            for (const check::GroupResult& group : report->groups) {
                row << QString::number(group.cases - group.failed);
            }
        }
        row.resize(headings.size());
        const auto* error = std::get_if<CheckError>(&student.result);
        table << (row << Say::programOf(student.result)
                      << (error != nullptr ? error->message
                                           : Say::notes(std::get<ProgramReport>(student.result)).join(u' ')));
    }
    return table;
}

QString classHeadline(const std::vector<Student>& students) {
    const auto passed = std::ranges::count_if(students, hasPassed, &Student::result);
    const auto open = std::ranges::count_if(students, [](const Student& student) {
        const auto* error = std::get_if<CheckError>(&student.result);
        return error != nullptr && error->kind != CheckError::Kind::CompileError &&
               error->kind != CheckError::Kind::NoProgram;
    });
    return ClassText::tr("%1 of %2 programs passed.").arg(passed).arg(students.size()) +
           (open > 0 ? u' ' + ClassText::tr("%1 could not be judged.").arg(open) : QString());
}

QString otherFilesNote(const ClassRun& run) {
    return run.otherFiles.isEmpty() ? QString()
                                    : ClassText::tr("Not checked, being neither source files nor folders: %1")
                                          .arg(run.otherFiles.join(", "));
}

std::vector<std::pair<QString, int>> commonestMistakes(const std::vector<Student>& students) {
    std::map<QString, int> counts;
    for (const Student& student : students) {
        if (const auto* report = std::get_if<ProgramReport>(&student.result)) {
            for (const QString& title : Say::mistakes(*report)) {
                ++counts[title];
            }
        }
    }
    std::vector<std::pair<QString, int>> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, std::greater(), &std::pair<QString, int>::second);
    return commonest;
}

QString classPlainText(const ProgrammingTask& task, const std::vector<Student>& students) {
    const QList<QStringList> table = classTable(task, students);
    const auto cell = [&](const QStringList& row, qsizetype column) {
        qsizetype width = 0;
        for (const QStringList& other : table) {
            width = std::max(width, other[column].size());
        }
        return (row[column].isEmpty() ? QString() : Say::excerpt(row[column].toStdString(), 1))
            .leftJustified(std::min<qsizetype>(width, 48));
    };
    QString text;
    QString notes;
    for (const QStringList& row : table) {
        const QStringList cells{cell(row, 0), row[1].leftJustified(13), row[2].rightJustified(6),
                                cell(row, 3), cell(row, row.size() - 2)};
        text += cells.join("  ").trimmed() + '\n';
        if (&row != &table.front() && !row.back().isEmpty()) {
            notes += ClassText::tr("%1: %2").arg(
                         cell(row, 0).trimmed(),
                         QString(row.back()).replace(QRegularExpression(R"(\p{Cc})"), " ")) +
                     '\n';
        }
    }
    text += notes.isEmpty() ? notes : '\n' + notes;
    text += '\n' + classHeadline(students) + '\n';
    const auto commonest = commonestMistakes(students);
    text += commonest.empty() ? QString() : '\n' + ClassText::tr("Commonest mistakes:") + '\n';
    for (const auto& [title, count] : commonest) {
        text += QString("%1  ").arg(count, 5) + title + '\n';
    }
    return text;
}

QByteArray csvOf(const QList<QStringList>& table) {
    // Without the byte-order mark, Excel garbles names that are not ASCII.
    QString csv(QChar::ByteOrderMark);
    for (QStringList row : table) {
        for (QString& cell : row) {
            const QString start = cell.trimmed().left(1);
            if (cell.startsWith('\t') || cell.startsWith('\r') ||
                (!start.isEmpty() && QString("=+-@").contains(start))) {
                cell.prepend('\'');
            }
            if (std::ranges::any_of(cell, [](QChar c) { return QStringView(u",;\"\t\r\n").contains(c); })) {
                cell = '"' + cell.replace('"', "\"\"") + '"';
            }
        }
        csv += row.join(',') + "\r\n";
    }
    return csv.toUtf8();
}

} // namespace chalkgrid::ui
