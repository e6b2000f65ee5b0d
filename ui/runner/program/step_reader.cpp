#include "ui/runner/program/step_reader.h"

#include "ui/runner/system/check_error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chalkgrid::ui {
namespace {

record::ValuePtr recordedValue(const QJsonValue& json, record::Syntax syntax) {
    using record::Value;
    if (json.isDouble()) {
        return record::integerValue(json.toInteger());
    }
    if (json.isString()) {
        return std::make_shared<Value>(Value{Value::Kind::Text, json.toString().toStdString()});
    }
    const QJsonObject object = json.toObject();
    if (object.contains(u"c")) {
        return record::characterValue(object[u"c"].toInt());
    }
    if (object.contains(u"o")) {
        return std::make_shared<Value>(
            Value{Value::Kind::Other, object[u"o"].toString().toStdString(),
                  object.contains(u"n") ? std::optional<long long>(object[u"n"].toInt()) : std::nullopt});
    }
    Value value{.kind = object.contains(u"s")                            ? Value::Kind::Text
                        : object.contains(u"k") || object.contains(u"m") ? Value::Kind::Record
                                                                         : Value::Kind::List,
                .text = object[object.contains(u"s") ? u"s" : u"t"].toString().toStdString(),
                .isCut = object[u"cut"].toBool(),
                .room = std::clamp(object[u"n"].toInt(), 0, 1 << 28),
                .identity = object[u"i"].toInteger()};
    for (const auto& item : object[u"v"].toArray()) {
        value.items.push_back(recordedValue(item, syntax));
    }
    for (const auto& key : object[u"k"].toArray()) {
        value.keys.push_back(written(*recordedValue(key, syntax), syntax));
    }
    for (const auto& name : object[u"m"].toArray()) {
        value.keys.push_back(name.toString().toStdString());
    }
    value.keys.resize(value.kind == Value::Kind::Record ? value.items.size() : 0);
    return std::make_shared<Value>(std::move(value));
}

} // namespace

StepReader::StepReader(record::Recording empty, std::string function, bool heedsRepeats)
    : recording_(std::move(empty)), function_(std::move(function)) {
    recording_.ending = record::Ending::NotYet;
    if (heedsRepeats) {
        watch_.emplace();
    }
}

bool StepReader::take(std::string_view bytes) {
    for (std::size_t end = 0;
         recording_.ending == record::Ending::NotYet && (end = bytes.find('\n')) != std::string_view::npos;
         bytes.remove_prefix(end + 1)) {
        unread_ += bytes.substr(0, end);
        read(QJsonDocument::fromJson(QByteArray::fromRawData(unread_.data(), std::ssize(unread_))).object());
        unread_.clear();
    }
    unread_ += bytes;
    return recording_.ending == record::Ending::NotYet;
}

void StepReader::read(const QJsonObject& object) {
    recording_.output += object[u"o"].toString().replace("\r\n", "\n").toStdString();
    if (object.contains(u"end")) {
        recording_.ending = record::Ending::StepLimit;
    } else if (object.contains(u"fault")) {
        fault_ = object[u"fault"].toString();
    } else if (object.contains(u"returns")) {
        endCall(object);
    }
    const int file = object[u"f"].toInt(-1);
    if (file < 0 || file >= std::ssize(recording_.files)) {
        return;
    }
    const QJsonObject changed = object[u"v"].toObject();
    for (auto each = changed.begin(); each != changed.end(); ++each) {
        values_[each.key()] = recordedValue(each.value(), recording_.syntax);
    }
    if (object.contains(u"u")) {
        names_ = object[u"u"].toVariant().toStringList();
    }
    record::Step step{
        file, object[u"l"].toInt(),    object[u"n"].toString().toStdString(), object[u"d"].toInt(),
        {},   recording_.output.size()};
    step.variables.reserve(names_.size());
    for (const QString& name : std::as_const(names_)) {
        if (const record::ValuePtr value = values_.value(name)) {
            step.variables.push_back({name.toStdString(), value});
        }
    }
    std::vector<record::Step>& steps = recording_.steps;
    if (object.contains(u"raised")) {
        for (const std::size_t open : open_) {
            steps[open].isInterrupted = true;
        }
        raised_ = {steps.size(), std::move(step)};
        return;
    }
    if (!begin_ && (function_.empty() || step.function == function_)) {
        begin_ = steps.size();
    }
    while (!open_.empty() && steps[open_.back()].depth >= step.depth) {
        open_.pop_back();
    }
    open_.push_back(steps.size());
    steps.push_back(std::move(step));
    if (watch_ && watch_->repeats(recording_)) {
        recording_.ending = record::Ending::Repeats;
    }
}

void StepReader::endCall(const QJsonObject& object) {
    const int depth = object[u"returns"].toInt();
    for (; !open_.empty() && recording_.steps[open_.back()].depth >= depth; open_.pop_back()) {
        record::Step& last = recording_.steps[open_.back()];
        last.endsCall = true;
        if (last.depth == depth && object.contains(u"r")) {
            last.returned = recordedValue(object[u"r"], recording_.syntax);
        }
    }
}

/// What ran after the fault only tidied up. It may also have arisen in a line that a call had returned to.
void StepReader::endAtTheFault() {
    std::vector<record::Step>& steps = recording_.steps;
    auto& [before, fault] = *raised_;
    steps.resize(before);
    if (steps.empty() || std::tie(steps.back().file, steps.back().line, steps.back().depth) !=
                             std::tie(fault.file, fault.line, fault.depth)) {
        steps.push_back(std::move(fault));
    } else if (fault.variables.size() >= steps.back().variables.size()) {
        steps.back() = std::move(fault);
    }
    // The calls that were in progress did not return, though they were left.
    int depth = steps.back().depth + 1;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        step->endsCall = step->endsCall && step->depth >= depth;
        depth = std::min(depth, step->depth);
    }
}

record::Recording StepReader::studied(record::Recording recording) const {
    // Such as a constructor's, or those that give a global its value.
    const std::size_t before = begin_ < recording.steps.size() ? begin_.value_or(0) : 0;
    recording.steps.erase(recording.steps.begin(),
                          recording.steps.begin() + static_cast<std::ptrdiff_t>(before));
    recording.study();
    return recording;
}

record::Recording StepReader::soFar() const {
    return studied(recording_);
}

record::Recording StepReader::finish(const check::Run& run) && {
    if (fault_) {
        throw CheckError{CheckError::Kind::Setup,
                         RunnerText::tr("The program could not be recorded on this computer."), *fault_};
    }
    recording_.errors = run.errors;
    recording_.cause = run.cause;
    if (recording_.ending == record::Ending::NotYet) {
        recording_.ending = run.ending == check::Ending::OutputLimit ? record::Ending::StepLimit
                            : run.ending == check::Ending::Timeout   ? record::Ending::Timeout
                            : run.ending == check::Ending::Crash     ? record::Ending::Crash
                                                                     : record::Ending::Finished;
    }
    // A program that only ends with another status than 0 may well have caught its exceptions.
    if (recording_.ending == record::Ending::Crash && raised_ && (!run.errors.empty() || !run.exitStatus)) {
        endAtTheFault();
    }
    return studied(std::move(recording_));
}

} // namespace chalkgrid::ui
