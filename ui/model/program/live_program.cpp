#include "ui/model/program/live_program.h"

#include <QDir>

namespace chalkgrid::ui {
namespace {

bool areTheSame(const Sources& a, const Sources& b) {
    return std::ranges::equal(a, b, [](const SourceFile& x, const SourceFile& y) {
        return x.name == y.name && x.saved == y.saved;
    });
}

/// Each move that the board asks about and the exercise defines.
bool answersWrongly(RunnableProgram& program, const Game& game, const ScenePtr& board,
                    const StopToken& stop) {
    const ScenePtr answered = withAnswer(board, stop);
    const Scene& scene = *answered;
    std::vector<int> moves = scene.questionMoves();
    // A game's script holds all its earlier moves.
    if (scene.subject() == Subject::LastMove && !moves.empty()) {
        moves = {moves.back()};
    }
    return std::ranges::any_of(moves, [&](int move) {
        const Frame frame{scene.restAsking(move)};
        return scene.reasonBeyondExercise(frame).isEmpty() &&
               !program.run({game.caseOf(scene, frame)}, stop).isRight;
    });
}

} // namespace

LiveProgram::LiveProgram(const Game& game, QObject* parent) : QObject(parent), game_(game) {
    // An editor may save in several strokes, between which the file is missing.
    settling_.setSingleShot(true);
    settling_.setInterval(150);
    connect(&settling_, &QTimer::timeout, this, &LiveProgram::scan);
    connect(&hints_, &LiveHints::changed, this, &LiveProgram::changed);
}

QString LiveProgram::name() const {
    return error_ && !error_->program.isEmpty() ? error_->program
           : built_                             ? built_->name()
           : handIn_->files                     ? handIn_->main
                            : QFileInfo(QDir::cleanPath(textOf(handIn_->path))).fileName();
}

void LiveProgram::setOptions(const CheckOptions& options) {
    options_ = options;
    if (isOpen()) {
        hasNewOptions_ = true;
        settling_.start();
    }
}

QString LiveProgram::folder() const {
    const QFileInfo top(textOf(handIn_->path));
    return top.isDir() ? top.absoluteFilePath() : top.absolutePath();
}

void LiveProgram::startEditing() {
    if (use_ == Use::MayEdit) {
        use_ = Use::Edit;
        emit changed();
    }
}

void LiveProgram::open(HandIn handIn, Use use) {
    use_ = handIn.files || handIn.unpackedIn || handIn.parts || isArchive(handIn.path) ? Use::Read : use;
    sources_.clear();
    error_.reset();
    build_.cancel();
    adopt(nullptr);
    handIn_ = std::move(handIn);

    scan();
    emit changed();
}

void LiveProgram::close() {
    handIn_.reset();
    sources_.clear();
    error_.reset();
    delete std::exchange(watcher_, nullptr);
    settling_.stop();
    scan_.cancel();
    build_.cancel();
    adopt(nullptr);
    emit changed();
}

void LiveProgram::scan() {
    scan_.start([this, handIn = *handIn_, extras = options_.extras](BackgroundJob::Run& /*run*/) {
        Sources found;
        try {
            found = gather(handIn, extras).sources;
        } catch (const CheckError&) {
            found.clear(); // Building will say why.
        }
        return [this, found] {
            watch(found);
            if (!areTheSame(std::exchange(sources_, found), found) || hasNewOptions_ ||
                (!built_ && !error_ && !isBuilding())) {
                build();
                emit sourcesChanged();
            }
        };
    });
}

void LiveProgram::watch(const Sources& sources) {
    if (handIn_->files || handIn_->unpackedIn) {
        return;
    }
    const QDir base(folder());
    // The folders too, since saving by renaming takes a file's watch away with the old file.
    QStringList paths{base.path()};
    for (const SourceFile& source : sources) {
        paths << base.filePath(source.name) << QDir::cleanPath(base.filePath(source.folder()));
    }
    paths.removeDuplicates();
    if (watcher_ == nullptr) {
        watcher_ = new QFileSystemWatcher(this);
        connect(watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
        connect(watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
            if (!settling_.isActive()) {
                settling_.start();
            }
        });
    }
    for (const QString& old : watcher_->files() + watcher_->directories()) {
        if (!paths.removeOne(old)) {
            watcher_->removePath(old);
        }
    }
    if (!paths.isEmpty()) {
        watcher_->addPaths(paths);
        settling_.start(); // For a save that came before the watch did.
    }
}

void LiveProgram::build() {
    hasNewOptions_ = false;
    CheckOptions options = options_;
    // Of many cores, one is left to the board.
    options.settings.workers -= options.settings.workers > 2 ? 1 : 0;
    hints_.offer(nullptr, {});
    build_.start([this, &task = game_.task(), handIn = *handIn_,
                  options](BackgroundJob::Run& run) -> BackgroundJob::News {
        try {
            return [this, program = std::make_shared<RunnableProgram>(task, handIn, options, run.stop())] {
                error_.reset();
                adopt(program);
                emit changed();
            };
        } catch (const CheckError& error) {
            return [this, error] {
                const bool isFirst = !built_ && !error_;
                error_ = error;
                emit changed();
                if (isFirst && !error.choices.isEmpty()) {
                    emit choiceNeeded(error.choices);
                }
            };
        }
    });
    emit changed();
}

void LiveProgram::adopt(std::shared_ptr<RunnableProgram> program) {
    check_.cancel();
    boards_.cancel();
    report_.reset();
    firstFailure_.reset();
    hints_.offer(nullptr, {});
    wrongOn_.clear();
    toJudge_.clear();
    if (built_) {
        // Its folder takes a moment to remove.
        BackgroundJob disposal;
        disposal.start([old = std::move(built_)](BackgroundJob::Run& /*run*/) { return nullptr; });
        disposal.detach();
    }
    built_ = std::move(program);
    if (built_ && !handIn_->files) {
        startCheck();
    }
    emit boardsJudged();
}

void LiveProgram::startCheck() {
    check_.start([this, checked = built_](BackgroundJob::Run& run) {
        // Only the latest news is heard, so each piece carries this.
        std::shared_ptr<const check::Failure> first;
        std::mutex mutex;
        const Progress progress = [&](qsizetype done, qsizetype all) {
            const std::scoped_lock lock(mutex);
            run.tell([this, first, percent = static_cast<int>(100 * done / std::max<qsizetype>(all, 1))] {
                if (first && !std::exchange(firstFailure_, *first)) {
                    emit changed();
                }
                emit checkProgressed(percent);
            });
        };
        CheckResult result;
        try {
            result = checked->check(run.stop(), progress, [&](const check::Failure& failure) {
                const std::scoped_lock lock(mutex);
                first = first ? first : std::make_shared<const check::Failure>(failure);
            });
        } catch (const CheckError& error) {
            result = error;
        }
        return [this, result] { takeReport(result); };
    });
}

void LiveProgram::takeReport(const CheckResult& result) {
    report_ = result;
    if (const auto* report = std::get_if<ProgramReport>(&result);
        report != nullptr && !report->passed() && !isBuilding() && !error_) {
        hints_.offer(built_, *report);
    }
    if (use_ == Use::Edit) {
        hints_.seek();
    }
    if (!preparation_.isRunning()) {
        preparation_.start([program = built_](BackgroundJob::Run& /*run*/) {
            program->prepareNextBuild();
            return nullptr;
        });
    }
    emit changed();
}

const check::Failure* LiveProgram::failure() const {
    const auto* report = report_ ? std::get_if<ProgramReport>(&*report_) : nullptr;
    return report != nullptr && report->smallest ? &*report->smallest
           : !report_ && firstFailure_           ? &*firstFailure_
                                                 : nullptr;
}

bool LiveProgram::isWrongOn(const ScenePtr& scene) {
    if (!built_) {
        return false;
    }
    const auto [known, isNew] = wrongOn_.try_emplace(scene, false);
    if (isNew) {
        toJudge_.push_back(scene);
        if (!boards_.isRunning()) {
            judgeNextBoard();
        }
    }
    return known->second;
}

void LiveProgram::judgeNextBoard() {
    ScenePtr scene;
    // The latest first, since that is what is in view.
    for (; !scene && !toJudge_.empty(); toJudge_.pop_back()) {
        scene = toJudge_.back().lock();
    }
    if (!scene) {
        return;
    }
    boards_.start([this, &game = game_, program = built_, scene](BackgroundJob::Run& run) {
        bool isWrong = false;
        try {
            isWrong = answersWrongly(*program, game, scene, run.stop());
        } catch (const CheckError&) {
            isWrong = false; // The board on show will say why.
        }
        return [this, scene, isWrong] {
            wrongOn_[scene] = isWrong;
            judgeNextBoard();
            emit boardsJudged();
        };
    });
}

} // namespace chalkgrid::ui
