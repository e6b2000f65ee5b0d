#include "ui/model/lesson/score_sheet.h"

namespace chalkgrid::ui {

Drills problemsOf(const Slides& slides) {
    Drills drills;
    for (const Slide& slide : slides) {
        for (const int move : slide.questionMoves()) {
            drills.push_back({slide, move});
        }
    }
    return drills;
}

void ScoreSheet::retry(std::size_t row, const Response& response) {
    ++rows_[row].retries;
    rows_[row].isMended = response.isRight == true;
}

int ScoreSheet::rightCount() const {
    return static_cast<int>(
        std::ranges::count_if(rows_, [](const Row& row) { return row.first.isRight == true; }));
}

int ScoreSheet::judgedCount() const {
    return static_cast<int>(
        std::ranges::count_if(rows_, [](const Row& row) { return row.first.isRight.has_value(); }));
}

std::vector<std::size_t> ScoreSheet::missed() const {
    std::vector<std::size_t> found;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        if (rows_[row].isMissed()) {
            found.push_back(row);
        }
    }
    return found;
}

QString ScoreSheet::summary() const {
    QString words = tr("You got %1 of %2 at the first try.").arg(rightCount()).arg(judgedCount());
    if (const auto mended = std::ranges::count(rows_, true, &Row::isMended); mended > 0) {
        words += u' ' + tr("Put right since: %1.").arg(mended);
    }
    if (const auto open = std::ssize(rows_) - judgedCount(); open > 0) {
        words += u' ' + tr("Not scored, as only a person can judge them: %1.").arg(open);
    }
    return words;
}

QString ScoreSheet::asText(const QString& lesson, const QString& student, const QDateTime& when) const {
    QStringList lines{tr("Practice: %1").arg(lesson), tr("Name: %1").arg(student),
                      tr("Date: %1").arg(when.toString("yyyy-MM-dd hh:mm")), summary()};
    for (int number = 0; const Row& row : rows_) {
        const auto& [slide, move] = row.drill;
        const Question question = slide.question(move);
        const Verdict answer = slide.answer(move);
        const QString mark = !row.first.isRight   ? tr("not scored")
                             : *row.first.isRight ? tr("right")
                             : row.isMended       ? tr("wrong, and right at retry %1").arg(row.retries)
                                                  : tr("wrong");
        lines << QString()
              << tr("%1. %2: %3")
                     .arg(QString::number(++number), slide.game().title(),
                          (question.prompt + u' ' + question.given).trimmed());
        if (row.first.isRight != true) {
            const Playhead at =
                slide.posed ? Playhead{slide.scene().openingPosition()} : slide.scene().restAsking(move);
            lines << slide.scene().clipboardText({at}).chopped(1);
        }
        lines << tr("Given: %1 (%2)").arg(row.first.words, mark);
        if (row.first.isRight != true) {
            lines << tr("Answer: %1. %2").arg(answer.headline, answer.detail).trimmed();
        }
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace chalkgrid::ui
