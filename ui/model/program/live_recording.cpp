#include "ui/model/program/live_recording.h"

#include <set>

namespace chalkgrid::ui {
namespace {

/// With the variables that lie in one, such as ocean.grid.
void eachBoardShaped(const record::Step& step, Size board,
                     const std::function<void(const std::string&, const record::Value&)>& visit) {
    for (const auto& [name, value] : step.variables) {
        if (record::hasShapeOfBoard(*value, board)) {
            visit(name, *value);
        }
        for (std::size_t i = 0; i < value->keys.size(); ++i) {
            if (record::hasShapeOfBoard(*value->items[i], board)) {
                visit(name + '.' + value->keys[i], *value->items[i]);
            }
        }
    }
}

QStringList boardShapedIn(const record::Recording& recording) {
    std::set<std::string> names;
    for (const record::Step& step : recording.steps) {
        eachBoardShaped(step, recording.board,
                        [&](const std::string& name, const record::Value&) { names.insert(name); });
    }
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list), QString::fromStdString);
    return list;
}

} // namespace

void LiveRecording::follow(const std::shared_ptr<RunnableProgram>& program, bool isOtherBoard) {
    if (program && program == program_.lock() && !isOtherBoard) {
        return;
    }
    program_ = program;
    job_.cancel();
    recording_.reset();
    failure_.reset();
    step_ = 0;
}

void LiveRecording::record(const AskedBoard& board) {
    const std::shared_ptr<RunnableProgram> program = program_.lock();
    if (!program || !board.isJudged() || recording_ || failure_ || job_.isRunning()) {
        return;
    }
    job_.start([this, &game = game_, program, board](BackgroundJob::Run& run) -> BackgroundJob::News {
        try {
            const auto made = std::make_shared<const record::Recording>(
                program->record(game.caseOf(*board.scene(), board.frame()), board.scene()->surface().size,
                                usualStepLimit, run.stop()));
            return [this, made, names = boardShapedIn(*made), caveat = program->recordingCaveat()] {
                recording_ = made;
                caveat_ = caveat;
                boardVariables_ = names;
                emit arrived();
            };
        } catch (const CheckError& error) {
            return [this, error] {
                failure_ = error;
                emit arrived();
            };
        }
    });
}

int LiveRecording::lastStep() const {
    return !recording_ ? 0
                       : std::max(0, static_cast<int>(recording_->steps.size()) -
                                         (recording_->ending == record::Ending::Finished ? 0 : 1));
}

std::optional<int> LiveRecording::nextStep(const std::function<bool(const record::Step&)>& fits) const {
    return recording_ ? recording_->next(step_, fits) : std::nullopt;
}

void LiveRecording::mark(ProgramMarks& marks, const QString& variable) const {
    if (!recording_ || recording_->steps.empty()) {
        return;
    }
    const record::Step& now = recording_->steps[std::min<std::size_t>(step_, recording_->steps.size() - 1)];
    marks.touched = step_ < std::ssize(recording_->steps) ? now.cells : Cells();
    eachBoardShaped(now, recording_->board, [&](const std::string& name, const record::Value& value) {
        if (name == variable.toStdString()) {
            marks.values = record::onBoard(value, recording_->board);
        }
    });
}

} // namespace chalkgrid::ui
