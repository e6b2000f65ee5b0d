#include "ui/marking/review_book.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace chalkgrid::ui {
namespace {

/// The latest last.
QJsonArray reviewsIn(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly)
               ? QJsonDocument::fromJson(file.readAll()).object().value("reviews").toArray()
               : QJsonArray();
}

Review reviewOf(const QJsonObject& saved) {
    return {saved["share"].isDouble() ? std::optional(saved["share"].toDouble()) : std::nullopt,
            saved["comment"].toString(),
            saved["sharedComment"].toString(),
            saved["sharedWith"].toString().toULongLong(),
            saved["main"].toString(),
            saved["seen"].toBool()};
}

} // namespace

QString ReviewBook::pathOf(const Student& student) const {
    // Not the row's name where there is an ID, since that changes when a namesake hands in.
    const QStringList who{exercise_, QString::number(static_cast<int>(platform_)),
                          student.id().isEmpty() ? student.name
                                                 : student.id() + u'\n' + student.people.front().name};
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/reviews/" +
           fingerprintOf(who.join(u'\n').toUtf8()).left(32) + ".json";
}

void ReviewBook::recall(Student& student) const {
    const QJsonArray reviews = reviewsIn(pathOf(student));
    for (const QByteArray& work : {student.fingerprint, student.formerFingerprint}) {
        for (const auto& saved : reviews) {
            if (saved.toObject().value("work").toString() == work) {
                student.review = reviewOf(saved.toObject());
                return;
            }
        }
    }
    if (const Review last = reviews.isEmpty() ? Review() : reviewOf(reviews.last().toObject());
        last.share || !last.comment.isEmpty()) {
        student.earlierReview = last;
    }
}

void ReviewBook::keep(const Student& student) const {
    const Review& review = student.review;
    QJsonArray reviews;
    for (const auto& saved : reviewsIn(pathOf(student))) {
        if (saved.toObject().value("work").toString() != student.fingerprint) {
            reviews << saved;
        }
    }
    reviews << QJsonObject{{"work", QString(student.fingerprint)},
                           {"share", review.share ? QJsonValue(*review.share) : QJsonValue()},
                           {"comment", review.comment},
                           {"sharedComment", review.sharedComment},
                           {"sharedWith", QString::number(review.sharedWith)},
                           {"main", review.main},
                           {"seen", review.isSeen}};
    storeFile(pathOf(student), QJsonDocument(QJsonObject{{"version", 1},
                                                         {"exercise", exercise_},
                                                         {"student", student.name},
                                                         {"reviews", reviews}})
                                   .toJson());
}

} // namespace chalkgrid::ui
