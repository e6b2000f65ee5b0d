#include "ui/marking/class_wording.h"

#include "ui/marking/download/platforms.h"
#include "ui/runner/program/check_wording.h"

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

QString ClassWording::form(const ClassRun& run) {
    const QString form = run.platform == Platform::Plain
                             ? tr("Read as a plain folder of students")
                             : tr("Read as a download from %1").arg(titleOf(run.platform));
    return run.wrapper.isEmpty() ? form + u'.' : tr("%1, inside %2.").arg(form, run.wrapper);
}

QString ClassWording::rule(const MarkingRule& rule) {
    QStringList weights;
    for (const auto& [group, weight] : rule.weights) {
        weights << tr("%1 × %2").arg(CheckWording::translated(group.toStdString()), number(weight));
    }
    return tr("Marks are out of %1: the share of the cases passed in each group, averaged over the groups%2.")
        .arg(number(rule.outOf()), weights.isEmpty() ? QString() : tr(", with %1").arg(weights.join(", ")));
}

QStringList ClassWording::doubts(const Student& student) {
    if (student.review.isSeen || student.review.share) {
        return {};
    }
    QStringList doubts = student.doubts;
    if (student.earlierReview) {
        doubts << tr("You have marked or commented on other work of theirs. That is held back.");
    }
    const auto* report = std::get_if<ProgramReport>(&student.result);
    if (report == nullptr) {
        const auto& error = std::get<CheckError>(student.result);
        return doubts << (error.kind == CheckError::Kind::CompileError
                              ? tr("%1 So the rule gives 0.").arg(error.message)
                              : error.message);
    }
    if (!report->answersInForm) {
        doubts << tr("Nothing that it prints looks like an answer to this exercise.");
    } else if (report->unsettled > 0) {
        doubts << tr(
            "Cases that could not be judged one by one count as failed, so the mark may be too low.");
    }
    if (report->isNearLimit) {
        doubts << tr("It came close to the time limit, so the verdict may differ on another computer.");
    }
    if (report->remark == check::Remark::Unsteady) {
        doubts << tr("It did not fail when it was given the same input again.");
    }
    if (std::ranges::any_of(report->findings, [](const check::Finding& finding) {
            return QStringList{"other-text", "second-answer", "letter-case", "misspelt"}.contains(
                QString::fromStdString(finding.mistake.id));
        })) {
        doubts << tr("It loses points for the form of its output, which may be right in all else.");
    }
    if (!report->passed() && student.review.main.isEmpty() &&
        (report->wasRefused || !report->passedOver.isEmpty())) {
        doubts << CheckWording::notes(*report).at(report->passedOver.isEmpty() && report->isNearLimit ? 1
                                                                                                      : 0);
    }
    return doubts;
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
    return (QStringList(verdict(student)) + teachersWords(student)).join(u' ').simplified();
}

} // namespace chalkgrid::ui
