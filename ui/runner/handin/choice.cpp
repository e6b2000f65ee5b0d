#include "ui/runner/handin/choice.h"

#include <array>

namespace chalkgrid::ui {
namespace {

bool isTest(const Contender& one) {
    static const QRegularExpression name(R"(\A[Tt]est|(?:[_.-]test|Test)s?\z)");
    return one.file->stem().contains(name);
}

bool isBelow(const Contender& one, const Contender& other) {
    return one.file->folder() != other.file->folder() && one.file->folder().startsWith(other.file->folder());
}

bool answersNoBetter(const Contender& one, const Contender& other) {
    return other.answers || !one.answers;
}

// Each of these says whether `one` has no claim beside `other`.

bool isForAnotherExercise(const Contender& one, const Contender& other) {
    return !one.answers && !one.isAttempt && (other.answers || other.isAttempt);
}

bool isOnlyATest(const Contender& one, const Contender& other) {
    return isTest(one) && !isTest(other) && answersNoBetter(one, other);
}

bool isTheCourses(const Contender& one, const Contender& other) {
    return one.isCourses && !other.isCourses;
}

/// A draft does not stand in for work that is broken.
bool isADraft(const Contender& one, const Contender& other) {
    return (one.file->isInDraftFolder() && !other.file->isInDraftFolder()) ||
           (isBelow(one, other) && one.file->fileName() == other.file->fileName());
}

/// The student's own main is set aside where there is a driver.
bool drivesTheLibrary(const Contender& one, const Contender& other) {
    return !one.isLibrary && other.isLibrary && one.file->uses(*other.file) && answersNoBetter(one, other);
}

bool liesDeeper(const Contender& one, const Contender& other) {
    return isBelow(one, other) && answersNoBetter(one, other);
}

/// But broken work above a program that answers may be what was meant, so then both remain.
bool givesNoAnswer(const Contender& one, const Contender& other) {
    return !one.answers && other.answers &&
           (!isBelow(other, one) || one.file->uses(*other.file) || other.file->uses(*one.file));
}

bool isAPartOfIt(const Contender& one, const Contender& other) {
    return other.file->uses(*one.file) && !one.file->uses(*other.file);
}

/// A source file beside a notebook is mostly what was exported from it.
bool isItsNotebook(const Contender& one, const Contender& other) {
    return one.file->isNotebook && !other.file->isNotebook && answersNoBetter(one, other);
}

/// As after a second download.
bool isASecondCopy(const Contender& one, const Contender& other) {
    return one.file->folder() == other.file->folder() && one.file->saysTheSameAs(*other.file) &&
           std::pair(one.file->name.size(), one.file->name) >
               std::pair(other.file->name.size(), other.file->name);
}

constexpr std::array reasonsInTurn{isForAnotherExercise, isOnlyATest,   isTheCourses, isADraft,
                                   drivesTheLibrary,     isItsNotebook, liesDeeper,   givesNoAnswer,
                                   isAPartOfIt,          isASecondCopy};

} // namespace

std::vector<Contender> narrowDown(std::vector<Contender> contenders) {
    for (const auto givesWay : reasonsInTurn) {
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
