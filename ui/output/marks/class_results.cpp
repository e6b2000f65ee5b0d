#include "ui/output/marks/class_results.h"

#include "ui/base/translation.h"
#include "ui/marking/class_wording.h"
#include "ui/marking/download/platforms.h"
#include "ui/model/board/comparison.h"
#include "ui/output/marks/feedback.h"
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

QString markText(const MarkingRule& rule, const Student& student) {
    const std::optional<double> mark = rule.markOf(student);
    return mark ? ClassWording::plainNumber(*mark) : QString();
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

QString exerciseComment(const Game& game) {
    return "<!-- Exercise: " + game.englishTitle().toHtmlEscaped() + " -->\n";
}

} // namespace

bool isIndexOf(const Game& game, const QByteArray& page) {
    // Earlier versions wrote only the title.
    return page.contains(exerciseComment(game).toUtf8()) ||
           page.contains(tag("title", game.englishTitle()).toUtf8());
}

QByteArray indexPage(const Game& game, const ClassRun& run, const QStringList& pages,
                     const QStringList& notes) {
    const std::vector<Student>& students = run.students;
    const QList<QStringList> table = classTable(run);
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
    html += "</table>\n";
    for (const QString& note : ClassWording::notes(game.task(), run) + notes) {
        html += tag("p", note);
    }
    return htmlPage(game.title(), html + exerciseComment(game));
}

QList<QStringList> classTable(const ClassRun& run, bool isForPrograms) {
    // These hold sentences of the check, which are in the spoken language already.
    std::map<const Student*, QString> notes;
    std::map<const Student*, QString> doubts;
    for (const Student& student : run.students) {
        notes[&student] = noteOn(student);
        doubts[&student] = ClassWording::doubts(student).join(u' ');
    }
    std::optional<InEnglish> english;
    if (isForPrograms) {
        english.emplace();
    }
    QStringList headings{ClassText::tr("Student"), ClassText::tr("Result"), ClassText::tr("Failed"),
                         ClassText::tr("Mistakes")};
    for (const check::Scheme::Group& group :
         run.scheme ? run.scheme->groups() : std::vector<check::Scheme::Group>()) {
        if (!group.isOfMistake) {
            headings << ClassText::tr("%1 (of %2)")
                            .arg(Say::groupName(group.name), QString::number(group.members.size()));
        }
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
                row << QString::number(group.cases - group.failed + group.slipped);
            }
        }
        row.resize(headings.size());
        table << (row << Say::programOf(student.result) << notes[&student] << markText(run.rule, student)
                      << ClassWording::plainNumber(run.rule.outOf())
                      << (student.handIn.parts ? student.id() : QString()) << ClassWording::handedIn(student)
                      << cohorts[&student] << doubts[&student]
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
            ((student.isHeld() && run.rule.earnedBy(student)
                  ? ClassText::tr("held (%1)").arg(ClassWording::number(*run.rule.earnedBy(student)))
                  : markText(run.rule, student)) +
             (student.isLate ? ClassText::tr(" (late)") : QString()))
                .trimmed()};
        QStringList doubts = ClassWording::doubts(student);
        doubts.removeIf([&](const QString& doubt) {
            return noteOn(student).contains(doubt) ||
                   (report == nullptr && student.concerns.others.contains(doubt));
        });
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
    const InEnglish english;
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    std::map<const Student*, QString> cohorts = cohortNamesOf(run);
    QJsonObject byName;
    for (const Student& student : run.students) {
        QJsonObject one = jsonOf(student.result);
        const std::optional<double> mark = run.rule.markOf(student);
        one["score"] = mark ? QJsonValue(*mark) : QJsonValue();
        const std::optional<double> earned = run.rule.earnedBy(student);
        one["earned"] = earned ? QJsonValue(*earned) : QJsonValue();
        one["held"] = student.isHeld();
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
                translated(report->findings.front().mistake.title) == title) {
                if (const std::pair rank(report->findings.size(), report->smallest->cases.front().size);
                    rank < least) {
                    least = rank;
                    best = {title + ". " + translated(report->findings.front().mistake.hint), count,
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
