#include "ui/model/lesson/slide.h"

#include "ui/runner/program/task.h"

namespace chalkgrid::ui {
namespace {

/// Any other words may mean the same, so only a person can call them wrong.
WrittenAnswer inOwnWords(const QString& answer) {
    const auto plain = [](const QString& text) {
        const QString words = text.simplified().toCaseFolded();
        return words.endsWith(u'.') ? words.chopped(1) : words;
    };
    return {.how = Slide::tr("Type your answer."), .plainVerdict = [=](const QString& draft) {
                return plain(draft) == plain(answer) ? std::optional(true) : std::nullopt;
            }};
}

} // namespace

std::vector<int> Slide::questionMoves() const {
    return !posed ? scene().questionMoves() : posed->hasAnswer ? std::vector{0} : std::vector<int>();
}

Question Slide::question(int move) const {
    if (posed) {
        return posed->question;
    }
    Question question = scene().question(move);
    if (const QString own = entry.asking.question.trimmed(); !own.isEmpty()) {
        // The usual words may say what the picture does not, such as where the shot falls.
        question.given =
            question.statesMove ? (question.prompt + u' ' + question.given).trimmed() : question.given;
        question.prompt = own;
    }
    return question;
}

Verdict Slide::answer(int move) const {
    return posed ? posed->answer : scene().verdict(move, move);
}

Slides slidesOf(const LessonContents& contents) {
    Slides slides;
    for (const BoardRef board : orderOf(contents)) {
        slides.push_back({board, contents.boards.at(board.game->id()).at(board.index)});
    }
    return slides;
}

Slide posed(Slide slide, const StopToken& stop) {
    const Asking& asking = slide.entry.asking;
    if (asking.isAboutMoves()) {
        return slide;
    }
    const QString answer = asking.answer.trimmed();
    StandingQuestion made = asking.isAboutAnalysis
                                ? slide.game().askAnalysis(slide.scene(), stop)
                                : StandingQuestion{{Slide::tr("What is the answer for this board?")}};
    if (const QString question = asking.question.trimmed(); !question.isEmpty()) {
        made.question.prompt = question;
    }
    if (!answer.isEmpty()) {
        made.question = {
            .prompt = made.question.prompt, .given = made.question.given, .written = inOwnWords(answer)};
        made.answer = {Tone::Info, answer};
        made.hasAnswer = true;
    }
    slide.posed = std::make_shared<const StandingQuestion>(std::move(made));
    return slide;
}

Slides posed(Slides slides, const StopToken& stop) {
    for (Slide& slide : slides) {
        slide = posed(std::move(slide), stop);
    }
    return slides;
}

Slides withAnswers(Slides slides, const StopToken& stop) {
    std::map<const Game*, check::Problem> keptBuilt;
    for (Slide& slide : slides) {
        if (slide.scene().pending() == Pending::Answer) {
            keptBuilt.try_emplace(slide.board.game, slide.game().task().problemUntil(stop));
            slide.entry.scene = withAnswer(slide.entry.scene, stop);
        }
    }
    return slides;
}

} // namespace chalkgrid::ui
