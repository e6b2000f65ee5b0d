#pragma once

#include "ui/runner/exercise/definition.h"
#include "ui/runner/exercise/run_cache.h"
#include "ui/runner/handin/hand_in.h"
#include "ui/runner/program/workshop.h"

#include <QThread>

namespace chalkgrid::ui {

/// An exercise's solution, judge and mistakes. Exercises with the same programs share one of these. None of
/// them runs until it is allowed to, unless all are bundled ones. Any thread may use it.
class TeachersPrograms : public std::enable_shared_from_this<TeachersPrograms> {
public:
    struct Request {
        QString program;
        std::string input;
        check::Seconds timeout{10};
        std::vector<std::pair<QString, QByteArray>> arguments; ///< Files, which it is given by name.
        bool onPattern = false;                                ///< Of the two fills of memory.
        bool isAfresh = false;
    };

    /// The programs, each built when it is first run. Their folders go when this does.
    class Builds {
    public:
        explicit Builds(std::shared_ptr<const TeachersPrograms> owner) : owner_(std::move(owner)) {}

        /// Throws CheckError and Cancelled.
        [[nodiscard]] check::Run run(const Request& request, const StopToken& stop);
        /// For trying edits on the solution. It must not outlive this. Throws as `run` does.
        [[nodiscard]] std::optional<hints::Workshop> workshop(const StopToken& stop);

    private:
        struct Made {
            HandInFiles files;
            std::optional<Recipe> recipe; ///< It refers to those.
            std::optional<BuiltProgram> program;
        };

        [[nodiscard]] std::unique_ptr<Made> build(const QString& program, const StopToken& stop);
        [[nodiscard]] Made& built(const QString& program, const StopToken& stop);

        std::shared_ptr<const TeachersPrograms> owner_;
        Launcher launcher_{false};
        std::mutex mutex_;
        std::optional<Toolbox> toolbox_;
        std::map<QString, std::variant<std::unique_ptr<Made>, CheckError>> built_;
    };

    [[nodiscard]] static std::shared_ptr<TeachersPrograms> of(const ExerciseDefinition& definition);
    TeachersPrograms(const ExerciseDefinition& definition, QByteArray fingerprint);

    [[nodiscard]] const Files& files() const { return files_; }
    /// Whether they are all bundled ones, which need no tools.
    [[nodiscard]] bool isBuiltIn() const { return builtIn_.size() == files_.size(); }
    [[nodiscard]] bool hasBuiltInSolution() const { return builtIn_.contains(solution_); }
    [[nodiscard]] bool isAllowed() const { return allowed_; }
    /// Until the process ends.
    void allow(bool confined = true);
    /// How many of them may run at a time.
    [[nodiscard]] int jobs() const { return jobs_; }
    void setJobs(int jobs) { jobs_ = jobs; }
    /// In the user's settings too.
    void allowForGood();

    /// Those that someone else still holds, or else new ones.
    [[nodiscard]] std::shared_ptr<Builds> builds();
    [[nodiscard]] RunCache& cache() { return cache_; }

private:
    Files files_;
    Files edited_;
    QString solution_;
    QString judge_;
    std::optional<Function> function_;
    std::map<QString, QStringList> builtIn_; ///< The arguments for chalkgrid-exercises.
    QByteArray fingerprint_;
    RunCache cache_;
    std::atomic<bool> allowed_ = false;
    std::atomic<bool> confined_ = true;
    std::atomic<int> jobs_ = QThread::idealThreadCount();
    std::mutex mutex_;
    std::weak_ptr<Builds> builds_;
};

} // namespace chalkgrid::ui
