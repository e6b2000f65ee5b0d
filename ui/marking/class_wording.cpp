#include "ui/marking/class_wording.h"

#include "ui/marking/download/platforms.h"
#include "ui/runner/program/check_wording.h"

#include <cmath>

namespace chalkgrid::ui {

std::vector<Cohort> cohortsOf(const std::vector<Student>& students) {
    std::vector<Cohort> cohorts;
    std::map<quint64, std::size_t> places;
    for (const Student& student : students) {
        if (const quint64 failed = failedSetOf(student); failed != 0) {
            const std::size_t place = places.try_emplace(failed, cohorts.size()).first->second;
            cohorts.resize(places.size());
            cohorts[place].members.push_back(&student);
        }
    }
    std::erase_if(cohorts, [](const Cohort& cohort) { return cohort.members.size() < 2; });
    std::ranges::stable_sort(cohorts, std::greater(),
                             [](const Cohort& cohort) { return cohort.members.size(); });
    for (int i = 0; Cohort & cohort : cohorts) {
        cohort.name = QChar(u'A' + i % 26) + (i < 26 ? QString() : QString::number(i / 26 + 1));
        ++i;
    }
    return cohorts;
}

std::vector<std::pair<QString, int>> commonestMistakes(const std::vector<Student>& students) {
    std::map<QString, int> counts;
    for (const Student& student : students) {
        if (const auto* report = std::get_if<ProgramReport>(&student.result)) {
            for (const QString& title : CheckWording::mistakes(*report)) {
                ++counts[title];
            }
        }
    }
    std::vector<std::pair<QString, int>> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, std::greater(), &std::pair<QString, int>::second);
    return commonest;
}

QString ClassWording::number(double mark) {
    return QString::number(mark, 'g', 10);
}

QString ClassWording::passes(const std::vector<Student>& students) {
    return tr("%1 of %2 programs passed.")
        .arg(std::ranges::count_if(students, hasPassed, &Student::result))
        .arg(students.size());
}

QString ClassWording::headline(const std::vector<Student>& students) {
    const auto open = std::ranges::count_if(students, [](const Student& student) {
        const auto* error = std::get_if<CheckError>(&student.result);
        return error != nullptr && error->kind != CheckError::Kind::CompileError &&
               error->kind != CheckError::Kind::NoProgram;
    });
    return passes(students) + (open > 0 ? u' ' + tr("%1 could not be judged.").arg(open) : QString());
}

QString ClassWording::otherFiles(const ClassRun& run) {
    return run.otherFiles.isEmpty()
               ? QString()
               : tr("Not checked, being neither source files nor folders: %1").arg(run.otherFiles.join(", "));
}

QStringList ClassWording::notes(const ProgrammingTask& task, const ClassRun& run) {
    QStringList notes{otherFiles(run), task.suite().whyAllShared,
                      run.dropped > 0 ? tr("Disputed cases that do not count: %1.").arg(run.dropped)
                                      : QString()};
    notes.removeAll(QString());
    return notes;
}

QString ClassWording::form(const ClassRun& run) {
    const QString form = run.platform == Platform::Plain
                             ? tr("Read as a plain folder of students")
                             : tr("Read as a download from %1").arg(titleOf(run.platform));
    return run.wrapper.isEmpty() ? form + u'.' : tr("%1, inside %2.").arg(form, run.wrapper);
}

QString ClassWording::rule(const MarkingRule& rule) {
    QStringList weights;
    for (const auto& [group, weight] : rule.weights) {
        if (weight != 1) {
            weights << tr("%1 × %2").arg(CheckWording::groupName(group.toStdString()), number(weight));
        }
    }
    return tr("Marks are out of %1, in steps of %2: the right answers in each group%3, counted from what "
              "ignoring the board would get. Slips of form cost %4%.")
        .arg(number(rule.outOf()), number(rule.stepSize()),
             weights.isEmpty() ? QString() : tr(" (%1)").arg(weights.join(", ")), number(rule.formCost));
}

