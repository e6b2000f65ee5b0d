#pragma once

#include "engine/check/scheme.h"
#include "ui/runner/program/checker.h"

#include <QDateTime>

namespace chalkgrid::ui {

enum class Platform : std::uint8_t { Plain, Moodle, Canvas, Blackboard, Brightspace, Gradescope, GitHub };

/// One of those who get a hand-in's mark.
struct Person {
    QString name;
    QStringList ids; ///< What a grade sheet may know them by, the platform's own first.
};

/// What the teacher has said of one hand-in.
struct Review {
    std::optional<double> share; ///< Of the points, in place of the rule's.
    QString comment;
    QString sharedComment; ///< For all who fail just the cases of `sharedWith`.
    quint64 sharedWith = 0;
    QString main;
    bool isSeen = false; ///< So that it needs no further look.
    QString row;         ///< Theirs in her grade sheet, where she has matched them by hand.

    friend bool operator==(const Review&, const Review&) = default;
};

/// Why the teacher should look at a student, a sentence each.
struct Concerns {
    QStringList holding; ///< No mark is written until she has.
    QStringList others;
};

/// A row of a class: a student, or a team.
struct Student {
    QString name; ///< No two of a class are the same.
    HandIn handIn;
    CheckResult result;

    std::vector<Person> people;
    QString feedbackName; ///< The path at which the platform looks for their feedback; empty for any.
    QDateTime handedIn;
    bool isLate = false;
    int attempts = 1;
    QStringList doubts;                 ///< About whose work this is, or which.
    std::optional<CheckError> obstacle; ///< What rules out a check before it starts.

    std::shared_ptr<const check::Scheme> scheme;   ///< Null without a report.
    check::Scheme::Tally tally;                    ///< Their right answers, form aside.
    Concerns concerns;                             ///< About the check.
    bool isDisputed = false;                       ///< They fail a case on which the exercise may be wrong.
    std::vector<std::pair<QString, QString>> code; ///< The names and texts of their program's files.
    std::optional<HandIn> failedWork;              ///< As it was checked, to look for its faulty line later.

    QByteArray fingerprint;       ///< Of their sources, once checked.
    QByteArray formerFingerprint; ///< In reviews that an earlier version saved.
    QByteArray cacheKey;
    Review review;
    std::optional<Review> earlierReview; ///< Of other work than this, so it is held back.
    QString damagedReviews;              ///< The file of their reviews, if it cannot be read.

    /// Whether the rule's mark waits for the teacher.
    [[nodiscard]] bool isHeld() const {
        return !review.isSeen && !review.share &&
               (!concerns.holding.isEmpty() || isDisputed || earlierReview || !damagedReviews.isEmpty());
    }
    [[nodiscard]] QString id() const { return people.empty() ? QString() : people.front().ids.value(0); }
};

/// The same for students who fail just the same cases; 0 for one who passed, or has no report.
[[nodiscard]] inline quint64 failedSetOf(const Student& student) {
    const auto* report = std::get_if<ProgramReport>(&student.result);
    return report == nullptr ? 0 : report->failedSet;
}

} // namespace chalkgrid::ui
