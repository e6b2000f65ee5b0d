#include "ui/marking/concerns.h"

#include "engine/check/diagnose.h"
#include "ui/runner/program/check_wording.h"

namespace chalkgrid::ui {
namespace {

using check::Said;

constexpr double leastOfRealWork = 0.3;

class ConcernText {
    Q_DECLARE_TR_FUNCTIONS(Concerns)
};

const ProgramReport& reportOf(const Student& student) {
    return std::get<ProgramReport>(student.result);
}

check::Credit usualCreditOf(const Student& student, const check::Scheme::Tally& tally) {
    return student.scheme->creditOf(tally, student.scheme->usualWeights()).value_or(check::Credit());
}

bool hasFinding(const check::Report& report, const check::Mistake& mistake) {
    return std::ranges::any_of(report.findings,
                               [&](const check::Finding& one) { return one.mistake.id == mistake.id; });
}

/// Whether one other sign stands for a piece in all its failures, as * for #.
bool usesOtherSigns(const check::Report& report) {
    std::map<char, char> written;
    std::set<char> signs;
    for (const check::Failure& failure : report.further) {
        std::array texts{failure.expected, failure.answer.text};
        for (std::string& text : texts) {
            std::erase_if(text, [](char one) { return QChar::isSpace(static_cast<unsigned char>(one)); });
        }
        if (!std::ranges::equal(texts[0], texts[1], [&](char meant, char sign) {
                signs.insert(sign);
                return written.try_emplace(meant, sign).first->second == sign;
            })) {
            return false;
        }
    }
    return written.size() > 1 && signs.size() == written.size();
}

bool stopsShort(const check::Report& report) {
    return report.findings.empty() && !report.further.empty() &&
           std::ranges::all_of(report.further, [](const check::Failure& failure) {
               std::string_view expected = failure.expected;
               return failure.run.ending == check::Ending::Finished &&
                      !check::splitWords(failure.answer.text).empty() &&
                      check::takeStart(expected, failure.answer.text);
           });
}

void addConcernsOfFailure(Concerns& concerns, const Student& student, const check::Credit& credit) {
    const ProgramReport& report = reportOf(student);
    const check::Run& run = report.smallest->run;
    const check::Credit atBest = usualCreditOf(
        student, student.scheme->tallyOf([&](std::size_t i) { return report.said[i] <= Said::Unsettled; }));
    const bool earnsLittle = credit.share() < leastOfRealWork;
    if (report.knowsAnswers && earnsLittle &&
        (hasFinding(report, check::oneBoard) || report.smallest->cases.size() > 1)) {
        concerns.holding << ConcernText::tr(
            "It is right on boards one at a time, and fails when an input has several.");
    } else if (report.knowsAnswers && atBest.share() > credit.share() + 0.05) {
        concerns.holding << ConcernText::tr(
            "Many cases could not be judged one by one, so the mark may be too low.");
    }
    if (report.mayBeForm || (earnsLittle && usesOtherSigns(report))) {
        concerns.holding << ConcernText::tr(
            "Its answers may be right, but cannot be read for certain from what it prints.");
    } else if (earnsLittle && stopsShort(report)) {
        concerns.holding << ConcernText::tr("Its answers start rightly, and stop short.");
    } else if (!report.answersInForm) {
        concerns.others << ConcernText::tr("Nothing that it prints looks like an answer to this exercise.");
    } else if (hasFinding(report, check::secondAnswer)) {
        concerns.others << ConcernText::tr("Where it prints several answers, none counts.");
    } else if (credit.share() == 0) {
        concerns.others << ConcernText::tr("It gets no more right than ignoring the board would.");
    }
    if ((run.ending == check::Ending::Timeout || run.ending == check::Ending::Crash) &&
        credit.share() < 0.5 && hasAnswered(*report.smallest) && !hasFinding(report, check::lateExit)) {
        concerns.holding << ConcernText::tr("It prints a right answer, and then crashes or does not end.");
    }
    if (run.lackedStack) {
        concerns.holding << ConcernText::tr(
            "It crashed, and this computer allows less stack than a judge does.");
    }
    if (report.remark == check::Remark::Unsteady) {
        // Guessing is unsteady too.
        (credit.share() > 0.1 ? concerns.holding : concerns.others)
            << ConcernText::tr("It did not fail when it was given the same input again.");
    }
    if (credit.fitsOnlyShared) {
        concerns.others << ConcernText::tr(
            "It does better on the cases of the students' copy than on the further ones, so it is marked on "
            "those. See whether it works its answers out.");
    }
}

/// Those who get much right, and make no mistake that is known.
std::vector<const Student*> otherwiseRight(const std::vector<Student>& students) {
    const auto isOfForm = [](const check::Finding& finding) {
        return std::ranges::count(
                   std::array{&check::otherText, &check::letterCase, &check::spacing, &check::lateExit},
                   finding.mistake.id, &check::Mistake::id) > 0;
    };
    std::vector<const Student*> chosen;
    for (const Student& student : students) {
        if (student.scheme && usualCreditOf(student, student.tally).share() >= leastOfRealWork &&
            !usualCreditOf(student, student.tally).fitsOnlyShared &&
            std::ranges::all_of(reportOf(student).findings, isOfForm)) {
            chosen.push_back(&student);
        }
    }
    return chosen;
}

/// The smallest that one of them has on record.
check::Failure failureAmong(const std::vector<const Student*>& students,
                            const std::map<std::string, std::size_t>& disputed,
                            const std::vector<Said>& agreed) {
    std::vector<const check::Failure*> shown;
    std::vector<const check::Failure*> others;
    for (const Student* student : students) {
        const ProgramReport& report = reportOf(*student);
        for (const auto& failures :
             {std::span(report.further),
              report.smallest ? std::span(&*report.smallest, 1) : std::span<const check::Failure>()}) {
            for (const check::Failure& failure : failures) {
                const auto found = disputed.find(failure.input);
                (found != disputed.end() && report.said[found->second] == agreed[found->second] ? shown
                                                                                                : others)
                    .push_back(&failure);
            }
        }
    }
    return *std::ranges::min(shown.empty() ? others : shown, {},
                             [](const check::Failure* one) { return one->cases.front().size; });
}

} // namespace

Concerns concernsOf(const Student& student) {
    if (const auto* error = std::get_if<CheckError>(&student.result)) {
        return {.others = {error->kind == CheckError::Kind::CompileError
                               ? ConcernText::tr("%1 So the rule gives 0.").arg(error->message)
                               : error->message}};
    }
    const ProgramReport& report = reportOf(student);
    const check::Credit credit = usualCreditOf(student, student.tally);
    Concerns concerns;
    if (!credit.isTelling() && credit.right > 0) {
        concerns.holding << ConcernText::tr(
            "An answer that ignores the board would pass nearly every case of this exercise.");
    }
    if (!report.isRightInContent()) {
        addConcernsOfFailure(concerns, student, credit);
    }
    if (report.isNearLimit) {
        (report.isRightInContent() ? concerns.others : concerns.holding) << ConcernText::tr(
            "It came close to the time limit, so the verdict may differ on another computer.");
    }
    if (!report.passed() && student.review.main.isEmpty() &&
        (report.wasRefused || !report.passedOver.isEmpty())) {
        concerns.others << CheckWording::notes(report).at(
            report.passedOver.isEmpty() && report.isNearLimit ? 1 : 0);
    }
    return concerns;
}

void holdWhoStillFail(std::vector<Student>& students) {
    for (const Student* voter : otherwiseRight(students)) {
        if (!reportOf(*voter).isRightInContent()) {
            students[voter - students.data()].concerns.holding
                << ConcernText::tr("You have dropped some cases, and it fails others for no known reason. "
                                   "Are those boards part of what you set?");
        }
    }
}

std::optional<Dispute> findDispute(std::vector<Student>& students, const std::vector<check::Case>& cases,
                                   const QStringList& upheld) {
    const std::vector<const Student*> voters = otherwiseRight(students);
    // One who agrees with the exercise throughout speaks for it, though a large class has one who does by
    // chance.
    const bool anyAgrees =
        std::ranges::any_of(voters, [](const Student* one) { return reportOf(*one).isRightInContent(); });
    const double needed = std::max(2.0, static_cast<double>(voters.size()) * (anyAgrees ? 0.9 : 0.75));
    Dispute dispute;
    std::map<std::string, std::size_t> disputed;
    std::vector<Said> agreed(cases.size());
    for (std::size_t i = 0; i < cases.size(); ++i) {
        std::map<Said, int> votes;
        for (const Student* voter : voters) {
            if (const Said said = reportOf(*voter).said[i];
                said > Said::NoAnswer && ++votes[said] >= needed &&
                !upheld.contains(QString::fromStdString(cases[i].text))) {
                disputed[cases[i].text] = i;
                agreed[i] = said;
                dispute.programs = std::max(dispute.programs, votes[said]);
            }
        }
    }
    if (disputed.empty()) {
        return std::nullopt;
    }
    for (const auto& [input, i] : disputed) {
        dispute.inputs << QString::fromStdString(input);
        for (Student& student : students) {
            // Two may well share a mistake, and what earns nothing would earn no more without these cases.
            student.isDisputed = student.isDisputed ||
                                 (dispute.programs > 2 && student.scheme && reportOf(student).knowsAnswers &&
                                  reportOf(student).said[i] > Said::NoAnswer);
        }
    }
    dispute.shown = failureAmong(voters, disputed, agreed);
    return dispute;
}

} // namespace chalkgrid::ui
