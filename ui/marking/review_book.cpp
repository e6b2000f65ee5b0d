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

const QString damagedEnding = QStringLiteral(".damaged");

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
    const QString path = pathOf(student);
    student.damagedReviews =
        QDir::toNativeSeparators(!read                                 ? path
                                 : QFile::exists(path + damagedEnding) ? path + damagedEnding
                                                                       : QString());
    bool isKnown = false;
    for (const auto& saved : reviews) {
        const QString work = saved.toObject().value("work").toString();
        const Review review = reviewOf(saved.toObject());
        if (work == student.fingerprint || (work == student.formerFingerprint && !isKnown)) {
            student.review = review;
            isKnown = true;
        } else if (work != student.formerFingerprint && (review.share || !review.comment.isEmpty())) {
            student.earlierReview = review;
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
    const QString aside =
        path + damagedEnding +
        (QFile::exists(path + damagedEnding) ? QString::number(QDateTime::currentMSecsSinceEpoch())
                                             : QString());
    if (!read && !QFile::rename(path, aside)) {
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
        if (speaker.review.sharedWith == failedSetOf(speaker)) {
            comments.emplace(speaker.review.sharedWith, speaker.review.sharedComment);
        }
    }
    for (Student& student : students) {
        Review& review = student.review;
        // A comment on this very work stays, though the cases have changed since.
        if (const quint64 failed = failedSetOf(student);
            failed != 0 && review.sharedWith != failed &&
            (comments.contains(failed) || !review.sharedComment.isEmpty())) {
            review.sharedWith = failed;
            review.sharedComment = review.sharedComment.isEmpty() ? comments[failed] : review.sharedComment;
        }
    }
}

} // namespace chalkgrid::ui
