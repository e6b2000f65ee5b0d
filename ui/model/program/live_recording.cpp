#include "ui/model/program/live_recording.h"

#include "ui/model/board/comparison.h"

#include <set>

namespace chalkgrid::ui {
namespace {

bool isBoardShaped(const std::string& name, const record::Value& value, const record::Part& part) {
    return part.placements.contains(name) ||
           (value.kind != record::Value::Kind::Record && record::fitsExactly(value, part.size)) ||
           (value.length() == part.size.area() && record::isFlat(value));
}

/// With the variables that lie in one, such as ocean.grid.
QStringList boardShapedIn(const record::Recording& recording) {
    std::set<std::string> names;
    std::set<const record::Value*> met;
    for (int step = 0; step < std::ssize(recording.steps); ++step) {
        const record::Part* part = recording.partOf(step);
        for (const auto& [name, value] : recording.steps[step].variables) {
            if (part == nullptr || !met.insert(value.get()).second) {
                continue;
            }
            if (isBoardShaped(name, *value, *part)) {
                names.insert(name);
            }
            for (std::size_t i = 0; i < value->keys.size(); ++i) {
                if (const std::string member = name + '.' + value->keys[i];
                    isBoardShaped(member, *value->items[i], *part) && member.find('(') == std::string::npos) {
                    names.insert(member);
                }
            }
        }
    }
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list), QString::fromStdString);
    return list;
}

} // namespace

LiveRecording::Studied::Studied(record::Recording made, std::vector<ScenePtr> itsOthers)
    : run(std::move(made)), others(std::move(itsOthers)), boardVariables(boardShapedIn(run)) {
    for (const record::Part& part : run.parts) {
        searches.emplace_back(run, part);
    }
    for (int file = 0; file < std::ssize(run.files); ++file) {
        idleLines.push_back(run.ending == record::Ending::Finished ? run.idleLines(file)
                                                                   : std::vector<int>());
    }
}

void LiveRecording::follow(const std::shared_ptr<RunnableProgram>& program, bool isOtherBoard) {
    if (program && program == program_.lock() && !isOtherBoard) {
        return;
    }
    program_ = program;
    job_.cancel();
    studied_.reset();
    failure_.reset();
    isWhole_ = false;
    step_ = 0;
}

void LiveRecording::stop() {
    job_.cancel();
    emit arrived();
}

void LiveRecording::record(const AskedBoard& board) {
    const std::shared_ptr<RunnableProgram> program = program_.lock();
    if (!program || !board.isJudged() || studied_ || failure_ || job_.isRunning()) {
        return;
    }
    job_.start([this, &game = game_, program, board](BackgroundJob::Run& run) -> BackgroundJob::News {
        std::vector<ScenePtr> others;
        const auto newsOf = [&](record::Recording made) {
            return [this, studied = std::make_shared<const Studied>(std::move(made), others),
                    caveat = program->recordingCaveat()] {
                studied_ = studied;
                isWhole_ = studied->run.ending != record::Ending::NotYet;
                caveat_ = caveat;
                setStep(step_);
                emit arrived();
            };
        };
        try {
            const Company input = board.cases(game);
            RecordingOrder order{.cases = input.cases, .onSteps = [&](record::Recording soFar) {
                                     run.tell(newsOf(std::move(soFar)));
                                 }};
            for (const check::Case& one : input.cases) {
                const bool isOwn = others.size() == input.own;
                const ScenePtr scene =
                    isOwn ? board.scene() : game.compare(one, {check::Ending::Finished, one.expected}).scene;
                order.parts.push_back(
                    partFor(*scene, isOwn ? board.frame() : Frame{{scene->openingPosition()}}, one));
                others.push_back(isOwn ? nullptr : scene);
            }
            return newsOf(program->record(order, run.stop()));
        } catch (const CheckError& error) {
            return [this, error] {
                failure_ = error;
                studied_.reset();
                emit arrived();
            };
        }
    });
}

int LiveRecording::lastStep() const {
    return !studied_ ? 0
                     : std::max(0, static_cast<int>(studied_->run.steps.size()) -
                                       (studied_->run.ending == record::Ending::Finished ? 0 : 1));
}

std::optional<int> LiveRecording::nextStep(const std::function<bool(const record::Step&)>& fits) const {
    return studied_ ? studied_->run.next(step_, fits) : std::nullopt;
}

std::pair<int, std::ptrdiff_t> LiveRecording::place() const {
    const int step = studied_ ? std::min(step_, static_cast<int>(studied_->run.steps.size()) - 1) : -1;
    const record::Part* part = step < 0 ? nullptr : studied_->run.partOf(step);
    return {step, part == nullptr ? -1 : part - studied_->run.parts.data()};
}

int LiveRecording::boardNumber() const {
    return studied_ && studied_->others.size() > 1 ? static_cast<int>(place().second) + 1 : 0;
}

record::Search::View LiveRecording::search() const {
    const auto [step, part] = place();
    return part < 0 ? record::Search::View() : studied_->searches[part].at(step);
}

void LiveRecording::mark(ProgramMarks& marks, const QString& variable) const {
    const auto [step, index] = place();
    if (index < 0) {
        return;
    }
    const record::Recording& run = studied_->run;
    const record::Part& part = run.parts[index];
    for (const record::Touch& touch :
         step == step_ ? run.steps[step].touches : std::vector<record::Touch>()) {
        if (!contains(marks.touched, touch.cell)) {
            marks.touched.push_back(touch.cell);
        }
        if (touch.isStray) {
            marks.strays.push_back(touch.cell);
        }
    }
    record::Search::View view = search();
    marks.visited = std::move(view.marked);
    marks.waiting = std::move(view.waiting);
    marks.otherBoard = studied_->others[index];
    const std::string name = variable.toStdString();
    if (const record::ValuePtr value = run.valueAt(step, name); value && isBoardShaped(name, *value, part)) {
        const auto placed = part.placements.find(name);
        const auto listed = part.lists.find(name);
        marks.values = record::onBoard(*value,
                                       placed != part.placements.end() ? placed->second
                                       : listed != part.lists.end()    ? listed->second
                                                                       : record::Placement(),
                                       part.size);
    }
}

} // namespace chalkgrid::ui
