#include "ui/marking/class_document.h"

#include "ui/marking/review_book.h"

#include <QTimer>

namespace chalkgrid::ui {
namespace {

/// All that a book of reviews looks at, which is quick to copy.
Student reviewedPartOf(const Student& student) {
    return {.name = student.name,
            .people = student.people,
            .fingerprint = student.fingerprint,
            .formerFingerprint = student.formerFingerprint,
            .review = student.review};
}

} // namespace

ClassDocument::ClassDocument(const ProgrammingTask& task, QString exercise, QObject* parent)
    : QObject(parent), task_(task), exercise_(std::move(exercise)) {}

ClassDocument::~ClassDocument() {
    saving_.detach();
}

void ClassDocument::check(const Path& folder, const CheckOptions& options, const QStringList& upheld,
                          const std::function<bool(const Path&)>& isOurs) {
    const Progress show = [this](qsizetype done, qsizetype all) {
        emit job_.progressed(
            tr("Checked %1 of %n student…|Checked %1 of %n students…", nullptr, static_cast<int>(all))
                .arg(done),
            done, all);
    };
    job_.start([=, this, &task = task_,
                exercise = exercise_](BackgroundJob::Run& run) -> BackgroundJob::News {
        try {
            ClassRun listed = listClass(task, folder, options.extras, isOurs, run.stop());
            const auto recall = std::bind_front(&ReviewBook::recall, ReviewBook(exercise, listed.platform));
            checkClass(task, listed, {.check = options, .cache = cache(), .recall = recall, .upheld = upheld},
                       run.stop(), run.progressTo(show));
            return [this, listed = std::move(listed)] {
                reset(listed);
                // Another window may have saved some during the check.
                QTimer::singleShot(0, this, &ClassDocument::recallReviews);
                emit checked();
            };
        } catch (const CheckError& error) {
            return [this, folder, error] { emit refused(folder, error); };
        }
    });
    emit job_.progressed(tr("Starting…"), 0, 0);
}

void ClassDocument::checkAgain(int student, const QString& main, const CheckOptions& options) {
    ClassRun alone{run_.folder, {run_.students.at(student)}};
    const auto recall = [main, book = ReviewBook(exercise_, run_.platform)](Student& one) {
        book.recall(one);
        one.review.main = main;
    };
    job_.start([=, this, &task = task_](BackgroundJob::Run& run) mutable -> BackgroundJob::News {
        try {
            cache().forget(alone.students.front().cacheKey);
            checkClass(task, alone, {.check = options, .cache = cache(), .recall = recall}, run.stop());
        } catch (const CheckError& error) {
            return [this, path = alone.students.front().handIn.path, error] { emit refused(path, error); };
        }
        return [this, student, main, now = alone.students.front()] {
            Student& one = run_.students.at(student);
            // She may have gone on marking meanwhile.
            const Review review = one.fingerprint == now.fingerprint ? one.review : now.review;
            one = now;
            one.review = review;
            one.review.main = main;
            one.isDisputed = one.isDisputed && !hasPassed(one.result);
            if (one.review != review) {
                save(one, review);
            }
            emit changed();
        };
    });
    emit job_.progressed(tr("Checking %1…").arg(alone.students.front().name), 0, 0);
}

void ClassDocument::reset(ClassRun run) {
    recalling_.cancel();
    emit aboutToReset();
    if (isOpen() && run.folder != run_.folder) {
        sheet_.reset();
    }
    run.rule = run_.rule;
    std::swap(run_, run);
    // She may have gone on marking while the class was checked again.
    for (Student& student : run_.students) {
        for (const Student& before : run.students) {
            if (before.name == student.name && before.fingerprint == student.fingerprint &&
                run.platform == run_.platform && before.review != Review()) {
                student.review = before.review;
            }
        }
    }
    spreadComments(run_.students);
    emit wasReset();
    setRule(rule_);
}

void ClassDocument::setRule(const MarkingRule& rule) {
    run_.rule = rule_ = rule;
    if (!rule.points && sheet_) {
        run_.rule.points = sheet_->grades.maximum();
    }
    emit changed();
}

void ClassDocument::setSheet(const std::optional<Sheet>& sheet) {
    sheet_ = sheet;
    setRule(rule_);
}

void ClassDocument::setReview(int student, const Review& review) {
    Student& one = run_.students.at(student);
    if (const Review before = std::exchange(one.review, review); before != review) {
        save(one, before);
        emit changed();
    }
}

void ClassDocument::shareComment(int student, const QString& comment) {
    const quint64 failed = failedSetOf(run_.students.at(student));
    {
        const QSignalBlocker blocker(this);
        for (int other = 0; failed != 0 && other < std::ssize(run_.students); ++other) {
            if (Review review = run_.students[other].review; failedSetOf(run_.students[other]) == failed) {
                review.sharedWith = failed;
                review.sharedComment = comment;
                setReview(other, review);
            }
        }
    }
    emit changed();
}

void ClassDocument::recallReviews() {
    if (!unsaved_.empty() || job_.isRunning()) {
        return;
    }
    std::vector<Student> students;
    std::ranges::transform(run_.students, std::back_inserter(students), reviewedPartOf);
    recalling_.start([this, students, book = ReviewBook(exercise_, run_.platform)](
                         BackgroundJob::Run& /*run*/) mutable -> BackgroundJob::News {
        std::ranges::for_each(students, std::bind_front(&ReviewBook::recall, book));
        return [this, students] {
            for (std::size_t i = 0; i < students.size(); ++i) {
                Student& one = run_.students[i];
                if (one.fingerprint == students[i].fingerprint) {
                    std::tie(one.review, one.earlierReview, one.damagedReviews) =
                        std::tie(students[i].review, students[i].earlierReview, students[i].damagedReviews);
                }
            }
            spreadComments(run_.students);
            emit changed();
        };
    });
}

void ClassDocument::save(const Student& student, const Review& before) {
    recalling_.cancel();
    Unsaved& entry = unsaved_[{student.name, student.fingerprint}];
    entry = {run_.platform, reviewedPartOf(student),
             entry.parts + ReviewBook::differences(before, student.review)};
    entry.parts.removeDuplicates();
    // All that is not known to be saved, since this may take the place of work that has not begun.
    saving_.start(
        [this, exercise = exercise_, unsaved = unsaved_](BackgroundJob::Run& run) -> BackgroundJob::News {
            try {
                for (const auto& [key, whose] : unsaved) {
                    if (!run.stop().stopRequested()) {
                        ReviewBook(exercise, whose.platform).keep(whose.student, whose.parts);
                    }
                }
                return [this] { unsaved_.clear(); };
            } catch (const FileError& error) {
                return [this, cause = error.cause()] { emit savingFailed(cause); };
            }
        });
}

} // namespace chalkgrid::ui
