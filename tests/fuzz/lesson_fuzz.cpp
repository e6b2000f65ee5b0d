#include "tests/fuzz/fuzz.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/window/games.h"

namespace chalkgrid::ui {
namespace {

void walkMove(const Scene& scene, int move) {
    const Question question = scene.question(move);
    require(!question.prompt.isEmpty(), "a question has words");
    require(question.rightChoice < question.choices.size(), "the right choice is one of those offered");
    require((question.rightChoice >= 0) + question.rightCells.size() + question.written.has_value() == 1,
            "a question has one answer");
    const qsizetype lines = scene.listing(move).size();
    for (int step = 0; step < scene.ruleCount(move); ++step) {
        const Explanation explanation = scene.explain(move, step);
        require(explanation.line >= 0 && explanation.line < lines, "a step is on a line of the listing");
        require(!explanation.sentence.isEmpty(), "a step has words");
        static_cast<void>(scene.highlights({{move, step}}));
    }
}

void walkPosition(const Scene& scene, int position) {
    const Size size = scene.surface().size;
    const int move = scene.askedMove({position});
    for (const bool concealed : {false, true}) {
        const Frame frame{{position}, concealed};
        require(!scene.verdictOnShow(frame).headline.isEmpty(), "a position has a verdict or a question");
        require(!scene.describeCell({size.width - 1, size.height - 1}, frame).isEmpty(), "a cell has words");
        require(!scene.inputText(frame).isEmpty() && !scene.clipboardText(frame).isEmpty(),
                "a position has text");
    }
    require(!scene.positionLabel(position).isEmpty(), "a position has a label");
    static_cast<void>(scene.expectedText(move));
    if (scene.ruleCount(move) > 0) {
        walkMove(scene, move);
    }
}

void walk(const Scene& scene) {
    // Both ends of a long game, so that one input stays quick.
    constexpr int reach = 6;
    for (int position = 0; position <= scene.lastPosition(); ++position) {
        if (position < reach || position > scene.lastPosition() - reach) {
            walkPosition(scene, position);
        }
    }
    for (const int move : scene.questionMoves()) {
        require(move >= 0 && move <= scene.lastPosition(), "a question is about one of the moves");
    }
}

void requireSame(const Entry& before, const Entry& after) {
    require(before.title == after.title && before.notes == after.notes, "titles and notes survive a save");
    const int last = before.scene->lastPosition();
    require(last == after.scene->lastPosition() &&
                before.scene->questionMoves() == after.scene->questionMoves() &&
                before.scene->stillKeys({{last}}) == after.scene->stillKeys({{last}}),
            "a board survives a save");
}

void check(const QByteArray& bytes) {
    LessonContents contents;
    try {
        contents = readLesson(bytes, catalogue());
    } catch (const FileError& error) {
        require(*error.what() != '\0', "a refusal gives its cause");
        return;
    }
    const QByteArray saved = writeLesson(contents);
    const LessonContents again = readLesson(saved, catalogue());
    require(writeLesson(again) == saved, "a saved lesson reads back the same");
    for (const auto& [id, list] : contents.boards) {
        for (qsizetype index = 0; index < list.size(); ++index) {
            requireSame(list[index], again.boards.at(id).at(index));
            walk(*list[index].scene);
        }
    }
}

} // namespace
} // namespace chalkgrid::ui

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chalkgrid::ui::check(QByteArray(chalkgrid::textOf(data, size).data(), static_cast<qsizetype>(size)));
    return 0;
}
