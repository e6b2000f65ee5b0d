#include "ui/marking/class_wording.h"

#include "ui/marking/download/platforms.h"
#include "ui/runner/program/check_wording.h"

#include <QLocale>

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
    return plainNumber(mark).replace(u'.', QLocale().decimalPoint());
}

QString ClassWording::plainNumber(double mark) {
    return QString::number(mark, 'g', 10);
}

QString ClassWording::passes(const std::vector<Student>& students) {
    return tr("%1 of %n program passed.|%1 of %n programs passed.", nullptr,
              static_cast<int>(students.size()))
        .arg(std::ranges::count_if(students, hasPassed, &Student::result));
}

QString ClassWording::headline(const std::vector<Student>& students) {
    const auto open = std::ranges::count_if(students, [](const Student& student) {
        const auto* error = std::get_if<CheckError>(&student.result);
        return error != nullptr && error->kind != CheckError::Kind::CompileError &&
               error->kind != CheckError::Kind::NoProgram;
    });
    return passes(students) + (open > 0 ? u' ' + tr("%n could not be judged.|%n could not be judged.",
                                                    nullptr, static_cast<int>(open))
                                        : QString());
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
    if (run.platform == Platform::Plain) {
        return run.wrapper.isEmpty() ? tr("Read as a plain folder of students.")
                                     : tr("Read as a plain folder of students, inside %1.").arg(run.wrapper);
    }
    return run.wrapper.isEmpty()
               ? tr("Read as a download from %1.").arg(titleOf(run.platform))
               : tr("Read as a download from %1, inside %2.").arg(titleOf(run.platform), run.wrapper);
}

QString ClassWording::rule(const MarkingRule& rule) {
    QStringList weights;
    for (const auto& [group, weight] : rule.weights) {
        if (weight != 1) {
            weights << tr("%1 × %2").arg(CheckWording::groupName(group.toStdString()), number(weight));
        }
    }
    const QString points = number(rule.outOf());
    const QString step = number(rule.stepSize());
    const QString marks = weights.isEmpty()
                              ? tr("Marks are out of %1, in steps of %2: the right answers in each group, "
                                   "counted from what ignoring the board would get.")
                                    .arg(points, step)
                              : tr("Marks are out of %1, in steps of %2: the right answers in each group "
                                   "(%3), counted from what ignoring the board would get.")
                                    .arg(points, step, weights.join(", "));
    return marks + u' ' + tr("Slips of form cost %1%.").arg(number(rule.formCost));
}

QString ClassWording::reasonForMark(const MarkingRule& rule, const Student& student) {
    const std::optional<check::Credit> credit = rule.creditOf(student);
    if (student.review.share || !credit) {
        return student.review.share ? tr("Your teacher has set it.")
                                    : tr("The program does not compile, so nothing could be checked.");
    }
    const auto& report = std::get<ProgramReport>(student.result);
    const auto percent = [](double share) { return number(std::floor(share * 1000 + 1e-6) / 10); };
    const bool losesForForm = report.slipped > 0 && rule.formCost > 0;
    const QString cost = number(rule.formCost);
    if (credit->right == 1) {
        if (report.isRightInContent()) {
            return losesForForm ? tr("Every answer is right, less %1% for the form of the output.").arg(cost)
                                : tr("Every answer is right.");
        }
        if (std::ranges::count(report.said, check::Said::Right) < std::ssize(report.said)) {
            return losesForForm
                       ? tr("Every answer that counts is right, less %1% for the form of the output.")
                             .arg(cost)
                       : tr("Every answer that counts is right.");
        }
        return losesForForm ? tr("Every answer is right by itself, but some fail together, less %1% for the "
                                 "form of the output.")
                                  .arg(cost)
                            : tr("Every answer is right by itself, but some fail together.");
    }
    const QString right = percent(credit->right);
    if (!credit->isTelling() || credit->blind < 0.005) {
        if (losesForForm) {
            return (credit->fitsOnlyShared
                        ? tr("Averaged over the groups of cases that you were not given, %1% of your answers "
                             "are right, less %2% for the form of the output.")
                        : tr("Averaged over the groups of cases, %1% of your answers are right, less %2% for "
                             "the form of the output."))
                .arg(right, cost);
        }
        return (credit->fitsOnlyShared
                    ? tr("Averaged over the groups of cases that you were not given, %1% of your answers are "
                         "right.")
                    : tr("Averaged over the groups of cases, %1% of your answers are right."))
            .arg(right);
    }
    const QString blind = percent(credit->blind);
    if (credit->share() == 0) {
        return (credit->fitsOnlyShared
                    ? tr("Averaged over the groups of cases that you were not given, %1% of your answers are "
                         "right, and a program that ignores the board can get %2%, so they earn nothing.")
                    : tr("Averaged over the groups of cases, %1% of your answers are right, and a program "
                         "that ignores the board can get %2%, so they earn nothing."))
            .arg(right, blind);
    }
    if (losesForForm) {
        return (credit->fitsOnlyShared
                    ? tr("Averaged over the groups of cases that you were not given, %1% of your answers are "
                         "right; counted from the %2% that ignoring the board can get, that is %3% of the "
                         "points, less %4% for the form of the output.")
                    : tr("Averaged over the groups of cases, %1% of your answers are right; counted from the "
                         "%2% that ignoring the board can get, that is %3% of the points, less %4% for the "
                         "form of the output."))
            .arg(right, blind, percent(credit->share()), cost);
    }
    return (credit->fitsOnlyShared
                ? tr("Averaged over the groups of cases that you were not given, %1% of your answers are "
                     "right; counted from the %2% that ignoring the board can get, that is %3% of the "
                     "points.")
                : tr("Averaged over the groups of cases, %1% of your answers are right; counted from the %2% "
                     "that ignoring the board can get, that is %3% of the points."))
        .arg(right, blind, percent(credit->share()));
}

QString ClassWording::dispute(const Dispute& dispute) {
    return tr("On one case, %1 otherwise right programs agree with each other, and not with the exercise.|On "
              "%n cases, %1 otherwise right programs agree with each other, and not with the exercise.",
              nullptr, static_cast<int>(dispute.inputs.size()))
        .arg(dispute.programs);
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