QString ClassWording::reasonForMark(const MarkingRule& rule, const Student& student) {
    const std::optional<check::Credit> credit = rule.creditOf(student);
    if (student.review.share || !credit) {
        return student.review.share ? tr("Your teacher has set it.")
                                    : tr("The program does not compile, so nothing could be checked.");
    }
    const auto& report = std::get<ProgramReport>(student.result);
    const auto percent = [](double share) { return number(std::floor(share * 1000 + 1e-6) / 10); };
    const QString forForm = report.slipped > 0 && rule.formCost > 0
                                ? tr(", less %1% for the form of the output").arg(number(rule.formCost))
                                : QString();
    if (credit->right == 1) {
        return (report.isRightInContent() ? tr("Every answer is right%1.")
                : std::ranges::count(report.said, check::Said::Right) < std::ssize(report.said)
                    ? tr("Every answer that counts is right%1.")
                    : tr("Every answer is right by itself, but some fail together%1."))
            .arg(forForm);
    }
    const QString right =
        (credit->fitsOnlyShared
             ? tr("Averaged over the groups of cases that you were not given, %1% of your answers are right")
             : tr("Averaged over the groups of cases, %1% of your answers are right"))
            .arg(percent(credit->right));
    return !credit->isTelling() || credit->blind < 0.005 ? tr("%1%2.").arg(right, forForm)
           : credit->share() == 0
               ? tr("%1, and a program that ignores the board can get %2%, so they earn nothing.")
                     .arg(right, percent(credit->blind))
               : tr("%1; counted from the %2% that ignoring the board can get, that is %3% of the points%4.")
                     .arg(right, percent(credit->blind), percent(credit->share()), forForm);
}

QString ClassWording::dispute(const Dispute& dispute) {
    return (
        dispute.inputs.size() == 1
            ? tr("On one case, %1 otherwise right programs agree with each other, and not with the exercise.")
                  .arg(dispute.programs)
            : tr("On %1 cases, %2 otherwise right programs agree with each other, and not with the exercise.")
                  .arg(dispute.inputs.size())
                  .arg(dispute.programs));
}

QStringList ClassWording::doubts(const Student& student) {
    if (student.review.isSeen || student.review.share) {
        return {};
    }
    QStringList doubts;
    if (student.earlierReview) {
        doubts << tr("You have marked or commented on other work of theirs. That is held back.");
    }
    if (!student.damagedReviews.isEmpty()) {
        doubts << tr("The file of your marks and comments for them is damaged, and has been kept: %1")
                      .arg(student.damagedReviews);
    }
    if (student.isDisputed) {
        doubts << tr("It fails cases on which the exercise may be wrong.");
    }
    return doubts + student.concerns.holding + student.doubts + student.concerns.others;
}

QString ClassWording::handedIn(const Student& student) {
    QStringList facts{student.handedIn.toString("yyyy-MM-dd hh:mm"), student.isLate ? tr("late") : QString(),
                      student.attempts > 1 ? tr("the last of %1 attempts").arg(student.attempts) : QString()};
    facts.removeAll(QString());
    return facts.join(", ");
}

QStringList ClassWording::teachersWords(const Student& student) {
    const Review& review = student.review;
    QStringList words{review.sharedWith == failedSetOf(student) ? review.sharedComment.trimmed() : QString(),
                      review.comment.trimmed()};
    words.removeAll(QString());
    return words;
}

QString ClassWording::verdict(const Student& student) {
    QStringList sentences{CheckWording::headline(student.result)};
    if (const auto* report = std::get_if<ProgramReport>(&student.result)) {
        for (const QString& mistake : CheckWording::mistakes(*report)) {
            sentences << mistake + u'.';
        }
    }
    return sentences.join(u' ');
}

QString ClassWording::comment(const Student& student) {
    const QStringList words = teachersWords(student);
    return (!student.review.share ? words + QStringList(verdict(student))
            : words.isEmpty()     ? QStringList(tr("Marked by your teacher."))
                                  : words)
        .join(u' ')
        .simplified();
}

} // namespace chalkgrid::ui
