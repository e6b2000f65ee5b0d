#include "ui/marking/review_book.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QStandardPaths>

namespace chalkgrid::ui {
namespace {

/// The latest last. Nothing if the file is there, and is not one of reviews.
std::optional<QJsonArray> reviewsIn(const QString& path) {
    QFile file(path);
    if (!file.exists()) {
        return QJsonArray();
    }
    const QJsonObject root =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    const QJsonArray reviews = root["reviews"].toArray();
    const auto isWhole = [](const QJsonValue& saved) {
        const QJsonValue share = saved["share"];
        return saved["work"].isString() &&
               (share.isNull() || share.isUndefined() || (share.toDouble(-1) >= 0 && share.toDouble() <= 1));
    };
    return root["version"] == 1 && root["reviews"].isArray() &&
                   std::all_of(reviews.begin(), reviews.end(), isWhole)
               ? std::optional(reviews)
               : std::nullopt;
}

QJsonObject jsonOf(const Review& review) {
    return {{"share", review.share ? QJsonValue(*review.share) : QJsonValue()},
            {"comment", review.comment},
            {"sharedComment", review.sharedComment},
            {"sharedWith", QString::number(review.sharedWith)},
            {"main", review.main},
            {"seen", review.isSeen},
            {"row", review.row}};
}

Review reviewOf(const QJsonObject& saved) {
    return {saved["share"].isDouble() ? std::optional(saved["share"].toDouble()) : std::nullopt,
            saved["comment"].toString(),
            saved["sharedComment"].toString(),
            saved["sharedWith"].toString().toULongLong(),
            saved["main"].toString(),
            saved["seen"].toBool(),
            saved["row"].toString()};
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

QStringList ReviewBook::differences(const Review& one, const Review& other) {
    const QJsonObject first = jsonOf(one);
    const QJsonObject second = jsonOf(other);
    QStringList parts = first.keys();
    parts.removeIf([&](const QString& part) { return first[part] == second[part]; });
    return parts;
}

void ReviewBook::recall(Student& student) const {
    const std::optional<QJsonArray> read = reviewsIn(pathOf(student));
    const QJsonArray reviews = read.value_or(QJsonArray());
    student.review = {};
    student.earlierReview.reset();
    student.damagedReviews = read ? QString() : QDir::toNativeSeparators(pathOf(student));
    for (const QByteArray& work : {student.fingerprint, student.formerFingerprint}) {
        for (const auto& saved : reviews) {
            if (saved.toObject().value("work").toString() == work) {
                student.review = reviewOf(saved.toObject());
                return;
            }
        }
    }
    for (const auto& saved : reviews) {
        if (const Review earlier = reviewOf(saved.toObject()); earlier.share || !earlier.comment.isEmpty()) {
            student.earlierReview = earlier;
        }
    }
}

void ReviewBook::keep(const Student& student, const QStringList& parts) const {
    const QString path = pathOf(student);
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + ".lock");
    lock.setStaleLockTime(5000);
    if (!lock.tryLock(10'000)) {
        throw FileError(QCoreApplication::translate("ReviewBook", "%1 cannot be written.")
                            .arg(QDir::toNativeSeparators(path)));
    }
    const std::optional<QJsonArray> read = reviewsIn(path);
    if (!read &&
        !QFile::rename(path, path + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-hhmmsszzz"))) {
        throw FileError(QCoreApplication::translate("ReviewBook", "%1 is damaged, and cannot be set aside.")
                            .arg(QDir::toNativeSeparators(path)));
    }
    const QJsonObject ours = jsonOf(student.review);
    QJsonObject merged = ours;
    QJsonArray reviews;
    for (const auto& saved : read.value_or(QJsonArray())) {
        if (saved.toObject().value("work").toString() == student.fingerprint) {
            merged = saved.toObject();
        } else {
            reviews << saved;
        }
    }
    for (const QString& part : parts) {
        merged[part] = ours[part];
    }
    merged["work"] = QString(student.fingerprint);
    reviews << merged;
    storeFile(path, QJsonDocument(QJsonObject{{"version", 1},
                                              {"exercise", exercise_},
                                              {"student", student.name},
                                              {"reviews", reviews}})
                        .toJson());
}

void spreadComments(std::vector<Student>& students) {
    std::map<quint64, QString> comments;
    for (const Student& speaker : students) {
        comments.emplace(speaker.review.sharedWith, speaker.review.sharedComment);
    }
    for (Student& student : students) {
        if (const quint64 failed = failedSetOf(student);
            failed != 0 && student.review.sharedWith != failed && comments.contains(failed)) {
            student.review.sharedWith = failed;
            student.review.sharedComment = comments[failed];
        }
    }
}

} // namespace chalkgrid::ui
