#include "ui/runner/program/recorder.h"

#include "engine/check/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chalkgrid::ui {
namespace {

using record::Value;
using record::ValuePtr;

/// The time is from one step to the next. A recording that would be larger ends as at the limit on steps.
constexpr check::Limits recordingLimits{check::Seconds(5), 32 << 20};

ValuePtr valueOf(const QJsonValue& json, record::Syntax syntax) {
    if (json.isDouble()) {
        return record::integerValue(json.toInteger());
    }
    if (json.isString()) {
        return std::make_shared<Value>(Value{Value::Kind::Text, json.toString().toStdString()});
    }
    const QJsonObject object = json.toObject();
    if (object.contains(u"c")) {
        return record::characterValue(object[u"c"].toInteger());
    }
    Value value{.isCut = object[u"cut"].toBool()};
    if (!json.isArray() && !object.contains(u"v")) {
        value.kind = object.contains(u"s") ? Value::Kind::Text : Value::Kind::Other;
        value.text = object[object.contains(u"s") ? u"s" : u"o"].toString().toStdString();
        value.number = object.contains(u"n") ? std::optional(object[u"n"].toInteger()) : std::nullopt;
        return std::make_shared<Value>(std::move(value));
    }
    value.kind = object.contains(u"k") || object.contains(u"m") ? Value::Kind::Record : Value::Kind::List;
    value.text = object[u"t"].toString().toStdString();
    for (const auto& item : json.isArray() ? json.toArray() : object[u"v"].toArray()) {
        value.items.push_back(valueOf(item, syntax));
    }
    for (const auto& key : object[u"k"].toArray()) {
        value.keys.push_back(written(*valueOf(key, syntax), syntax));
    }
    for (const auto& name : object[u"m"].toArray()) {
        value.keys.push_back(name.toString().toStdString());
    }
    value.keys.resize(value.kind == Value::Kind::Record ? value.items.size() : 0);
    return std::make_shared<Value>(std::move(value));
}

/// The program shares its recorder's process or folder, so nothing that arrives is taken on trust.
class StepReader {
public:
    explicit StepReader(record::Recording& recording) : recording_(recording) {}

    void read(std::string_view line) {
        const QJsonObject object =
            QJsonDocument::fromJson(QByteArray::fromRawData(line.data(), std::ssize(line))).object();
        recording_.output += object[u"o"].toString().replace("\r\n", "\n").toStdString();
        reachedLimit = reachedLimit || object.contains(u"end");
        if (object.contains(u"fault")) {
            throw CheckError{CheckError::Kind::Setup,
                             RunnerText::tr("The program could not be recorded on this computer."),
                             object[u"fault"].toString()};
        }
        const int file = object[u"f"].toInt(-1);
        if (file < 0 || file >= std::ssize(recording_.files)) {
            return;
        }
        const QJsonObject changed = object[u"v"].toObject();
        for (auto each = changed.begin(); each != changed.end(); ++each) {
            values_[each.key()] = valueOf(each.value(), recording_.syntax);
        }
        if (object.contains(u"u")) {
            names_ = object[u"u"].toVariant().toStringList();
        }
        record::Step step{
            file, object[u"l"].toInt(),    object[u"n"].toString().toStdString(), object[u"d"].toInt(),
            {},   recording_.output.size()};
        step.variables.reserve(names_.size());
        for (const QString& name : std::as_const(names_)) {
            if (const ValuePtr value = values_.value(name)) {
                step.variables.push_back({name.toStdString(), value});
            }
        }
        if (object.contains(u"raised")) {
            raised_ = {recording_.steps.size(), std::move(step)};
        } else {
            recording_.steps.push_back(std::move(step));
        }
    }

    /// What ran after the fault only tidied up. It may also have arisen in a line that a call had returned
    /// to.
    void endAtTheFault() {
        std::vector<record::Step>& steps = recording_.steps;
        if (raised_) {
            auto& [before, fault] = *raised_;
            steps.resize(before);
            if (steps.empty() || std::tie(steps.back().file, steps.back().line, steps.back().depth) !=
                                     std::tie(fault.file, fault.line, fault.depth)) {
                steps.push_back(std::move(fault));
            } else if (fault.variables.size() >= steps.back().variables.size()) {
                steps.back() = std::move(fault);
            }
        }
    }

    bool reachedLimit = false;

private:
    record::Recording& recording_;
    QHash<QString, ValuePtr> values_;
    QStringList names_;
    std::optional<std::pair<std::size_t, record::Step>> raised_;
};

Recipe recordingRecipe(const FoundProgram& program) {
    Recipe recipe = program.recipe();
    recipe.records = true;
    return recipe;
}

} // namespace

Recorder::Recorder(Toolbox& toolbox, const FoundProgram& program, const StopToken& stop)
    : built_(toolbox, recordingRecipe(program), stop, program.data),
      syntax_(program.recipe().start.language->facts.syntax), function_(program.function().toStdString()) {

    for (const SourceFile* source : program.recipe().ownSources()) {
        files_.push_back({source->name.toStdString(), source->whole.toStdString()});
        for (const auto& [name, number] : source->outline.constants) {
            constants_.push_back({name.toStdString(), record::integerValue(number)});
        }
    }
    if (toolbox.confines && built_.launches().front().usesOnePort && !confinesPorts()) {
        caveat_ = RunnerText::tr("Before Linux 6.7, the network is not confined while %1 is recorded.")
                      .arg(program.recipe().start.language->facts.name);
    }
}

record::Recording Recorder::record(const std::string& input, const std::string& expected, Size board,
                                   std::size_t fill, int mostSteps, const StopToken& stop) {
    Launch launch = built_.launches().at(fill);
    launch.timesSilence = true;
    launch.environment.insert("CHALKGRID_STEPS", QString::number(mostSteps));
    launch.environment.insert("CHALKGRID_WIDTH", QString::number(board.width));
    launch.environment.insert("CHALKGRID_HEIGHT", QString::number(board.height));
    const check::Run run = built_.run(launch, input, recordingLimits, stop);

    record::Recording recording{.syntax = syntax_,
                                .board = board,
                                .files = files_,
                                .expected = expected,
                                .errors = run.errors,
                                .cause = run.cause};
    StepReader reader(recording);
    for (const std::string_view line : check::splitLines(run.output)) {
        reader.read(line);
    }
    if (reader.reachedLimit || run.ending == check::Ending::OutputLimit) {
        recording.ending = record::Ending::StepLimit;
    } else if (run.ending == check::Ending::Timeout) {
        recording.ending = record::Ending::Timeout;
    } else if (run.ending == check::Ending::Crash) {
        recording.ending = record::Ending::Crash;
        // A program that only ends with another status than 0 may well have caught its exceptions.
        if (!run.errors.empty() || !run.exitStatus) {
            reader.endAtTheFault();
        }
    }
    // Such as a constructor's, or those that give a global its value.
    const auto inside = std::ranges::find(recording.steps, function_, &record::Step::function);
    recording.steps.erase(recording.steps.begin(),
                          inside == recording.steps.end() ? recording.steps.begin() : inside);
    recording.findCells(constants_);
    return recording;
}

} // namespace chalkgrid::ui
