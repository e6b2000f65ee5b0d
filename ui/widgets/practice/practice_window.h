#pragma once

#include "ui/model/lesson/score_sheet.h"
#include "ui/model/lesson/session.h"

#include <QDialog>

#include <deque>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace chalkgrid::ui {

class HuntPage;
class QuizPage;
class ReviewPage;
class Segments;

/// A student's three ways to practise: a lesson's questions, endless ones, and catching wrong programs.
class PracticeWindow : public QDialog {
    Q_OBJECT

public:
    struct Material {
        Slides slides; ///< Posed, and with their answers.
        QString lesson;
        QString folder; ///< Where files are offered.
    };

    /// Endless questions and the hunt are of the session's game, and the former of its board's size and
    /// settings.
    PracticeWindow(const Material& material, Session& session, QWidget* parent);

    [[nodiscard]] Player& player() const;

private:
    enum class Mode : std::uint8_t { Lesson, Endless, Hunt };

    void choose(Mode mode);
    void begin();
    void ask();
    [[nodiscard]] std::optional<Drill> drawDrill();
    void record(const Drill& drill, const Response& response);
    void review();
    void retry();
    void showScore();

    Session& session_;
    ScenePtr like_;
    QString folder_;
    Drills lesson_;
    Random random_;
    Mode mode_ = Mode::Lesson;
    Mode quizMode_ = Mode::Lesson; ///< Whose round is under way, or waits behind the hunt.
    ScoreSheet sheet_;
    std::optional<std::deque<std::size_t>> retrying_; ///< The sheet's rows that are still to be asked again.

    Segments* modes_;
    QLabel* score_;
    QPushButton* finish_;
    QStackedWidget* pages_;
    QuizPage* quiz_;
    ReviewPage* review_;
    QWidget* roundPage_; ///< One of those two.
    HuntPage* hunt_ = nullptr;
};

} // namespace chalkgrid::ui
