#pragma once

#include "engine/check/program.h"
#include "engine/record/repeats.h"

#include <QHash>
#include <QStringList>

class QJsonObject;

namespace chalkgrid::ui {

/// Makes a recording of what a recorder prints, as that arrives. The program shares its recorder's process or
/// folder, so nothing is taken on trust.
class StepReader {
public:
    /// A recording of a `function` begins inside it; that is empty for a whole program.
    StepReader(record::Recording empty, std::string function, bool heedsRepeats);

    /// Returns whether more is wanted.
    bool take(std::string_view bytes);
    [[nodiscard]] bool hasBegun() const { return begin_.has_value(); }
    [[nodiscard]] record::Recording soFar() const;
    /// Throws CheckError if the recorder itself has failed.
    [[nodiscard]] record::Recording finish(const check::Run& run) &&;

private:
    void read(const QJsonObject& object);
    void endCall(const QJsonObject& object);
    void endAtTheFault();
    [[nodiscard]] record::Recording studied(record::Recording recording) const;

    record::Recording recording_;
    std::string function_;
    std::optional<record::RepeatWatch> watch_;
    std::string unread_;
    QHash<QString, record::ValuePtr> values_;
    QStringList names_;
    std::vector<std::size_t> open_; ///< The latest step of each call in progress.
    std::optional<std::size_t> begin_;
    std::optional<std::pair<std::size_t, record::Step>> raised_;
    std::optional<QString> fault_;
};

} // namespace chalkgrid::ui
