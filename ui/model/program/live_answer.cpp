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

/// The lines of the output that are about the board on show, going by how many words the others should get.
std::string ownPartOf(std::string_view output, const Company& input) {
    const auto takeLines = [&output](const check::Case& answered) {
        const char* const start = output.data();
        for (std::size_t words = check::splitWords(answered.expected).size(); words > 0; --words) {
            check::takeWord(output);
        }
        return std::string(start, output.data());
    };
    std::for_each_n(input.cases.begin(), input.own, takeLines);
    output.remove_prefix(input.own > 0 ? std::min(output.size(), output.find_first_not_of("\r\n")) : 0);
    return input.own + 1 < input.cases.size() ? takeLines(input.cases[input.own]) : std::string(output);
}

} // namespace

QString LiveAnswer::wordsFor(const Comparison& comparison, const check::Run& run) {
    const auto inOneLine = [](const QString& text) {
        return text.trimmed()
            .remove(QRegularExpression(R"(\.\z)"))
            .replace(u'\n', ", ")
            .simplified()
            .left(80);
    };
    const QString got = inOneLine(comparison.actual.answer);
    const QString wanted = inOneLine(comparison.expected.answer);
    const qsizetype cells = std::ssize(comparison.expected.differing);
    if (check::splitWords(run.output).empty()) {
        return tr("it prints nothing");
    }
    if (!run.cause.empty()) {
        return translated(run.cause).remove(QRegularExpression(R"(\.\z)"));
    }
    if (got != wanted) {
        return wanted.isEmpty()
                   ? tr("%1, where the board is expected").arg(got)
                   : (got.contains(u' ') || wanted.contains(u' ') ? tr("“%1”, not “%2”") : tr("%1, not %2"))
                         .arg(got, wanted);
    }
    if (cells == 0) {
        return tr("its output differs");
    }
    return tr("%n cell differs|%n cells differ", nullptr, static_cast<int>(cells));
}

LiveAnswer::Answer LiveAnswer::answerOn(const Game& game, RunnableProgram& program, const AskedBoard& board,
                                        const StopToken& stop) {
    constexpr std::size_t mostShownBytes = 64 * 1024;
    const Scene& scene = *board.scene();
    const Company input = board.cases(game);
    const check::Case& asked = input.cases[input.own];
    const int move = scene.askedMove(board.frame().at);
    Answer answer{program.run(input.cases, stop)};
    check::Run run = answer.result.run;
    run.output = ownPartOf(run.output, input);
    const int boards = static_cast<int>(input.cases.size());
    answer.subject = (boards == 1  ? QString("%1")
                      : boards > 2 ? tr("%1, among %n board in one input,|%1, among %n boards in one input,",
                                        nullptr, boards)
                      : input.own == 1 ? tr("%1, when another board comes before this one,")
                                       : tr("%1, when another board comes after this one,"))
                         .arg(program.name());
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
            return [this, answer = answerOn(game, *program, board, run.stop())] {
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
