#pragma once

#include "engine/hints/edits.h"

#include <set>

namespace chalkgrid::hints {

/// Runs the program with one edit. Of the request, it needs the input and the limits.
using EditedProgram = std::function<TrialRun(Request)>;

/// Makes programs of edits. For a compiled language, many go into one build and are chosen as it runs.
class TrialBuilder {
public:
    TrialBuilder(const Workshop& workshop, const Subject& subject) : workshop_(workshop), subject_(subject) {}

    /// The program as it stands, counting its lines. Null if it cannot be built so. This comes first.
    [[nodiscard]] EditedProgram buildUnedited();
    /// One for each; null where it does not compile. They must not outlive the edits.
    [[nodiscard]] std::vector<EditedProgram> build(const Edits& edits);

    [[nodiscard]] bool needsOwnBuild(const Edit& edit) const;
    /// Any thread may call this.
    [[nodiscard]] EditedProgram buildAlone(const Edit& edit) const;

private:
    /// Leaves in `chosen` those that compile, and adds to `avoided` the sites that cannot take a choice.
    [[nodiscard]] static Runner compile(const Workshop& workshop, const Subject& subject, const Edits& edits,
                                        std::vector<int>& chosen, std::set<int>& avoided);

    const Workshop& workshop_;
    const Subject& subject_;
    Runner unedited_;
    std::set<int> avoided_;
};

} // namespace chalkgrid::hints
