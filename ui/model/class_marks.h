#pragma once

#include "ui/base/background_job.h"
#include "ui/model/game.h"
#include "ui/runner/marking/class_check.h"
#include "ui/runner/marking/review_book.h"

namespace chalkgrid::ui {

/// A class that the teacher is going through. What she says of a student is saved as she says it.
class ClassMarks : public QObject {
    Q_OBJECT

public:
    explicit ClassMarks(const Game& game) : game_(game) {}
    ~ClassMarks() override;

    /// For a check whose students get their reviews back, and whose results are kept for the next.
    [[nodiscard]] static ClassOptions optionsFor(const Game& game, Platform platform,
                                                 const CheckOptions& options);
    [[nodiscard]] static ResultCache cache();

    [[nodiscard]] const ClassRun& run() const { return run_; }
    void reset(ClassRun run);
    void setRule(const MarkingRule& rule);
    void setReview(int student, const Review& review);
    /// For all who fail the same cases as this student.
    void shareComment(int student, const QString& comment);
    /// Returns false unless that is the hand-in of one of the class, who has this result from now on.
    bool amend(const HandIn& handIn, const CheckResult& result);

signals:
    void aboutToReset();
    void wasReset();
    void changed();
    void savingFailed(const QString& cause);

private:
    void save();

    const Game& game_;
    ClassRun run_;
    std::map<std::pair<QString, QByteArray>, std::pair<Platform, Student>> unsaved_;
    BackgroundJob saving_;
};

} // namespace chalkgrid::ui
