#pragma once

#include "ui/base/background_job.h"
#include "ui/model/board/game.h"
#include "ui/model/program/live_hints.h"

#include <QFileSystemWatcher>

namespace chalkgrid::ui {

/// A student's program that is kept built and checked while its files are edited.
class LiveProgram : public QObject {
    Q_OBJECT

public:
    enum class Use : std::uint8_t {
        Read,    ///< It is somebody else's.
        MayEdit, ///< Once the user asks to.
        Edit,
    };

    LiveProgram(const Game& game, QObject* parent);

    [[nodiscard]] const CheckOptions& options() const { return options_; }
    /// An open program is built again with them.
    void setOptions(const CheckOptions& options);

    /// One that has its files with it is an exercise's solution, and is neither watched nor checked.
    void open(HandIn handIn, Use use = Use::Read);
    void close();
    [[nodiscard]] bool isOpen() const { return handIn_.has_value(); }
    [[nodiscard]] const HandIn& handIn() const { return *handIn_; }
    [[nodiscard]] Use use() const { return use_; }
    void startEditing();
    /// From which its sources have their names.
    [[nodiscard]] QString folder() const;
    /// Looks at its files now, without waiting to be told of a change.
    void scan();
    /// Of the file that runs or, until that is known, of what was opened.
    [[nodiscard]] QString name() const;

    [[nodiscard]] bool isBuilding() const { return build_.isRunning(); }
    /// The last good build; null if there is none.
    [[nodiscard]] const std::shared_ptr<RunnableProgram>& built() const { return built_; }
    /// Why the files as they are now give no program, so that any build is an old one.
    [[nodiscard]] const std::optional<CheckError>& error() const { return error_; }
    /// As they are now.
    [[nodiscard]] const Sources& sources() const { return sources_; }
    /// The full check of the last good build; nothing while that runs.
    [[nodiscard]] const std::optional<CheckResult>& report() const { return report_; }

    /// The smallest or, until the check has ended, the first that it has found; null for none.
    [[nodiscard]] const check::Failure* failure() const;
    [[nodiscard]] LiveHints& hints() { return hints_; }

    /// Whether it is known to answer one of the board's questions wrongly. Asking has that found out.
    [[nodiscard]] bool isWrongOn(const ScenePtr& scene);

signals:
    void changed();
    void sourcesChanged();
    void checkProgressed(int percent);
    /// The first build after `open` could not tell which of these files is the program.
    void choiceNeeded(const QStringList& files);
    void boardsJudged();

private:
    void watch(const Sources& sources);
    void build();
    void adopt(std::shared_ptr<RunnableProgram> program);
    void startCheck();
    void takeReport(const CheckResult& result);
    void judgeNextBoard();

    const Game& game_;
    std::optional<HandIn> handIn_;
    Use use_ = Use::Read;
    CheckOptions options_;
    bool hasNewOptions_ = false;
    Sources sources_;
    std::shared_ptr<RunnableProgram> built_;
    std::optional<CheckError> error_;
    std::optional<CheckResult> report_;
    std::optional<check::Failure> firstFailure_;
    LiveHints hints_;
    std::map<std::weak_ptr<const Scene>, bool, std::owner_less<>> wrongOn_;
    std::vector<std::weak_ptr<const Scene>> toJudge_;
    QFileSystemWatcher* watcher_ = nullptr;
    QTimer settling_;

    BackgroundJob scan_;
    BackgroundJob build_;
    BackgroundJob check_;
    BackgroundJob boards_;
    BackgroundJob preparation_;
};

} // namespace chalkgrid::ui
