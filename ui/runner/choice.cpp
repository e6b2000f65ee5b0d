#include "ui/runner/choice.h"

#include <functional>

namespace chalkgrid::ui {
namespace {

bool isTest(const Contender& one) {
    static const QRegularExpression name(R"(\A[Tt]est|(?:[_.-]test|Test)s?\z)");
    return one.file->stem().contains(name);
}

bool isBelow(const Contender& one, const Contender& other) {
    return one.file->folder() != other.file->folder() && one.file->folder().startsWith(other.file->folder());
}

/// Whether the first has no claim beside the second.
using GivesWay = bool (*)(const Contender&, const Contender&);

// In this order.
constexpr std::array<GivesWay, 9> reasonsToGiveWay{
    // Another exercise, or a helper.
    [](const Contender& a, const Contender& b) {
        return !a.answers && !a.isAttempt && (b.answers || b.isAttempt);
    },
    [](const Contender& a, const Contender& b) {
        return isTest(a) && !isTest(b) && (b.answers || !a.answers);
    },
    [](const Contender& a, const Contender& b) { return a.isCourses && !b.isCourses; },
    // A draft does not stand in for work that is broken.
    [](const Contender& a, const Contender& b) {
        return (a.file->isInDraftFolder() && !b.file->isInDraftFolder()) ||
               (isBelow(a, b) && a.file->fileName() == b.file->fileName());
    },
    // The student's own main is set aside where there is a driver.
    [](const Contender& a, const Contender& b) {
        return !a.isLibrary && b.isLibrary && a.file->uses(*b.file) && (b.answers || !a.answers);
    },
    [](const Contender& a, const Contender& b) { return isBelow(a, b) && (b.answers || !a.answers); },
    // But broken work above a program that answers may be what was meant, so then both remain.
    [](const Contender& a, const Contender& b) {
        return !a.answers && b.answers && (!isBelow(b, a) || a.file->uses(*b.file) || b.file->uses(*a.file));
    },
    [](const Contender& a, const Contender& b) { return b.file->uses(*a.file) && !a.file->uses(*b.file); },
    // The same text twice, as after a second download.
    [](const Contender& a, const Contender& b) {
        return a.file->folder() == b.file->folder() && a.file->saysTheSameAs(*b.file) &&
               std::pair(a.file->name.size(), a.file->name) > std::pair(b.file->name.size(), b.file->name);
    }};

} // namespace

std::vector<Contender> narrowDown(std::vector<Contender> contenders) {
    for (const GivesWay givesWay : reasonsToGiveWay) {
        std::vector<Contender> kept = contenders;
        std::erase_if(kept, [&](const Contender& one) {
            return std::ranges::any_of(contenders, [&](const Contender& other) {
                return one.file != other.file && givesWay(one, other);
            });
        });
        if (!kept.empty()) {
            contenders = std::move(kept);
        }
    }
    return contenders;
}

} // namespace chalkgrid::ui
