#include "ui/check/class_results.h"

#include "ui/check/comparison.h"
#include "ui/check/wording.h"

#include <QDir>
#include <QUrl>

#include <map>

namespace chalkgrid::ui {
namespace {

using Say = CheckWording;

class Text {
    Q_DECLARE_TR_FUNCTIONS(ClassResults)
};

const QString csvName = "results.csv";
const QString feedbackFolder = "feedback";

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

QString failureHtml(const Course& course, const check::Report& report) {
    const check::Failure& failure = *report.smallest;
    QString html = tag("h2", Text::tr("The smallest input that fails"));
    html += tag("p", (QStringList(Say::ending(failure.run)) + Say::remarks(report)).join(' '));
    const FailurePicture picture(course, failure);
    html += QString("<p><img alt=\"%1\" src=\"data:image/png;base64,%2\"></p>\n")
                .arg(picture.description().toHtmlEscaped(), QString::fromLatin1(picture.png().toBase64()));
    const auto [expected, got] = Say::outputs(failure);
    html += "<table><tr>" + tag("th", Text::tr("Input")) + tag("th", Text::tr("Expected")) +
            tag("th", Text::tr("Your program")) + "</tr><tr>";
    for (const QString& text : {Say::excerpt(failure.input, 200), expected, got}) {
        html += "<td>" + tag("pre", text) + "</td>";
    }
    html += "</tr></table>\n";
    if (!failure.run.errors.empty()) {
        html += tag("h3", Text::tr("Standard error")) + tag("pre", Say::excerpt(failure.run.errors));
    }
    return html;
}

QByteArray feedbackPage(const Course& course, const Student& student) {
    QString html = tag("p", Say::headline(student.result));
    if (const auto* report = std::get_if<check::Report>(&student.result)) {
        for (const check::Finding& finding : report->findings) {
            html += tag("h3", Say::translated(finding.mistake->title)) +
                    tag("p", Say::translated(finding.mistake->hint));
        }
        html += report->passed() ? QString() : failureHtml(course, *report);
        html += tag("h2", Text::tr("Cases passed, by group")) + "<table>\n";
        for (const check::GroupResult& group : report->groups) {
            html += (group.failed > 0 ? "<tr class=\"failed\">" : "<tr>") +
                    tag("td", group.failed > 0 ? "✗" : "✓") + tag("td", Say::translated(group.name)) +
                    tag("td", Say::score(group)) + "</tr>\n";
        }
        html += "</table>\n";
    } else if (const QString& details = std::get<Obstacle>(student.result).details; !details.isEmpty()) {
        html += tag("pre", Say::excerpt(details.toStdString()));
    }
    return page(Text::tr("%1: %2").arg(course.game.title(), student.name), html);
}

QString pageOf(const Student& student) {
    return feedbackFolder + '/' + student.name + ".html";
}

QByteArray indexPage(const Course& course, const std::vector<Student>& students,
                     const QList<QStringList>& table) {
    QString html = tag("p", classHeadline(students)) + "<ul>\n";
    for (const auto& [title, count] : commonestMistakes(students)) {
        html += tag("li", Text::tr("%1: %2").arg(title).arg(count));
    }
    html += "</ul>\n<table>\n";
    for (qsizetype row = 0; row < table.size(); ++row) {
        html += "<tr>";
        for (qsizetype column = 0; column < table[row].size(); ++column) {
            const QString& cell = table[row][column];
            html +=
                row > 0 && column == 0
                    ? QString("<td><a href=\"%1\">%2</a></td>")
                          .arg(QString::fromLatin1(QUrl::toPercentEncoding(pageOf(students[row - 1]), "/")),
                               cell.toHtmlEscaped())
                    : tag(row == 0 ? "th" : "td", cell);
        }
        html += "</tr>\n";
    }
    return page(course.game.title(), html + "</table>\n");
}

} // namespace

QList<QStringList> classTable(const Course& course, const std::vector<Student>& students) {
    QStringList headings{Text::tr("Student"), Text::tr("Result"), Text::tr("Failed"), Text::tr("Mistakes")};
    for (int group = 0; group < std::ssize(course.exercise.groups); ++group) {
        headings << Text::tr("%1 (of %2)")
                        .arg(Say::translated(course.exercise.groups[group]))
                        .arg(std::ranges::count(course.cases(), group, &check::Case::group));
    }
    QList<QStringList> table{headings};
    for (const Student& student : students) {
        QStringList row{student.name, Say::status(student.result)};
        if (const auto* report = std::get_if<check::Report>(&student.result)) {
            row << QString::number(report->failed) << Say::mistakes(*report).join("; ");
            for (const check::GroupResult& group : report->groups) {
                row << QString::number(group.cases - group.failed);
            }
        }
        row.resize(headings.size());
        table << row;
    }
    return table;
}

QString classHeadline(const std::vector<Student>& students) {
    const auto passed = std::ranges::count_if(students, hasPassed, &Student::result);
    return Text::tr("%1 of %2 programs passed.").arg(passed).arg(students.size());
}

QString passedOverNote(const QString& folder) {
    QStringList names;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        if (!languageOf(file.fileName())) {
            names << file.fileName();
        }
    }
    return names.isEmpty() ? QString()
                           : Text::tr("Not checked, being neither source files nor folders: %1")
                                 .arg(CheckWording::excerpt(names.join(", ").toStdString(), 1));
}

std::vector<std::pair<QString, int>> commonestMistakes(const std::vector<Student>& students) {
    std::map<QString, int> counts;
    for (const Student& student : students) {
        if (const auto* report = std::get_if<check::Report>(&student.result)) {
            for (const QString& title : Say::mistakes(*report)) {
                ++counts[title];
            }
        }
    }
    std::vector<std::pair<QString, int>> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, std::greater(), &std::pair<QString, int>::second);
    return commonest;
}

QString classPlainText(const Course& course, const std::vector<Student>& students) {
    const QList<QStringList> table = classTable(course, students);
    qsizetype nameWidth = 0;
    for (const QStringList& row : table) {
        nameWidth = std::max(nameWidth, row[0].size());
    }
    QString text;
    for (const QStringList& row : table) {
        const QStringList cells{Say::excerpt(row[0].toStdString(), 1).leftJustified(nameWidth),
                                row[1].leftJustified(13), row[2].rightJustified(6), row[3]};
        text += cells.join("  ").trimmed() + '\n';
    }
    text += '\n' + classHeadline(students) + '\n';
    const auto commonest = commonestMistakes(students);
    text += commonest.empty() ? QString() : '\n' + Text::tr("Commonest mistakes:") + '\n';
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

void writeClassResults(const Course& course, const std::vector<Student>& students, const QString& folder) {
    const QDir out(folder);
    const QList<QStringList> table = classTable(course, students);
    storeFile(out.filePath(csvName), csvOf(table));
    storeFile(out.filePath("index.html"), indexPage(course, students, table));
    for (const Student& student : students) {
        storeFile(out.filePath(pageOf(student)), feedbackPage(course, student));
    }
}

bool holdsClassResults(const QString& folder) {
    return QDir(folder).exists(csvName) && QDir(folder).exists(feedbackFolder);
}

} // namespace chalkgrid::ui
