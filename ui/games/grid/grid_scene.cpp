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

/// The parameters are of one kind.
grid::Value converted(const grid::Value& value, const grid::Parameter& from, const grid::Parameter& to) {
    const std::string text = from.textOf(value);
    if (to.kind == grid::Parameter::Kind::Text) {
        std::string_view rest = text;
        grid::Letters letters = to.takeLetters(rest);
        letters.resize(to.range.nearest(std::ssize(letters)));
        return letters;
    }
    const auto same = std::ranges::find(to.choices, text);
    return to.kind == grid::Parameter::Kind::Place ? value
           : same != to.choices.end()              ? static_cast<int>(same - to.choices.begin())
                                                   : to.range.nearest(std::get<int>(value));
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
            next < outcome.replies.size() ? outcome.replies[next] : drawn_->exercise->known(nextToAsk());
        if (!reply) {
            pending_ = outcome_.trouble ? Pending::Nothing
                       : next == 0      ? Pending::Answer
                                        : Pending::LaterMoves;
            path_.resize(isWalk() && outcome_.trouble ? 0 : path_.size());
            return;
        }
        outcome_.replies.push_back(*reply);
        goesOn = take(*reply);
    }
    outcome_.trouble.reset();
}

bool GridScene::take(const grid::Reply& reply) {
    const grid::Form& form = drawn_->form();
    if (isWalk()) {
        takeStep(reply.isOutside ? std::string() : reply.text);
        return answers_.size() < walkLength_;
    }
    if (reply.isOutside) {
        outside_ = isAccepted() ? std::nullopt : std::optional(translated(reply.text));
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
    if (isMove) {
        tiles_.push_back(std::move(*tiles));
    }
    beginWalk();
    if (isWalk() || !isMove) {
        return answers_.size() < walkLength_;
    }
    std::optional<grid::Board> next = grid::boardAfter(form, boards_.back(), tiles_.back());
    if (next) {
        boards_.push_back(std::move(*next));
    }
    return next && changes && answers_.size() < mostMoves;
}

void GridScene::beginWalk() {
    const std::optional<std::size_t> moves = grid::movesParameter(drawn_->form());
    const std::size_t length = moves ? std::get<grid::Letters>(start().values[*moves]).size() : 0;
    if (length == 0 || length > longestWalk) {
        return;
    }
    if (tiles_.size() > 1) {
        tiles_.insert(tiles_.begin(), length - 1, grid::Tiles{start().pieces});
        walkLength_ = length;
        return;
    }
    // The answer is where the walker ends, or the way there.
    const Cells cells = grid::cellsOf(answers_.front(), start().size());
    const std::optional<Cell> from = grid::startOfWalk(drawn_->form(), start());
    const auto isJump = [](Cell one, Cell next) { return one != next && !directionBetween(one, next); };
    if (drawn_->form().answer == grid::AnswerKind::Cells && from && !cells.empty() &&
        std::ranges::adjacent_find(cells, isJump) == cells.end()) {
        path_.assign(length, *from);
        path_.push_back(cells.back());
        walkLength_ = length;
    }
}

void GridScene::takeStep(const std::string& answer) {
    const std::size_t step = answers_.size();
    answers_.push_back(answer);
    if (!path_.empty()) {
        const Cells cells = grid::cellsOf(answer, start().size());
        path_[step] = cells.empty() ? path_[step - 1] : cells.back();
    } else {
        const std::optional<grid::Tiles> tiles = grid::tilesOf(drawn_->form(), answer, start().size());
        tiles_[step] = tiles && tiles->codes.size() == start().size() ? *tiles : tiles_[step - 1];
    }
}

grid::Board GridScene::nextToAsk() const {
    grid::Board board = boards_.back();
    if (isWalk()) {
        std::get<grid::Letters>(board.values[*grid::movesParameter(drawn_->form())]).resize(answers_.size());
    }
    return board;
}

ScenePtr GridScene::updated() const {
    const bool hasNews = pending_ != Pending::Nothing && drawn_->exercise->known(nextToAsk());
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
                next.isWalk() && referee->probe
                    ? referee->probe(grid::inputOf(drawn_->form(), next.nextToAsk()))
                    : referee->replyTo(next.nextToAsk());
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
    return isAccepted() ? answers_[std::clamp<std::size_t>(move, 1, isWalk() ? 1 : answers_.size()) - 1]
                        : std::string();
}

int GridScene::lastPosition() const {
    return static_cast<int>(std::max(tiles_.size(), path_.size())) - 1;
}

bool GridScene::mayHaveMoves() const {
    const grid::Form& form = drawn_->form();
    return form.answer == grid::AnswerKind::Board || form.answer == grid::AnswerKind::Path ||
           lastPosition() > 0 || grid::movesParameter(form);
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

QString GridScene::rowsText(const Frame& frame) const {
    return QString::fromStdString(
        json::lines(rowsAsJson(drawn_->form(), boardAsked(askedMove(frame.at))), "board"));
}

QString GridScene::clipboardText(const Frame& frame) const {
    return QString::fromStdString(grid::inputOf(drawn_->form(), boardAt(positionOnShow(frame))));
}

QString GridScene::reasonBeyondExercise(const Frame& /*frame*/) const {
    return outside_ ? tr("the board is outside the exercise") : QString();
}

ScenePtr GridScene::mirrored() const {
    return std::make_shared<GridScene>(drawn_, transformed(start(), Symmetry::MirrorLeftRight));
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
    const bool keepsRun =
        drawn_->definition().solution.isEmpty() || !drawn_->exercise->programs().isBuiltIn();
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
        const int piece = board.pieces[cell];
        const auto namesake = std::ranges::find(to.palette, from.nameOf(piece), &grid::Piece::name);
        after.pieces[cell] = to.pieces().nearest(
            to.pieceWritten(from.textOf(piece))
                .value_or(namesake == to.palette.end() ? 0
                                                       : static_cast<int>(namesake - to.palette.begin())));
    }
    for (std::size_t i = 0; const grid::Parameter& parameter : to.parameters) {
        if (const auto old = std::ranges::find(from.parameters, parameter.name, &grid::Parameter::name);
            old != from.parameters.end() && old->kind == parameter.kind) {
            after.values[i] = converted(board.values[old - from.parameters.begin()], *old, parameter);
        }
        ++i;
    }
    return grid::resized(to, after, to.nearest(board.size()));
}

} // namespace chalkgrid::ui
