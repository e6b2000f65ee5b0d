#include "ui/model/board/scene.h"

#include "ui/model/board/analysis_recording.h"

namespace chalkgrid::ui {

void highlightEach(Highlights& highlights, const Cells& cells, Tone tone) {
    for (const Cell cell : cells) {
        if (const Highlight one{cell, cell, tone}; std::ranges::find(highlights, one) == highlights.end()) {
            highlights.push_back(one);
        }
    }
}

Frame StandingQuestion::frameOf(const Scene& scene, bool answered) const {
    // Concealed, a board whose verdict is about its last move would go back to before it.
    return {.at = {scene.openingPosition()},
            .concealed = !answered && scene.subject() != Subject::LastMove,
            .options = options,
            .overlay = answered ? overlay : nullptr};
}

void Question::askForNumber(std::optional<int> right) {
    rightChoice = right ? -1 : 0;
    written = {.how = Scene::tr("Type the number."), .plainVerdict = [right](const QString& draft) {
                   bool isNumber = false;
                   const int typed = draft.simplified().section(u' ', 0, 0).toInt(&isNumber);
                   return isNumber ? std::optional(typed == right) : std::nullopt;
               }};
}

bool asksTheSame(const Scene& one, const Scene& other) {
    return std::ranges::equal(one.questionMoves(), other.questionMoves(), [&](int move, int others) {
        return move == others && one.expectedText(move) == other.expectedText(move);
    });
}

ScenePtr withAnswer(ScenePtr scene, const StopToken& stop, Pending wanted) {
    while (scene->pending() != Pending::Nothing && scene->pending() <= wanted) {
        scene = scene->workedOut(stop);
    }
    return scene;
}

QString Scene::positionLabel(int position) const {
    return tr("Move %1 of %2").arg(position).arg(lastPosition());
}

int Scene::askedMove(Playhead at) const {
    return !at.onRule() && subject() == Subject::NextMove ? std::min(at.move + 1, lastPosition()) : at.move;
}

Playhead Scene::restAsking(int move) const {
    return {subject() == Subject::NextMove ? std::max(0, move - 1) : move};
}

int Scene::stepOnShow(const Frame& frame) const {
    if (frame.at.onRule()) {
        return frame.at.rule;
    }
    // After the very last move there is no next one to hide.
    const bool over = subject() == Subject::NextMove && frame.at.move == lastPosition();
    return frame.concealed && !over ? -1 : ruleCount(askedMove(frame.at)) - 1;
}

bool Scene::isDecided(const Frame& frame) const {
    return stepOnShow(frame) == ruleCount(askedMove(frame.at)) - 1;
}

int Scene::positionOnShow(const Frame& frame) const {
    const bool movePending =
        frame.at.onRule() ? subject() != Subject::Position : subject() == Subject::LastMove;
    return frame.at.move - (movePending && !isDecided(frame) ? 1 : 0);
}

Verdict Scene::verdictOnShow(const Frame& frame) const {
    if (frame.recording) {
        return frame.recording->verdict(frame.step);
    }
    if (const std::optional<Verdict> standIn = verdictWhileSecret(frame)) {
        return *standIn;
    }
    const int move = askedMove(frame.at);
    if (isDecided(frame)) {
        return verdict(move, positionOnShow(frame));
    }
    return {Tone::Neutral, question(move).prompt,
            frame.at.onRule() ? tr("The rules have not decided yet.") : tr("The answer is hidden.")};
}

QString Scene::nameOf(Cell cell) {
    return tr("row %1, column %2").arg(cell.y).arg(cell.x);
}

} // namespace chalkgrid::ui
