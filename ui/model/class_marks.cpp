#include "ui/model/class_marks.h"

#include <QStandardPaths>

namespace chalkgrid::ui {
namespace {

ReviewBook bookOf(const Game& game, Platform platform) {
    return {(QStringList(game.id()) + game.rules()).join(u' '), platform};
}

} // namespace

ClassMarks::~ClassMarks() {
    saving_.detach();
}

ResultCache ClassMarks::cache() {
    return ResultCache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                       "/chalkgrid/results");
}

ClassOptions ClassMarks::optionsFor(const Game& game, Platform platform, const CheckOptions& options) {
    return {.check = options, .cache = cache(), .recall = [book = bookOf(game, platform)](Student& student) {
                book.recall(student);
            }};
}

void ClassMarks::reset(ClassRun run) {
    emit aboutToReset();
    std::swap(run_, run);
    // She may have gone on marking while the class was checked again.
    for (Student& student : run_.students) {
        for (const Student& before : run.students) {
            if (before.name == student.name && before.fingerprint == student.fingerprint &&
                run.platform == run_.platform) {
                student.review = before.review;
            }
        }
    }
    // Whoever now fails as others do gets their comment too.
    for (const Student& speaker : run_.students) {
        for (Student& student : run_.students) {
            if (const quint64 failed = failedSetOf(student);
                failed != 0 && student.review.sharedWith != failed && speaker.review.sharedWith == failed) {
                student.review.sharedWith = failed;
                student.review.sharedComment = speaker.review.sharedComment;
            }
        }
    }
    emit wasReset();
    emit changed();
}

void ClassMarks::setRule(const MarkingRule& rule) {
    run_.rule = rule;
    emit changed();
}

void ClassMarks::setReview(int student, const Review& review) {
    Student& one = run_.students.at(student);
    if (std::exchange(one.review, review) != review) {
        unsaved_[{one.name, one.fingerprint}] = {
            run_.platform,
            {.name = one.name, .people = one.people, .fingerprint = one.fingerprint, .review = review}};
        save();
        emit changed();
    }
}

void ClassMarks::shareComment(int student, const QString& comment) {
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

bool ClassMarks::amend(const HandIn& handIn, const CheckResult& result) {
    const auto student =
        std::ranges::find(run_.students, handIn.path, [](const Student& one) { return one.handIn.path; });
    if (student == run_.students.end()) {
        return false;
    }
    cache().forget(student->cacheKey);
    student->handIn = handIn;
    student->result = result;
    Review review = student->review;
    review.main = handIn.main;
    setReview(static_cast<int>(student - run_.students.begin()), review);
    emit changed();
    return true;
}

void ClassMarks::save() {
    // All that is not known to be saved, since this may take the place of work that has not begun.
    saving_.start([this, &game = game_, unsaved = unsaved_](BackgroundJob::Run& run) -> BackgroundJob::News {
        try {
            for (const auto& [key, whose] : unsaved) {
                if (!run.stop().stopRequested()) {
                    bookOf(game, whose.first).keep(whose.second);
                }
            }
            return [this] { unsaved_.clear(); };
        } catch (const FileError& error) {
            return [this, cause = error.cause()] { emit savingFailed(cause); };
        }
    });
}

} // namespace chalkgrid::ui
