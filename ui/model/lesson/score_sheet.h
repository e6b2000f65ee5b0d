#pragma once

#include "ui/model/lesson/slide.h"

#include <QDateTime>

namespace chalkgrid::ui {

/// One question of a practice.
struct Drill {
    Slide slide;
    int move = 0;
};
using Drills = std::vector<Drill>;

/// Every question of these slides, in order.
[[nodiscard]] Drills problemsOf(const Slides& slides);

/// What a student answered.
struct Response {
    QString words;
    std::optional<bool> isRight; ///< Nothing where only a person can tell.
    QString why;                 ///< A judge's words.
};

/// A round of practice, and the retries of what it missed.
class ScoreSheet {
    Q_DECLARE_TR_FUNCTIONS(ScoreSheet)

public:
    struct Row {
        Drill drill;
        Response first;
        int retries = 0;
        bool isMended = false; ///< A retry was right.

        [[nodiscard]] bool isMissed() const { return first.isRight == false && !isMended; }
    };

    void add(const Drill& drill, const Response& response) { rows_.push_back({drill, response}); }
    /// It never changes the score, which is of first tries.
    void retry(std::size_t row, const Response& response);

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    [[nodiscard]] int rightCount() const;
    [[nodiscard]] int judgedCount() const;
    /// The rows that are still to be got right.
    [[nodiscard]] std::vector<std::size_t> missed() const;

    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString asText(const QString& lesson, const QString& student, const QDateTime& when) const;

private:
    std::vector<Row> rows_;
};

} // namespace chalkgrid::ui
