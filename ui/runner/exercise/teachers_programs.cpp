#include "ui/runner/exercise/teachers_programs.h"

#include "ui/base/own_files.h"

#include "ui/runner/exercise/exercise_folder.h"

#include <QSettings>

namespace chalkgrid::ui {
namespace {

constexpr auto allowedKey = "exercises/allowed";

} // namespace

std::shared_ptr<TeachersPrograms> TeachersPrograms::of(const ExerciseDefinition& definition) {
    static std::mutex mutex;
    static std::map<QByteArray, std::weak_ptr<TeachersPrograms>> known;
    const QByteArray fingerprint = fingerprintOf(definition.programFiles());
    const std::scoped_lock lock(mutex);
    std::erase_if(known, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<TeachersPrograms> programs = known[fingerprint].lock();
    if (!programs) {
        known[fingerprint] = programs = std::make_shared<TeachersPrograms>(definition, fingerprint);
    }
    return programs;
}

TeachersPrograms::TeachersPrograms(const ExerciseDefinition& definition, QByteArray fingerprint)
    : files_(definition.programFiles()), fingerprint_(std::move(fingerprint)), cache_(fingerprint_) {
    for (const auto& [name, bytes] : files_) {
        if (const QString key = builtInProgram(bytes);
            !key.isEmpty() && languageOf(name) == languageOf(key)) {
            builtIn_[name] = key;
        }
    }
    allowed_ =
        isBuiltIn() || QSettings().value(allowedKey).toStringList().contains(QLatin1String(fingerprint_));
}

void TeachersPrograms::allow(bool confined) {
    confined_ = confined;
    allowed_ = true;
}

void TeachersPrograms::allowForGood() {
    constexpr qsizetype mostRemembered = 1000;
    allow();
    QSettings settings;
    QStringList all =
        QStringList(QString::fromLatin1(fingerprint_)) + settings.value(allowedKey).toStringList();
    all.removeDuplicates();
    settings.setValue(allowedKey, all.mid(0, mostRemembered));
}

std::shared_ptr<TeachersPrograms::Builds> TeachersPrograms::builds() {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<Builds> held = builds_.lock();
    if (!held) {
        builds_ = held = std::make_shared<Builds>(shared_from_this());
    }
    return held;
}

BuiltProgram& TeachersPrograms::Builds::built(const QString& program, const StopToken& stop) {
    const std::scoped_lock lock(mutex_);
    if (!toolbox_) {
        toolbox_.emplace(owner_->confined_ && whyNoConfinement().isEmpty(), usualMegabytes, owner_->jobs(),
                         Path(), StopToken());
    }
    if (!built_.contains(program)) {
        const HandInFiles files = asHandIn(neededBy({program}, owner_->files_));
        try {
            const Recipe recipe{files.sources, *std::ranges::find(files.sources, program, &SourceFile::name)};
            built_.emplace(program, std::make_unique<BuiltProgram>(*toolbox_, recipe, stop, files.data));
        } catch (const CheckError& error) {
            built_.emplace(
                program,
                CheckError{
                    error.isTeachers() ? error.kind : CheckError::Kind::Setup,
                    error.kind == CheckError::Kind::CompileError
                        ? RunnerText::tr("The exercise's %1 does not compile.").arg(program)
                        : RunnerText::tr("The exercise's %1 cannot run. %2").arg(program, error.message),
                    error.details,
                    {},
                    program});
        }
    }
    if (const auto* error = std::get_if<CheckError>(&built_.at(program))) {
        throw CheckError(*error);
    }
    return *std::get<0>(built_.at(program));
}

check::Run TeachersPrograms::Builds::run(const Request& request, const StopToken& stop) {
    if (!owner_->isAllowed()) {
        throw CheckError{
            CheckError::Kind::Setup,
            RunnerText::tr("The exercise's programs have not been allowed to run on this computer.")};
    }
    const check::Limits limits{request.timeout, 2 << 20};
    const auto builtIn = owner_->builtIn_.find(request.program);
    if (builtIn == owner_->builtIn_.end()) {
        BuiltProgram& program = built(request.program, stop);
        Launch launch = request.onPattern ? program.launches().back() : program.launches().front();
        for (const auto& [name, bytes] : request.arguments) {
            launch.arguments << name;
        }
        return program.run(launch, request.input, limits, stop,
                           {request.arguments.begin(), request.arguments.end()});
    }
    Launch launch{textOf(helperProgram("chalkgrid-exercises")), {builtIn->second}, {}, usersEnvironment()};
    std::optional<Workspace> folder;
    for (const auto& [name, bytes] : request.arguments) {
        (folder ? *folder : folder.emplace()).write(name, bytes);
        launch.arguments << folder->path(name);
    }
    return launcher_.run(launch, request.input, limits, stop);
}

} // namespace chalkgrid::ui
