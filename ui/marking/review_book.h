#pragma once

#include "ui/marking/student.h"

namespace chalkgrid::ui {

/// What a teacher has said of the hand-ins for one exercise, in a file for each student. A review belongs to
/// the very sources that it was written for, since nothing in a download tells one assignment from the next.
class ReviewBook {
public:
    /// `exercise` tells it from any other, and from its own variants.
    ReviewBook(QString exercise, Platform platform) : exercise_(std::move(exercise)), platform_(platform) {}

    /// The parts in which two reviews differ, as `keep` takes them.
    [[nodiscard]] static QStringList differences(const Review& one, const Review& other);

    /// Gives the student the review of their work, and their latest one of other work as the earlier one.
    void recall(Student& student) const;
    /// Saves these parts of their review, and leaves the others as another window may have saved them. A
    /// damaged file is set aside. Throws FileError.
    void keep(const Student& student, const QStringList& parts) const;

private:
    [[nodiscard]] QString pathOf(const Student& student) const;

    QString exercise_;
    Platform platform_;
};

/// Whoever fails as others do gets the comment that those share.
void spreadComments(std::vector<Student>& students);

} // namespace chalkgrid::ui
