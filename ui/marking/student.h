#pragma once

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

    friend bool operator==(const Review&, const Review&) = default;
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

    QByteArray fingerprint;       ///< Of their sources, once checked.
    QByteArray formerFingerprint; ///< In reviews that an earlier version saved.
    QByteArray cacheKey;
    Review review;
    std::optional<Review> earlierReview; ///< Of other work than this, so it is held back.

    [[nodiscard]] QString id() const { return people.empty() ? QString() : people.front().ids.value(0); }
};

/// The same for students who fail just the same cases; 0 for one who passed, or has no report.
[[nodiscard]] inline quint64 failedSetOf(const Student& student) {
    const auto* report = std::get_if<ProgramReport>(&student.result);
    return report == nullptr ? 0 : report->failedSet;
}

} // namespace chalkgrid::ui
