#pragma once

#include "ui/model/board/analyst.h"
#include "ui/model/lesson/session.h"
#include "ui/model/lesson/slide.h"

namespace chalkgrid::ui {

/// A lesson being presented. Two calls go through question, steps, answer and next board, across its games.
/// Edits change only a scratch copy.
class Lecture : public QObject {
    Q_OBJECT

public:
    /// What plays one game's boards.
    struct Playback {
        const Session* session = nullptr;
        Player* player = nullptr;
        Editor* editor = nullptr;
        ProgramPlayer* program = nullptr;
        std::unique_ptr<Analyst> analyst; ///< Null for a game that has none.
    };
    /// Lends its view options and its program.
    using SessionOf = std::function<Session&(const Game&)>;

    /// There must be a slide, and all must be posed.
    Lecture(Slides slides, int first, SessionOf sessionOf);

    [[nodiscard]] const Slides& slides() const { return slides_; }
    [[nodiscard]] int index() const { return index_; }
    [[nodiscard]] const Slide& slide() const { return slides_[index_]; }
    [[nodiscard]] const Playback& playback() const { return playbacks_.at(slide().board.game); }
    [[nodiscard]] Player& player() const { return *playback().player; }

    /// To the question on show, whether or not the class has seen it yet.
    [[nodiscard]] Verdict answer() const;
    /// What `next` will do.
    enum class Next : std::uint8_t {
        ProgramStep,
        AnalysisStep,
        Rule,
        Answer,
        Question,
        BackToLesson,
        Board,
        Nothing
    };
    [[nodiscard]] Next comingNext() const;

    void next();
    void previous();
    void show(int index);

    [[nodiscard]] bool isScratch() const { return scratch_.has_value(); }
    void dropScratch();
    /// Adds it to the lesson, after the board that it came from.
    void keepScratch();

    [[nodiscard]] bool isPosing() const { return slide().posed && !scratch_; }
    [[nodiscard]] bool stepsRules() const;
    /// For this board and, unless it has a choice of its own, for all that have none.
    void setStepsRules(bool steps);
    [[nodiscard]] bool showsAnalysis() const { return showsAnalysis_; }
    void setShowsAnalysis(bool shows);
    /// Whether the analysis's algorithm is stepped through before this board's answer.
    [[nodiscard]] bool stepsAnalysis() const { return stepsAnalysis_ && !playback().program->isStepping(); }
    void setStepsAnalysis(bool steps);

signals:
    /// The slide, or anything about it.
    void changed();
    void ended();

private:
    /// Where the lesson's board was left for a scratch copy.
    struct Departure {
        int move = 0;
        bool answered = false;
    };

    void addCast(const Game& game);
    void followAnalysis();
    void returnToLesson(int move);
    void goTo(Playhead at, bool animated = false);
    void reveal(int move, bool animated);
    void pose(bool answered);
    [[nodiscard]] bool isAnswered() const;
    [[nodiscard]] int askedMove() const { return player().scene()->askedMove(player().frame().at); }
    [[nodiscard]] std::optional<int> laterQuestion() const;
    [[nodiscard]] std::optional<int> questionLeftInLesson() const;

    Slides slides_;
    int index_;
    SessionOf sessionOf_;
    std::map<const Game*, Playback> playbacks_;
    std::optional<Departure> scratch_; ///< Set while a scratch copy is on show.
    bool isPosedAnswered_ = false;
    bool usuallyStepsRules_;
    std::optional<bool> stepsRulesHere_;
    bool showsAnalysis_ = false;
    bool stepsAnalysis_ = false;
};

} // namespace chalkgrid::ui
