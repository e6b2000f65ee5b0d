#include "ui/model/program/live_answer.h"

#include "ui/model/board/comparison.h"
#include "ui/runner/program/check_wording.h"

namespace chalkgrid::ui {
namespace {

/// A game's transcript begins with what its earlier moves print, which is not on show.
std::string_view withoutEarlierMoves(std::string_view output, const check::Case& asked,
                                     const QString& expectedNow) {
    const std::vector<std::string_view> lines = check::splitLines(output);
    const std::size_t earlier = check::splitLines(asked.expected).size() -
                                std::min(check::splitLines(asked.expected).size(),
                                         check::splitLines(expectedNow.toStdString()).size());
    return earlier == 0 ? output
           : earlier >= lines.size()
               ? std::string_view()
               : output.substr(output.rfind('\n', lines[earlier].data() - output.data()) + 1);
}

} // namespace

QString LiveAnswer::wordsFor(const Comparison& comparison, const check::Run& run) {
    const auto inOneLine = [](const QString& text) {
        return text.trimmed().replace(u'\n', ", ").simplified().left(80);
    };
    const QString got = inOneLine(comparison.actual.answer);
    const QString wanted = inOneLine(comparison.expected.answer);
    const qsizetype cells = std::ssize(comparison.expected.differing);
    if (check::splitWords(run.output).empty()) {
        return tr("it prints nothing");
    }
    if (!run.cause.empty()) {
        return QString::fromStdString(run.cause).remove(QRegularExpression(R"(\.\z)"));
    }
    if (got != wanted) {
        return wanted.isEmpty()
                   ? tr("%1, where the board is expected").arg(got)
                   : (got.contains(u',') ? tr("“%1”, not “%2”") : tr("%1, not %2")).arg(got, wanted);
    }
    if (cells == 0) {
        return tr("its output differs");
    }
    return cells == 1 ? tr("the marked cell differs") : tr("the %1 marked cells differ").arg(cells);
}

LiveAnswer::Answer LiveAnswer::answerOn(const Game& game, RunnableProgram& program, const Scene& scene,
                                        const Frame& frame, const StopToken& stop) {
    constexpr std::size_t mostShownBytes = 64 * 1024;
    const check::Case asked = game.caseOf(scene, frame);
    const int move = scene.askedMove(frame.at);
    Answer answer{program.run(asked, stop)};
    const check::Run& run = answer.result.run;
    answer.output = QString::fromStdString(std::string(
        withoutEarlierMoves(run.output, asked, scene.expectedText(move)).substr(0, mostShownBytes)));
    if (answer.result.isRight || run.ending != check::Ending::Finished || !scene.knowsAnswer()) {
        return answer;
    }
    const Comparison comparison = game.compare(asked, {run.ending, run.output});
    const auto& describeCall = game.task().describeCall;
    answer.difference = describeCall && program.isFunction() && comparison.expected.differing.empty()
                            ? CheckWording::ending(describeCall(asked.text, asked.expected, run.output), run)
                            : wordsFor(comparison, run);
    if (scene.subject() == Subject::LastMove && comparison.scene->lastPosition() < move) {
        answer.difference =
            tr("already at “%1”, %2")
                .arg(scene.positionLabel(comparison.scene->lastPosition()), answer.difference);
    } else {
        answer.differing = comparison.expected.differing;
    }
    return answer;
}

void LiveAnswer::follow(const std::shared_ptr<RunnableProgram>& program, const AskedBoard& board,
                        bool isOtherBoard) {
    if (program && program == program_.lock() && !isOtherBoard) {
        return;
    }
    program_ = program;
    job_.cancel();
    answer_.reset();
    failure_.reset();
    if (!program || !board.isJudged()) {
        return;
    }
    job_.start([this, &game = game_, program, board](BackgroundJob::Run& run) -> BackgroundJob::News {
        try {
            return [this, answer = answerOn(game, *program, *board.scene(), board.frame(), run.stop())] {
                answer_ = answer;
                emit arrived();
            };
        } catch (const CheckError& error) {
            return [this, error] {
                failure_ = error;
                emit arrived();
            };
        }
    });
}

} // namespace chalkgrid::ui
