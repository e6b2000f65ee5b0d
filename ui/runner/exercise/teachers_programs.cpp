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
    Files all = definition.runnableFiles();
    if (const std::optional<Function>& function = definition.function) {
        all[":function"] = function->form({definition.judge}, {}, function->name).join(u'\0').toUtf8();
    }
    const QByteArray fingerprint = fingerprintOf(all);
    const std::scoped_lock lock(mutex);
    std::erase_if(known, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<TeachersPrograms> programs = known[fingerprint].lock();
    if (!programs) {
        known[fingerprint] = programs = std::make_shared<TeachersPrograms>(definition, fingerprint);
    }
    return programs;
}

TeachersPrograms::TeachersPrograms(const ExerciseDefinition& definition, QByteArray fingerprint)
    : files_(definition.runnableFiles()), edited_(definition.edited), solution_(definition.solution),
      judge_(definition.judge), function_(definition.function), fingerprint_(std::move(fingerprint)),
      cache_(fingerprint_) {
    for (const auto& [name, bytes] : files_) {
        const QString key = builtInProgram(bytes);
        if (key.isEmpty() || languageOf(name) != languageOf(key)) {
            continue;
        }
        if (const SourceFile source(name, bytes); source.outline.hasMain) {
            builtIn_[name] = {key};
        } else if (function_ && findCall(*function_, source)) {
            builtIn_[name] = QStringList(key) + function_->form();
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

std::unique_ptr<TeachersPrograms::Builds::Made> TeachersPrograms::Builds::build(const QString& program,
                                                                                const StopToken& stop) {
    const bool isEdited = owner_->edited_.contains(program);
    const QString& name = isEdited ? owner_->solution_ : program;
    Files among = owner_->files_;
    among[name] = among.at(program);
    std::erase_if(among, [this](const auto& file) { return owner_->edited_.contains(file.first); });
    auto made = std::make_unique<Made>();
    const HandInFiles& files = made->files = asHandIn(neededBy({name}, among));
    const SourceFile& start = *std::ranges::find(files.sources, name, &SourceFile::name);
    const bool mayBeFunction = owner_->function_ && name != owner_->judge_;
    std::optional<Driver> driver = mayBeFunction ? driverFor(*owner_->function_, start) : std::nullopt;
    if (mayBeFunction && !driver && !start.has(start.language->facts.readsInput) &&
        !(driver = driverForBroken(*owner_->function_, start))) {
        throw CheckError{CheckError::Kind::Setup, lackOf(*owner_->function_, start).message};
    }
    made->program.emplace(*toolbox_, made->recipe.emplace(Recipe{files.sources, start, driver}), stop,
                          files.data);
    return made;
}

TeachersPrograms::Builds::Made& TeachersPrograms::Builds::built(const QString& program,
                                                                const StopToken& stop) {
    const std::scoped_lock lock(mutex_);
    if (!toolbox_) {
        toolbox_.emplace(owner_->confined_ && whyNoConfinement().isEmpty(), usualMegabytes, owner_->jobs(),
                         Path(), StopToken());
    }
    if (!built_.contains(program)) {
        try {
            built_.emplace(program, build(program, stop));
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

std::optional<hints::Workshop> TeachersPrograms::Builds::workshop(const StopToken& stop) {
    if (!owner_->isAllowed()) {
        return std::nullopt;
    }
    const Made& made = built(owner_->solution_, stop);
    return workshopFor(*toolbox_, *made.recipe, *made.program, made.files.data, 0, stop);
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
        BuiltProgram& program = *built(request.program, stop).program;
        if (request.arguments.empty() && !request.isAfresh) {
            return program.runner(stop)(request.input, limits);
        }
        Launch launch = request.onPattern ? program.launches().back() : program.launches().front();
        for (const auto& [name, bytes] : request.arguments) {
            launch.arguments << name;
        }
        return program.run(launch, request.input, limits, stop,
                           {request.arguments.begin(), request.arguments.end()});
    }
    Launch launch{textOf(helperProgram("chalkgrid-exercises")), builtIn->second, {}, usersEnvironment()};
    std::optional<Workspace> folder;
    for (const auto& [name, bytes] : request.arguments) {
        (folder ? *folder : folder.emplace()).write(name, bytes);
        launch.arguments << folder->path(name);
    }
    return launcher_.run(launch, request.input, limits, stop);
}

} // namespace chalkgrid::ui
