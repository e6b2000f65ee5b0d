#include "ui/games/grid/grid_scene.h"

#include "engine/grid/notation.h"
#include "engine/grid/random_board.h"
#include "ui/base/json.h"
#include "ui/runner/exercise/exercise_folder.h"
#include "ui/runner/languages/languages.h"

namespace chalkgrid::ui {
namespace {

Verdict troubleOf(const CheckError& error, const ExerciseDefinition& definition) {
    const std::optional<SourceLine> place =
        blamedLine(error.details, asHandIn(definition.programFiles()).sources);
    // After the board that a run failed on comes what it said.
    const QString words = error.details.contains("\n\n") && error.program.isEmpty()
                              ? error.details.section(u'\n', -1).left(200)
                              : firstCompileError(error.details, error.program);
    return {
        Tone::Attention, GridScene::tr("No answer"),
        (error.message + u' ' + (place ? GridScene::tr("Line %1: %2").arg(place->line).arg(words) : words))
            .trimmed()};
}

} // namespace

GridScene::GridScene(DrawnExercisePtr drawn, grid::Board board, Outcome outcome)
    : drawn_(std::move(drawn)), outcome_{{}, outcome.trouble}, boards_{std::move(board)},
      tiles_{{start().pieces}} {
    if (const std::optional<Phrase> fault = grid::findFault(drawn_->form(), start())) {
        outside_ = translated(*fault);
        return;
    }
    for (bool goesOn = true; goesOn;) {
        const std::size_t next = outcome_.replies.size();
        const std::optional<grid::Reply> reply =
            next < outcome.replies.size()
                ? outcome.replies[next]
                : drawn_->exercise->known(grid::inputOf(drawn_->form(), boards_.back()));
        if (!reply) {
            pending_ = outcome_.trouble ? Pending::Nothing
                       : next == 0      ? Pending::Answer
                                        : Pending::LaterMoves;
            return;
        }
        outcome_.replies.push_back(*reply);
        goesOn = take(*reply);
    }
    outcome_.trouble.reset();
}

bool GridScene::take(const grid::Reply& reply) {
    const grid::Form& form = drawn_->form();
    if (reply.isOutside) {
        outside_ = isAccepted() ? std::nullopt : std::optional(QString::fromStdString(reply.text));
        return false;
    }
    std::optional<grid::Tiles> tiles = form.answer == grid::AnswerKind::Board
                                           ? grid::tilesOf(form, reply.text, start().size())
                                           : std::nullopt;
    const bool isMove = tiles && tiles->codes.size() == start().size();
    const bool changes = isMove && !grid::differingCells(form, *tiles, tiles_.back()).empty();
    // A run ends with the last move that changes anything.
    if (isAccepted() && !changes) {
        return false;
    }
    answers_.push_back(reply.text);
    path_ = form.answer == grid::AnswerKind::Path ? grid::pathOf(form, start(), reply.text) : Cells();
    if (!isMove) {
        return false;
    }
    tiles_.push_back(std::move(*tiles));
    std::optional<grid::Board> next = grid::boardAfter(form, boards_.back(), tiles_.back());
    if (next) {
        boards_.push_back(std::move(*next));
    }
    return next && changes && answers_.size() < mostMoves;
}

ScenePtr GridScene::updated() const {
    const bool hasNews = pending_ != Pending::Nothing &&
                         drawn_->exercise->known(grid::inputOf(drawn_->form(), boards_.back()));
    return hasNews || outcome_.trouble
               ? std::make_shared<GridScene>(drawn_, start(), Outcome{outcome_.replies})
               : nullptr;
}

ScenePtr GridScene::workedOut(const StopToken& stop) const {
    const std::shared_ptr<const grid::Referee> referee = drawn_->exercise->referee(stop);
    GridScene next = *this;
    try {
        while (next.pending_ == pending_) {
            const std::optional<grid::Reply> reply =
                referee->solve(grid::inputOf(drawn_->form(), next.boards_.back()));
            if (!reply) {
                next.outcome_.trouble = {Tone::Neutral, tr("The answer is unknown"),
                                         tr("This copy of the exercise has no solution, and no answer for "
                                            "this board. Examples and Random have theirs.")};
                break;
            }
            next.outcome_.replies.push_back(*reply);
            if (!next.take(*reply) || pending_ == Pending::Answer) {
                break;
            }
        }
    } catch (const CheckError& error) {
        next.outcome_.trouble = drawn_->exercise->programs().isAllowed()
                                    ? troubleOf(error, drawn_->definition())
                                    : Verdict{Tone::Neutral, tr("The answer is unknown"),
                                              tr("The solution has not been allowed to run here.")};
    }
    return std::make_shared<GridScene>(drawn_, start(), next.outcome_);
}

const grid::Board& GridScene::boardAt(int position) const {
    return boards_[std::min<std::size_t>(position, boards_.size() - 1)];
}

const grid::Tiles& GridScene::tilesAt(int position) const {
    return tiles_[std::min<std::size_t>(position, tiles_.size() - 1)];
}

std::string GridScene::answerOf(int move) const {
    return isAccepted() ? answers_[std::clamp<std::size_t>(move, 1, answers_.size()) - 1] : std::string();
}

int GridScene::lastPosition() const {
    return static_cast<int>(std::max(tiles_.size(), path_.size())) - 1;
}

int GridScene::ruleCount(int move) const {
    const bool asks = subject() == Subject::NextMove ? move > 0 : isAccepted() || pending_ == Pending::Answer;
    return asks ? 1 : 0;
}

std::vector<int> GridScene::questionMoves() const {
    const int move = askedMove({openingPosition()});
    return ruleCount(move) > 0 ? std::vector{move} : std::vector<int>();
}

QString GridScene::inputText(const Frame& frame) const {
    return QString::fromStdString(grid::inputOf(drawn_->form(), boardAsked(askedMove(frame.at))));
}

QString GridScene::clipboardText(const Frame& frame) const {
    return QString::fromStdString(grid::inputOf(drawn_->form(), boardAt(positionOnShow(frame))));
}

QString GridScene::reasonBeyondExercise(const Frame& /*frame*/) const {
    return outside_ ? tr("the board is outside the exercise") : QString();
}

ScenePtr GridScene::mirrored() const {
    return std::make_shared<GridScene>(
        drawn_, grid::Board{transformed(start().pieces, Symmetry::MirrorLeftRight), start().values});
}

QJsonObject GridScene::toJson() const {
    if (const ScenePtr newer = outcome_.trouble ? nullptr : updated()) {
        return newer->toJson();
    }
    QJsonObject board{{"board", rowsAsJson(drawn_->form(), start())}};
    if (!start().values.empty()) {
        board["values"] = valuesAsJson(drawn_->form(), start());
    }
    if (outside_ && !outcome_.replies.empty()) {
        board["outside"] = *outside_;
    }
    // A bundled solution runs anywhere, so its later moves need no room in the file.
    const bool keepsRun = !drawn_->exercise->programs().isBuiltIn();
    constexpr std::size_t mostLaterBytes = 64 << 10;
    QJsonArray answers;
    for (std::size_t bytes = 0; const std::string& answer : answers_) {
        if (answers.isEmpty() || (keepsRun && (bytes += answer.size()) <= mostLaterBytes)) {
            answers << json::fromLines(answer);
        }
    }
    if (!answers.isEmpty()) {
        board["answers"] = answers;
    }
    return board;
}

grid::Board converted(const grid::Board& board, const grid::Form& from, const grid::Form& to) {
    grid::Board after{Grid<int>(board.size()), to.leastValues()};
    for (const Cell cell : board.pieces.cells()) {
        const grid::Piece& piece = from.palette[board.pieces[cell]];
        const auto namesake = std::ranges::find(to.palette, piece.name, &grid::Piece::name);
        after.pieces[cell] =
            to.pieceWritten(piece.text)
                .value_or(namesake == to.palette.end() ? 0 : static_cast<int>(namesake - to.palette.begin()));
    }
    for (std::size_t i = 0; const grid::Parameter& parameter : to.parameters) {
        if (const auto old = std::ranges::find(from.parameters, parameter.name, &grid::Parameter::name);
            old != from.parameters.end()) {
            const int value = board.values[old - from.parameters.begin()];
            const auto same = std::ranges::find(parameter.choices, old->textOf(value));
            after.values[i] = same != parameter.choices.end()
                                  ? static_cast<int>(same - parameter.choices.begin())
                                  : parameter.range.nearest(value);
        }
        ++i;
    }
    return grid::resized(to, after, to.nearest(board.size()));
}

} // namespace chalkgrid::ui
